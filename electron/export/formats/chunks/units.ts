// Cuts a passage into what a chunk never splits: sentences, table rows and lines of code.
import { type Cell, joinWords, type Table, type TextBlock, type Word } from '../../../../shared/blocks.ts';
import { type Box, boxAround } from '../../../../shared/geometry.ts';
import { blockMarkdown } from '../../../../shared/markdown.ts';
import type { ExportPage } from '../../export-job.ts';
import { repeatedRows } from './continued-table.ts';
import type { Part, Passage } from './passages.ts';
import { sentenceStarts } from './sentences.ts';

export interface Place {
  part: Part;
  box: Box;
}

/** What stands around a run of units in every chunk that holds some: a table's header, or a code fence. */
export interface Frame {
  open: string;
  close: string;
  places: Place[];
}

export interface Unit {
  /** Markdown. */
  text: string;
  /** What stands between it and the unit before. */
  joint: string;
  /** How good a place its start is to cut: one of `SEAM`. */
  seam: number;
  places: Place[];
  frame?: Frame;
  /** The first row under a header, which is printed with it even if they do not fit, lest it be lost. */
  opensFrame?: boolean;
}

export const SEAM = { afterHeading: 0, inside: 1, betweenItems: 2, betweenPassages: 3 };

export function unitsOf(passage: Passage): Unit[] {
  const { kind } = passage[0].block;
  if (kind === 'table') return rowsOf(passage as Part<Table>[]);
  return kind === 'code' ? linesOf(passage[0] as Part<TextBlock>) : sentencesOf(passage as Part<TextBlock>[]);
}

export const pagesOf = (places: readonly Place[]): ExportPage[] =>
  [...new Set(places.map(({ part }) => part.page))].sort((a, b) => a.page - b.page);

interface Span extends Place {
  start: number;
  end: number;
}

const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}、，]/u;

/** The parts as one text, and where in it each word stands. */
function joined(parts: readonly Part<TextBlock>[]): { text: string; spans: Span[] } {
  let text = '';
  const spans: Span[] = [];
  for (const part of parts) {
    part.block.words.forEach((word, index) => {
      if (text !== '') text = index === 0 ? acrossPages(text, word) : text + (word.before ?? ' ');
      spans.push({ part, box: word.box, start: text.length, end: text.length + word.text.length });
      text += word.text;
    });
  }
  return { text, spans };
}

function acrossPages(text: string, next: Word): string {
  const lastWord = text.slice(text.lastIndexOf(' ') + 1);
  if (/^[^-]*\p{Ll}-$/u.test(lastWord) && /^\p{Ll}/u.test(next.text)) return text.slice(0, -1);
  const unspaced = UNSPACED_SCRIPT.test(text.slice(-1)) && UNSPACED_SCRIPT.test(next.text.slice(0, 1));
  return unspaced || /.-$/.test(lastWord) ? text : `${text} `;
}

function sentencesOf(parts: readonly Part<TextBlock>[]): Unit[] {
  const { block } = parts[0]!;
  const { text, spans } = joined(parts);
  if (text.trim() === '') return [];
  const starts = block.kind === 'heading' ? [0] : sentenceStarts(text);
  return starts.map((start, index) => {
    const end = starts[index + 1] ?? text.length;
    const words = [{ text: text.slice(start, end).trimEnd(), box: block.box }];
    return {
      text: blockMarkdown(index === 0 ? { ...block, words } : { kind: 'paragraph', box: block.box, words }),
      joint: /\s/.test(text.charAt(start - 1)) ? ' ' : '',
      seam: SEAM.inside,
      places: spans.filter((span) => span.start < end && span.end > start),
    };
  });
}

function linesOf(part: Part<TextBlock>): Unit[] {
  if (joinWords(part.block.words).trim() === '') return [];
  const [fence, ...lines] = blockMarkdown(part.block).split('\n').slice(0, -1);
  const frame = { open: `${fence}\n`, close: `\n${fence}`, places: [] };
  return lines.map((text) => ({
    text,
    joint: '\n',
    seam: SEAM.inside,
    places: [{ part, box: part.block.box }],
    frame,
  }));
}

function rowsOf(parts: readonly Part<Table>[]): Unit[] {
  const first = parts[0]!.block;
  const rows = parts.flatMap((part, index) => pipeRows(part).slice(index && repeatedRows(first, part.block)));
  const header = rows.splice(0, first.headerRows < rows.length ? first.headerRows : 0);
  if (header.length === 0) return rows;
  const lines = header.map(({ text }) => text).toSpliced(1, 0, `|${' --- |'.repeat(first.columns)}`);
  const frame = { open: `${lines.join('\n')}\n`, close: '', places: header.flatMap(({ places }) => places) };
  return rows.map((row, index) => ({ ...row, frame, opensFrame: index === 0 }));
}

/** Spans are flattened, because an HTML table cannot be cut between any two rows. */
function pipeRows(part: Part<Table>): Unit[] {
  const byRow = Map.groupBy(part.block.cells, (cell) => cell.row);
  return Array.from({ length: part.block.rows }, (_, row) => pipeRow(part, byRow.get(row) ?? []));
}

function pipeRow(part: Part<Table>, cells: readonly Cell[]): Unit {
  const flat = cells.map((cell) => ({ ...cell, row: 0, rowSpan: 1, columnSpan: 1 }));
  const markdown = blockMarkdown({ ...part.block, rows: 1, cells: flat });
  return {
    text: markdown.slice(0, markdown.lastIndexOf('\n')),
    joint: '\n',
    seam: SEAM.inside,
    places: [{ part, box: cells.length > 0 ? boxAround(cells) : part.block.box }],
  };
}

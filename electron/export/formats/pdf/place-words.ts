// Decides where each word of the new text layer lies, so that a search highlights the ink that it stands for.
import type { Block, ListItem } from '../../../../shared/blocks.ts';
import { type Box, heightOf, intersection, overlapY, widthOf } from '../../../../shared/geometry.ts';
import { type Matrix, transformBox } from '../../../../shared/matrix.ts';
import { ADVANCE } from './layer-font.ts';
import { turnOf, undone } from './text-direction.ts';
import { wholeWords } from './whole-words.ts';

export interface PlacedWord {
  text: string;
  /** In a frame in which the word runs from left to right. */
  box: Box;
  /** From that frame to the page as shown. */
  turn: Matrix;
  /** A space follows it. */
  spaced: boolean;
}

interface Entry extends PlacedWord {
  opensLine: boolean;
}

/** In ems. Extractors join words that are closer, whatever space stands between them. */
const MIN_WORD_GAP = 0.2;
/** In points: the largest text for words that have no place of their own, and the smallest box for any. */
const MAX_FLOWED_SIZE = 12;
const MIN_SIDE = 1;

export function placeWords(blocks: readonly Block[], page: Box): PlacedWord[] {
  const entries = blocks.flatMap(entriesOf).filter(({ text }) => text !== '');
  const runs: Entry[][] = [];
  for (const entry of entries) {
    const run = runs.at(-1);
    if (run && sameBox(run[0]!.box, entry.box)) run.push(entry);
    else runs.push([entry]);
  }
  const placed = runs.flatMap((run) => (run.length === 1 ? run : flowed(run)));
  return placed.map((word, index) => onPage(keptApart(word, placed[index + 1]), page));
}

function entriesOf(block: Block): Entry[] {
  const lines = block.kind === 'table' ? block.cells.map(({ words }) => wholeWords(words)) : [wholeWords(block.words)];
  const turn = turnOf(lines);
  const back = undone(turn);
  return lines.flatMap((words, line) => {
    const opensLine = block.kind !== 'table' || block.cells[line]!.column === 0;
    const entries = words.map(({ text, box }, index) => ({
      text,
      box: withArea(transformBox(back, box)),
      turn,
      spaced: words[index + 1]?.before !== '',
      opensLine: opensLine && index === 0,
    }));
    return block.kind === 'list-item' ? withMarker(block, transformBox(back, block.box), entries) : entries;
  });
}

const sameBox = (a: Box, b: Box): boolean => a.every((side, index) => side === b[index]);

const withArea = ([x0, y0, x1, y1]: Box): Box => [x0, y0, Math.max(x1, x0 + MIN_SIDE), Math.max(y1, y0 + MIN_SIDE)];

function withMarker({ marker }: ListItem, item: Box, [first, ...rest]: Entry[]): Entry[] {
  if (!first) return [];
  const [x0, y0, x1, y1] = first.box;
  const [gap, width] = [(y1 - y0) * MIN_WORD_GAP * 2, (y1 - y0) * ADVANCE * marker.length];
  const leftwards = rest[0] !== undefined && rest[0].box[2] <= x0 && overlapY(first.box, rest[0].box) > 0;
  const left = leftwards ? x1 + gap : Math.min(item[0], x0 - gap - width);
  const box: Box = sameBox(first.box, item) ? item : [left, y0, left + width, y1];
  return [{ ...first, text: marker, box, spaced: true }, { ...first, opensLine: false }, ...rest];
}

/** Words that share a box, as a reviewer's insertion or a model's whole page does, are set in lines inside it. */
function flowed(run: readonly Entry[]): Entry[] {
  const { box } = run[0]!;
  if (heightOf(box) < 2 * MAX_FLOWED_SIZE) return inLine(run, box);
  for (let size = MAX_FLOWED_SIZE; ; size *= 0.9) {
    const lines = wrapped(run, widthOf(box) / (size * ADVANCE));
    if (lines.length * size * 1.2 > heightOf(box)) continue;
    return lines.flatMap((line, index) => {
      const top = box[1] + index * size * 1.2;
      return inLine(line, [box[0], top, Math.min(box[2], box[0] + lengthOf(line) * size * ADVANCE), top + size]);
    });
  }
}

const lengthOf = (words: readonly Entry[]): number =>
  words.reduce((sum, { text, spaced }) => sum + text.length + Number(spaced), 0);

function wrapped(words: readonly Entry[], characters: number): Entry[][] {
  const lines: Entry[][] = [];
  for (const word of words) {
    const line = lines.at(-1);
    if (line && !word.opensLine && lengthOf([...line, word]) <= characters) line.push(word);
    else lines.push([word]);
  }
  return lines;
}

function inLine(words: readonly Entry[], box: Box): Entry[] {
  const step = widthOf(box) / (lengthOf(words) - Number(words.at(-1)!.spaced));
  // Squeezed words are made lower too, so that the gaps between them still read as spaces.
  const top = Math.max(box[1], box[3] - (2 * step) / ADVANCE);
  let x = box[0];
  return words.map((word) => {
    const placed: Box = [x, top, x + word.text.length * step, box[3]];
    x += lengthOf([word]) * step;
    return { ...word, box: placed };
  });
}

function keptApart(word: PlacedWord, next: PlacedWord | undefined): PlacedWord {
  const [x0, y0, x1, y1] = word.box;
  if (!next || !word.spaced || overlapY(word.box, next.box) < (y1 - y0) / 2) return word;
  const gap = MIN_WORD_GAP * Math.max(y1 - y0, heightOf(next.box));
  const box: Box =
    next.box[0] > x0 ? [x0, y0, Math.min(x1, next.box[0] - gap), y1] : [Math.max(x0, next.box[2] + gap), y0, x1, y1];
  return widthOf(box) > (x1 - x0) / 4 ? { ...word, box } : word;
}

/** Extractors cut a word off at the page's edge, so one that runs over it is squeezed in. */
function onPage(word: PlacedWord, page: Box): PlacedWord {
  const inside = intersection(word.box, transformBox(undone(word.turn), page));
  return widthOf(inside) > 0 && heightOf(inside) > 0 ? { ...word, box: inside } : word;
}

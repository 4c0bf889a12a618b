// The audit's pages as one run of tokens, with what the comparison needs of their blocks.
import { type Block, DOUBTFUL_WORD, type Preformatted, type Table, type Word } from '../../../shared/blocks.ts';
import type { Box } from '../../../shared/geometry.ts';
import type { SettledPage } from '../../../shared/page-record.ts';
import { columnRuns, type Piece, piecesOf } from '../../../shared/printed/pieces.ts';
import { headLength, isNumber, rowsOf, sureRows } from '../../../shared/printed/rows.ts';
import { eachToken, fold, Tokens, type Vocabulary } from './tokens.ts';

/** Tokens, from the first up to the one after the last. */
export type Range = [from: number, to: number];

export interface TableRow {
  range: Range;
  /** The first token of each cell that has an empty cell between it and the last filled one. */
  afterEmpty: number[];
}

export interface OurPage {
  page: number;
  /** False if the audit does not vouch for the page. */
  known: boolean;
  /** A person has looked at it. */
  reviewed: boolean;
  range: Range;
  prose: Range[];
  /** The body rows that have two filled cells or more, and no cell that spans down into them. */
  tables: TableRow[][];
  /** The tokens of running headers and the like, which the other text may keep or drop. */
  furniture: Set<number>;
}

export class OurText {
  readonly tokens = new Tokens();
  readonly pages: OurPage[] = [];
  /** For each token, the index of its page in `pages`. */
  readonly pageOf: number[] = [];
  readonly boxes: Box[] = [];
  /** Tokens of words that Inkcheck itself doubts. */
  readonly doubtful = new Set<number>();
  readonly #vocabulary: Vocabulary;

  constructor(pages: Iterable<SettledPage>, vocabulary: Vocabulary) {
    this.#vocabulary = vocabulary;
    for (const { page, status, blocks, review } of pages) {
      const from = this.pageOf.length;
      const ours: OurPage = {
        page,
        known: status !== 'flagged' && status !== 'excluded',
        reviewed: review !== undefined && !review.bulk,
        range: [from, from],
        prose: [],
        tables: [],
        furniture: new Set(),
      };
      for (const block of blocks) this.#addBlock(block, ours, status === 'accepted' || status === 'corrected');
      ours.range[1] = this.pageOf.length;
      this.pages.push(ours);
    }
    this.tokens.close();
  }

  #addBlock(block: Block, page: OurPage, reviewed: boolean): void {
    if (block.kind === 'table') page.tables.push(this.#addTable(block, reviewed));
    else if (block.kind === 'preformatted') page.tables.push(this.#addPrinted(block, reviewed));
    else if (block.kind === 'furniture') {
      for (const { text } of block.words)
        eachToken(fold(text), (token) => page.furniture.add(this.#vocabulary.add(token)));
    } else {
      const marker =
        block.kind === 'list-item' ? [{ text: `${block.marker}.`, box: block.words[0]?.box ?? block.box }] : [];
      page.prose.push(this.#addWords([...marker, ...block.words], reviewed));
    }
  }

  #addTable({ cells, headerRows, columns }: Table, reviewed: boolean): TableRow[] {
    return [...Map.groupBy(cells, ({ row }) => row)].flatMap(([row, inRow]) => {
      const filled = inRow
        .map(({ words }) => this.#addWords(words, reviewed))
        .flatMap((range, at) => (range[1] > range[0] ? [{ range, at }] : []));
      const underSpan = inRow.reduce((sum, { columnSpan }) => sum + columnSpan, 0) < columns;
      if (row < headerRows || underSpan || filled.length < 2) return [];
      const afterEmpty = filled
        .filter(({ at }, index) => index > 0 && inRow[at - 1]!.words.length === 0)
        .map(({ range }) => range[0]);
      return [{ range: [filled[0]!.range[0], filled.at(-1)!.range[1]], afterEmpty }];
    });
  }

  /** Two columns of words may be two addresses, which are as right one after the other, so they are no row. */
  #addPrinted(block: Preformatted, reviewed: boolean): TableRow[] {
    const lines = piecesOf(block);
    const head = headLength(lines);
    const columns = lines.slice(head - 1).filter((line) => line.length > 2);
    const widest = columns.reduce((a, b) => (b.length > a.length ? b : a), []);
    const rows = rowsOf(lines);
    const sure = sureRows(lines, rows, head);
    return rows.flatMap((row) => {
      const seen = new Set<Piece>();
      const cells = columnRuns(lines.slice(...row))
        .sort(([a], [b]) => a!.from - b!.from)
        .map((run) => {
          const pieces = run.filter((piece) => !seen.has(piece) && seen.add(piece));
          const words = pieces.flatMap((piece) => piece.words);
          return { ...run[0]!, range: this.#addWords(words, reviewed) };
        })
        .filter(({ range }) => range[1] > range[0]);
      if (!sure.has(row) || cells.length < (cells.some(isNumber) ? 2 : 3)) return [];
      const afterEmpty = cells
        .filter(({ from }, at) => at > 0 && widest.some((other) => other.from >= cells[at - 1]!.to && other.to <= from))
        .map(({ range }) => range[0]);
      return [{ range: [cells[0]!.range[0], cells.at(-1)!.range[1]], afterEmpty }];
    });
  }

  /** Struck words are left out, so text that gives them as in force has words too many. */
  #addWords(all: readonly Word[], reviewed: boolean): Range {
    const words = all.filter(({ struck }) => !struck);
    const ends: number[] = [];
    let text = '';
    all.forEach((word, at) => {
      if (word.struck) return;
      text += (all[at - 1]?.struck ? ' ' : (word.before ?? ' ')) + fold(word.text);
      ends.push(text.length);
    });
    const from = this.pageOf.length;
    let at = 0;
    this.tokens.open(text);
    eachToken(text, (token, start) => {
      while (ends[at]! <= start) at++;
      const { box, confidence = 1 } = words[at]!;
      if (confidence < DOUBTFUL_WORD && !reviewed) this.doubtful.add(this.pageOf.length);
      this.tokens.add(this.#vocabulary.add(token), start, start + token.length);
      this.pageOf.push(this.pages.length);
      this.boxes.push(box);
    });
    return [from, this.pageOf.length];
  }
}

// What the checks see. They measure the finished blocks afresh, and share no threshold with the layout.
import { type Block, type Table, type Word, joinWords } from '../../../shared/blocks.ts';
import { type Box, boxAround, heightOf, overlapY, widthOf } from '../../../shared/geometry.ts';
import type { Finding } from '../model/finding.ts';
import type { PageWords } from '../model/page-words.ts';
import { gather, groupWhile, sortBy } from '../model/sequences.ts';

export interface CheckedPage {
  blocks: readonly Block[];
  /** What layout was given, in the same frame. */
  source: PageWords;
  tables: Table[];
  /** Those of the running text, in reading order: not of tables, code, formulae or furniture. */
  lines: BlockLine[];
}

export type Check = (page: CheckedPage) => Finding[];

/** Words with no wide gap between them. */
export class Segment {
  readonly box: Box;
  readonly words: Word[];
  #text: string | undefined;

  constructor(words: Word[]) {
    this.words = words;
    this.box = boxAround(words);
  }

  /** Most lines are prose, which no check reads. */
  get text(): string {
    return (this.#text ??= joinWords(this.words));
  }
}

export interface SeenLine {
  box: Box;
  em: number;
  /** From left to right. */
  segments: Segment[];
}

export interface BlockLine extends SeenLine {
  block: Block;
}

/** In ems. Lower finds segments in justified prose; higher misses the gaps of a tight table. */
const WIDE_GAP = 1.25;

export function checkedPage(blocks: readonly Block[], source: PageWords): CheckedPage {
  const lines = gather(blocks, (block) =>
    block.kind === 'table' ||
    block.kind === 'code' ||
    block.kind === 'preformatted' ||
    block.kind === 'furniture' ||
    ('formula' in block && block.formula)
      ? []
      : seenLines(block.words).map(({ box, em, segments }): BlockLine => ({ box, em, segments, block })),
  );
  return { blocks, source, lines, tables: blocks.filter((block) => block.kind === 'table') };
}

const shareALine = (a: Box, b: Box): boolean => overlapY(a, b) > Math.min(heightOf(a), heightOf(b)) / 2;

/** The lines that the words make on the page. Words that run up or down make none. */
function seenLines(words: readonly Word[]): SeenLine[] {
  if (words.some(({ text, box }) => text.length > 3 && heightOf(box) > 1.5 * widthOf(box))) return [];
  return groupWhile(words, (_, word, line) => shareALine(line[0].box, word.box)).map((line) => {
    const em = heightOf(line[line.length >> 1]!.box);
    sortBy(line, ({ box }) => box[0]);
    const segments = groupWhile(line, (left, right) => right.box[0] - left.box[2] < WIDE_GAP * em).map(
      (part) => new Segment(part),
    );
    return { box: boxAround(segments), em, segments };
  });
}

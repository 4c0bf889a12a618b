// Regions into blocks: paragraphs are formed, joined across columns, and named for what they are.
import type { Block, ListItem, TextBlock } from '../../../../shared/blocks.ts';
import { gather, groupWhile, lastOf } from '../../model/sequences.ts';
import { formulaOf, isFormula } from '../formulae/displayed.ts';
import type { Vocabulary } from '../lines/hyphens.ts';
import { joinLines } from '../lines/join-lines.ts';
import type { Line } from '../lines/line.ts';
import { isBullet, isLabel } from '../lines/tokens.ts';
import { isFixedPitch, isStatement } from '../regions/listings.ts';
import { codeBlockOf } from './code.ts';
import { isSliceOf, withColumnsJoined, withSlicesJoined } from './continuations.ts';
import { isEntry, isField } from './fields.ts';
import { findHeadings, type OutlineContext, type Rank } from './find-headings.ts';
import { withFootnotesLast } from './footnotes.ts';
import { isBlock, type Part, type Passage, passagesOf, stepsOf } from './paragraphs.ts';

/** In ems. Lower nests items whose numbers are aligned right; higher flattens shallow lists. */
const MIN_NESTING = 0.8;

export interface BlockContext extends OutlineContext {
  vocabulary: Vocabulary;
  /** The whole page is in fixed-pitch type, which then says nothing about code. */
  typewritten: boolean;
}

/** Takes the lines of each region of prose, and the finished blocks between them. */
export function blocksOf(regions: readonly (Line[] | Block)[], context: BlockContext): Block[] {
  const stretches = groupWhile(
    regions,
    (upper, lower) => !isBlock(upper) && !isBlock(lower) && isSliceOf(upper.at(-1), lower[0]),
  ).map((group) => (isBlock(group[0]) ? group[0] : gather(group as Line[][], (lines) => lines)));
  const steps = stepsOf(stretches.filter((stretch): stretch is Line[] => !isBlock(stretch)));
  const found = gather(stretches, (stretch): Part[] =>
    isBlock(stretch) ? [stretch] : passagesOf(stretch, steps, context.typewritten),
  );
  const joined = withColumnsJoined(withFootnotesLast(withSlicesJoined(found), context.body.size));
  const { parts, ranks } = findHeadings(joined, context);
  const indents: number[] = [];
  return parts.map((part) => {
    if (isBlock(part)) return part;
    const block = blockOf(part, ranks.get(part), context);
    if (block.kind === 'list-item') block.depth = depthOf(part, indents);
    else if (part.box[0] - part.column[0] <= (indents[0] ?? 0) + part.lines[0].size / 2) indents.length = 0;
    return block;
  });
}

function blockOf(
  { lines, box }: Passage,
  rank: Rank | undefined,
  { vocabulary, typewritten }: BlockContext,
): TextBlock {
  const isLink = lines.every((line) => line.words.length <= 2) && /https?:|www\./.test(lines[0].text);
  const isCode = lines.every(isFixedPitch) && (lines.length > 1 || (!rank && isStatement(lines[0])));
  if (!typewritten && isCode && !isLink) return codeBlockOf(lines);
  if (lines.length === 1 && isFormula(lines[0])) return formulaOf(lines[0]);
  const words = joinLines(lines, vocabulary);
  if (rank) return { kind: 'heading', ...rank, box, words };
  if (isEntry(lastOf(lines))) return { kind: 'field', box, words };
  return (
    listItemOf({ box, words }) ?? { kind: lines.length === 1 && isField(lines[0]) ? 'field' : 'paragraph', box, words }
  );
}

function listItemOf({ box, words }: Pick<ListItem, 'box' | 'words'>): ListItem | undefined {
  const [first, ...rest] = words;
  if (!first) return undefined;
  const item = { kind: 'list-item', box, depth: 0 } as const;
  if (/^[•●▪■◦]\p{L}/u.test(first.text))
    return { ...item, marker: '-', words: [{ ...first, text: first.text.slice(1) }, ...rest] };
  if (rest.length === 0) return undefined;
  // A dash before a figure may be its sign.
  if (isBullet(first.text))
    return /^[–−]$/.test(first.text) && /^[\d.]/.test(rest[0]?.text ?? '')
      ? undefined
      : { ...item, marker: '-', words: rest };
  return isLabel(first.text) ? { ...item, marker: first.text, words: rest } : undefined;
}

/** `indents` holds the indents of the open lists, outermost first, and is updated. */
function depthOf({ lines: [first], column }: Passage, indents: number[]): number {
  const indent = first.box[0] - column[0];
  const step = MIN_NESTING * first.size;
  while (indent < (indents.at(-1) ?? -Infinity) - step) indents.pop();
  if (indent > (indents.at(-1) ?? -Infinity) + step) indents.push(indent);
  return indents.length - 1;
}

// Text that is cut and goes on elsewhere: list numbers out of turn or apart from their items, and a sentence whose halves are apart.
import { type Block, joinWords, type Word, wordsOfBlock } from '../../../shared/blocks.ts';
import { type Box, heightOf, overlapY, widthOf } from '../../../shared/geometry.ts';
import { isLabel } from '../../../shared/list-markers.ts';
import type { Finding } from '../model/finding.ts';
import type { Check } from './checked-page.ts';

/** In words. Shorter blocks are labels, captions and lines of an address, which end without a stop. */
const SHORTEST_PROSE = 15;
/** In words. A cell with fewer is a label, whose next line may well be another. */
const SHORTEST_CLAUSE = 6;
/** In ems. Text that starts further from a label is in another column. */
const LABEL_GAP = 5;
/** Of the type's size and the column's width: the halves of one paragraph differ less. */
const SAME_SETTING = 0.04;

export const flow: Check = ({ blocks }) => [
  ...numbersOutOfTurn(blocks),
  ...strandedLabels(blocks),
  ...cutSentences(blocks),
  ...strandedEnds(blocks),
];

/** A number that was skipped turns up later. A list that starts again, or that really skips one, is left alone. */
function numbersOutOfTurn(blocks: readonly Block[]): Finding[] {
  const items = blocks.flatMap((block) => {
    const marker = block.kind === 'list-item' ? /^(\D?)(\d+)(\D)$/.exec(block.marker) : null;
    return marker ? [{ box: block.box, number: Number(marker[2]), style: `${marker[1]}${marker[3]}` }] : [];
  });
  return [...Map.groupBy(items, ({ style }) => style).values()].flatMap((list) => {
    const numbers = list.map(({ number }) => number);
    const once = (number: number): boolean => numbers.indexOf(number) === numbers.lastIndexOf(number);
    const late = list.filter(({ number }, index) => {
      const [before, after] = [numbers.indexOf(number - 1), numbers.indexOf(number + 1)];
      return before >= 0 && before < after && after < index && [number - 1, number, number + 1].every(once);
    });
    return late.length > 0 ? [{ kind: 'numbers-out-of-turn', regions: late.map(({ box }) => box) }] : [];
  });
}

/** A label is a block by itself, and the text that starts right beside it does not follow it. */
function strandedLabels(blocks: readonly Block[]): Finding[] {
  const labels = blocks.filter((label, at) => {
    if (label.kind !== 'paragraph' || label.words.length > 1 || !isLabel(label.words[0]?.text ?? '')) return false;
    const isItem = (block: Block): boolean => {
      if (block.kind !== 'paragraph' || block.words.length < SHORTEST_CLAUSE) return false;
      const start = block.words[0]!.box;
      const gap = start[0] - label.box[2];
      return overlapY(start, label.box) > 0 && gap > 0 && gap < LABEL_GAP * heightOf(start);
    };
    return blocks.some((block, place) => place !== at + 1 && isItem(block));
  });
  return labels.length > 0 ? [{ kind: 'stranded-labels', regions: labels.map(({ box }) => box) }] : [];
}

/** The end of a sentence starts a block, and its start is not right before it: in a cell, or broken at a hyphen. */
function strandedEnds(blocks: readonly Block[]): Finding[] {
  const body = blocks.filter(({ kind }) => kind !== 'furniture');
  const ends = body
    .slice(1)
    .filter((block) => block.kind === 'paragraph' && /^\p{Ll}{2}/u.test(block.words[0]?.text ?? ''));
  const starts = body
    .flatMap((block): { box: Box; words: Word[] }[] => (block.kind === 'table' ? block.cells : [block]))
    .filter(({ words }) => words.length >= SHORTEST_CLAUSE);
  return ends.flatMap((end) => {
    const first = wordsOfBlock(end)[0]!.box;
    const start = starts.find((part) => {
      const last = part.words.at(-1);
      if (!last || part === end || !/\p{Ll}{2}-?$/u.test(last.text)) return false;
      const under =
        Math.abs(first[1] - last.box[3]) < heightOf(first) / 2 && Math.abs(first[0] - part.words[0]!.box[0]) < 1;
      const adjacent = body[body.indexOf(end) - 1] === part;
      return under && (!adjacent || last.text.endsWith('-'));
    });
    return start ? [{ kind: 'cut-sentence', regions: [start.box, end.box] }] : [];
  });
}

function cutSentences(blocks: readonly Block[]): Finding[] {
  const prose = blocks.flatMap((block, place) =>
    block.kind === 'paragraph' && block.words.length >= SHORTEST_PROSE
      ? [{ ...block, place, text: joinWords(block.words), em: heightOf(block.words[1]!.box) }]
      : [],
  );
  const alike = (a: number, b: number): boolean => Math.abs(a - b) <= SAME_SETTING * a;
  return prose.flatMap((cut, index) => {
    // A paragraph that was cut fills its last line.
    const filled = cut.box[2] - cut.words.at(-1)!.box[2] < 2 * cut.em;
    const rest = prose
      .slice(index + 1)
      .filter((other) => alike(cut.em, other.em) && alike(widthOf(cut.box), widthOf(other.box)));
    if (
      !filled ||
      !/ \p{Ll}{2,}[,-]?$/u.test(cut.text) ||
      rest[0]?.place !== cut.place + 1 ||
      !/^\p{Lu}/u.test(rest[0].text)
    )
      return [];
    const half = rest.find((other) => /^\p{Ll}{2,} /u.test(other.text) && endsWhole(blocks[other.place - 1]!));
    return half ? [{ kind: 'cut-sentence', regions: [cut.box, half.box] }] : [];
  });
}

const endsWhole = (block: Block): boolean =>
  block.kind === 'paragraph' && block.words.length >= SHORTEST_PROSE && /[.!?]["”’)]?$/.test(block.words.at(-1)!.text);

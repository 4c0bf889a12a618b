// Text that is cut and goes on elsewhere: list numbers out of turn, and a sentence whose halves are apart.
import { type Block, joinWords } from '../../../shared/blocks.ts';
import { heightOf, widthOf } from '../../../shared/geometry.ts';
import type { Finding } from '../model/finding.ts';
import type { Check } from './checked-page.ts';

/** In words. Shorter blocks are labels, captions and lines of an address, which end without a stop. */
const SHORTEST_PROSE = 15;
/** Of the type's size and the column's width: the halves of one paragraph differ less. */
const SAME_SETTING = 0.04;

export const flow: Check = ({ blocks }) => [...numbersOutOfTurn(blocks), ...cutSentences(blocks)];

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

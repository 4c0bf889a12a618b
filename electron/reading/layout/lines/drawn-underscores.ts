// TeX draws the underscore of a name as a short rule, so that the text has a gap there.
import { type Box, centreY, union, widthOf } from '../../../../shared/geometry.ts';
import { indexByCentre } from '../../model/box-index.ts';
import type { Rule } from '../../model/page-content.ts';
import type { PageWords, PlacedWord } from '../../model/page-words.ts';

/** In ems. A wider rule is a blank to fill in. */
const WIDEST = 0.65;
/** In ems: how far it may be from the baseline, and from the letters at its ends. */
const SLACK = 0.18;
/** In points: no underscore is longer. */
const LONGEST = 16;

export function withDrawnUnderscores(page: PageWords): PageWords {
  const dashes = page.rules.filter(({ horizontal, box }) => horizontal && widthOf(box) < LONGEST);
  if (dashes.length === 0) return page;
  const dashesIn = indexByCentre(dashes, (rule) => rule.box);
  const rulesIn = indexByCentre(page.rules, (rule) => rule.box);
  const isUnderlined = ({ box }: PlacedWord, dash: Box): boolean =>
    rulesIn([box[0], dash[1], box[2], dash[3]]).length > 0;
  const used = new Set<Rule>();
  const words: PlacedWord[] = [];
  for (const word of page.words) {
    const left = words.at(-1);
    const gap = left && left.baseline === word.baseline && word.origin === 'glyphs' ? word.box[0] - left.box[2] : 0;
    const slack = SLACK * word.size;
    // An underline that is drawn in pieces also fills the spaces between its words.
    const dash =
      left && gap > slack && gap < WIDEST * word.size
        ? dashesIn([left.box[2], word.baseline - slack, word.box[0], word.baseline + slack]).find(
            ({ box }) =>
              Math.abs(widthOf(box) - gap) < slack &&
              centreY(box) > word.baseline - slack / 2 &&
              !isUnderlined(word, box),
          )
        : undefined;
    if (left && dash) {
      used.add(dash);
      const confidence = left.confidence ?? word.confidence;
      words[words.length - 1] = {
        ...left,
        text: `${left.text}_${word.text}`,
        box: union(left.box, word.box),
        confidence,
        levels: undefined,
      };
    } else words.push(word);
  }
  return used.size === 0 ? page : { ...page, words, rules: page.rules.filter((rule) => !used.has(rule)) };
}

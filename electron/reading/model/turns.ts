// Layout works on upright text. Other text is turned upright, laid out, and its boxes turned back.
import type { Block, Word } from '../../../shared/blocks.ts';
import { type Box, centreY, type QuarterTurn } from '../../../shared/geometry.ts';
import type { Finding } from './finding.ts';
import type { PlacedWord, PageWords } from './page-words.ts';
import { commonest } from './statistics.ts';

/** In degrees. Lower loses the lines of a skewed scan; higher reads slanted stamps into the text. */
const MAX_SKEW = 12;

export const turnOf = ({ angle }: PlacedWord): QuarterTurn =>
  ((((Math.round(angle / 90) % 4) + 4) % 4) * 90) as QuarterTurn;

export const isSlanted = ({ angle }: PlacedWord): boolean => Math.abs(angle - 90 * Math.round(angle / 90)) > MAX_SKEW;

export const isUpright = (word: PlacedWord): boolean => word.angle === 0 || (turnOf(word) === 0 && !isSlanted(word));

/** The way that most of the text runs. */
export function mainTurn(words: readonly PlacedWord[]): QuarterTurn {
  if (words.every(isUpright)) return 0;
  return commonest(words, turnOf, (word) => (isSlanted(word) ? 0 : word.text.length)) ?? 0;
}

function turnBox([x0, y0, x1, y1]: Box, turn: number, { width, height }: Pick<PageWords, 'width' | 'height'>): Box {
  if (turn === 90) return [y0, width - x1, y1, width - x0];
  if (turn === 180) return [width - x1, height - y1, width - x0, height - y0];
  return [height - y1, x0, height - y0, x1];
}

/** The page's words as seen when text that runs at `turn` runs rightwards. */
export function turned(pageWords: PageWords, turn: QuarterTurn): PageWords {
  if (turn === 0) return pageWords;
  const sideways = turn !== 180;
  const place = (box: Box): Box => turnBox(box, turn, pageWords);
  return {
    width: sideways ? pageWords.height : pageWords.width,
    height: sideways ? pageWords.width : pageWords.height,
    words: pageWords.words.map((word) => {
      const box = place(word.box);
      const [, baseline] = place([word.baseline, word.baseline, word.baseline, word.baseline]);
      // Upright characters in vertical writing hang from a line through their middle.
      const isOwn = turnOf(word) === turn && baseline > centreY(box) + word.size / 10 && baseline <= box[3];
      return {
        ...word,
        box,
        angle: (word.angle - turn + 360) % 360,
        baseline: isOwn ? baseline : box[3] - 0.2 * word.size,
      };
    }),
    rules: pageWords.rules.map((rule) => ({ ...rule, box: place(rule.box), horizontal: rule.horizontal !== sideways })),
    fills: pageWords.fills.map((fill) => ({ ...fill, box: place(fill.box) })),
    figures: pageWords.figures.map(place),
    bookmarks: pageWords.bookmarks,
  };
}

/** Takes a box on `upright`, which is a page after `turned`, back to the page before. */
const boxTurnedBack = (box: Box, turn: QuarterTurn, upright: PageWords): Box =>
  turn === 0 ? box : turnBox(box, 360 - turn, upright);

export const findingTurnedBack = (finding: Finding, turn: QuarterTurn, upright: PageWords): Finding => ({
  ...finding,
  regions: finding.regions.map((box) => boxTurnedBack(box, turn, upright)),
});

export function turnedBack(block: Block, turn: QuarterTurn, upright: PageWords): Block {
  if (turn === 0) return block;
  const back = <T extends { box: Box }>(item: T): T => ({ ...item, box: boxTurnedBack(item.box, turn, upright) });
  const withWords = <T extends { box: Box; words: Word[] }>(item: T): T => ({
    ...back(item),
    words: item.words.map(back),
  });
  return block.kind === 'table' ? { ...back(block), cells: block.cells.map(withWords) } : withWords(block);
}

// Each dash of a rule down a table reads as a 1 or an I, and joins the figure beside it.
import { areaOf, boxAround, centreX, grown, heightOf, widthOf } from '../../../../shared/geometry.ts';
import type { Rule } from '../../model/page-content.ts';
import { type Bitmap, erase } from './bitmap.ts';
import type { Blob } from './blobs.ts';

/** A dash's greatest width in letter heights, its least height in widths, and the least share of its box that it inks. A 1 has a flag. */
const DASH = { width: 0.3, slenderness: 3, fill: 0.6 };

/** In heights of a dash. The first letters of lines stand further apart. */
const WIDEST_GAP = 0.65;

/** I, II, III and IV are fewer. */
const FEWEST_DASHES = 6;

/** Erases them, and gives each as one rule. */
export function liftDashedRules(bitmap: Bitmap, blobs: readonly Blob[], letterHeight: number): Rule[] {
  const dashes = blobs.filter(
    ({ box, area }) =>
      widthOf(box) <= DASH.width * letterHeight &&
      heightOf(box) >= Math.max(letterHeight / 2, DASH.slenderness * widthOf(box)) &&
      area >= DASH.fill * areaOf(box),
  );
  const chains: Blob[][] = [];
  let open: Blob[][] = [];
  for (const dash of dashes.sort((a, b) => a.box[1] - b.box[1])) {
    open = open.filter((chain) => dash.box[1] - chain.at(-1)!.box[3] <= WIDEST_GAP * heightOf(chain.at(-1)!.box));
    const chain = open.find((each) => Math.abs(centreX(each.at(-1)!.box) - centreX(dash.box)) <= widthOf(dash.box));
    if (chain) chain.push(dash);
    else open.push((chains[chains.length] = [dash]));
  }
  const ruled = chains.filter(({ length }) => length >= FEWEST_DASHES);
  for (const { box } of ruled.flat()) erase(bitmap, grown(box, 1));
  return ruled.map((chain) => ({ box: boxAround(chain), horizontal: false }));
}

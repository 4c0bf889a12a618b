import { areaOf, centreY, grown, heightOf, union, widthOf } from '../../../../shared/geometry.ts';
import type { ReadLine } from '../engine/engine.ts';
import type { Blob } from '../image/blobs.ts';
import type { Components } from '../image/components.ts';

/** The share of its box that a disc inks is 0.79. No letter comes near, unless it is blotted. */
const LEAST_FILL = 0.7;

/** In heights of the line's tall letters: a bullet's size, and how far before the text it may stand. */
const BULLET = { least: 0.27, most: 0.95, reach: 4 };

/** In the same heights: where a bullet's middle lies above the baseline. */
const LIFT = { least: 0.22, most: 0.7 };

/** In the same heights. A hollow bullet is smaller than an o, and clear of the baseline. */
const RING = { most: 0.55, lift: 0.12 };

/** The longer side over the shorter. */
const MOST_OBLONG = 1.3;

/** Tesseract knows no bullet, and reads one as e, ¢, « or nothing. A solid spot before a line is one. */
export function mendBullet(line: ReadLine, components: Components): ReadLine {
  const rest = line.length > 1 && line[0]!.text.length <= 2 ? line.slice(1) : line;
  const start = rest[0]!;
  const rise = Math.max(...rest.slice(0, 4).map(({ baseline, box }) => baseline - box[1]));
  const before = components.within([
    start.box[0] - BULLET.reach * rise,
    start.baseline - rise,
    start.box[0] - 1,
    start.baseline,
  ]);
  const [spot] = before;
  if (!spot || before.length > 1 || !isBullet(spot, start.baseline, rise)) return line;
  if (rest !== line && !components.within(grown(line[0]!.box, 2)).includes(spot)) return line;
  const bullet = { text: '•', box: spot.box, confidence: 1 };
  return [{ ...bullet, baseline: start.baseline, inDictionary: false, characters: [bullet] }, ...rest];
}

function isBullet({ box, area }: Blob, baseline: number, rise: number): boolean {
  const [small, large] = [Math.min(widthOf(box), heightOf(box)), Math.max(widthOf(box), heightOf(box))];
  const lift = (baseline - centreY(box)) / rise;
  const sized = small >= BULLET.least * rise && large <= BULLET.most * rise && large <= MOST_OBLONG * small;
  const isRing = baseline - box[3] >= RING.lift * rise && large <= RING.most * rise;
  return sized && (area >= LEAST_FILL * areaOf(box) || isRing) && lift > LIFT.least && lift < LIFT.most;
}

/** Of the opening bracket's height: how tall the closing one is at least, and how far past the word's box it may lie. */
const BRACKET = { height: 0.85, reach: 0.4 };

/** Tesseract often drops the closing bracket of a list's label, as in (a). The ink still shows it. */
export function mendLabel(line: ReadLine, components: Components): ReadLine {
  const [label, ...rest] = line;
  if (!label || !/^\([\p{L}\d]{1,3}$/u.test(label.text)) return line;
  const [left, top, right, bottom] = label.box;
  const ink = components.within([left, top, right + BRACKET.reach * heightOf(label.box), bottom]);
  const [opening, closing] = [ink[0], ink[label.text.length]];
  const isBracket =
    opening &&
    closing &&
    heightOf(closing.box) >= BRACKET.height * heightOf(opening.box) &&
    closing.box[3] > label.baseline;
  return isBracket ? [{ ...label, text: `${label.text})`, box: union(label.box, closing.box) }, ...rest] : line;
}

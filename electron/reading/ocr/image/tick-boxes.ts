// Tesseract knows no tick box, and reads one as O, [] or nothing.
import {
  type Box,
  centreX,
  centreY,
  grown,
  heightOf,
  holdsBox,
  holdsCentre,
  overlapX,
  overlapY,
  widthOf,
} from '../../../../shared/geometry.ts';
import { range } from '../../model/sequences.ts';
import { shareOf } from '../../model/statistics.ts';
import { type Bitmap, pixelsOf } from './bitmap.ts';
import type { Blob } from './blobs.ts';
import type { Components } from './components.ts';
import type { Sign } from './signs.ts';

/** In letter heights. Smaller squares are bullets or the letter o; larger ones are frames. */
const SIZE = { least: 1.1, most: 3.5 };

/** The longer side over the shorter. Higher takes a heavy D for a box. */
const MOST_OBLONG = 1.15;

/** Of a box's side: how deep its outline lies, and where its inside starts. */
const OUTLINE = 0.11;
const INSIDE = 0.24;

/** Of a box's side: how far in from each corner there is ink. The squarest o has none before 0.1. */
const CORNER = 0.075;

/** The share of the points on its outline that a box has ink at. */
const WHOLE_OUTLINE = 0.93;
const WORN_OUTLINE = 0.85;

/** The share of its inside that a tick inks at least. */
const LEAST_TICK = 0.07;

/** The share of its box that the outline inks at most, with a tick that touches it. A bold o inks more. */
const MOST_INK = { square: 0.74, ring: 0.36 };

/** Height over width. What is narrower inside a box is a digit or a letter. */
const NARROWEST_TICK = 1.25;

/** In sides. Squares that stand closer take a character each, and a shape that is closer to other ink is in a word. */
const LEAST_GAP = { comb: 0.45, square: 0.1, ring: 0.25 };

const POINTS = range(40).map((i) => (2 * Math.PI * (i + 0.5)) / 40);

/** A shape of the same size as a box that is `known` needs less of an outline. */
export function findTickBoxes(
  bitmap: Bitmap,
  threshold: number,
  blobs: readonly Blob[],
  components: Components,
  letterHeight: number,
  known: readonly Sign[] = [],
): Sign[] {
  const isInk = (x: number, y: number): boolean =>
    bitmap.data[Math.floor(y) * bitmap.width + Math.floor(x)]! < threshold;

  /** `reach` gives the distance to the outline in a direction, in half sides. */
  const outlineOf = (box: Box, reach: (cos: number, sin: number) => number): number =>
    shareOf(POINTS, (angle) => {
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      const at = (depth: number): boolean =>
        isInk(
          centreX(box) + cos * reach(cos, sin) * (0.5 - depth) * widthOf(box),
          centreY(box) + sin * reach(cos, sin) * (0.5 - depth) * heightOf(box),
        );
      return [0.1, 0.4, 0.7, 1].some((step) => at(step * OUTLINE));
    });

  const hasCorners = (box: Box): boolean =>
    [0, 1, 2, 3].every((corner) =>
      [0.2, 0.6, 1].some((step) => {
        const inset = grown(box, -step * CORNER * widthOf(box));
        return isInk(inset[corner < 2 ? 0 : 2], inset[corner % 2 ? 1 : 3]);
      }),
    );

  const inkIn = (box: Box): number => {
    const [x0, y0, x1, y1] = pixelsOf(bitmap, box);
    return shareOf(range((x1 - x0) * (y1 - y0)), (i) => isInk(x0 + (i % (x1 - x0)), y0 + Math.floor(i / (x1 - x0))));
  };

  const found = blobs.flatMap((blob) => {
    const { box } = blob;
    const side = Math.max(widthOf(box), heightOf(box));
    if (side < SIZE.least * letterHeight || side > SIZE.most * letterHeight) return [];
    if (side > MOST_OBLONG * Math.min(widthOf(box), heightOf(box))) return [];
    const outline = outlineOf(box, toSquare);
    const isAlike = known.some((other) => Math.abs(heightOf(other.box) - side) <= OUTLINE * side);
    const square = isAlike ? outline >= WORN_OUTLINE : outline >= WHOLE_OUTLINE && hasCorners(box);
    if (!square && outlineOf(box, () => 1) < WHOLE_OUTLINE) return [];
    const ink = inkIn(grown(box, -INSIDE * side));
    const inner = components.within(grown(box, -OUTLINE * side)).filter((other) => other !== blob);
    const isBlot = blob.area > MOST_INK[square ? 'square' : 'ring'] * side ** 2;
    const holdsCharacter = inner.some((other) => heightOf(other.box) > NARROWEST_TICK * widthOf(other.box));
    const least = square && hasCorners(box) ? LEAST_GAP.square : LEAST_GAP.ring;
    const isLetter = blobs.some(({ box: other }) => {
      const gap = gapBetween(other, box) / side;
      return (
        gap < least ||
        (gap < LEAST_GAP.comb && outlineOf(other, toSquare) >= WHOLE_OUTLINE && widthOf(other) > side / 2)
      );
    });
    if (isBlot || holdsCharacter || isLetter) return [];
    return [{ text: ink >= LEAST_TICK ? '☒' : '☐', box, square }];
  });
  // One ring is an O or a ©. Buttons come in groups, of which some are empty.
  const rings = found.filter(({ square }) => !square);
  const hasButtons = rings.length > 1 && rings.some(({ text }) => text === '☐');
  return found.filter(({ square }) => square || hasButtons).map(({ text, box }) => ({ text, box }));
}

const toSquare = (cos: number, sin: number): number => 1 / Math.max(Math.abs(cos), Math.abs(sin));

/** Infinite unless `other` stands beside the box. */
const gapBetween = (other: Box, box: Box): number =>
  overlapY(other, box) < heightOf(box) / 2 || holdsCentre(box, other) || holdsBox(other, box)
    ? Infinity
    : -overlapX(other, box);

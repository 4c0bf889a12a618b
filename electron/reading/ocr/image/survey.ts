import { areaOf, centreX, heightOf, widthOf } from '../../../../shared/geometry.ts';
import { median, sum } from '../../model/statistics.ts';
import type { Bitmap } from './bitmap.ts';
import { type Blob, findBlobs } from './blobs.ts';
import { histogramOf, otsuThreshold } from './levels.ts';
import { type LineCandidate, findLineCandidates, isLine, transposed } from './line-candidates.ts';

/** What can be told about a picture's ink without reading it. Lengths are in pixels. */
export interface Survey {
  threshold: number;
  blobs: Blob[];
  /** The lines run up or down. Their boxes are then transposed. */
  sideways: boolean;
  lines: LineCandidate[];
  /** The median height of letters, between the x-height and that of capitals. Zero if there are no lines. */
  letterHeight: number;
  /** How far the lines are turned from the nearest axis, in clockwise radians. */
  skew: number;
}

/** A grey level. Lighter marks are grain or print showing through, even on an otherwise empty page. */
const FAINTEST_INK = 205;

/** In pixels. Smaller marks cannot be told from specks. */
const SMALLEST_LETTER = 4;

/** In letter heights: the longest word of touching letters. Longer marks are rules. */
const LONGEST_MARK = 16;

/** The share of its box that the thinnest letter inks. The frames of a plan or a chart ink less. */
const LEAST_FILL = 0.06;

/** How much more text must chain downwards than across. Tables and typewriting chain both ways. */
const SIDEWAYS_MARGIN = 1.2;

/** In marks. Shorter lines give a noisy slope. */
const SHORTEST_SLOPED_LINE = 8;

/** In pixels. */
const FULL_WEIGHT_HEIGHT = 20;

export function surveyInk(bitmap: Bitmap): Survey {
  const threshold = Math.min(FAINTEST_INK, otsuThreshold(histogramOf(bitmap)));
  const blobs = findBlobs(bitmap, threshold);
  const solid = blobs.filter(({ box, area }) => area >= LEAST_FILL * areaOf(box));
  const across = linesAmong(solid);
  const down = linesAmong(solid.map(transposed));
  const sideways = weightOf(down) > SIDEWAYS_MARGIN * weightOf(across);
  const lines = sideways ? down : across;
  const slope = median(lines.filter(({ components }) => components.length >= SHORTEST_SLOPED_LINE).map(slopeOf));
  const skew = Math.atan(sideways ? -slope : slope);
  return { threshold, blobs, sideways, lines, letterHeight: letterHeightOf(lines), skew };
}

export const couldBeLetter = ({ box }: Pick<Blob, 'box'>): boolean =>
  heightOf(box) >= SMALLEST_LETTER && widthOf(box) <= LONGEST_MARK * heightOf(box);

const linesAmong = (components: readonly Pick<Blob, 'box'>[]): LineCandidate[] =>
  findLineCandidates(components.filter(couldBeLetter)).filter(isLine);

/** Letters of a line stand much closer than the lines do, so only close neighbours count. Underlined lines are no giant letters. */
const weightOf = (lines: readonly LineCandidate[]): number =>
  sum(
    lines.flatMap(({ components, height }) =>
      components
        .slice(1)
        .map(({ box }, i) =>
          box[0] - components[i]!.box[2] < height / 2 ? Math.min(2 * FULL_WEIGHT_HEIGHT, Math.sqrt(areaOf(box))) : 0,
        ),
    ),
  );

/** Larger marks weigh more up to a point, so that neither a halftone's dots nor a chart's bars outvote the letters. */
function letterHeightOf(lines: readonly LineCandidate[]): number {
  const weight = ({ components, height }: LineCandidate): number =>
    components.length * Math.min(height, FULL_WEIGHT_HEIGHT) ** 2;
  let left = sum(lines.map(weight)) / 2;
  return lines.toSorted((a, b) => a.height - b.height).find((line) => (left -= weight(line)) <= 0)?.height ?? 0;
}

/** The median slope between the feet of marks half a line apart, which descenders do not sway (Theil, 1950). */
export function slopeOf({ components }: LineCandidate): number {
  const half = components.length >> 1;
  return median(
    components.slice(half).map(({ box }, i) => {
      const first = components[i]!.box;
      return (box[3] - first[3]) / Math.max(1, centreX(box) - centreX(first));
    }),
  );
}

// A sheet in a photo is a light patch with straight edges, on a ground that is darker or more coloured.
import { type Box, greater, grown, heightOf, lesser, widthOf } from '../../../../shared/geometry.ts';
import type { Raster } from '../../model/raster.ts';
import { range } from '../../model/sequences.ts';
import { bestOf, countOf, mean, shareOf } from '../../model/statistics.ts';
import { type Bitmap, blankBitmap, WHITE } from '../image/bitmap.ts';
import { type Blob, findBlobs, forEachRun } from '../image/blobs.ts';
import type { Corners, Point } from '../image/perspective.ts';
import {
  cornersOf,
  distanceOut,
  evidenceOf,
  isSeen,
  profilesOf,
  type Sides,
  sidesOf,
  spanOf,
  STRAIGHT,
} from './sheet-sides.ts';

/** Lengths are in the picture's pixels. */
export interface Sheet {
  /** They may lie outside the picture. */
  corners: Corners;
  /** Points around all of its paper, which may curl past the lines between the corners. */
  outline: Point[];
  /** The photo, without the margins of a page that it was put on. */
  frame: Box;
  /** Black on the sheet and white on the desk, with a pixel for each square of `step` in the frame. */
  cover: Bitmap;
  step: number;
}

/** The cells along the picture's longer side. More finds the edges closer, and more slowly. */
const CELLS = 360;
/** A longer picture is a line of text or a margin. */
const MOST_ASPECT = 3;
/** Of each side: where a blank margin is measured. */
const MARGIN_PROBES = [0.25, 0.5, 0.75];
/** A level that a scanner's lid reaches and a desk does not, and the share of the rim that shows a scan by it. */
const LID = { level: 235, share: 0.6 };
/** The levels at which paper is parted from the desk. Shadows on either leave only a few that work. */
const LEVELS = range(17).map((at) => 36 + 12 * at);
/** Of the picture. A smaller patch may be a label or a reflection. */
const LEAST_AREA = 0.06;
/** Of a side's length. Lower takes any blot for a sheet; higher misses one that is curled, or held by a thumb. */
const LEAST_STRAIGHT_SHARE = 0.55;
/** In levels, between `STRAIGHT` cells to either side of an edge. Lower takes the edge of a shadow. */
const LEAST_CONTRAST = 14;
/** In cells: how far paper may curl past a side. What is light beyond that is glare on the desk. */
const CURL = 5;
/** Of the area between the corners: how much of it is paper, and how much paper may lie beyond. */
const PAPER = { inside: 0.6, outside: 0.06 };

export function findSheet(picture: Raster): Sheet | undefined {
  const frame = frameOf(picture);
  const [shorter, longer] = [lesser(widthOf(frame), heightOf(frame)), greater(widthOf(frame), heightOf(frame))];
  if (shorter <= 0 || longer > MOST_ASPECT * shorter || hasWhiteRim(picture, frame)) return undefined;
  const step = Math.ceil(longer / CELLS);
  const tint = tintOf(picture, frame, step);
  const found = LEVELS.flatMap((level) => sheetAt(tint, level) ?? []);
  // A desk can pass for a sheet too, but seldom with as many of its edges in the picture.
  const best = bestOf(found, ({ sides, score }) => countOf(sides, isSeen) + score / tint.data.length);
  if (!best) return undefined;
  const inPixels = ([x, y]: Point): Point => [frame[0] + x * step, frame[1] + y * step];
  const [a, b, c, d] = cornersOf(best.sides);
  return {
    corners: [inPixels(a), inPixels(b), inPixels(c), inPixels(d)],
    outline: best.outline.map(inPixels),
    cover: coverOf(best.sides, best.paper, tint),
    frame,
    step,
  };
}

/** The least of the three colours, in which wood and skin are dark and paper is light. */
const whitenessAt = ({ data, width }: Raster, x: number, y: number): number => {
  const at = 4 * (y * width + x);
  return lesser(data[at]!, lesser(data[at + 1]!, data[at + 2]!));
};

function frameOf(picture: Raster): Box {
  const { width, height } = picture;
  const marginOf = (depth: number, placeOf: (inwards: number, along: number) => Point): number => {
    const isBlank = (inwards: number, along: number): boolean => {
      const [x, y] = placeOf(inwards, along);
      return whitenessAt(picture, Math.floor(x), Math.floor(y)) === WHITE;
    };
    let inwards = 0;
    while (inwards < depth && MARGIN_PROBES.every((along) => isBlank(inwards, along))) inwards++;
    return inwards;
  };
  const frame: Box = [
    marginOf(width, (x, along) => [x, along * height]),
    marginOf(height, (y, along) => [along * width, y]),
    width - marginOf(width, (x, along) => [width - 1 - x, along * height]),
    height - marginOf(height, (y, along) => [along * width, height - 1 - y]),
  ];
  // The outermost pixels are blended with the margin.
  return grown(frame, -1);
}

/** Spares most scans the search. */
function hasWhiteRim(picture: Raster, frame: Box): boolean {
  const rim = range(25).flatMap((at): Point[] => {
    const along = (at + 0.5) / 25;
    return [
      [along, 0.02],
      [along, 0.98],
      [0.02, along],
      [0.98, along],
    ];
  });
  const isWhite = ([x, y]: Point): boolean =>
    whitenessAt(picture, frame[0] + Math.floor(x * widthOf(frame)), frame[1] + Math.floor(y * heightOf(frame))) >=
    LID.level;
  return shareOf(rim, isWhite) >= LID.share;
}

/** How far each cell is from white, by the lightest of a few of its pixels, which passes over the type. */
function tintOf(picture: Raster, frame: Box, step: number): Bitmap {
  const tint = blankBitmap(Math.floor(widthOf(frame) / step), Math.floor(heightOf(frame) / step));
  const stride = Math.ceil(step / 3);
  for (let at = 0; at < tint.data.length; at++) {
    const left = frame[0] + (at % tint.width) * step;
    const top = frame[1] + Math.floor(at / tint.width) * step;
    let whitest = 0;
    for (let y = top; y < top + step; y += stride) {
      for (let x = left; x < left + step; x += stride) whitest = greater(whitest, whitenessAt(picture, x, y));
    }
    tint.data[at] = WHITE - whitest;
  }
  return tint;
}

function sheetAt(
  tint: Bitmap,
  level: number,
): { sides: Sides; paper: Blob; outline: Point[]; score: number } | undefined {
  const paper = bestOf(findBlobs(tint, level), ({ area }) => area);
  if (!paper || paper.area < LEAST_AREA * tint.data.length) return undefined;
  const profiles = profilesOf(paper);
  const sides = sidesOf(profiles, tint);
  if (!sides) return undefined;
  const corners = cornersOf(sides);
  const seen = sides.flatMap((side, at) =>
    isSeen(side) ? [evidenceOf(side, corners[at]!, corners[(at + 1) % 4]!, tint)] : [],
  );
  if (!seen.every(({ share, contrast }) => share >= LEAST_STRAIGHT_SHARE && contrast >= LEAST_CONTRAST))
    return undefined;
  let [inside, area] = [0, 0];
  forEachRun(paper, (y, x0, x1) => {
    const [from, to] = spanOf(sides, y, tint.width, STRAIGHT);
    inside += Math.max(0, Math.min(to, x1) - Math.max(from, x0));
  });
  for (const y of range(tint.height)) {
    const [from, to] = spanOf(sides, y, tint.width, 0);
    area += Math.max(0, to - from);
  }
  if (inside < PAPER.inside * area || paper.area - inside > PAPER.outside * area) return undefined;
  const outline = profiles.flat().filter((point) => sides.every(({ line }) => distanceOut(line, point) <= CURL));
  // At too dark a level, glare and light grain cling to the paper.
  const clean = outline.length / profiles.flat().length;
  return { sides, paper, outline, score: inside * clean * mean(seen.map(({ share }) => share)) };
}

/** All that is between the sides, shadows and pictures included, and the paper that curls past them. */
function coverOf(sides: Sides, paper: Blob, { width, height }: Bitmap): Bitmap {
  const cover = blankBitmap(width, height);
  const fill = (y: number, from: number, to: number): void => {
    if (to > from) cover.data.fill(0, y * width + Math.round(from), y * width + Math.round(to));
  };
  for (const y of range(height)) fill(y, ...spanOf(sides, y, width, 0));
  const [, right, , left] = profilesOf(paper);
  left!.forEach(([x], row) => {
    const y = paper.box[1] + row;
    const [from, to] = spanOf(sides, y, width, CURL);
    fill(y, Math.max(from, x), Math.min(to, right![row]![0]));
  });
  return cover;
}

// Channels of white space that run down between pieces.
import { heightOf, overlapX, overlapY, widthOf } from '../../../../shared/geometry.ts';
import { rankIn, sortBy } from '../../model/sequences.ts';
import { isProse } from '../lines/running-text.ts';
import type { Piece } from './piece.ts';

/** In ems. Lower finds rivers in loose prose; higher misses narrow gutters. */
const MIN_GUTTER = 0.55;
/** In ems: how far a line of prose may run into the next column. Higher lets gutters cut the ends off lines. */
const OVERHANG = 1.2;
/** Of a line's height, at top and bottom. Without it, tightly set lines would fuse into one band. */
const LINE_INSET = 0.15;
/** Each costs a pass over its pieces, and a real page has few. */
const MOST_GUTTERS = 16;

/** Pieces with white space above and below them across the whole region. */
export interface Band {
  pieces: Piece[];
  top: number;
  bottom: number;
  /** The white intervals across it, from minus infinity to infinity. */
  gapStarts: number[];
  gapEnds: number[];
}

export interface Gutter {
  left: number;
  right: number;
  /** Indices of bands, both included. */
  first: number;
  last: number;
}

export function bandsOf(pieces: readonly Piece[]): Band[] {
  const inset = ({ line, box }: Piece): number => (line ? LINE_INSET * heightOf(box) : 0);
  const bands: Band[] = [];
  for (const piece of pieces.toSorted((a, b) => a.box[1] + inset(a) - b.box[1] - inset(b))) {
    const top = piece.box[1] + inset(piece);
    const bottom = piece.box[3] - inset(piece);
    const band = bands.at(-1);
    // Blocks side by side whose baselines alternate only just overlap.
    const isBeside =
      band?.pieces.length === 1 &&
      overlapY(band.pieces[0]!.box, piece.box) > inset(piece) / 2 &&
      overlapX(band.pieces[0]!.box, piece.box) < -heightOf(piece.box);
    if (band && (top < band.bottom || isBeside)) {
      band.pieces.push(piece);
      band.bottom = Math.max(band.bottom, bottom);
    } else bands.push({ pieces: [piece], top, bottom, gapStarts: [], gapEnds: [] });
  }
  bands.forEach(findGaps);
  return bands;
}

function findGaps({ pieces, gapStarts, gapEnds }: Band): void {
  let reach = -Infinity;
  for (const { box, line } of sortBy(pieces, (piece) => piece.box[0])) {
    if (box[0] > reach) {
      gapStarts.push(reach);
      gapEnds.push(box[0]);
    }
    reach = Math.max(reach, box[2] - (line && isProse(line) ? Math.min(OVERHANG * line.size, widthOf(box)) : 0));
  }
  gapStarts.push(reach);
  gapEnds.push(Infinity);
}

/** The tallest first. */
export function guttersOf(bands: readonly Band[], em: number): Gutter[] {
  const minWidth = MIN_GUTTER * em;
  const all: Gutter[] = [];
  let open: Gutter[] = [];
  bands.forEach((band, index) => {
    const taken = new Set<number>();
    open = open.filter((gutter) => {
      const gap = passThrough(gutter, band, minWidth);
      if (gap >= 0) gutter.last = index;
      taken.add(gap);
      return gap >= 0;
    });
    for (let gap = 0; gap < band.gapStarts.length; gap++) {
      let [left, right] = [band.gapStarts[gap] as number, band.gapEnds[gap] as number];
      // Columns whose baselines alternate share no band, so a margin counts as far as the band above stands in it.
      if (left === -Infinity) left = bands[index - 1]?.gapStarts.at(-1) ?? Infinity;
      if (right === Infinity) right = bands[index - 1]?.gapEnds[0] ?? -Infinity;
      if (taken.has(gap) || right - left < minWidth || open.length > 4 * MOST_GUTTERS) continue;
      const gutter = { left, right, first: index, last: index };
      open.push(gutter);
      all.push(gutter);
    }
  });
  const height = ({ first, last }: Gutter): number => (bands[last]?.bottom ?? 0) - (bands[first]?.top ?? 0);
  const tallest = sortBy(all, (gutter) => -height(gutter)).slice(0, MOST_GUTTERS);
  for (const gutter of tallest) {
    while (gutter.first > 0 && passThrough(gutter, bands[gutter.first - 1] as Band, minWidth) >= 0) gutter.first--;
  }
  return tallest.sort((a, b) => height(b) - height(a) || b.right - b.left - (a.right - a.left));
}

/** Narrows the gutter to the band's gap that lets most of it through, and returns that gap's index, or -1. */
function passThrough(gutter: Gutter, { gapStarts, gapEnds }: Band, minWidth: number): number {
  let [best, widest] = [-1, minWidth];
  for (let gap = rankIn(gapEnds, gutter.left); (gapStarts[gap] ?? Infinity) < gutter.right; gap++) {
    const width = Math.min(gutter.right, gapEnds[gap] as number) - Math.max(gutter.left, gapStarts[gap] as number);
    if (width >= widest) [best, widest] = [gap, width];
  }
  if (best < 0) return best;
  gutter.left = Math.max(gutter.left, gapStarts[best] as number);
  gutter.right = Math.min(gutter.right, gapEnds[best] as number);
  return best;
}

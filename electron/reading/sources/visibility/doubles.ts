import { areaOf, type Box, grown, lesser, overlapX } from '../../../../shared/geometry.ts';
import type { Glyph } from '../../model/page-content.ts';
import { gather, sortedBy } from '../../model/sequences.ts';

/** In ems. Fake bold is offset by about 0.03 and a shadow by up to 0.15; lines of text are 1 apart. */
const FARTHEST_COPY = 0.18;
/** As a share of the advance, so that the second l of "all" is not taken for a copy of the first. */
const FARTHEST_COPY_ALONG = 0.6;
/** In ems. Copies whose offsets differ by less were made alike. */
const SAME_SHIFT = 0.01;
/** In points: the side of a cell of the spatial hash, and twice the farthest copy of a large glyph. */
const CELL = 8;
/** A glyph is compared with at most this many earlier ones in a cell. */
const LONGEST_CHAIN = 32;

/** Splits off each glyph that repeats an earlier one at nearly the same place. */
export function withoutDoubles(glyphs: Glyph[]): { single: Glyph[]; doubles: Glyph[] } {
  const doubles = doublesAmong(inCrowdedPlaces(glyphs));
  const copies = new Set(doubles);
  return { single: copies.size === 0 ? glyphs : glyphs.filter((glyph) => !copies.has(glyph)), doubles };
}

/** Level glyphs that each start too far along to be a copy of any before them. */
interface Stretch {
  /** Indices, without the last. */
  from: number;
  to: number;
  box: Box;
  isMet: boolean;
}

const goesOn = (last: Glyph, glyph: Glyph): boolean =>
  glyph.y === last.y &&
  glyph.size === last.size &&
  last.advance > 0 &&
  glyph.x - last.x > FARTHEST_COPY_ALONG * last.advance;

/** Leaves out the stretches that no other comes near, which are nearly all of an ordinary page. */
function inCrowdedPlaces(glyphs: readonly Glyph[]): readonly Glyph[] {
  const stretches: Stretch[] = [];
  for (let from = 0, to = 1; from < glyphs.length; from = to++) {
    const first = glyphs[from]!;
    const isLevel = first.angle === 0;
    while (isLevel && to < glyphs.length && glyphs[to]!.angle === 0 && goesOn(glyphs[to - 1]!, glyphs[to]!)) to++;
    const box = grown([first.x, first.y, glyphs[to - 1]!.x, first.y], lesser(CELL / 2, FARTHEST_COPY * first.size));
    if (!Number.isFinite(areaOf(box))) return glyphs;
    stretches.push({ from, to, box, isMet: false });
  }
  // Past this many comparisons, hashing every glyph is quicker.
  let budget = 4 * glyphs.length;
  const fromTop = sortedBy(stretches, ({ box }) => box[1]);
  for (let at = 0; at < fromTop.length; at++) {
    const upper = fromTop[at]!;
    for (let next = at + 1; next < fromTop.length && fromTop[next]!.box[1] <= upper.box[3]; next++) {
      if (--budget < 0) return glyphs;
      if (overlapX(upper.box, fromTop[next]!.box) >= 0) upper.isMet = fromTop[next]!.isMet = true;
    }
  }
  return gather(stretches, ({ from, to, isMet }) => (isMet ? glyphs.slice(from, to) : []));
}

function doublesAmong(glyphs: readonly Glyph[]): Glyph[] {
  const single: Glyph[] = [];
  const doubles: Glyph[] = [];
  const mask = 2 ** Math.ceil(Math.log2(2 * glyphs.length + 2)) - 1;
  const newest = new Int32Array(mask + 1).fill(-1);
  const older = new Int32Array(glyphs.length);
  const slotOf = (column: number, row: number, glyph: Glyph): number =>
    (Math.imul(column, 73856093) ^ Math.imul(row, 19349663) ^ Math.imul(glyph.text.charCodeAt(0), 83492791)) & mask;

  /** How far to the right of its original the last copy lay. */
  let shift = 0;
  const originalOf = (glyph: Glyph): Glyph | undefined => {
    const reach = lesser(CELL / 2, FARTHEST_COPY * glyph.size);
    for (let row = Math.floor((glyph.y - reach) / CELL); row * CELL <= glyph.y + reach; row++) {
      for (let column = Math.floor((glyph.x - reach) / CELL); column * CELL <= glyph.x + reach; column++) {
        let index = newest[slotOf(column, row, glyph)]!;
        for (let steps = 0; index >= 0 && steps < LONGEST_CHAIN; steps++, index = older[index]!) {
          if (repeats(single[index]!, glyph, reach, shift)) return single[index];
        }
      }
    }
    return undefined;
  };

  for (const glyph of glyphs) {
    const original = originalOf(glyph);
    if (original) {
      original.thickened ||= original.colour === glyph.colour && (original.x !== glyph.x || original.y !== glyph.y);
      shift = glyph.x - original.x;
      doubles.push(glyph);
    } else {
      const slot = slotOf(Math.floor(glyph.x / CELL), Math.floor(glyph.y / CELL), glyph);
      older[single.length] = newest[slot]!;
      newest[slot] = single.push(glyph) - 1;
    }
  }
  return doubles;
}

function repeats(first: Glyph, second: Glyph, reach: number, shift: number): boolean {
  if (first.text !== second.text || Math.abs(first.angle - second.angle) > 1) return false;
  if (Math.abs(first.size - second.size) > 0.05 * first.size) return false;
  // Different glyphs of a broken font can make the same claim, and an accent sits on its letter.
  if (
    first.form !== second.form &&
    (first.form.font === second.form.font || Math.abs(first.advance - second.advance) > 0.02 * first.size)
  ) {
    return false;
  }
  const dx = Math.abs(first.x - second.x);
  const dy = Math.abs(first.y - second.y);
  const sideways = first.angle === 90 || first.angle === 270;
  if (dx > reach || dy > reach) return false;
  // A vowel sign has no advance to judge by, but is shifted as the letters of its copy are.
  if (first.advance === 0 && shift !== 0 && Math.abs(second.x - first.x - shift) < SAME_SHIFT * first.size) return true;
  return (sideways ? dy : dx) <= FARTHEST_COPY_ALONG * first.advance;
}

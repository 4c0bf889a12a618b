import {
  type Box,
  heightOf,
  holdsPoint,
  overlapX,
  overlapY,
  widthOf,
  greater,
  lesser,
} from '../../../../shared/geometry.ts';
import type { Patch } from '../painting.ts';

/** Cells along each side of the page. */
const CELLS = 24;
/** Under a deeper pile of patches, as in a map, only the topmost are kept and the rest count as an unknown ground. */
const DEEPEST_PILE = 256;

const NONE: readonly Patch[] = [];

/** Finds the patches at a point without looking at all of them. */
export class PatchGrid {
  readonly #page: Box;
  readonly #cells = Array<Patch[] | undefined>(CELLS * CELLS).fill(undefined);

  constructor(patches: readonly Patch[], page: Box) {
    this.#page = page;
    for (let i = patches.length - 1; i >= 0; i--) {
      const patch = patches[i]!;
      const [left, right] = [this.#column(patch.box[0]), this.#column(patch.box[2])];
      for (let row = this.#row(patch.box[1]), last = this.#row(patch.box[3]); row <= last; row++) {
        for (let column = left; column <= right; column++) {
          const pile = (this.#cells[row * CELLS + column] ??= []);
          if (pile.length < DEEPEST_PILE) pile.push(patch);
          else if (pile.length === DEEPEST_PILE) {
            pile.push({ box: page, order: -1, colour: undefined, solid: false, picture: false });
          }
        }
      }
    }
  }

  /** Those that may hold the point, topmost first. */
  near(x: number, y: number): readonly Patch[] {
    return this.#cells[this.#row(y) * CELLS + this.#column(x)] ?? NONE;
  }

  holds(x: number, y: number): boolean {
    const pile = this.near(x, y);
    for (let i = 0; i < pile.length; i++) if (holdsPoint(pile[i]!.box, x, y)) return true;
    return false;
  }

  /** False if paint of this colour, anywhere in the box and from this order on, is neither covered nor blends in. */
  mayHide(box: Box, colour: number, order: number): boolean {
    const left = this.#column(box[0]);
    const right = this.#column(box[2]);
    for (let row = this.#row(box[1]), last = this.#row(box[3]); row <= last; row++) {
      for (let column = left; column <= right; column++) {
        const pile = this.#cells[row * CELLS + column] ?? NONE;
        for (let i = 0; i < pile.length; i++) {
          const patch = pile[i]!;
          const matters = patch.order >= order || (patch.colour !== undefined && looksSame(patch.colour, colour));
          if (matters && overlapX(patch.box, box) >= 0 && overlapY(patch.box, box) >= 0) return true;
        }
      }
    }
    return looksSame(0xffffff, colour);
  }

  /** Whether paint of this colour, laid at this point and order, would look the same as what is under it. */
  blendsIn(colour: number, x: number, y: number, order: number): boolean {
    for (const patch of this.near(x, y)) {
      if (patch.order > order || !holdsPoint(patch.box, x, y)) continue;
      if (patch.covers && looksSame(patch.colour!, colour) && patch.covers(x, y)) return true;
      if (patch.colour === undefined || !looksSame(patch.colour, colour)) return false;
      if (patch.solid) return true;
    }
    return looksSame(0xffffff, colour);
  }

  #column(x: number): number {
    return lesser(CELLS - 1, greater(0, Math.floor((x / widthOf(this.#page)) * CELLS) || 0));
  }

  #row(y: number): number {
    return lesser(CELLS - 1, greater(0, Math.floor((y / heightOf(this.#page)) * CELLS) || 0));
  }
}

/** Of 255, in each channel. Higher hides pale grey watermarks; lower lets off-white text on white through. */
const LEAST_CONTRAST = 8;

export const looksSame = (a: number, b: number, contrast = LEAST_CONTRAST): boolean =>
  Math.abs((a >> 16) - (b >> 16)) < contrast &&
  Math.abs(((a >> 8) & 255) - ((b >> 8) & 255)) < contrast &&
  Math.abs((a & 255) - (b & 255)) < contrast;

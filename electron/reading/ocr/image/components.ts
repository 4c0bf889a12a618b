import { type Box, centreX, centreY, heightOf, holdsPoint } from '../../../../shared/geometry.ts';
import type { Blob } from './blobs.ts';

/** In pixels. */
const BAND = 32;

/** Finds the ink of a word among a page's thousands of blobs. */
export class Components {
  readonly #bands: Map<number, Blob[]>;

  constructor(blobs: readonly Blob[]) {
    this.#bands = Map.groupBy(blobs, ({ box }) => Math.floor(centreY(box) / BAND));
  }

  /** The blobs whose centres are in the box, from left to right. Frames around it are left out. */
  within(box: Box): Blob[] {
    const found: Blob[] = [];
    for (let band = Math.floor(box[1] / BAND); band * BAND <= box[3]; band++) {
      for (const blob of this.#bands.get(band) ?? []) {
        const inside = holdsPoint(box, centreX(blob.box), centreY(blob.box));
        if (inside && heightOf(blob.box) <= 2 * heightOf(box)) found.push(blob);
      }
    }
    return found.sort((a, b) => a.box[0] - b.box[0]);
  }
}

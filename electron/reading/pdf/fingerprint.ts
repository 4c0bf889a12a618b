import { createHash } from 'node:crypto';
import type { FormValue } from '../page-content.ts';
import type { Painting } from '../painting.ts';
import type { Stream } from './core/internals.ts';

/**
 * A hash of what the page paints, blind to object numbers and font names, so that it survives saving the file again.
 * Stored reviews are keyed by it: a change to what goes in needs a migration.
 */
export function fingerprintOf(painting: Painting, images: readonly Stream[], values: readonly FormValue[]): string {
  const hash = createHash('sha256');
  const numbers: number[] = [];
  let text = '';
  for (const { glyphs } of painting.runs) {
    if (glyphs[0]) numbers.push(glyphs[0].x, glyphs[0].y, glyphs[0].size);
    for (const glyph of glyphs) text += glyph.form.claim;
  }
  for (const shapes of [painting.rules, painting.fills, painting.drawings, painting.pictures]) {
    for (const { box } of shapes) numbers.push(box[0], box[1], box[2], box[3]);
  }
  hash.update(text).update(new Int32Array(numbers.map((value) => Math.round(value * 10))));
  for (const value of values) hash.update(`\0${value.text}`);
  for (const image of new Set(images)) {
    const { bytes, start, end } = image.getOriginalStream();
    if (bytes) hash.update(bytes.subarray(start, end));
  }
  return hash.digest('hex').slice(0, 32);
}

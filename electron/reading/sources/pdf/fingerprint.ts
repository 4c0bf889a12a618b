import { createHash } from 'node:crypto';
import { outlineHashOf } from '../../model/hash.ts';
import type { GlyphForm, Outline } from '../../model/page-content.ts';
import type { Painting } from '../painting.ts';
import type { Stream } from './core/internals.ts';

/** Of one path. A line of outlined text has about a hundred. */
const MOST_PARTS = 5000;

const NO_INK: Outline = [];

/**
 * A hash of what the page paints, blind to object numbers and font names, so that it survives saving the file again.
 * Stored reviews are keyed by it: a change to what goes in needs a migration.
 */
export function fingerprintOf(painting: Painting, images: readonly Stream[], values: readonly string[]): string {
  const hash = createHash('sha256');
  const numbers: number[] = [];
  let text = '';
  const forms = new Set<GlyphForm>();
  for (const { glyphs } of painting.runs) {
    if (glyphs[0]) numbers.push(glyphs[0].x, glyphs[0].y, glyphs[0].size);
    for (let i = 0; i < glyphs.length; i++) {
      const { form } = glyphs[i]!;
      text += form.claim;
      forms.add(form);
    }
  }
  // Where fonts number their glyphs by first use, two different texts can make the same claims.
  for (const form of forms) text += outlineHashOf(form.outline() ?? NO_INK);
  for (const { segments, parts } of painting.drawings) {
    numbers.push(segments);
    for (const box of parts.slice(0, MOST_PARTS)) numbers.push(box[0], box[1], box[2], box[3]);
  }
  for (const shapes of [painting.rules, painting.fills, painting.drawings, painting.pictures]) {
    for (const { box } of shapes) numbers.push(box[0], box[1], box[2], box[3]);
  }
  hash.update(text).update(new Int32Array(numbers.map((value) => Math.round(value * 10))));
  for (const value of values) hash.update(`\0${value}`);
  for (const image of new Set(images)) {
    const { bytes, start, end } = image.getOriginalStream();
    if (bytes) hash.update(bytes.subarray(start, end));
  }
  return hash.digest('hex').slice(0, 32);
}

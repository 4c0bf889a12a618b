import type { Glyph, GlyphForm } from './page-content.ts';

const FIELDS = 11;
const THICKENED = 1;
const ARTIFACT = 2;

/**
 * A page's glyphs between gathering and finishing, as numbers. Kept as objects they take three times the room, and
 * the collector spends a fifth of an audit on moving them. Most pages never need them again.
 */
export class PackedGlyphs {
  readonly length: number;
  /** In order of first use. */
  readonly forms: GlyphForm[] = [];
  /** How often each form is used. */
  readonly counts: number[] = [];
  readonly #numbers: Float64Array;

  constructor(glyphs: readonly Glyph[]) {
    this.length = glyphs.length;
    const numbers = (this.#numbers = new Float64Array(FIELDS * glyphs.length));
    const places = new Map<GlyphForm, number>();
    for (let i = 0, at = 0; i < glyphs.length; i++) {
      const glyph = glyphs[i]!;
      let place = places.get(glyph.form);
      if (place === undefined) {
        places.set(glyph.form, (place = this.forms.push(glyph.form) - 1));
        this.counts.push(0);
      }
      this.counts[place]!++;
      numbers[at++] = place;
      numbers[at++] = glyph.x;
      numbers[at++] = glyph.y;
      numbers[at++] = glyph.advance;
      numbers[at++] = glyph.spacing;
      numbers[at++] = glyph.size;
      numbers[at++] = glyph.angle;
      numbers[at++] = glyph.colour;
      numbers[at++] = glyph.order;
      numbers[at++] = glyph.mark;
      numbers[at++] = (glyph.thickened ? THICKENED : 0) | (glyph.artifact ? ARTIFACT : 0);
    }
  }

  /** Fresh copies of the uses of the wanted forms, in drawing order. */
  usesOf(wanted: (form: GlyphForm) => boolean): Glyph[] {
    const chosen = this.forms.map(wanted);
    const numbers = this.#numbers;
    const glyphs: Glyph[] = [];
    for (let at = chosen.includes(true) ? 0 : Infinity; at < numbers.length; at += FIELDS) {
      if (!chosen[numbers[at]!]) continue;
      const form = this.forms[numbers[at]!]!;
      glyphs.push({
        form,
        text: form.claim,
        x: numbers[at + 1]!,
        y: numbers[at + 2]!,
        advance: numbers[at + 3]!,
        spacing: numbers[at + 4]!,
        size: numbers[at + 5]!,
        angle: numbers[at + 6]!,
        colour: numbers[at + 7]! | 0,
        thickened: (numbers[at + 10]! & THICKENED) !== 0,
        order: numbers[at + 8]! | 0,
        mark: numbers[at + 9]! | 0,
        artifact: (numbers[at + 10]! & ARTIFACT) !== 0,
        confidence: 1,
      });
    }
    return glyphs;
  }
}

import { compose, type Matrix } from '../../../../shared/matrix.ts';
import type { Font, GlyphForm, Outline } from '../../model/page-content.ts';
import { core, type CoreFont, type CoreGlyph, isDict, type TranslatedFont } from './core/internals.ts';
import { fontFacts } from './core/operator-list.ts';
import { hasUnlistedName, type OwnTexts, ownTextsIn } from './font-own-texts.ts';
import { styleOf } from './font-style.ts';
import { embeddedOutline, hasOwnColours, type3Em, type3Outline } from './outlines.ts';
import { advanceByInk, hasPaddedWidths } from './padded-widths.ts';

const THOUSANDTHS: Matrix = [0.001, 0, 0, 0.001, 0, 0];

const loaded = new WeakMap<CoreFont, LoadedFont>();

/** A pdf.js font, and the one `GlyphForm` of each of its glyphs. */
export class LoadedFont {
  readonly font: Font;
  /** Why text in this font is missing or cannot be trusted. */
  readonly failure: string | undefined;
  /** Text units per glyph-space unit, along the advance. */
  readonly unit: number;
  /** Text units per em: 1, except in some Type 3 fonts. */
  readonly em: number;
  /** The widths in the file are not those of the glyphs, so `GlyphForm.advance` is taken from the ink. */
  readonly padded: boolean;
  /** Its glyphs may show in other colours than the text's. */
  readonly coloured: boolean;
  readonly #core: CoreFont;
  readonly #ownTexts: OwnTexts;
  readonly #forms = new Map<number, GlyphForm>();
  readonly #relabelled = new Map<string, GlyphForm>();

  static of(translated: TranslatedFont): LoadedFont {
    let font = loaded.get(translated.font);
    if (!font) loaded.set(translated.font, (font = new LoadedFont(translated)));
    return font;
  }

  private constructor({ font, dict }: TranslatedFont) {
    const facts = dict && fontFacts.get(dict);
    const descriptor = isDict(facts?.descriptor) ? facts.descriptor : undefined;
    const type3 = font.isType3Font === true;
    const name = font.name ?? 'unnamed';
    // pdf.js merges fonts with one descriptor and hash into whichever it met first, so those make the id.
    const place = (facts?.hash ? descriptor?.objId : undefined) ?? dict?.objId ?? name;
    this.#core = font;
    this.#ownTexts = ownTextsIn(font, descriptor);
    this.unit = (font.fontMatrix ?? THOUSANDTHS)[0]!;
    this.em = type3 ? type3Em(font) : 1;
    this.coloured = type3 && hasOwnColours(font);
    this.padded = type3 && hasPaddedWidths(font);
    this.font = {
      id: facts?.hash ? `${place}-${facts.hash}` : place,
      name,
      embedded: type3 || !font.missingFile,
      type3,
      hasUnicodeMap: facts?.toUnicode !== undefined,
      vertical: font.vertical === true,
      ...styleOf(font, descriptor),
    };
    const hasFile = ['FontFile', 'FontFile2', 'FontFile3'].some((key) => descriptor?.has(key));
    if (font.error !== undefined) this.failure = 'A font failed to load, so its text is missing';
    else if (hasFile && !this.font.embedded) this.failure = `Font ${name} is damaged, so its text cannot be checked`;
  }

  /** `flipped`: the text matrix turns glyph space upside down, as Type 3 fonts made from bitmaps expect. */
  formOf(glyph: CoreGlyph, flipped: boolean): GlyphForm {
    const slot = flipped && this.font.type3 ? -1 - glyph.originalCharCode : glyph.originalCharCode;
    let form = this.#forms.get(slot);
    if (!form) this.#forms.set(slot, (form = this.#newForm(glyph, slot)));
    return form;
  }

  /** The form under another claim, from /ActualText. A claim that stands for several glyphs has no outline. */
  relabel(form: GlyphForm, claim: string, alone: boolean): GlyphForm {
    const key = `${form.key}${alone ? '=' : '+'}${claim}`;
    let relabelled = this.#relabelled.get(key);
    if (!relabelled) {
      const outline = alone ? form.outline : (): undefined => undefined;
      relabelled = { ...form, key, claim, mapped: true, outline, ownTexts: () => [] };
      this.#relabelled.set(key, relabelled);
    }
    return relabelled;
  }

  #newForm(glyph: CoreGlyph, slot: number): GlyphForm {
    const code = glyph.originalCharCode;
    const { toUnicode } = this.#core;
    const guessed =
      !this.font.hasUnicodeMap && (toUnicode instanceof core.IdentityToUnicodeMap || hasUnlistedName(this.#core, code));
    let outline: { path: Outline | undefined } | undefined;
    const ink = this.padded ? this.#outline(glyph, slot < 0) : undefined;
    return {
      key: `${this.font.id}/${slot}`,
      font: this.font,
      code,
      claim: glyph.unicode,
      mapped: !guessed && Boolean(toUnicode?.get(code)),
      advance: ink ? advanceByInk(ink) : Math.abs(glyph.width * this.unit) / this.em || 0,
      outline: () => (outline ??= { path: this.#outline(glyph, slot < 0) }).path,
      ownTexts: () => this.#ownTexts(glyph),
    };
  }

  #outline(glyph: CoreGlyph, flipped: boolean): Outline | undefined {
    if (!this.font.type3) return embeddedOutline(this.#core, glyph);
    const toEms: Matrix = [1 / this.em, 0, 0, (flipped ? -1 : 1) / this.em, 0, 0];
    const program = this.#core.charProcOperatorList?.get(glyph.operatorListId ?? '');
    return type3Outline(program, compose(toEms, (this.#core.fontMatrix as Matrix | undefined) ?? THOUSANDTHS));
  }
}

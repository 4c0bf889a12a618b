// One font for every script: each character gets a code that maps to it, and all codes share one glyph, never painted.
import fontkit from '@cantoo/fontkit';
import { type PDFContext, type PDFRef, PDFString } from '@cantoo/pdf-lib';
import { readFileSync } from 'node:fs';
import { packagePath } from '../../../system/paths.ts';
import { characterMap, hex } from './unicode-map.ts';

/** In ems. */
export const ADVANCE = 0.5;
export const DESCENT = 0.2;

const NAME = 'INKCHK+InkcheckText';

export class LayerFont {
  readonly ref: PDFRef;
  readonly #context: PDFContext;
  readonly #codes = new Map<string, number>();

  constructor(context: PDFContext) {
    this.#context = context;
    this.ref = context.nextRef();
  }

  encode(characters: readonly string[]): string {
    for (const character of characters) {
      if (!this.#codes.has(character)) this.#codes.set(character, this.#codes.size + 1);
    }
    return `<${characters.map((character) => hex(this.#codes.get(character)!)).join('')}>`;
  }

  /** Call it once all the text is encoded. */
  embed(): void {
    const context = this.#context;
    const stream = (content: string | Uint8Array, more = {}): PDFRef =>
      context.register(context.flateStream(content, more));
    const program = barOnlyProgram();
    const descriptor = context.obj({
      Type: 'FontDescriptor',
      FontName: NAME,
      Flags: 5,
      FontBBox: [0, -DESCENT * 1000, ADVANCE * 1000, (1 - DESCENT) * 1000],
      ItalicAngle: 0,
      Ascent: (1 - DESCENT) * 1000,
      Descent: -DESCENT * 1000,
      CapHeight: 700,
      StemV: 80,
      FontFile2: stream(program, { Length1: program.length }),
    });
    const glyphs = context.obj({
      Type: 'Font',
      Subtype: 'CIDFontType2',
      BaseFont: NAME,
      CIDSystemInfo: { Registry: PDFString.of('Adobe'), Ordering: PDFString.of('Identity'), Supplement: 0 },
      FontDescriptor: context.register(descriptor),
      DW: ADVANCE * 1000,
      CIDToGIDMap: stream(Buffer.alloc(2 * (this.#codes.size + 1), Uint8Array.of(0, 1))),
    });
    const font = context.obj({
      Type: 'Font',
      Subtype: 'Type0',
      BaseFont: NAME,
      Encoding: 'Identity-H',
      DescendantFonts: [context.register(glyphs)],
      ToUnicode: stream(characterMap([...this.#codes.keys()])),
    });
    context.assign(this.ref, font);
  }
}

/** A TrueType font whose glyph 1 is `|`. With an empty glyph, Chrome's viewer drops every sideways word. */
function barOnlyProgram(): Uint8Array {
  const font = fontkit.create(readFileSync(packagePath('pdfjs-dist', 'standard_fonts', 'LiberationSans-Regular.ttf')));
  if (!('createSubset' in font)) throw new Error('Liberation Sans is not a single font.');
  const subset = font.createSubset();
  subset.includeGlyph(font.glyphForCodePoint(0x7c)!);
  return subset.encode();
}

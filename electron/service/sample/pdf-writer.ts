import fontkit from '@cantoo/fontkit';
import { type PDFDict, PDFDocument, type PDFFont, PDFName, type PDFPage } from '@cantoo/pdf-lib';
import { readFile } from 'node:fs/promises';
import { packagePath } from '../../system/paths.ts';

export interface FontSpec {
  /** A TrueType or OpenType file. */
  file: string;
  /** What the font's map claims for a character, if not the character itself. An empty string leaves it unmapped. */
  claim?: (character: string) => string;
}

export interface TextStyle {
  size?: number;
  /** A key of the document's fonts. `regular` and `bold` are always there. */
  font?: string;
  /** Operators to apply first, such as `3 Tr` or `1 0 0 rg`. */
  state?: string;
}

/** Positions are in points from the top left. */
export interface PageWriter {
  page: PDFPage;
  /** `y` is the baseline. Each character is one glyph, so `ﬁ` draws a ligature and `fi` does not. */
  text(text: string, x: number, y: number, style?: TextStyle): void;
  widthOf(text: string, style?: TextStyle): number;
  line(x0: number, y0: number, x1: number, y1: number): void;
  /** `colour` is three numbers from 0 to 1, as in `0.9 0.9 1`. */
  fill(x: number, y: number, width: number, height: number, colour: string): void;
  picture(png: Uint8Array, x: number, y: number, width: number, height: number): Promise<void>;
  /** Content operators as they are, with y upwards. */
  raw(operators: string): void;
}

export type DrawPage = (page: PageWriter) => void | Promise<void>;

export const PAGE_SIZE: [number, number] = [595, 842];

export const liberationSans = (face: 'Regular' | 'Bold'): string =>
  packagePath('pdfjs-dist', 'standard_fonts', `LiberationSans-${face}.ttf`);

interface UsedFont {
  font: PDFFont;
  spec: FontSpec;
  /** Hexadecimal codes by character. */
  codes: Map<string, string>;
}

/** Writes a small PDF whose fonts can be told to lie. The same input gives the same bytes. */
export async function writePdf(pages: readonly DrawPage[], fonts: Record<string, FontSpec> = {}): Promise<Uint8Array> {
  const document = await PDFDocument.create({ updateMetadata: false });
  document.registerFontkit(fontkit);
  const specs = { regular: { file: liberationSans('Regular') }, bold: { file: liberationSans('Bold') }, ...fonts };
  const used = new Map<string, UsedFont>();
  for (const [key, spec] of Object.entries(specs)) {
    used.set(key, {
      font: await document.embedFont(await readFile(spec.file), { subset: true }),
      spec,
      codes: new Map(),
    });
  }
  for (const draw of pages) await draw(pageWriter(document, used));
  await document.flush();
  for (const font of used.values()) writeUnicodeMap(document, font);
  return document.save({ addDefaultPage: false });
}

function pageWriter(document: PDFDocument, fonts: Map<string, UsedFont>): PageWriter {
  const page = document.addPage(PAGE_SIZE);
  const up = (y: number): number => page.getHeight() - y;
  const raw = (operators: string): void =>
    page.node.addContentStream(document.context.register(document.context.flateStream(`${operators}\n`)));
  const fontOf = (key: string): UsedFont => {
    const font = fonts.get(key);
    if (!font) throw new Error(`No font is called ${key}.`);
    return font;
  };
  return {
    page,
    raw,
    text(text, x, y, { size = 11, font: key = 'regular', state = '' } = {}) {
      const { font, codes } = fontOf(key);
      page.node.setFontDictionary(PDFName.of(key), font.ref);
      for (const character of text)
        if (!codes.has(character)) codes.set(character, font.encodeText(character).asString());
      const shown = Array.from(text, (character) => codes.get(character)).join('');
      raw(`q BT /${key} ${size} Tf ${x} ${up(y)} Td ${state} <${shown}> Tj ET Q`);
    },
    widthOf: (text, { size = 11, font = 'regular' } = {}) =>
      Array.from(text).reduce((sum, character) => sum + fontOf(font).font.widthOfTextAtSize(character, size), 0),
    line: (x0, y0, x1, y1) => raw(`q 0.5 w ${x0} ${up(y0)} m ${x1} ${up(y1)} l S Q`),
    fill: (x, y, width, height, colour) => raw(`q ${colour} rg ${x} ${up(y + height)} ${width} ${height} re f Q`),
    async picture(png, x, y, width, height) {
      const name = page.node.newXObject('Picture', (await document.embedPng(png)).ref);
      raw(`q ${width} 0 0 ${height} ${x} ${up(y + height)} cm ${name.asString()} Do Q`);
    },
  };
}

function writeUnicodeMap({ context }: PDFDocument, { font, spec, codes }: UsedFont): void {
  const entries = [...codes].flatMap(([character, code]) => {
    const claim = spec.claim?.(character) ?? character;
    return claim
      ? [`1 beginbfchar <${code}> <${Buffer.from(claim, 'utf16le').swap16().toString('hex')}> endbfchar`]
      : [];
  });
  const dictionary = context.lookup(font.ref) as PDFDict;
  if (entries.length === 0) return void dictionary.delete(PDFName.of('ToUnicode'));
  const map = ['begincmap 1 begincodespacerange <0000> <ffff> endcodespacerange', ...entries, 'endcmap'].join('\n');
  dictionary.set(PDFName.of('ToUnicode'), context.register(context.flateStream(map)));
}

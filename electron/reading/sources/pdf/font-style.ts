import { type CoreFont, type Dict } from './core/internals.ts';
import { hasPaddedWidths } from './padded-widths.ts';

const BOLD_NAME =
  /bold|black|heavy|demi(?!light)|[-,.](?:bd|b|bi|sb|medi(?:ital)?|medium(?:ital\w*)?)(?![a-z])|^(?:cm|ec|sf|lm)(?:ss)?bx?(?:ti|sl|sy)?\d|^cmmib/i;
const ITALIC_NAME =
  /ital|oblique|slant|kursiv|[-,.](?:bold|semibold|light|bd)?(?:it|i|bi)(?![a-z])|^(?:cm|ec|sf)(?:bx)?(?:ti|mi|sl)\d/i;
const MONOSPACE_NAME =
  /mono(?!type)|courier|consol|menlo|monaco|typewriter|nimbusmon|code(?:pro)?(?![a-z])|^(?:cm|ec|sf|tx)(?:sl|i)?tt/i;

const ITALIC_FLAG = 1 << 6;
const FORCE_BOLD_FLAG = 1 << 18;
/** Fewer small letters may be as wide as each other in any face. */
const MIN_LETTERS = 8;
const LIGHTEST_BOLD_WEIGHT = 600;

export function styleOf(
  font: CoreFont,
  descriptor: Dict | undefined,
): { bold: boolean; italic: boolean; monospace: boolean } {
  const name = (font.name ?? '').replace(/^[A-Z]{6}\+/, '');
  const number = (key: string): number => Number(descriptor?.get(key) ?? 0);
  const macStyle = macStyleOf(font);
  return {
    bold:
      BOLD_NAME.test(name) ||
      (number('Flags') & FORCE_BOLD_FLAG) !== 0 ||
      number('FontWeight') >= LIGHTEST_BOLD_WEIGHT ||
      (macStyle & 1) !== 0,
    italic: ITALIC_NAME.test(name) || (number('Flags') & ITALIC_FLAG) !== 0 || (macStyle & 2) !== 0,
    // The fixed-pitch flag is also set on CJK fonts and on subsets of a glyph or two.
    monospace: MONOSPACE_NAME.test(name) || (!font.composite && (number('Flags') & 1) !== 0) || hasOneWidth(font),
  };
}

/** A Type 3 font has no flags. A font of figures alone has one width too, and so has one of ideographs. */
function hasOneWidth(font: CoreFont): boolean {
  if (!font.isType3Font || hasPaddedWidths(font)) return false;
  const glyphs = font.charsToGlyphs(String.fromCharCode(...(font.differences?.keys() ?? [])));
  const letters = glyphs.filter(({ unicode, width }) => width > 0 && /^[a-z]$/.test(unicode));
  return letters.length >= MIN_LETTERS && letters.every(({ width }) => width === letters[0]!.width);
}

/** The style bits of a TrueType font's `head` table, which survive where a printer driver renames the font to F1. */
function macStyleOf({ data, missingFile }: CoreFont): number {
  if (!data || missingFile) return 0;
  const file = Buffer.from(data.buffer, data.byteOffset, data.length);
  for (let table = 0; table < file.readUInt16BE(4); table++) {
    const entry = 12 + 16 * table;
    if (file.toString('latin1', entry, entry + 4) === 'head')
      return file.readUInt16BE(file.readUInt32BE(entry + 8) + 44);
  }
  return 0;
}

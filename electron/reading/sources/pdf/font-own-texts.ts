// What a font says about a glyph apart from its ToUnicode map: by `cmap`, by name, and by `GSUB`.
import { core, type CoreFont, type CoreGlyph, type Dict, type Stream } from './core/internals.ts';
import { FontTables } from './font-tables.ts';

export type OwnTexts = (glyph: CoreGlyph) => readonly string[];

/** How a TrueType or OpenType file starts, as opposed to a bare PostScript one. */
const SFNT_VERSIONS = ['\0\x01\0\0', 'true', 'OTTO'];

export function ownTextsIn(font: CoreFont, descriptor: Dict | undefined): OwnTexts {
  let opened: { tables: FontTables | undefined } | undefined;
  return (glyph) => {
    try {
      const { tables } = (opened ??= { tables: tablesOf(font, descriptor) });
      return tables ? byTables(tables, font, glyph) : byEncoding(font, glyph);
    } catch {
      // A damaged table says nothing.
      opened = { tables: undefined };
      return [];
    }
  };
}

function tablesOf(font: CoreFont, descriptor: Dict | undefined): FontTables | undefined {
  const file = (descriptor?.get('FontFile2') ?? descriptor?.get('FontFile3')) as Stream | undefined;
  if (!file || font.missingFile) return undefined;
  file.reset();
  const bytes = file.getBytes();
  return SFNT_VERSIONS.includes(String.fromCharCode(...bytes.subarray(0, 4))) ? new FontTables(bytes) : undefined;
}

function byTables(tables: FontTables, font: CoreFont, glyph: CoreGlyph): readonly string[] {
  // pdf.js keeps the glyphs' numbers when it rebuilds a font.
  const id = glyph.isInFont ? core.lookupCmap(font.renderer.cmap, glyph.fontChar).glyphId : 0;
  if (id === 0) return [];
  const characters = tables.charactersOf(id);
  if (characters.includes(glyph.unicode)) return characters;
  return [...new Set([...characters, ...tables.textsBehind(id), ...textOfName(tables.nameOf(id), font)])];
}

const nameOf = ({ differences, builtInEncoding, defaultEncoding }: CoreFont, code: number): string =>
  differences?.get(code) ?? builtInEncoding?.[code] ?? defaultEncoding?.[code] ?? '';

/** A viewer picks the glyph of a PostScript font by its name. A claim is mostly made from that, so only dissent counts. */
function byEncoding(font: CoreFont, { originalCharCode: code, unicode }: CoreGlyph): readonly string[] {
  return font.composite ? [] : textOfName(nameOf(font, code), font).filter((text) => text !== unicode);
}

/** The font calls the glyph by a word that is in no list, such as `negationslash`, and pdf.js then guesses by the code. */
export function hasUnlistedName(font: CoreFont, code: number): boolean {
  const name = font.builtInEncoding ? nameOf(font, code) : '';
  return /^[A-Za-z]{3,}\d?$/.test(name) && textOfName(name, font).length === 0;
}

/** By the Adobe Glyph List Specification: `a.sc`, `f_f_i`, `uni0915094D`, `u1F600`. Nothing if any part is unknown. */
function textOfName(name: string, font: CoreFont): string[] {
  const listed = /Dingbats/i.test(font.name ?? '') ? core.getDingbatsGlyphsUnicode() : core.getGlyphsUnicode();
  const parts = name
    .split('.')[0]!
    .split('_')
    .map((part) => {
      const digits =
        /^uni((?:[\dA-F]{4})+)$/.exec(part)?.[1]?.match(/.{4}/g) ?? /^u([\dA-F]{4,5})$/.exec(part)?.slice(1);
      return digits?.map((hex) => parseInt(hex, 16)) ?? [listed[part] ?? 0];
    })
    .flat();
  return parts.includes(0) ? [] : [String.fromCodePoint(...parts)];
}

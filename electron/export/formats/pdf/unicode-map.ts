// ToUnicode CMaps, which tell an extractor what text each code of a font stands for.

export const hex = (code: number, bytes = 2): string => code.toString(16).padStart(bytes * 2, '0');

/** The most entries that one section of a CMap may hold. */
const SECTION_ENTRIES = 100;

/** The first character has code 1. */
export function characterMap(characters: readonly string[]): string {
  const utf16 = (text: string): string => Buffer.from(text, 'utf16le').swap16().toString('hex');
  const entries = characters.map((character, index) => `<${hex(index + 1)}> <${utf16(character)}>`);
  return cmap(2, 'bfchar', entries);
}

/** Maps every code to a space. Mapping it to nothing would send readers back to the font's encoding. */
export function blankMap(codeBytes: 1 | 2): string {
  const spaces = '<0020> '.repeat(256);
  const entries = Array.from(
    { length: 256 ** (codeBytes - 1) },
    (_, high) => `<${hex(high * 256, codeBytes)}> <${hex(high * 256 + 255, codeBytes)}> [${spaces}]`,
  );
  return cmap(codeBytes, 'bfrange', entries);
}

function cmap(codeBytes: number, kind: 'bfchar' | 'bfrange', entries: readonly string[]): string {
  const sections: string[] = [];
  for (let start = 0; start < entries.length; start += SECTION_ENTRIES) {
    const section = entries.slice(start, start + SECTION_ENTRIES);
    sections.push(`${section.length} begin${kind}`, ...section, `end${kind}`);
  }
  return [
    '/CIDInit /ProcSet findresource begin 12 dict begin begincmap',
    '/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def',
    '/CMapName /Adobe-Identity-UCS def /CMapType 2 def',
    `1 begincodespacerange <${'00'.repeat(codeBytes)}> <${'ff'.repeat(codeBytes)}> endcodespacerange`,
    ...sections,
    'endcmap CMapName currentdict /CMap defineresource pop end end',
  ].join('\n');
}

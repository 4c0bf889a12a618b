// Findings for the glyphs that are no part of the text.
import type { Finding } from './finding.ts';
import { regionsOf } from './glyph-regions.ts';
import type { Glyph, HiddenGlyph } from './page-content.ts';
import { rawTextOf } from './raw-text.ts';

export function hiddenText(hidden: readonly HiddenGlyph[]): Finding[] {
  return [...Map.groupBy(hidden, ({ cause }) => cause)].flatMap(([cause, members]): Finding[] => {
    const glyphs = members.map(({ glyph }) => glyph);
    const inked = glyphs.filter((glyph) => glyph.text.trim() !== '');
    if (inked.length === 0) return [];
    const regions = cause === 'off-page' ? [] : regionsOf(inked);
    return [{ kind: 'hidden-text', regions, cause, characters: inked.length, text: rawTextOf([{ glyphs }]).trim() }];
  });
}

export function doubledText(doubles: readonly Glyph[]): Finding[] {
  const inked = doubles.filter((glyph) => glyph.text !== ' ');
  return inked.length === 0 ? [] : [{ kind: 'doubled-text', regions: regionsOf(inked), characters: inked.length }];
}

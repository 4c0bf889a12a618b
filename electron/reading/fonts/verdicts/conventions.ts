// What a glyph is by a published convention, for when its shape cannot say.
import type { SurveyedGlyph } from '../survey.ts';

/** The Adobe Glyph List gave the pieces of tall brackets private code points, from this one on, before Unicode had any. */
const FIRST_PIECE = 0xf8e6;
const PIECES = '⏐⎯®©™⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪⎮⎞⎟⎠⎤⎥⎦⎫⎬⎭';

/** Windows moves the codes of a symbol font up by this much. */
const SYMBOL_OFFSET = 0xf000;

const pairs = (codes: string, texts: string): [string, string][] => [...codes].map((code, i) => [code, texts[i]!]);

const SYMBOL = new Map([
  ...pairs('abcdefghijklmnopqrstuvwxyz', 'αβχδεφγηιϕκλμνοπθρστυϖωξψζ'),
  ...pairs('DFGLPQSWXY', 'ΔΦΓΛΠΘΣΩΞΨ'),
  ...pairs('-£¥¬®°±³´¶·¸¹º»ÖÞå¢', '−≤∞←→°±≥×∂•÷≠≡≈√⇒∑′'),
  ...[...' !#%&()+,./0123456789:;<=>?[]_{|}'].map((same): [string, string] => [same, same]),
]);
const WINGDINGS = new Map(pairs(' lnoqruv§¨Øàèûüýþ\u009f', ' ●■□❑❒◆❖▪◻➢→➔✗✓☒☑•'));

export function textByConvention({ claim, name, font, shape }: SurveyedGlyph): string | undefined {
  const code = claim.length === 1 ? claim.charCodeAt(0) : 0;
  if (PIECES[code - FIRST_PIECE]) return PIECES[code - FIRST_PIECE];
  // A viewer picks a substitute's glyph by its name, so the name is what the page shows.
  if (!shape && /^(ff?[il]|ff|[a-zA-Z](_[a-z])+)$/.test(name)) return name.replaceAll('_', '');
  if (code >> 8 !== SYMBOL_OFFSET >> 8) return undefined;
  const family = font.name.replace(/^[A-Z]{6}\+/, '');
  const table = /^Symbol(MT)?\b/.test(family) ? SYMBOL : /^Wingdings(-Regular)?$/.test(family) ? WINGDINGS : undefined;
  return table?.get(String.fromCharCode(code - SYMBOL_OFFSET));
}

// Some Type 3 fonts give every glyph one width and place each by hand. Gaps between letters then mean nothing
// until each advance is taken from the ink.
import { IDENTITY, type Matrix, OPERANDS } from '../../../../shared/matrix.ts';
import type { Outline } from '../../model/page-content.ts';
import type { CoreFont } from './core/internals.ts';
import { type3Outline } from './outlines.ts';

/** Of the width. A true monospace font centres its glyphs, so their margins differ by much less. */
const MIN_LOPSIDED = 0.2;
/** Fewer glyphs than this may all be lopsided by design. */
const MIN_GLYPHS = 8;
/** In ems: the usual range of a letter's side bearing. */
const BEARING = [0.02, 0.07] as const;
/** In ems. */
const SPACE = 0.25;

export function hasPaddedWidths(font: CoreFont): boolean {
  const matrix = (font.fontMatrix as Matrix | undefined) ?? IDENTITY;
  const glyphs = font.charsToGlyphs(String.fromCharCode(...(font.differences?.keys() ?? [])));
  const inked = glyphs.filter(({ width }) => width > 0);
  if (inked.length < MIN_GLYPHS || inked.some(({ width }) => width !== inked[0]!.width)) return false;
  const lopsided = inked.filter(({ operatorListId, width }) => {
    const span = spanOf(type3Outline(font.charProcOperatorList?.get(operatorListId ?? ''), matrix) ?? []);
    return span && span[0] + span[1] < (1 - MIN_LOPSIDED) * width * matrix[0];
  });
  return 2 * lopsided.length > inked.length;
}

/** In ems. */
export function advanceByInk(outline: Outline): number {
  const span = spanOf(outline);
  return span ? span[1] + Math.min(BEARING[1], Math.max(BEARING[0], span[0])) : SPACE;
}

function spanOf(outline: Outline): [left: number, right: number] | undefined {
  let [left, right] = [Infinity, -Infinity];
  for (let i = 0; i < outline.length;) {
    const operands = OPERANDS[outline[i]!]!;
    i += 1 + operands;
    if (operands === 0) continue;
    left = Math.min(left, outline[i - 2]!);
    right = Math.max(right, outline[i - 2]!);
  }
  return left < right ? [left, right] : undefined;
}

import { compose, determinant, translated } from '../../../../../shared/matrix.ts';
import type { Glyph } from '../../../model/page-content.ts';
import type { TextRun } from '../../painting.ts';
import type { CoreGlyph } from '../core/internals.ts';
import type { LoadedFont } from '../loaded-font.ts';
import { type GraphicsState, mixesWithBackdrop, showsFill, showsStroke } from './graphics-state.ts';
import type { Marks } from './marked-content.ts';

export const CLIPPING_TEXT_MODES = 4;
const CLIP_ONLY_MODE = 7;
/** In degrees. Text this close to an axis is on it; a scan's OCR layer and rounded matrices both wobble. */
const ANGLE_SNAP = 0.05;

/** Places the glyphs of one text operator, and moves the text matrix past them. Numbers are kerning in thousandths. */
export function showText(
  items: readonly (CoreGlyph | number)[],
  font: LoadedFont,
  state: GraphicsState,
  marks: Marks,
  firstOrder: number,
): TextRun {
  const { fontSize, characterSpacing, wordSpacing, textMode } = state;
  const { vertical } = font.font;
  const m = compose(state.matrix, translated(state.textMatrix, 0, state.rise));
  // The step on the page for one text unit along the line.
  const stepX = vertical ? -m[2] : m[0] * state.horizontalScale;
  const stepY = vertical ? -m[3] : m[1] * state.horizontalScale;
  const step = lengthOf(stepX, stepY);
  const backwards = fontSize * font.unit < 0 ? -1 : 1;
  const angle = angleOf(stepX * backwards, stepY * backwards);
  const size = Math.abs((fontSize * font.em * determinant(m)) / lengthOf(m[0], m[1])) || 0;
  const flipped = determinant(m) * state.horizontalScale > 0;
  const filled = (textMode & 1) === 0 && showsFill(state);
  const stroked = ((textMode & 3) === 1 || (textMode & 3) === 2) && showsStroke(state);
  const paint = filled || !stroked ? state.fill : state.stroke;
  const sign = vertical ? -1 : 1;

  const glyphs: Glyph[] = [];
  let travelled = 0;
  for (let i = 0; i < items.length; i++) {
    const item = items[i]!;
    if (typeof item === 'number') {
      travelled -= (sign * item * fontSize) / 1000;
      continue;
    }
    const form = font.formOf(item, flipped);
    const advance = (vertical ? -(item.vmetric?.[0] ?? -1000) : item.width) * font.unit * fontSize || 0;
    glyphs.push({
      form,
      text: form.claim,
      x: m[4] + travelled * stepX,
      y: m[5] + travelled * stepY,
      advance: Math.abs(font.padded ? form.advance * font.em * fontSize : advance) * step,
      spacing: sign * backwards * characterSpacing * step,
      size,
      angle,
      colour: paint ?? 0,
      thickened: filled && stroked,
      order: firstOrder + glyphs.length,
      mark: marks.id,
      artifact: marks.artifact,
      confidence: 1,
    });
    travelled += advance + sign * (characterSpacing + (item.isSpace ? wordSpacing : 0));
  }
  state.textMatrix = vertical
    ? translated(state.textMatrix, 0, -travelled)
    : translated(state.textMatrix, travelled * state.horizontalScale, 0);

  const twoColours = filled && stroked && state.fill !== state.stroke;
  return {
    glyphs,
    // Text that only clips shows through whatever is painted next.
    unpainted: !filled && !stroked && textMode !== CLIP_ONLY_MODE,
    onHiddenLayer: marks.hidden,
    plainColour:
      paint !== undefined &&
      !twoColours &&
      !font.coloured &&
      textMode < CLIPPING_TEXT_MODES &&
      !mixesWithBackdrop(state),
    clip: state.clip,
  };
}

/** `Math.hypot` is slow, and nearly all text is level. */
const lengthOf = (x: number, y: number): number => (y === 0 ? Math.abs(x) : Math.hypot(x, y));

function angleOf(x: number, y: number): number {
  if (y === 0 && x > 0) return 0;
  const degrees = ((Math.atan2(y, x) * 180) / Math.PI + 360) % 360;
  const axis = Math.round(degrees / 90) * 90;
  return Math.abs(degrees - axis) < ANGLE_SNAP ? axis % 360 : degrees;
}

import { compose, IDENTITY, type Matrix, OPERANDS, transformPath } from '../../../../shared/matrix.ts';
import type { Outline } from '../../model/page-content.ts';
import { core, type CoreFont, type CoreGlyph, type OperatorList, OPS } from './core/internals.ts';

/** The height of capitals and ascenders in ems, in most faces. */
const TALL_GLYPH = 0.7;
/** In text units. A Type 3 font whose tall glyphs are outside this range does not use the em as its unit. */
const PLAUSIBLE_TALL_GLYPH = [0.35, 1.25] as const;

const UNIT_SQUARE = [0, 0, 0, 1, 1, 0, 1, 1, 1, 1, 0, 1, 4];
const FILLS: ReadonlySet<number> = new Set([
  OPS.fill,
  OPS.eoFill,
  OPS.fillStroke,
  OPS.eoFillStroke,
  OPS.closeFillStroke,
  OPS.closeEOFillStroke,
]);

export function embeddedOutline(font: CoreFont, glyph: CoreGlyph): Outline | undefined {
  if (font.missingFile) return undefined;
  if (!glyph.isInFont) return [];
  const compile = (fontChar: string): Outline => {
    const { glyphId } = core.lookupCmap(font.renderer.cmap, fontChar);
    return font.renderer.compileGlyph(font.renderer.glyphs[glyphId], glyphId);
  };
  core.hooks.exactOutlines = true;
  try {
    const letter = compile(glyph.fontChar);
    if (!glyph.accent) return letter.length > 1 ? letter : [];
    const { x, y } = glyph.accent.offset;
    return transformPath([1, 0, 0, 1, x, y], compile(glyph.accent.fontChar), Array.from(letter));
  } catch {
    return undefined;
  } finally {
    core.hooks.exactOutlines = false;
  }
}

/** What a Type 3 glyph's program fills, under `matrix`. Undefined if it paints in a way that no outline describes. */
export function type3Outline(program: OperatorList | undefined, matrix: Matrix): Outline | undefined {
  if (!program) return [];
  const outline: number[] = [];
  const saved: Matrix[] = [];
  for (const [index, operator] of program.fnArray.entries()) {
    const args = program.argsArray[index];
    if (operator === OPS.save) saved.push(matrix);
    else if (operator === OPS.restore) matrix = saved.pop() ?? matrix;
    else if (operator === OPS.transform) matrix = compose(matrix, args as Matrix);
    else if (operator === OPS.paintSolidColorImageMask) transformPath(matrix, UNIT_SQUARE, outline);
    else if (operator === OPS.constructPath) {
      const [paint, [path]] = args as [number, [Float32Array | null]];
      if (paint === OPS.endPath || !path) continue;
      if (paint === OPS.rawFillPath || FILLS.has(paint)) transformPath(matrix, path, outline);
      else return undefined;
    } else if (PAINTS_OTHERWISE.has(operator)) return undefined;
  }
  return outline;
}

const PAINTS_OTHERWISE: ReadonlySet<number> = new Set([
  OPS.showText,
  OPS.shadingFill,
  OPS.paintImageXObject,
  OPS.paintImageMaskXObject,
  OPS.paintInlineImageXObject,
  OPS.paintFormXObjectBegin,
]);

const OWN_COLOURS: ReadonlySet<number> = new Set([
  OPS.setFillRGBColor,
  OPS.setStrokeRGBColor,
  OPS.setFillColorN,
  OPS.setStrokeColorN,
  OPS.shadingFill,
  OPS.paintImageXObject,
  OPS.paintInlineImageXObject,
  OPS.paintFormXObjectBegin,
]);

/** Some glyph of a Type 3 font brings colours of its own. pdf.js gives every plain colour as RGB. */
export const hasOwnColours = (font: CoreFont): boolean =>
  [...(font.charProcOperatorList?.values() ?? [])].some(({ fnArray }) =>
    fnArray.some((operator) => OWN_COLOURS.has(operator)),
  );

/** The size of a Type 3 font's em in text units, from the heights of all its glyphs. */
export function type3Em(font: CoreFont): number {
  const matrix = (font.fontMatrix as Matrix | undefined) ?? IDENTITY;
  const heights = [...(font.charProcOperatorList?.values() ?? [])]
    .map((program) => heightOf(type3Outline(program, matrix) ?? []))
    .filter((height) => height > 0)
    .sort((a, b) => a - b);
  const tall = heights[Math.floor(heights.length * 0.75)];
  if (tall === undefined) return 1;
  // A font of a few dots or dashes in the usual thousandths has no tall glyph to judge by.
  const usualUnits = Math.abs(matrix[0]) < 0.002 && tall < PLAUSIBLE_TALL_GLYPH[1] && heights.length < 4;
  return usualUnits || (tall >= PLAUSIBLE_TALL_GLYPH[0] && tall <= PLAUSIBLE_TALL_GLYPH[1]) ? 1 : tall / TALL_GLYPH;
}

/** The reach from the baseline, whichever way is up. */
function heightOf(outline: Outline): number {
  let reach = 0;
  for (let i = 0; i < outline.length;) {
    const operands = OPERANDS[outline[i]!]!;
    i += 1 + operands;
    if (operands > 0) reach = Math.max(reach, Math.abs(outline[i - 1]!));
  }
  return reach;
}

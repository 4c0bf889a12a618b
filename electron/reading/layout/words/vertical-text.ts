// Browsers and word processors set vertical Chinese and Japanese one upright glyph under another, in a horizontal font.
import type { Glyph } from '../../model/page-content.ts';
import { groupWhile, lastOf, type Some } from '../../model/sequences.ts';
import { countOf, median, sumOf } from '../../model/statistics.ts';
import { IDEOGRAPHIC } from '../scripts.ts';

/** In ems: how far an ideograph's square reaches above its baseline. */
const ASCENT = 0.88;
/** In ems. A number of up to three digits lies across its column, in the place of one ideograph. */
const MAX_CELL_WIDTH = 1.7;
/** In ems, between the middles of two cells. Lower loses the stops, which are set to one side. */
const MAX_SWAY = 0.65;
/** In ems, from one baseline to the next: half for a bracket, and more where ruby spreads its base. */
const STEP = { least: 0.3, most: 2 };
/** The usual step in a column. Lower misses spaced headings; higher takes the rows of a table for a column. */
const MAX_PITCH = 1.22;
/** In ideographs. Fewer are a column only on a page of columns. */
const SHORTEST_COLUMN = 3;
/** In ems. Glyphs nearer than this on one baseline are a stretch of horizontal text. */
const SIDE_BY_SIDE = 0.5;

/** Glyphs side by side. */
type Cell = Some<Glyph>;

const isIdeograph = ({ text }: Glyph): boolean => text.charCodeAt(0) >= 0x2e80 && IDEOGRAPHIC.test(text);
const isUpright = ({ angle, form }: Glyph): boolean => angle === 0 && !form.font.vertical;
const widthOf = (cell: Cell): number => lastOf(cell).x + lastOf(cell).advance - cell[0].x;
const middleOf = (cell: Cell): number => cell[0].x + widthOf(cell) / 2;
const fitsColumn = (cell: Cell): boolean => isUpright(cell[0]) && widthOf(cell) < MAX_CELL_WIDTH * cell[0].size;
const ideographsIn = (cells: readonly Cell[]): number => countOf(cells, ([glyph]) => isIdeograph(glyph));

/** Lays the glyphs of each column on their side, where those of a vertical font and the Latin among them already lie. */
export function withColumnsTurned(glyphs: readonly Glyph[]): readonly Glyph[] {
  const ideographs = countOf(glyphs, isIdeograph);
  if (ideographs < SHORTEST_COLUMN) return glyphs;
  const stacks = groupWhile(groupWhile(glyphs, isBeside), isUnder);
  const columns = new Set(stacks.filter(isColumn));
  if (columns.size === 0) return glyphs;
  const isVerticalPage = 2 * sumOf([...columns], ideographsIn) > ideographs;
  return stacks.flatMap((stack) => {
    const turns = columns.has(stack) || (isVerticalPage && fitsColumn(stack[0]) && ideographsIn(stack) > 0);
    return turns ? turnedColumn(stack) : stack.flat();
  });
}

const isBeside = (left: Glyph, right: Glyph): boolean =>
  isUpright(left) &&
  isUpright(right) &&
  Math.abs(right.y - left.y) < STEP.least * left.size &&
  right.x > left.x &&
  right.x - left.x - left.advance < SIDE_BY_SIDE * left.size;

function isUnder(above: Cell, below: Cell): boolean {
  const size = Math.min(above[0].size, below[0].size);
  const step = (below[0].y - above[0].y) / size;
  const sway = Math.abs(middleOf(below) - middleOf(above)) / size;
  return fitsColumn(above) && fitsColumn(below) && step > STEP.least && step < STEP.most && sway < MAX_SWAY;
}

function isColumn(stack: Some<Cell>): boolean {
  if (ideographsIn(stack) < SHORTEST_COLUMN) return false;
  return median(stack.slice(1).map(([glyph], index) => (glyph.y - stack[index]![0].y) / glyph.size)) <= MAX_PITCH;
}

function turnedColumn(stack: Some<Cell>): Glyph[] {
  const middle = median(stack.map(middleOf));
  return stack.flatMap((cell, row) => {
    const { y, size } = cell[0];
    const height = Math.min(size, (stack[row + 1]?.[0].y ?? Infinity) - y) / cell.length;
    const x = middle - (ASCENT - 1 / 2) * size;
    return cell.map((glyph, index) => ({
      ...glyph,
      x,
      y: y - ASCENT * size + index * height,
      advance: height,
      spacing: 0,
      angle: 90,
    }));
  });
}

// A line whose halves were set at different heights, as happens where a file was edited.
import { overlapY } from '../../../../shared/geometry.ts';
import { groupWhile, type Some } from '../../model/sequences.ts';
import { areLevel, joined, type Line } from '../lines/line.ts';
import { endsSentence } from '../lines/tokens.ts';
import { isProse, linesIn, type Piece } from './piece.ts';

/** In ems. Lower misses a half that was moved aside too; higher joins a line to one in the next column. */
const MAX_SPACE = 0.6;

/** Joins prose that the file stores next, that starts where the line ends, and that is partly level with it. */
export function withUnevenLines(column: Piece[]): Piece[] {
  const goesOn = ({ line: a }: Piece, { line: b }: Piece): boolean =>
    !!a &&
    !!b &&
    Math.abs(b.box[0] - a.box[2]) < MAX_SPACE * a.size &&
    overlapY(a.box, b.box) > 0 &&
    !areLevel(a.box, b.box) &&
    isProse(a) &&
    isProse(b) &&
    !endsSentence(a.text);
  const groups = groupWhile(
    column.toSorted((a, b) => a.order - b.order),
    goesOn,
  );
  if (groups.length === column.length) return column;
  return groups.map((group) => {
    if (group.length === 1) return group[0];
    const line = joined(linesIn(group) as Some<Line>);
    return { ...group[0], box: line.box, line };
  });
}

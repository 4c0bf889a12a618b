// A label or a question that wraps, with its value or its choices beside its first line.
import { overlapX } from '../../../../shared/geometry.ts';
import { gather, groupWhile, type Some } from '../../model/sequences.ts';
import { areStoredInTurn, joined, type Line, rowsOf } from '../lines/line.ts';
import { countsOn } from '../lines/tokens.ts';
import { linesIn, type Piece } from './piece.ts';

/** Makes one line of each. What stands beside the label comes after the rest of it, as in the file. */
export function withWrappedLabels(region: Piece[]): Piece[] {
  const groups = groupWhile(rowsOf(region), (above, [{ line }, more], [[label, beside, ...others]]) => {
    const end = above[0].line;
    return (
      !more &&
      !!line &&
      !!end &&
      !!beside?.line &&
      others.every((other) => other.line) &&
      /\p{L}{2},?$/u.test(end.text) &&
      areStoredInTurn(end, line) &&
      !countsOn(end.text, line.text) &&
      overlapX(label.box, line.box) > 0 &&
      line.box[2] < beside.box[0]
    );
  });
  return gather(groups, ([[label, ...beside], ...rest]) => {
    const [end, start] = [rest.at(-1)?.[0].line, beside[0]?.line];
    if (!end || !start || !areStoredInTurn(end, start)) return [label, ...beside, ...rest.flat()];
    const line = joined(linesIn([label, ...rest.flat(), ...beside]) as Some<Line>);
    return [{ ...label, box: line.box, line }];
  });
}

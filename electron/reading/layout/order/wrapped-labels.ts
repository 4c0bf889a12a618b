// A label or a question that wraps, with its value or its choices beside its first line.
import { overlapX } from '../../../../shared/geometry.ts';
import { groupWhile, lastOf, type Some } from '../../model/sequences.ts';
import { areStoredInTurn, joined, type Line } from './line.ts';

/** Joins each row of phrases into a line. What stands beside a wrapped phrase comes after the rest of it, as in the file. */
export function linesAfterWraps(rows: readonly Some<Line>[]): Line[] {
  const groups = groupWhile(
    rows,
    (_, [line, more], group) =>
      !more &&
      group[0].length > 1 &&
      /\p{L}{2},?$/u.test(lastOf(group)[0].text) &&
      areStoredInTurn(lastOf(group)[0], line) &&
      overlapX(group[0][0].box, line.box) > 0 &&
      line.box[2] < (group[0][1] as Line).box[0] &&
      line.words[0].order < (group[0][1] as Line).words[0].order,
  );
  return groups.map(([[first, ...beside], ...rest]) =>
    rest.length === 0 ? joined([first, ...beside]) : joined([first, ...rest.flat(), ...beside]),
  );
}

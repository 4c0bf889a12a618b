import type { Field } from '../../../../shared/blocks.ts';
import { boxAround } from '../../../../shared/geometry.ts';
import { gather, groupWhile } from '../../model/sequences.ts';
import type { Vocabulary } from '../lines/hyphens.ts';
import { joinLines } from '../lines/join-lines.ts';
import { type Line, linesOf } from '../lines/line.ts';
import { startsLowerCase } from '../lines/tokens.ts';
import type { Pair } from './pair.ts';

/** Each label and then its value. A value of several lines keeps them, as an address must, unless it is a wrapped sentence. */
export function fieldsOf(pairs: readonly Pair[], vocabulary: Vocabulary): Field[] {
  return gather(pairs, ({ label, value }) => {
    const lines = linesOf(value);
    const wrapped = lines.slice(1).some(({ text }) => startsLowerCase(text) && text.includes(' '));
    const [first = [], ...rest]: Line[][] = groupWhile(lines, () => wrapped);
    return [[linesOf(label), first], ...rest.map((own) => [own])].map((parts): Field => ({
      kind: 'field',
      box: boxAround(parts.flat()),
      words: gather(parts, (part) => joinLines(part, vocabulary)),
    }));
  });
}

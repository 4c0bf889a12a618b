// Superscripts and subscripts. Beside a letter they stay plain, as in CO2; beside a digit they must not fuse with it.
import { groupWhile, type Some } from '../../model/sequences.ts';
import type { Letter } from './letter.ts';

/** In ems of the larger letter. Lower takes uneven baselines for indices; higher misses subscripts. */
const MIN_SHIFT = 0.1;
/** The same for an index that is no smaller than its base, as typewriters and some word processors set it. */
const MIN_FULL_SIZE_SHIFT = 0.25;

const PLAIN = '0123456789+-−–=()';
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾';
const LOWERED = '₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎';

function onOneLevel(a: Letter, b: Letter): boolean {
  const size = Math.max(a.size, b.size);
  const alike = Math.min(a.size, b.size) > 0.9 * size;
  return Math.abs(a.baseline - b.baseline) < (alike ? MIN_FULL_SIZE_SHIFT : MIN_SHIFT) * size;
}

const textOf = (letters: readonly Letter[] = []): string => letters.map((letter) => letter.text).join('');

export const hasIndices = (letters: readonly Letter[], base: Letter): boolean =>
  letters.some((letter) => letter.baseline !== base.baseline && !onOneLevel(letter, base));

/** The text of each letter of a word, with indices in their own characters where they touch a number. */
export function withIndices(letters: Some<Letter>, base: Letter): string[] {
  const levels = groupWhile(letters, onOneLevel);
  return levels.flatMap((level, index) => {
    const [before, text, after] = [textOf(levels[index - 1]), textOf(level), textOf(levels[index + 1])];
    const fuses = (/\d[.,]?$/.test(before) && /^[-−–+(]?\d/.test(text)) || (/\d$/.test(text) && /^[.,]?\d/.test(after));
    const marksNote =
      index === 0 &&
      level[0].baseline < base.baseline &&
      /^\d+$/.test(text) &&
      /^(?:\p{Lu}\p{Ll}{2}|https?:)/u.test(after);
    if (marksNote && !onOneLevel(level[0], base)) return [`${text} `];
    if (!fuses || onOneLevel(level[0], base)) return level.map((letter) => letter.text);
    const forms = level[0].baseline < base.baseline ? RAISED : LOWERED;
    return level.map((letter) => forms[PLAIN.indexOf(letter.text)] ?? letter.text);
  });
}

// Superscripts and subscripts. An exponent stays raised, and no index fuses with a number. Others stay plain, as in CO2.
import type { Level } from '../../model/page-words.ts';
import { groupWhile, lastOf, type Some } from '../../model/sequences.ts';
import type { Letter } from './letter.ts';
import { normalise } from './normalise.ts';

/** In ems of the larger letter. Lower takes uneven baselines for indices; higher misses subscripts. */
const MIN_SHIFT = 0.1;
/** The same for an index that is no smaller than its base, as typewriters and some word processors set it. */
const MIN_FULL_SIZE_SHIFT = 0.25;

const PLAIN = '0123456789+-−–=()ni';
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁿⁱ';
const LOWERED = '₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₙᵢ';
const ORDINAL = /^(?:st|nd|rd|th|e|e?re?|[èe]me|os?|as|d)\P{L}*$/iu;
/** A number, a closing bracket, or a symbol or unit. After a longer word, a raised number marks a note. */
const TAKES_POWER = /(?:[\d)\]|]|(?<![\p{L}'’])\p{L}{1,2})$/u;

function onOneLevel(a: Letter, b: Letter): boolean {
  const size = Math.max(a.size, b.size);
  const alike = Math.min(a.size, b.size) > 0.9 * size;
  return Math.abs(a.baseline - b.baseline) < (alike ? MIN_FULL_SIZE_SHIFT : MIN_SHIFT) * size;
}

export const hasIndices = (letters: readonly Letter[], base: Letter): boolean =>
  letters.some((letter) => letter.baseline !== base.baseline && !onOneLevel(letter, base));

export const levelsOf = (letters: Some<Letter>, base: Letter): Level[] =>
  groupWhile(letters, onOneLevel).map((level) => ({
    text: normalise(level.map((letter) => letter.text).join('')),
    from: level[0].start - letters[0].start,
    to: lastOf(level).end - letters[0].start,
    rise: onOneLevel(level[0], base) ? 0 : base.baseline - level[0].baseline,
    size: level[0].size,
  }));

/** The text of each letter of a word. A stretch that is rewritten is one entry. */
export function withIndices(letters: Some<Letter>, base: Letter): string[] {
  const levels = levelsOf(letters, base);
  const texts = writeLevels(levels, 'prose');
  return groupWhile(letters, onOneLevel).flatMap((level, index) =>
    texts[index] === levels[index]?.text ? level.map((letter) => letter.text) : (texts[index] ?? ''),
  );
}

/** In its own characters where it has them, as `x²`, and else as `x^k` or `x_(j+1)`. */
export function asIndex(text: string, raised: boolean, follower = ''): string {
  if (!/[\p{L}\p{N}∞+−-]/u.test(text)) return text;
  const forms = Array.from(text, (character) => (raised ? RAISED : LOWERED)[PLAIN.indexOf(character)]);
  if (!forms.includes(undefined) && !/\p{L}{2}/u.test(text)) return forms.join('');
  // The numbers of several notes.
  if (/^[\d,]+$/.test(text)) return forms.map((form) => form ?? ',').join('');
  const bare = forms.length === 1 && !/^[\p{L}\d]/u.test(follower);
  return (raised ? '^' : '_') + (bare ? text : `(${text})`);
}

/** The text of each level. In a formula every index is written as one. */
export function writeLevels(levels: readonly Level[], setting: 'prose' | 'formula'): string[] {
  const texts = levels.map(({ text: own, rise, size, from }, index) => {
    if (rise === 0) return own;
    if (isInner(levels[index - 1], levels[index])) return '';
    const next = levels[index + 1];
    const text = next && isInner(levels[index], next) ? own + asIndex(next.text, next.rise > rise) : own;
    const [before, after] = [levels[index - 1]?.text ?? '', next?.text ?? ''];
    const isCount = /^\d+$/.test(text);
    // A fraction with a slanted bar, and its whole number.
    if (isCount && rise > 0 && /^[/⁄](?:\d|$)/.test(after)) return /\d$/.test(before) ? ` ${text}` : text;
    if (isCount && /^[/⁄]$/.test(before)) return text;
    // The number of a note, or of an isotope.
    if (index === 0 && rise > 0 && isCount)
      return /^(?:\p{Lu}\p{Ll}{2}|https?:)/u.test(after) ? `${text} ` : asIndex(text, true);
    const fuses = (/\d[.,]?$/.test(before) && /^[-−–+(]?\d/.test(text)) || (/\d$/.test(text) && /^[.,]?\d/.test(after));
    const isSmaller = size < 0.9 * (levels[index - 1]?.size ?? 0);
    // A logo tucks its raised capital over the letter before.
    const isTucked = /^\p{Lu}$/u.test(text) && from < (levels[index - 1]?.to ?? 0) - size / 4;
    const isExponent = rise > 0 && isSmaller && !isTucked && isPower(before, text);
    const written = fuses || (setting === 'formula' && index > 0) || isExponent;
    return written ? asIndex(text, rise > 0, next?.rise === 0 ? after : '') : text;
  });
  // A subscript is read before the exponent that stands over it.
  levels.forEach(({ rise, from }, index) => {
    const over = levels[index - 1];
    if (over && over.rise > 0 && rise < 0 && from < over.to - over.size / 4)
      texts.splice(index - 1, 2, texts[index] ?? '', texts[index - 1] ?? '');
  });
  return texts;
}

/** An index of an index. */
const isInner = (outer: Level | undefined, inner: Level | undefined): boolean =>
  outer !== undefined && inner !== undefined && outer.rise !== 0 && inner.rise !== 0 && inner.size < 0.9 * outer.size;

/** Raised letters are more often the ending of an ordinal or of a title, as in 20th and Mme. */
function isPower(base: string, index: string): boolean {
  if (!TAKES_POWER.test(base) || ORDINAL.test(index) || /^(?:TM|SM)$/.test(index)) return false;
  return !/^\p{L}{2,}$/u.test(index) || !/\p{Lu}\p{L}?$/u.test(base);
}

// Ruby: the reading of a word, in small kana over its ideographs. It is no part of the sentence.
import { overlapX } from '../../../../shared/geometry.ts';
import type { PlacedWord } from '../../model/page-words.ts';
import { partition, rankBy } from '../../model/sequences.ts';

const READING = /^[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Bopomofo}ー・ˊˇˋ˙]+$/u;
/** Of its base's size. Ruby is half as large; higher takes the small print of a form's labels. */
const MAX_SIZE = 0.62;
/** In ems of the base, from its baseline up to the ruby's. Higher takes a line of its own. */
const RISE = { least: 0.6, most: 1.45 };

/** The words are upright. */
export function partRuby(words: readonly PlacedWord[]): [ruby: PlacedWord[], rest: readonly PlacedWord[]] {
  const isReading = ({ text, angle }: PlacedWord): boolean =>
    text.charCodeAt(0) >= 0x3000 && angle === 0 && READING.test(text);
  if (!words.some(isReading)) return [[], words];
  const bases = words.filter(({ text }) => /\p{sc=Han}/u.test(text)).sort((a, b) => a.baseline - b.baseline);
  const largest = bases.reduce((most, { size }) => Math.max(most, size), 0);
  const rankOf = (baseline: number): number => rankBy(bases, (base) => base.baseline, baseline);
  return partition(
    words,
    (word) =>
      isReading(word) &&
      bases
        .slice(rankOf(word.baseline), rankOf(word.baseline + RISE.most * largest))
        .some((base) => isOver(word, base)),
  );
}

function isOver(ruby: PlacedWord, base: PlacedWord): boolean {
  const rise = (base.baseline - ruby.baseline) / base.size;
  return ruby.size <= MAX_SIZE * base.size && rise > RISE.least && rise < RISE.most && overlapX(ruby.box, base.box) > 0;
}

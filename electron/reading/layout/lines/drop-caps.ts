import { union } from '../../../../shared/geometry.ts';
import { isEnglishWord } from '../../model/english-words.ts';
import type { PlacedWord } from '../../model/page-words.ts';
import { bestOf, median } from '../../model/statistics.ts';

/** In ems of the text beside it. Lower takes large initials that stand on the line; higher misses two-line caps. */
const MIN_DROP_CAP = 2;
/** More large letters than this are a chart or a puzzle, and looking for their words would be slow. */
const MOST_DROP_CAPS = 20;

/** In ems. The line beside a cap starts this much further in than the next if a space comes first. */
const MIN_SPACE = 0.15;

/** In the languages of Europe. */
const ONE_LETTER_WORD = /[AÀÁÅEÉÈIÍOÓÖUYWZVKSАВИКОСУЯΗΟ]/u;

/** As in "A year" and "I think". Where the two also make one word, as in "A long", only a space on the page tells. */
function isWordAlone(cap: string, next: string, isSpaced: boolean): boolean {
  const [letter = '', rest = ''] = [cap.at(-1), /^\p{L}*/u.exec(next)?.[0]];
  const isName = /^\p{Lu}\p{Ll}/u.test(rest);
  const makeTwo = 'AIO'.includes(letter) && (isName || isEnglishWord(rest.toLowerCase()));
  const makeOne = isEnglishWord((letter + rest).toLowerCase());
  if (makeTwo !== makeOne) return makeTwo;
  return isSpaced && (makeTwo || ONE_LETTER_WORD.test(letter));
}

/** Makes each drop cap the first letter of its word, so that it does not tie several lines together. */
export function withDropCaps(words: readonly PlacedWord[]): readonly PlacedWord[] {
  const size = median(words.map((word) => word.size));
  const caps = words.filter((word) => word.size > MIN_DROP_CAP * size && /^["“‘]?\p{Lu}$/u.test(word.text));
  if (caps.length === 0 || caps.length > MOST_DROP_CAPS) return words;
  const changed = new Map<PlacedWord, PlacedWord[]>();
  for (const cap of caps) {
    const beside = words.filter(
      (word) =>
        MIN_DROP_CAP * word.size < cap.size &&
        Math.abs(word.box[0] - cap.box[2]) < 1.2 * word.size &&
        word.box[1] > cap.box[1] - word.size / 2 &&
        word.box[1] < cap.baseline,
    );
    const rest = bestOf(beside, (word) => -word.baseline);
    if (!rest || beside.length < 2 || changed.has(rest)) continue;
    const box = union(rest.box, [cap.box[0], rest.box[1], cap.box[2], rest.box[3]]);
    const margin = Math.min(...beside.map((word) => (word.baseline > rest.baseline ? word.box[0] : Infinity)));
    const isSpaced = rest.box[0] - margin >= MIN_SPACE * rest.size;
    const word = { ...rest, text: cap.text + (isWordAlone(cap.text, rest.text, isSpaced) ? ' ' : '') + rest.text, box };
    if (cap.confidence !== undefined) word.confidence = Math.min(cap.confidence, rest.confidence ?? 1);
    changed.set(cap, []).set(rest, [word]);
  }
  return words.flatMap((word) => changed.get(word) ?? word);
}

import { median } from '../../model/statistics.ts';
import { dictionaryOf, type ReadLine, type ReadWord } from '../engine/engine.ts';
import type { Components } from '../image/components.ts';
import type { PreparedImage } from '../prepare/straighten.ts';
import { mendBullet } from './bullets.ts';
import { mendLookAlike } from './look-alikes.ts';
import { mendNoteMark } from './note-marks.ts';
import { mendPunctuation } from './punctuation.ts';
import { lookAgain, needsSecondLook } from './second-look.ts';
import { partedFromUnit } from './units.ts';

/** Each costs about 20 ms. A page with more doubtful numbers goes to a person whatever they turn out to be. */
const MOST_SECOND_LOOKS = 80;

/** With fewer of its words in the dictionary, a page is in another language or spelling, and is not "corrected". */
const FAMILIAR_SHARE = 0.8;

/** Mends the errors that Tesseract makes by habit, from the ink where it can. */
export async function mendLines(
  lines: readonly ReadLine[],
  { bitmap, letterHeight }: PreparedImage,
  components: Components,
  languages: readonly string[],
): Promise<ReadLine[]> {
  const isWord = await dictionaryOf(languages);
  const lowerCase = lines.flat().filter(({ text }) => /^\p{Ll}{4,}$/u.test(text));
  const familiar = lowerCase.filter((word) => word.inDictionary).length >= FAMILIAR_SHARE * lowerCase.length;
  let looks = 0;
  const mended: ReadLine[] = [];
  for (const read of lines) {
    const line = mendBullet(read.map(endedBeforeNext), components);
    const tall = line.filter(({ text }) => /[\p{Lu}bdfhkl]/u.test(text));
    const rise = median(tall.map(({ baseline, box }) => baseline - box[1])) || letterHeight;
    const words: ReadLine = [];
    for (const [index, first] of line.entries()) {
      let word = await mendNoteMark(first, rise, bitmap, components, languages);
      const ink = components.within(word.box);
      if (word === first && needsSecondLook(word, ink) && looks++ < MOST_SECOND_LOOKS) {
        word = await lookAgain(word, bitmap, ink, languages);
      }
      // A line's first word may be the tail of a hyphenated one.
      const whole = index > 0 || !mended.at(-1)?.at(-1)?.text.endsWith('-');
      words.push(...partedFromUnit(familiar && whole ? mendLookAlike(word, isWord) : word, components));
    }
    mended.push(mendPunctuation(words, letterHeight, languages));
  }
  return mended;
}

/** A word's box often takes in the first letter of the next, which a second look would then read twice. */
function endedBeforeNext(word: ReadWord, index: number, line: ReadLine): ReadWord {
  const [left, top, right, bottom] = word.box;
  const next = line[index + 1]?.box;
  const overlaps = next && next[0] > (left + right) / 2 && next[0] < right;
  return overlaps ? { ...word, box: [left, top, next[0], bottom] } : word;
}

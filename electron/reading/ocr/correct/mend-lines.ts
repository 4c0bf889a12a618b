import { median } from '../../model/statistics.ts';
import { dictionaryOf, type ReadLine, type ReadWord } from '../engine/engine.ts';
import type { InkedImage } from '../prepare/straighten.ts';
import { partedAtSteps } from './baselines.ts';
import { mendBullet, mendLabel } from './bullets.ts';
import { heldToColumns } from './columns.ts';
import { heldToCalendar } from './dates.ts';
import { inCyrillic, mendLookAlike, mendUnderlined } from './look-alikes.ts';
import { withLoneSigns } from './lone-signs.ts';
import { withMinusSigns } from './minus.ts';
import { asLoneMark, withRaisedPart, withSubscripts } from './note-marks.ts';
import { withRomanLabels } from './numerals.ts';
import { mendPunctuation } from './punctuation.ts';
import { partedAtRules } from './ruled-words.ts';
import { DISPUTED, needsSecondReading, readAgain } from './second-reading.ts';
import { joinedAtStops, joinedIfSpacedOut, partedFromUnit, withHalvesInLine } from './spaces.ts';

/** Each costs about 15 ms, and a full page of figures has a thousand. A number past these is marked as doubtful. */
const MOST_SECOND_READINGS = 1500;

/** With fewer of its words in the dictionary, a page is in another language or spelling, and is not "corrected". */
const FAMILIAR_SHARE = 0.8;

/** Letters that digits, old-style ones above all, are taken for. */
const LETTER_AMID_DIGITS = /^\W*\d+[gloOIS]\d+\W*$/;

/** Mends the errors that Tesseract makes by habit, from the ink where it can. */
export async function mendLines(lines: readonly ReadLine[], image: InkedImage): Promise<ReadLine[]> {
  const { components, letterHeight, languages } = image;
  const isWord = await dictionaryOf(languages);
  const lowerCase = lines.flat().filter(({ text }) => /^\p{Ll}{4,}$/u.test(text));
  const familiar = lowerCase.filter((word) => word.inDictionary).length >= FAMILIAR_SHARE * lowerCase.length;
  let readings = 0;
  const mended: ReadLine[] = [];
  for (const read of withHalvesInLine(lines.flatMap((line) => partedAtSteps(line, letterHeight)))) {
    const cells = await partedAtRules(read.map(endedBeforeNext), image);
    const line = joinedIfSpacedOut(joinedAtStops(mendBullet(cells, components), image), isWord);
    const tall = line.filter(({ text }) => /[\p{Lu}bdfhkl]|\d\d/u.test(text));
    const rise = median(tall.map(({ baseline, box }) => baseline - box[1])) || letterHeight;
    const words: ReadLine = [];
    for (const [index, first] of line.entries()) {
      const mark = index === 0 && line[1] && (await asLoneMark(first, line[1].baseline, rise, image));
      const raised = mark ? [mark] : await withRaisedPart(first, rise, image);
      if (raised) {
        words.push(...raised);
        continue;
      }
      let word = mendUnderlined(await withSubscripts(first, rise, image), image.rules, isWord);
      if (needsSecondReading(first)) {
        word =
          readings++ < MOST_SECOND_READINGS
            ? await readAgain(word, image, LETTER_AMID_DIGITS.test(word.text))
            : { ...word, confidence: DISPUTED };
      }
      // A line's first word may be the tail of a hyphenated one.
      const whole = index > 0 || !mended.at(-1)?.at(-1)?.text.endsWith('-');
      words.push(...partedFromUnit(familiar && whole ? mendLookAlike(word, isWord) : word, components));
    }
    mended.push(
      withMinusSigns(
        mendPunctuation(mendLabel(inCyrillic(words.map(heldToCalendar)), components), letterHeight, languages),
        image,
      ),
    );
  }
  return withLoneSigns(await heldToColumns(withRomanLabels(mended), image), image);
}

/** A word's box often takes in the first letter of the next, which a second reading would then read twice. */
function endedBeforeNext(word: ReadWord, index: number, line: ReadLine): ReadWord {
  const [left, top, right, bottom] = word.box;
  const next = line[index + 1]?.box;
  const overlaps = next && next[0] > (left + right) / 2 && next[0] < right;
  return overlaps ? { ...word, box: [left, top, next[0], bottom] } : word;
}

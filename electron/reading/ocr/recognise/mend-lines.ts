// The stages that a reading goes through: Tesseract's habits are mended from the ink, the second engine is heard, and
// what wins is held to its line and its column.
import type { Box } from '../../../../shared/geometry.ts';
import type { ReadLine, ReadWord } from '../engine/engine.ts';
import type { InkedImage } from '../prepare/straighten.ts';
import { withWitness } from '../witness/hear-witness.ts';
import { withAccents } from '../correct/accents.ts';
import { partedAtSteps } from '../correct/baselines.ts';
import { mendBullet, mendLabel } from '../correct/bullets.ts';
import { heldToColumns } from '../correct/columns.ts';
import { heldToCalendar } from '../correct/dates.ts';
import { inCyrillic, mendUnderlined, withTwinsMended } from '../correct/look-alikes.ts';
import { withLoneSigns } from '../correct/lone-signs.ts';
import { withMinusSigns } from '../correct/minus.ts';
import { withNoteMarks } from '../correct/note-marks.ts';
import { withStopsOfInk } from '../correct/number-ink.ts';
import { withRomanLabels } from '../correct/numerals.ts';
import { mendPunctuation } from '../correct/punctuation.ts';
import { partedAtRules } from '../correct/ruled-words.ts';
import {
  endedBeforeNext,
  joinedAtStops,
  joinedIfSpacedOut,
  partedFromUnit,
  withHalvesInLine,
} from '../correct/spaces.ts';

type Stage<Part> = (part: Part, image: InkedImage) => Part | Promise<Part>;

const eachLine =
  (stage: Stage<ReadLine>): Stage<ReadLine[]> =>
  async (lines, image) => {
    const mended: ReadLine[] = [];
    for (const line of lines) mended.push(await stage(line, image));
    return mended;
  };

const BEFORE_WITNESS: Stage<ReadLine[]>[] = [
  (lines, { letterHeight }) => lines.flatMap((line) => partedAtSteps(line, letterHeight)),
  withHalvesInLine,
  eachLine((line) => line.map(endedBeforeNext)),
  eachLine(partedAtRules),
  eachLine((line, { components }) => mendBullet(line, components)),
  eachLine(joinedAtStops),
  eachLine((line, { isWord }) => joinedIfSpacedOut(line, isWord)),
  eachLine(withNoteMarks),
  eachLine(withAccents),
  eachLine((line, { components }) => line.map((word) => withStopsOfInk(word, components))),
];

const AFTER_WITNESS: Stage<ReadLine[]>[] = [
  (lines, { isWord }) => withTwinsMended(lines, isWord),
  eachLine((line, { rules, isWord }) => line.map((word) => mendUnderlined(word, rules, isWord))),
  eachLine((line, { components }) => line.flatMap((word) => partedFromUnit(word, components))),
  eachLine((line) => line.map(heldToCalendar)),
  eachLine(inCyrillic),
  eachLine((line, { components }) => mendLabel(line, components)),
  eachLine((line, { letterHeight, languages }) => mendPunctuation(line, letterHeight, languages)),
  eachLine(withMinusSigns),
  withRomanLabels,
  heldToColumns,
  withLoneSigns,
  eachLine((line) => line.map(withoutOwnAlternative)),
];

/** Two witnesses against one. */
const UPHELD = 0.9;

/** The column may have made the other engine's reading of a word. */
const withoutOwnAlternative = ({ alternative, ...word }: ReadWord): ReadWord =>
  alternative === word.text ? { ...word, confidence: Math.max(word.confidence, UPHELD) } : { ...word, alternative };

async function through(stages: Stage<ReadLine[]>[], lines: ReadLine[], image: InkedImage): Promise<ReadLine[]> {
  let mended = lines;
  for (const stage of stages) mended = await stage(mended, image);
  return mended;
}

/** `unread` is writing that the detector found and neither engine could read. */
export async function mendLines(read: ReadLine[], image: InkedImage): Promise<{ lines: ReadLine[]; unread: Box[] }> {
  const { lines, unread } = await withWitness(await through(BEFORE_WITNESS, read, image), image);
  return { lines: await through(AFTER_WITNESS, lines, image), unread };
}

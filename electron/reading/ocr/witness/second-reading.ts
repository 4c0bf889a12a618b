// What the second engine reads: each line of text that the first engine's reading leaves in any doubt.
import { areaOf, type Box, centreX, grown, heightOf, overlapArea, widthOf } from '../../../../shared/geometry.ts';
import { indexByCentre } from '../../model/box-index.ts';
import { partition } from '../../model/sequences.ts';
import { bestOf, sumOf } from '../../model/statistics.ts';
import type { ReadLine, ReadWord, SecondEngine } from '../engine/engine.ts';
import type { Bitmap } from '../image/bitmap.ts';
import { inStrip, outOfStrip, resampled, type Strip, stripOf } from '../image/resample.ts';
import type { InkedImage } from '../prepare/straighten.ts';
import { isSpeltIn } from './spelling.ts';

export interface SecondReading {
  lines: { words: ReadLine; isFound: boolean }[];
  /** The first engine's words that it was asked about. */
  asked: Set<ReadWord>;
  /** Those that lie in a line that the detector found. */
  found: Set<ReadWord>;
  /** Those that need no second reading. */
  settled: Set<ReadWord>;
}

/** A word of the dictionary that Tesseract is this sure of is wrong about once in a thousand. */
const SETTLED = 0.88;

/** In letters. The dictionary holds too many shorter words for one to count as settled, unless it stands in prose. */
const TELLING_LENGTH = 3;

/** In depths of a strip: how far from its middle line a word of it lies, what it needs beyond the ink at each end, and how much of it reads best. */
const STRIP = { offset: 0.35, end: 0.25, depth: 0.92 };

/** In heights of a word: the room above and below it that the recogniser is used to. */
const HEADROOM = 0.3;

/** In depths of a line: some 30,000 characters, and twenty seconds. What lies past this has one reading. */
const MOST_LENGTH = 10_000;

/** `strips` are the detector's lines. Where the page is in a script that the engine lacks, it reads only numbers. */
export async function readSecond(
  engine: SecondEngine,
  strips: readonly Strip[],
  words: readonly ReadWord[],
  image: InkedImage,
  knowsScript: boolean,
): Promise<SecondReading> {
  const members = wordsByStrip(strips, words);
  const found = new Set([...members.values()].flat());
  const isReadable = ({ text }: ReadWord): boolean =>
    isSpeltIn(engine.alphabet, text) && (knowsScript || (/\d/.test(text) && !/\p{L}/u.test(text)));
  const [sure, whole] = partition(knowsScript ? [...members] : [], ([strip, own]) => isSettled(strip, own, image));
  const lone = words.filter((word) => isReadable(word) && !(knowsScript && found.has(word)));
  const questions = [
    ...whole.map(([strip, own]) => ({ strip: fitted(strip, own), own, isFound: true })),
    ...lone.map((word) => ({ strip: stripAbout(word, image.letterHeight), own: [word], isFound: found.has(word) })),
  ];
  const reading: SecondReading = {
    lines: [],
    asked: new Set(),
    found,
    settled: new Set(sure.flatMap(([, own]) => own)),
  };
  let length = 0;
  for (const { strip, own, isFound } of questions) {
    if ((length += strip.length / strip.depth) > MOST_LENGTH) break;
    reading.lines.push({ words: await readStrip(engine, image.bitmap, strip), isFound });
    for (const word of own) reading.asked.add(word);
  }
  return { ...reading, lines: withoutRepeats(reading.lines) };
}

function wordsByStrip(strips: readonly Strip[], words: readonly ReadWord[]): Map<Strip, ReadWord[]> {
  const wordsIn = indexByCentre(words, ({ box }) => box);
  const nearest = new Map<ReadWord, { strip: Strip; offset: number }>();
  for (const strip of strips) {
    for (const word of wordsIn(outOfStrip(strip))) {
      const offset = Math.abs(inStrip(strip, word.box).across) / strip.depth;
      if (offset < (nearest.get(word)?.offset ?? STRIP.offset)) nearest.set(word, { strip, offset });
    }
  }
  const members = new Map(strips.map((strip): [Strip, ReadWord[]] => [strip, []]));
  for (const [word, { strip }] of nearest) members.get(strip)!.push(word);
  return members;
}

/** Sure words of the dictionary, with no ink between them. Reading such prose again would double the cost of a page. */
function isSettled(strip: Strip, words: readonly ReadWord[], { components, letterHeight }: InkedImage): boolean {
  const isSure = ({ text, confidence, inDictionary }: ReadWord): boolean =>
    inDictionary && confidence >= SETTLED && !/\d/.test(text);
  if (!words.every(isSure) || sumOf(words, ({ text }) => text.length) < TELLING_LENGTH) return false;
  // Print that is too pale to count as ink may fill the rest of the line.
  if (strip.length - sumOf(words, ({ box }) => widthOf(box)) > (words.length + 1) * strip.depth) return false;
  const read = new Set(words.flatMap(({ box }) => components.within(grown(box, 2))));
  return !components
    .within(outOfStrip(strip))
    .some(
      (blob) =>
        !read.has(blob) &&
        heightOf(blob.box) > letterHeight / 2 &&
        Math.abs(inStrip(strip, blob.box).across) < STRIP.offset * strip.depth,
    );
}

/** The detector often stops short of a sign or a narrow digit. */
function fitted(strip: Strip, words: readonly ReadWord[]): Strip {
  const ends = words.flatMap(({ box }) => {
    const [{ along }, reach] = [inStrip(strip, box), widthOf(box) / 2 + STRIP.end * strip.depth];
    return [along - reach, along + reach];
  });
  const [from, to] = [Math.min(-strip.length / 2, ...ends), Math.max(strip.length / 2, ...ends)];
  const shift = (from + to) / 2;
  const [x, y] = [strip.x + shift * Math.cos(strip.angle), strip.y + shift * Math.sin(strip.angle)];
  return { ...strip, x, y, length: to - from, depth: STRIP.depth * strip.depth };
}

function stripAbout({ box }: ReadWord, letterHeight: number): Strip {
  const height = Math.max(heightOf(box), letterHeight);
  return { ...stripOf(box), length: widthOf(box) + 2 * HEADROOM * height, depth: (1 + 2 * HEADROOM) * height };
}

async function readStrip(engine: SecondEngine, bitmap: Bitmap, strip: Strip): Promise<ReadLine> {
  const onPage = (box: Box): Box => outOfStrip(strip, box);
  return (await engine.recognise(resampled(bitmap, strip), [], 'line')).flat().map((word) => ({
    ...word,
    text: inOneCase(word.text),
    box: onPage(word.box),
    baseline: onPage([centreX(word.box), word.baseline, centreX(word.box), word.baseline])[1],
    characters: word.characters.map((character) => ({ ...character, box: onPage(character.box) })),
  }));
}

/** It goes by a letter's shape and not its size, and writes EDwIN. */
const inOneCase = (text: string): string =>
  /\p{Lu}\p{Ll}*\p{Lu}/u.test(text) && /^\P{Ll}*(?:[copsuvwxz]+\p{Lu}\P{Ll}*)+$/u.test(text) && !text.startsWith('Mc')
    ? text.toUpperCase()
    : text;

/** Strips overlap at their ends. Of two words on the same ink, the fuller stays. */
function withoutRepeats(lines: SecondReading['lines']): SecondReading['lines'] {
  const all = lines.flatMap(({ words }) => words);
  const wordsIn = indexByCentre(all, ({ box }) => box);
  const repeats = new Set<ReadWord>();
  for (const word of all) {
    for (const other of wordsIn(word.box)) {
      if (other === word || repeats.has(word) || overlapArea(word.box, other.box) <= areaOf(other.box) / 2) continue;
      if (!repeats.has(other)) repeats.add(bestOf([other, word], ({ text, confidence }) => -text.length - confidence)!);
    }
  }
  return lines.map((line) => ({ ...line, words: line.words.filter((word) => !repeats.has(word)) }));
}

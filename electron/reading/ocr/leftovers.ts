// Tesseract's layout drops lone numbers, cells and list labels without a word. Every mark is accounted for here.
import { areaOf, type Box, boxAround, grown, heightOf, overlapX, overlapY, widthOf } from '../../../shared/geometry.ts';
import { type Chain, findChains, isLine } from './chains.ts';
import type { ReadLine, ReadWord } from './engine.ts';
import type { Blob } from './image/blobs.ts';
import type { Marks } from './image/marks.ts';
import { couldBeLetter } from './image/survey.ts';
import { meanConfidence, readMarks } from './read-piece.ts';
import type { Plate } from './straighten.ts';

/** In letter heights. Smaller marks are specks or punctuation; larger ones are drawings. */
const LEFTOVER_HEIGHT = { least: 0.55, most: 12 };

/** Each costs 10 ms or more. Past this many, leftovers are reported unread. */
const MOST_LEFTOVERS = 300;

/** Confidences at which a leftover counts as read. A lone mark may be dirt that happens to look like a letter. */
const LEAST_CONFIDENCE = { writing: 0.4, lone: 0.75 };

/** In heights of the leftover. A word this close is the rest of it. */
const SAME_WORD_GAP = 0.3;

/** A pen's stroke inks little of its box, crosses most rows several times, and is some letter heights long. */
const SCRIBBLE = { fill: 0.3, crossings: 2.5, length: 3 };

export async function readLeftovers(
  plate: Plate,
  marks: Marks,
  read: readonly ReadLine[],
  figures: readonly Box[],
  languages: readonly string[],
): Promise<{ lines: ReadLine[]; skipped: Box[] }> {
  let lines = [...read];
  const skipped: Box[] = [];
  const done = new Set(
    [...read.flat().map(({ box }) => grown(box, 2)), ...figures].flatMap((box) => marks.within(box)),
  );
  const unread = plate.blobs.filter((blob) => !done.has(blob) && isLetterSized(blob, plate.letterHeight));
  const chains = findChains(unread).sort((a, b) => b.marks.length - a.marks.length);
  for (const [index, chain] of chains.entries()) {
    if (chain.marks.every((mark) => done.has(mark))) continue;
    const parts = lines.flat().filter((word) => adjoins(word, chain));
    const ink = inkOf(chain, parts, marks, done);
    const words = index < MOST_LEFTOVERS ? await readMarks(plate.bitmap, ink, languages) : [];
    const writing = isWriting(chain, plate.letterHeight);
    const least = writing && parts.length === 0 ? LEAST_CONFIDENCE.writing : LEAST_CONFIDENCE.lone;
    if (meanConfidence(words) >= least && words.some(({ text }) => /[\p{L}\p{N}]/u.test(text))) {
      lines = withWords(lines, words, parts);
      for (const mark of ink) done.add(mark);
    } else if (writing) skipped.push(chain.box);
  }
  return { lines: lines.filter((line) => line.length > 0), skipped };
}

const isLetterSized = (blob: Blob, letterHeight: number): boolean =>
  couldBeLetter(blob) &&
  heightOf(blob.box) >= LEFTOVER_HEIGHT.least * letterHeight &&
  heightOf(blob.box) <= LEFTOVER_HEIGHT.most * letterHeight;

const adjoins = ({ box }: ReadWord, chain: Chain): boolean =>
  overlapY(box, chain.box) > 0.7 * Math.min(heightOf(box), chain.height) &&
  overlapX(box, chain.box) > -SAME_WORD_GAP * chain.height &&
  heightOf(box) < 2 * chain.height;

/** The chain with its dots, a sign before it, a stop after it, and the words that it is part of. */
function inkOf(chain: Chain<Blob>, parts: readonly ReadWord[], marks: Marks, done: ReadonlySet<Blob>): Blob[] {
  const [x0, y0, x1, y1] = grown(boxAround([chain, ...parts]), chain.height / 4);
  const around = marks.within([x0 - chain.height / 2, y0, x1 + chain.height / 4, y1]).filter((mark) => !done.has(mark));
  return [...new Set([...chain.marks, ...around, ...parts.flatMap(({ box }) => marks.within(box))])];
}

/** The new words take the place of `parts`, or else make a line of their own. */
function withWords(lines: readonly ReadLine[], words: ReadLine, parts: readonly ReadWord[]): ReadLine[] {
  if (parts.length === 0) return [...lines, words];
  return lines.map((line) => line.flatMap((word) => (word === parts[0] ? words : parts.includes(word) ? [] : [word])));
}

function isWriting(chain: Chain<Blob>, letterHeight: number): boolean {
  const isScribble = ({ box, area, runs }: Blob): boolean =>
    widthOf(box) >= SCRIBBLE.length * letterHeight &&
    area <= SCRIBBLE.fill * areaOf(box) &&
    runs.length / 3 >= SCRIBBLE.crossings * heightOf(box);
  const isType = chain.height <= 2 * letterHeight && chain.marks.length > 1 && widthOf(chain.box) >= 2 * chain.height;
  return isType || isLine(chain) || chain.marks.some(isScribble);
}

// Tesseract's layout drops lone numbers, cells and list labels without a word. Every component is accounted for here.
import {
  areaOf,
  type Box,
  boxAround,
  grown,
  heightOf,
  overlapX,
  overlapY,
  widthOf,
} from '../../../../shared/geometry.ts';
import type { ReadLine, ReadWord } from '../engine/engine.ts';
import { meanConfidence, readComponents } from '../engine/read-piece.ts';
import type { Blob } from '../image/blobs.ts';
import type { Components } from '../image/components.ts';
import { type LineCandidate, findLineCandidates, isLine } from '../image/line-candidates.ts';
import { couldBeLetter } from '../image/survey.ts';
import type { PreparedImage } from '../prepare/straighten.ts';

/** In letter heights. Smaller components are specks or punctuation; larger ones are drawings. */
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
  prepared: PreparedImage,
  components: Components,
  read: readonly ReadLine[],
  figures: readonly Box[],
  languages: readonly string[],
): Promise<{ lines: ReadLine[]; skipped: Box[] }> {
  let lines = [...read];
  const skipped: Box[] = [];
  const done = new Set(
    [...read.flat().map(({ box }) => grown(box, 2)), ...figures].flatMap((box) => components.within(box)),
  );
  const unread = prepared.blobs.filter((blob) => !done.has(blob) && isLetterSized(blob, prepared.letterHeight));
  const candidates = findLineCandidates(unread).sort((a, b) => b.components.length - a.components.length);
  for (const [index, candidate] of candidates.entries()) {
    if (candidate.components.every((component) => done.has(component))) continue;
    const parts = lines.flat().filter((word) => adjoins(word, candidate));
    const ink = inkOf(candidate, parts, components, done);
    const words = index < MOST_LEFTOVERS ? await readComponents(prepared.bitmap, ink, languages) : [];
    const writing = isWriting(candidate, prepared.letterHeight);
    const alone = parts.length === 0;
    const least =
      alone && isCell(candidate, read) ? 0 : alone && writing ? LEAST_CONFIDENCE.writing : LEAST_CONFIDENCE.lone;
    if (meanConfidence(words) >= least && words.some(({ text }) => /[\p{L}\p{N}]/u.test(text))) {
      lines = withWords(lines, words, parts);
      for (const component of ink) done.add(component);
    } else if (writing) skipped.push(candidate.box);
  }
  return { lines: lines.filter((line) => line.length > 0), skipped };
}

const isLetterSized = (blob: Blob, letterHeight: number): boolean =>
  couldBeLetter(blob) &&
  heightOf(blob.box) >= LEFTOVER_HEIGHT.least * letterHeight &&
  heightOf(blob.box) <= LEFTOVER_HEIGHT.most * letterHeight;

/** Of a word's height: how far the top and foot of a figure in its row may be from its own. */
const IN_ROW = 0.2;

/** It stands on the baseline of a word that was read, and is as tall, so it is no dirt however badly it reads. */
const isCell = ({ box }: LineCandidate, read: readonly ReadLine[]): boolean =>
  read.some((line) =>
    line.some(
      ({ box: [, top], baseline }) =>
        Math.max(Math.abs(box[1] - top), Math.abs(box[3] - baseline)) <= IN_ROW * (baseline - top),
    ),
  );

const adjoins = ({ box }: ReadWord, candidate: LineCandidate): boolean =>
  overlapY(box, candidate.box) > 0.7 * Math.min(heightOf(box), candidate.height) &&
  overlapX(box, candidate.box) > -SAME_WORD_GAP * candidate.height &&
  heightOf(box) < 2 * candidate.height;

/** The candidate with its dots, a sign before it, a stop after it, and the words that it is part of. */
function inkOf(
  candidate: LineCandidate<Blob>,
  parts: readonly ReadWord[],
  components: Components,
  done: ReadonlySet<Blob>,
): Blob[] {
  const [x0, y0, x1, y1] = grown(boxAround([candidate, ...parts]), candidate.height / 4);
  const around = components
    .within([x0 - candidate.height / 2, y0, x1 + candidate.height / 4, y1])
    .filter((component) => !done.has(component));
  return [...new Set([...candidate.components, ...around, ...parts.flatMap(({ box }) => components.within(box))])];
}

/** The new words take the place of `parts`, or else make a line of their own. */
function withWords(lines: readonly ReadLine[], words: ReadLine, parts: readonly ReadWord[]): ReadLine[] {
  if (parts.length === 0) return [...lines, words];
  return lines.map((line) => line.flatMap((word) => (word === parts[0] ? words : parts.includes(word) ? [] : [word])));
}

function isWriting(candidate: LineCandidate<Blob>, letterHeight: number): boolean {
  const isScribble = ({ box, area, runs }: Blob): boolean =>
    widthOf(box) >= SCRIBBLE.length * letterHeight &&
    area <= SCRIBBLE.fill * areaOf(box) &&
    runs.length / 3 >= SCRIBBLE.crossings * heightOf(box);
  const isType =
    candidate.height <= 2 * letterHeight &&
    candidate.components.length > 1 &&
    widthOf(candidate.box) >= 2 * candidate.height;
  return isType || isLine(candidate) || candidate.components.some(isScribble);
}

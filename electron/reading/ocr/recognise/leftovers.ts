// Tesseract's layout drops lone numbers, cells and list labels without a word. Every component is accounted for here.
import {
  areaOf,
  type Box,
  boxAround,
  centreX,
  centreY,
  grown,
  heightOf,
  overlapX,
  overlapY,
  widthOf,
} from '../../../../shared/geometry.ts';
import { countOf } from '../../model/statistics.ts';
import { type ReadLine, type ReadWord, recognise } from '../engine/engine.ts';
import { MARGIN, meanConfidence, moved, readComponents } from '../engine/read-piece.ts';
import { cutOut, fillBox, WHITE } from '../image/bitmap.ts';
import { type Blob, forEachRun } from '../image/blobs.ts';
import type { Components } from '../image/components.ts';
import { type LineCandidate, findLineCandidates, isLine } from '../image/line-candidates.ts';
import { couldBeLetter, slopeOf } from '../image/survey.ts';
import { warp } from '../image/warp.ts';
import type { PreparedImage } from '../prepare/straighten.ts';

/** In letter heights. Smaller components are specks or punctuation; larger ones are drawings. */
const LEFTOVER_HEIGHT = { least: 0.55, most: 12 };

/** The share of the shorter one's height that a leftover and a word of its line have in common. */
const SAME_LINE = 0.7;

/** Each costs 10 ms or more. Past this many, leftovers are reported unread. */
const MOST_LEFTOVERS = 300;

/** Confidences at which a leftover counts as read. A lone mark may be dirt that happens to look like a letter. */
const LEAST_CONFIDENCE = { writing: 0.4, lone: 0.75 };

/** In heights of the leftover. A word this close is the rest of it. */
const SAME_WORD_GAP = 0.3;

/** In its own heights. Lower takes a bullet or a tick box for a word; higher misses two digits. */
const NARROWEST_BLOT = 1.2;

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
  const blots: LineCandidate[] = [];
  const done = new Set(
    [...read.flat().map(({ box }) => grown(box, 2)), ...figures].flatMap((box) => components.within(box)),
  );
  const unread = prepared.blobs.filter((blob) => !done.has(blob) && isLetterSized(blob, prepared.letterHeight));
  const candidates = findLineCandidates(unread).sort((a, b) => b.components.length - a.components.length);
  for (const [index, candidate] of candidates.entries()) {
    if (candidate.components.every((component) => done.has(component))) continue;
    const parts = lines.flat().filter((word) => adjoins(word, candidate));
    const ink = inkOf(candidate, parts, components, done);
    const writing = isWriting(candidate, prepared.letterHeight);
    const alone = parts.length === 0;
    let words = index < MOST_LEFTOVERS ? await readLevel(prepared, candidate, ink, languages) : [];
    const isFigure = alone && isAmongFigures(candidate, lines);
    if (isFigure && !words.some(isText)) words = [unreadCell(candidate)];
    const least =
      isFigure || (alone && isCell(candidate, read))
        ? 0
        : alone && writing
          ? LEAST_CONFIDENCE.writing
          : LEAST_CONFIDENCE.lone;
    if (meanConfidence(words) >= least && words.some(isText)) {
      lines = withWords(lines, words, parts);
      for (const component of ink) done.add(component);
    } else if (writing) skipped.push(candidate.box);
    else if (alone && widthOf(candidate.box) > NARROWEST_BLOT * candidate.height) blots.push(candidate);
  }
  // Blur fuses a short word into one blot. Its row may itself have been read only just now.
  lines.push(...blots.filter((blot) => isCell(blot, lines)).map((blot) => [unreadCell(blot)]));
  return { lines: lines.filter((line) => line.length > 0), skipped };
}

const isText = ({ text }: ReadWord): boolean => /[\p{L}\p{N}\p{Sc}%&\ufffd]/u.test(text);

/** A stroke, as of a rule that was not lifted whole, is narrower than this share of its height. */
const NARROWEST_FIGURE = 0.3;

/** It stands in a row of words, and ends where a column of figures does. */
const isAmongFigures = ({ box }: LineCandidate, lines: readonly ReadLine[]): boolean =>
  widthOf(box) > NARROWEST_FIGURE * heightOf(box) &&
  lines.some((line) => line.some((word) => overlapY(word.box, box) > SAME_LINE * heightOf(box))) &&
  countOf(lines, (line) =>
    line.some((word) => /^[\d.,]+$/.test(word.text) && Math.abs(word.box[2] - box[2]) < heightOf(box) / 3),
  ) > 2;

/** It keeps the cell from passing as empty. The column's own rules read it once more, as a figure. */
const unreadCell = ({ box }: LineCandidate): ReadWord => ({
  text: '\ufffd',
  box,
  baseline: box[3],
  confidence: 0,
  inDictionary: false,
  characters: [],
});

/** In radians, about three degrees. Tesseract copes with a line that slants less. */
const LEAST_SLANT = 0.05;

/** A stamp is set at a slant, so it is turned level. Its words lie level about the line's middle. */
async function readLevel(
  { bitmap }: PreparedImage,
  candidate: LineCandidate<Blob>,
  ink: readonly Blob[],
  languages: readonly string[],
): Promise<ReadLine> {
  const slant = isLine(candidate) ? Math.atan(slopeOf(candidate)) : 0;
  if (Math.abs(slant) < LEAST_SLANT) return readComponents(bitmap, ink, languages);
  const { bitmap: piece, x, y } = cutOut(bitmap, candidate.box, MARGIN);
  piece.data.fill(WHITE);
  for (const blob of candidate.components)
    forEachRun(blob, (row, x0, x1) => fillBox(piece, [x0 - x, row - y, x1 - x, row + 1 - y], 0));
  const { bitmap: level } = warp(piece, -slant, 1);
  const [dx, dy] = [centreX(candidate.box) - level.width / 2, centreY(candidate.box) - level.height / 2];
  return moved((await recognise(level, languages, 'line')).flat(), dx, dy);
}

const isLetterSized = (blob: Blob, letterHeight: number): boolean =>
  couldBeLetter(blob) &&
  heightOf(blob.box) >= LEFTOVER_HEIGHT.least * letterHeight &&
  heightOf(blob.box) <= LEFTOVER_HEIGHT.most * letterHeight;

/** Of a word's height: how far the top and foot of a figure in its row may be from its own. */
const IN_ROW = 0.22;

/** It stands on the baseline of a word that was read, and is as tall, so it is no dirt however badly it reads. */
const isCell = ({ box }: LineCandidate, read: readonly ReadLine[]): boolean =>
  read.some((line) =>
    line.some(
      ({ box: [, top], baseline }) =>
        Math.max(Math.abs(box[1] - top), Math.abs(box[3] - baseline)) <= IN_ROW * (baseline - top),
    ),
  );

const adjoins = ({ box }: ReadWord, candidate: LineCandidate): boolean =>
  overlapY(box, candidate.box) > SAME_LINE * Math.min(heightOf(box), candidate.height) &&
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

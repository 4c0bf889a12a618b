// The titles of narrow columns run up the page. Tesseract makes scattered letters of them, or nothing.
import { type Box, grown, heightOf, widthOf } from '../../../../shared/geometry.ts';
import { groupWhile } from '../../model/sequences.ts';
import { bestOf, median } from '../../model/statistics.ts';
import { type ReadLine, type ReadWord, recognise } from '../engine/engine.ts';
import { MARGIN, meanConfidence } from '../engine/read-piece.ts';
import { cutOut } from '../image/bitmap.ts';
import { findLineCandidates, type LineCandidate, transposed } from '../image/line-candidates.ts';
import { warp } from '../image/warp.ts';
import { isEuropeanScript } from '../languages/scripts.ts';
import type { InkedImage } from '../prepare/straighten.ts';

/** Fewer marks over one another are a colon, a fraction or a short column of digits. */
const FEWEST_LETTERS = 4;
/** In letter heights. Lower misses spaced type; higher takes a column of digits for a line. */
const WIDEST_LETTER_GAP = 0.35;
/** In letter heights. Lower parts a title of two words; higher joins it to the cell under it. */
const WIDEST_SPACE = 0.85;
/** Of the page's letters: the height of a turned line's. */
const HEIGHT = { least: 0.5, most: 2 };
/** Each is read both ways. */
const MOST_LINES = 40;
/** The confidence from which a level word explains its ink, and from which a turned reading is believed. */
const SURE = 0.8;

/** In pixels. */
export interface TurnedLine {
  /** Clockwise degrees: 270 runs up the page. */
  angle: 90 | 270;
  box: Box;
  /** With their boxes on the page. */
  words: ReadLine;
}

export async function readTurnedLines(level: readonly ReadWord[], image: InkedImage): Promise<TurnedLine[]> {
  const { blobs, components, letterHeight, languages } = image;
  if (!languages.every(isEuropeanScript)) return [];
  const sure = level.filter(({ text, box, confidence }) => confidence >= SURE && text.length > 1 && isWide(box));
  const explained = new Set(sure.flatMap(({ box }) => components.within(box)));
  const candidates = findLineCandidates(
    blobs.filter((blob) => !explained.has(blob) && heightOf(blob.box) > 1).map(transposed),
  );
  const lines: TurnedLine[] = [];
  for (const candidate of candidates
    .flatMap(partedAtGaps)
    .filter((each) => isWord(each, letterHeight))
    .slice(0, MOST_LINES)) {
    const { box } = transposed(candidate);
    const readings = [await readTurned(box, 270, image), await readTurned(box, 90, image)];
    const best = bestOf(readings, ({ words }) => meanConfidence(words))!;
    if (
      best.words.every(({ confidence }) => confidence >= SURE) &&
      best.words.some(({ text }) => /[\p{L}\d]{3}/u.test(text))
    )
      lines.push(best);
  }
  return lines;
}

/** The figure in the cell under a title follows it as closely as a word of a level line may. */
const partedAtGaps = ({ components, height }: LineCandidate): LineCandidate[] =>
  groupWhile(components, (a, b) => b.box[0] - a.box[2] < WIDEST_SPACE * height).flatMap(findLineCandidates);

const isWide = (box: Box): boolean => widthOf(box) > heightOf(box);

function isWord({ components, height }: LineCandidate, letterHeight: number): boolean {
  const gaps = components.slice(1).map(({ box }, index) => box[0] - components[index]!.box[2]);
  return (
    components.length >= FEWEST_LETTERS &&
    height > HEIGHT.least * letterHeight &&
    height < HEIGHT.most * letterHeight &&
    median(gaps) < WIDEST_LETTER_GAP * height
  );
}

async function readTurned(
  box: Box,
  angle: TurnedLine['angle'],
  { bitmap, languages }: InkedImage,
): Promise<TurnedLine> {
  const { bitmap: piece, y } = cutOut(bitmap, grown(box, 2), MARGIN);
  const { bitmap: level, back } = warp(piece, (-angle * Math.PI) / 180, 1);
  const words = (await recognise(level, languages, 'line')).flat().map((word): ReadWord => {
    const [, top, , bottom] = back(word.box);
    return { ...word, box: [box[0], top + y, box[2], bottom + y] };
  });
  return { angle, box, words };
}

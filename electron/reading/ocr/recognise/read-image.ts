import {
  areaOf,
  type Box,
  boxAround,
  centreY,
  grown,
  heightOf,
  holdsCentre,
  overlapArea,
  widthOf,
} from '../../../../shared/geometry.ts';
import type { Rule } from '../../model/page-content.ts';
import { sum } from '../../model/statistics.ts';
import { mendLines } from './mend-lines.ts';
import type { ReadLine, ReadWord } from '../engine/engine.ts';
import { meanConfidence, readPage } from '../engine/read-piece.ts';
import type { Components } from '../image/components.ts';
import { isUpright, outOfStrip } from '../image/resample.ts';
import { couldBeLetter } from '../image/survey.ts';
import type { InkedImage, PreparedImage } from '../prepare/straighten.ts';
import { withHandwriting } from './handwriting.ts';
import { readLeftovers } from './leftovers.ts';
import { withSigns, withStrikes } from './signs.ts';
import { readTurnedLines, type TurnedLine } from './turned-lines.ts';

/** In the prepared image's pixels. */
export interface ImageReading {
  lines: ReadLine[];
  turned: TurnedLine[];
  /** Without those that strike words out. */
  rules: Rule[];
  figures: Box[];
  /** Ink that looks like writing and gave no words. */
  skipped: Box[];
  /** Words that a pen wrote. */
  handwriting: Box[];
}

/** A word read more surely than this is kept wherever it stands. */
const SURE = 0.75;

/** Components for each character. Worn letters fall into pieces, but not into more. */
const MOST_PIECES = 1.5;

/** A doubtful word of this few characters, with this share of it inside a picture, is part of the picture. */
const IN_FIGURE = { length: 3, share: 0.9 };

/** In letter heights. A doubtful word that is smaller both ways is a speck. */
const LARGEST_SPECK = 0.6;

/** In letter heights. A mark this large both ways is a picture, a border or a drawing. */
const SMALLEST_FIGURE = 6;

/** The share of its box that a picture inks. Grids and the curves of charts ink less, and may have text inside. */
const LEAST_FIGURE_INK = 0.15;

/** The share of a large mark's box under sure words from which it is a border around text, and no picture. */
const FRAMED_TEXT = 0.05;

/** Tesseract's own reading of the whole image. */
export const readFirst = (
  { bitmap, blobs, letterHeight }: PreparedImage,
  languages: readonly string[],
): Promise<ReadLine[]> => readPage(bitmap, grown(boxAround(blobs.filter(couldBeLetter)), letterHeight), languages);

/** Adds the ink that Tesseract's own layout passed over to its first reading, `all`, and mends the result. */
export async function completeReading(all: readonly ReadLine[], image: InkedImage): Promise<ImageReading> {
  const { components, languages } = image;
  const figures = figuresOf(image, all.flat());
  const turned = await readTurnedLines(all.flat(), image);
  const isLevel = ({ box }: { box: Box }): boolean => !turned.some((line) => holdsCentre(grown(line.box, 2), box));
  const taken = [...figures, ...turned.map(({ box }) => box)];
  const kept = all
    .filter((line) => !isColumnOfCells(line, image))
    .map((line) =>
      line.filter((word) => isLevel(word) && !isDirt(word, image, figures) && !hidesInk(word, components)),
    );
  const { lines, skipped: passed } = await readLeftovers(image, components, kept, taken, languages);
  const lifted = [...turned, ...image.signs];
  const witness = image.witness && {
    ...image.witness,
    strips: image.witness.strips.filter(
      (strip) => !isUpright(strip) && !lifted.some(({ box }) => holdsCentre(box, outOfStrip(strip))),
    ),
  };
  const { lines: mended, unread } = await mendLines(lines, { ...image, witness });
  const heard = mended.flat();
  const skipped = [
    ...passed.filter(
      (box) => mayBeWriting(box, image) && sum(heard.map((word) => overlapArea(word.box, box))) < areaOf(box) / 2,
    ),
    ...unread.filter((box) => !passed.some((other) => holdsCentre(other, box))),
  ];
  const written = withHandwriting(mended, image);
  const struck = await withStrikes(written.lines, image);
  const rules = image.rules.filter(({ box }) => !struck.strikes.includes(box));
  return {
    lines: withSigns(struck.lines, image.signs.filter(isLevel)),
    turned,
    rules,
    figures,
    skipped,
    handwriting: written.boxes,
  };
}

/** In letter heights: a signature or a note by hand, which the detector may pass over. Grain and dashes are smaller. */
const SCRIBBLE = { height: 1.5, width: 5 };

const mayBeWriting = (box: Box, { witness, letterHeight }: InkedImage): boolean =>
  !witness ||
  (heightOf(box) >= SCRIBBLE.height * letterHeight && widthOf(box) >= SCRIBBLE.width * letterHeight) ||
  witness.strips.some((strip) => overlapArea(outOfStrip(strip), box) > 0);

/** Tesseract reads a narrow column of figures as one line on its side, whose baseline runs through its words' middles. */
function isColumnOfCells(line: ReadLine, { letterHeight }: PreparedImage): boolean {
  const runsDown = line.every(({ box, baseline }) => Math.abs(baseline - centreY(box)) <= 1);
  const isText = meanConfidence(line) >= SURE && line.some(({ text, inDictionary }) => inDictionary && text.length > 3);
  return runsDown && !isText && heightOf(boxAround(line)) > LARGEST_SPECK * letterHeight;
}

function figuresOf({ blobs, letterHeight }: PreparedImage, words: readonly ReadWord[]): Box[] {
  const textIn = (figure: Box): number =>
    sum(
      words.map(({ text, box, confidence }) =>
        confidence >= SURE && text.length > 1 && holdsCentre(figure, box) ? areaOf(box) : 0,
      ),
    );
  return blobs
    .filter(({ box }) => Math.min(widthOf(box), heightOf(box)) >= SMALLEST_FIGURE * letterHeight)
    .filter(({ box, area }) => area > LEAST_FIGURE_INK * areaOf(box))
    .map(({ box }) => box)
    .filter((box) => textIn(box) < FRAMED_TEXT * areaOf(box));
}

function isDirt(
  { text, box, confidence }: ReadWord,
  { letterHeight }: PreparedImage,
  figures: readonly Box[],
): boolean {
  if (confidence >= SURE) return false;
  // What is left of a rule.
  if (/^[-—_~=|]{2,}$/.test(text)) return true;
  const speck = Math.max(widthOf(box), heightOf(box)) < LARGEST_SPECK * letterHeight;
  return (
    speck ||
    (text.length <= IN_FIGURE.length &&
      figures.some((figure) => overlapArea(figure, box) > IN_FIGURE.share * areaOf(box)))
  );
}

/** A word over several rows, or a doubtful one over far more letters than it has, would keep them from being read. */
function hidesInk({ text, box, confidence }: ReadWord, components: Components): boolean {
  if (/\p{Lo}/u.test(text)) return false;
  const ink = components.within(box);
  const tallest = Math.max(...ink.map((blob) => heightOf(blob.box)));
  const letters = ink.filter((blob) => heightOf(blob.box) > tallest / 2);
  return (
    heightOf(boxAround(letters)) > 2 * tallest || (confidence < SURE && letters.length > MOST_PIECES * text.length + 1)
  );
}

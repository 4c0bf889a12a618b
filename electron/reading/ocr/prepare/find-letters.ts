// Where a photo shows writing, dark or light, on a desk whose grain also makes rows of marks.
import { areaOf, type Box, boxAround, grown, heightOf, widthOf } from '../../../../shared/geometry.ts';
import { type Bitmap, cutOut, shrunk, WHITE } from '../image/bitmap.ts';
import { type Blob, findBlobs } from '../image/blobs.ts';
import { evenLight } from '../image/even-light.ts';
import { histogramOf, levelAt, mapLevels } from '../image/levels.ts';
import { findLineCandidates, transposed } from '../image/line-candidates.ts';
import { couldBeLetter } from '../image/survey.ts';

/** In pixels along the longer side. Fewer loses small print. */
const SURVEYED_LENGTH = 1500;
/** A level after the light is evened. Lighter takes the grain of wood for ink. */
const INK = 170;
/** The median level around letters. A carpet's is darker. */
const CLEAR_GROUND = 230;
/** Fewer marks line up by chance. */
const FEWEST_LETTERS = 3;
/** In heights: a few letters that touch. Longer marks are streaks. */
const WIDEST_LETTER = 4;
/** Of its box. A scratch fills less. */
const LEAST_FILL = 0.2;

/** The boxes of the letters that stand in lines. `scale` is in pixels per point. */
export function findLetters(photo: Bitmap, scale: number): Box[] {
  const step = Math.ceil(Math.max(photo.width, photo.height) / SURVEYED_LENGTH);
  const positive = shrunk(photo, step);
  const negative = { ...positive, data: positive.data.slice() };
  mapLevels(negative, (level) => WHITE - level);
  return [positive, negative]
    .flatMap((bitmap) => {
      evenLight(bitmap, scale / step);
      const marks = findBlobs(bitmap, INK);
      const sideways = marks.map((mark) => ({ ...mark, ...transposed(mark) }));
      const lines = [...linesAmong(marks), ...linesAmong(sideways).map((line) => line.map(transposed))];
      return lines.filter((line) => standsClear(boxAround(line), bitmap)).flat();
    })
    .map(({ box }): Box => [step * box[0], step * box[1], step * box[2], step * box[3]]);
}

const isLetter = ({ box, area }: Blob): boolean =>
  widthOf(box) <= WIDEST_LETTER * heightOf(box) && area >= LEAST_FILL * areaOf(box);

const linesAmong = (marks: readonly Blob[]): Blob[][] =>
  findLineCandidates(marks.filter(couldBeLetter))
    .map(({ components }) => components.filter(isLetter))
    .filter(({ length }) => length >= FEWEST_LETTERS);

function standsClear(line: Box, bitmap: Bitmap): boolean {
  const around = grown(line, Math.min(widthOf(line), heightOf(line)) / 2);
  return levelAt(histogramOf(cutOut(bitmap, around, 0).bitmap), 0.5) >= CLEAR_GROUND;
}

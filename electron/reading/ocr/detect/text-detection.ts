// Whether a picture is worth reading. Photos, charts and logos cost no OCR.
import { areaOf, type Box, boxAround, heightOf, holdsCentre, widthOf } from '../../../../shared/geometry.ts';
import type { PageContent } from '../../model/page-content.ts';
import { sum } from '../../model/statistics.ts';
import { type Bitmap, cutOut, erase, WHITE } from '../image/bitmap.ts';
import { histogramOf, levelAt, shareBetween } from '../image/levels.ts';
import { type LineCandidate, transposed } from '../image/line-candidates.ts';
import { liftRules } from '../image/rules.ts';
import { type Survey, surveyInk } from '../image/survey.ts';
import { type Capture, drawView, type View } from '../prepare/capture.ts';

/** Pixels per inch: enough to tell lines of text from a photo. */
const DETECTION_DPI = 130;

/** Grey levels. Between these lie the grounds of photos and of dialog boxes. */
const GROUND = { darkest: 70, lightest: 220 };

/** In grey levels: how far from the ground a pixel is to count as a mark. Banded rows stay within it. */
const MARK_CONTRAST = 40;

/** In letters. A logo or a sign in a photo has fewer. */
const FEWEST_LETTERS = 50;

/**
 * A picture is mostly text if it meets one of these: the least share of it that lines of text cover, and the most
 * that other marks do. Looser takes in charts and screenshots; tighter misses tables.
 */
const KINDS_OF_TEXT = [
  { kind: 'prose, on any paper', cover: 0.2, other: 0.08, plainGround: false },
  { kind: 'a table with a grid or a dark head', cover: 0.095, other: 0.16, plainGround: true },
  { kind: 'an airy table', cover: 0.03, other: 0.015, plainGround: true },
];

/** For a roomy table with rules: the least share of the text within them, and the most that other components cover. */
const GRID = { inside: 0.7, other: 0.015 };

/** The share of all line candidates that are straight and of one size, in text. In a photo they wander. */
const LEAST_REGULAR = 0.75;

/** The share of a picture that is still grey after its light has been evened, from which it is a photo. */
const PHOTO_GREYS = 0.17;

export async function isMostlyText(view: View, { drawPictures }: PageContent): Promise<boolean> {
  const render: View['document']['render'] = async (page, request) =>
    (await drawPictures?.({ scale: request.scale, region: view.box })) ?? view.document.render(page, request);
  const { bitmap, fromPage } = await drawView({ ...view, document: { render } }, DETECTION_DPI);
  const levels = histogramOf(bitmap);
  const median = levelAt(levels, 0.5);
  if (shareBetween(levels, median - MARK_CONTRAST, median + MARK_CONTRAST) < 0.6) return false;
  const dark = median <= GROUND.darkest;
  if (dark) bitmap.data = bitmap.data.map((level) => WHITE - level);
  const ground = dark ? WHITE - median : median;
  for (const box of view.without ?? []) erase(bitmap, fromPage(box));

  const survey = surveyInk(bitmap);
  const lines = regularLines(survey);
  if (lettersIn(lines) < FEWEST_LETTERS || lines.length < LEAST_REGULAR * survey.lines.length) return false;
  const cover = sum(lines.map(({ box }) => areaOf(box))) / bitmap.data.length;
  for (const line of lines) erase(bitmap, survey.sideways ? transposed(line).box : line.box);
  const other = shareBetween(histogramOf(bitmap), 0, ground - MARK_CONTRAST);
  const plain = dark || ground >= GROUND.lightest;
  if (KINDS_OF_TEXT.some((kind) => cover >= kind.cover && other <= kind.other && (plain || !kind.plainGround))) {
    return true;
  }
  return plain && !survey.sideways && isTextInGrid(bitmap, survey, lines, ground);
}

/** A chart has a grid too, but its labels stand outside it, and its bars or curves are left when the grid is lifted. */
function isTextInGrid(rest: Bitmap, survey: Survey, lines: readonly LineCandidate[], ground: number): boolean {
  const grid = boxAround(liftRules(rest, survey.blobs, survey.threshold, survey.letterHeight));
  const inside = lines.filter(({ box }) => holdsCentre(grid, box));
  const other = shareBetween(histogramOf(rest), 0, ground - MARK_CONTRAST);
  return lettersIn(inside) >= GRID.inside * lettersIn(lines) && other <= GRID.other;
}

/** For a page that is one picture, in `box`. Any ink on paper may be writing, unless typed text explains the page. */
export function mayHoldWriting(seen: Capture, box: Box, hasTypedText: boolean): boolean {
  if (lettersIn(regularLines(seen)) >= FEWEST_LETTERS) return true;
  const levels = histogramOf(cutOut(seen.bitmap, seen.fromPage(box), 0).bitmap);
  if (shareBetween(levels, MARK_CONTRAST, WHITE - MARK_CONTRAST / 2) >= PHOTO_GREYS) return false;
  return (hasTypedText ? seen.lines : seen.blobs).length > 0;
}

const regularLines = ({ lines, letterHeight, skew }: Survey): LineCandidate[] =>
  lines.filter(
    ({ box, height }) =>
      height > 0.5 * letterHeight &&
      height < 2 * letterHeight &&
      heightOf(box) < 2.4 * height + Math.abs(skew) * widthOf(box),
  );

const lettersIn = (lines: readonly LineCandidate[]): number =>
  sum(lines.map(({ box, height }) => widthOf(box) / height));

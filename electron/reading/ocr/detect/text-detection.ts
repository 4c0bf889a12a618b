// Whether a picture is worth reading. Photos, charts and logos cost no OCR.
import {
  areaOf,
  type Box,
  boxAround,
  centreX,
  grown,
  heightOf,
  overlapY,
  widthOf,
} from '../../../../shared/geometry.ts';
import { groupWhile } from '../../model/sequences.ts';
import { countOf, sumOf } from '../../model/statistics.ts';
import { type Bitmap, cutOut, erase, WHITE } from '../image/bitmap.ts';
import type { Blob } from '../image/blobs.ts';
import { evenLight } from '../image/even-light.ts';
import { histogramOf, levelAt, mapLevels, shareBetween, stretchLevels } from '../image/levels.ts';
import { findLineCandidates, lettersIn, type LineCandidate, transposed } from '../image/line-candidates.ts';
import { couldBeLetter, type Survey, surveyInk } from '../image/survey.ts';
import type { Capture } from '../prepare/capture.ts';

export interface PictureText {
  /** `passage`: prose or a table. `lettering`: a few words and nothing else. */
  kind: 'passage' | 'lettering';
  lines: { box: Box; letters: number }[];
}

/** Grey levels. Between these lie the grounds of photos and of dialog boxes. */
const GROUND = { darkest: 70, lightest: 220 };

/** In grey levels: how far from the ground a pixel is to count as a mark. Banded rows stay within it. */
const MARK_CONTRAST = 40;

/** The share of a picture that is one even ground, behind prose; and that is even in patches, in a shaded table. */
const LEAST_GROUND = 0.6;

/** In grey levels. Neighbours on paper or in a cell differ by less, and in a photo by more. */
const SMOOTH = 2;

/** In letters. A logo or a sign in a photo has fewer, and so has a small table. */
const FEWEST_LETTERS = { passage: 50, table: 15 };

/**
 * A picture is mostly text if it meets one of these: the least share of it that lines of text cover, and the most
 * that other marks do. Looser takes in charts and screenshots; tighter misses tables.
 */
const KINDS_OF_TEXT = [
  { kind: 'prose, on any paper', cover: 0.2, other: 0.08, plainGround: false },
  { kind: 'a table with a grid or a dark head', cover: 0.095, other: 0.16, plainGround: true },
  { kind: 'an airy table', cover: 0.03, other: 0.015, plainGround: true },
];

/** A table's least rows, and the share of its letters that are in them. A chart's labels line up one way only. */
const GRID = { rows: 3, share: 0.6 };

/** In letter heights. A wider gap may part figures that are flush right from the text in the next cell. */
const WIDEST_SPACE = 0.7;

/** The most ink that is neither text nor rules, over the ink of the text. An emblem or a curve brings more. */
const MOST_OTHER_INK = 0.2;

/** The share of all line candidates that are straight and of one size, in text. In a photo they wander. */
const LEAST_REGULAR = 0.75;

/** The share of a picture that is still grey after its light has been evened, from which it is a photo. */
const PHOTO_GREYS = 0.17;

/** In points. Larger shapes in a row are a drawing, or the name in a logo. */
const TALLEST_LETTER = 20;

/** The share of a picture's width that a band of shading or a rule spans at least. */
const NARROWEST_BAND = 0.25;

/** A picture with this share of one ground has no shading to even out. */
const UNSHADED = 0.92;

/** `scale` is in pixels per point. The bitmap is spoilt. */
export function detectText(bitmap: Bitmap, scale: number): PictureText | undefined {
  let ground = groundOf(bitmap);
  if (ground.level <= GROUND.darkest) {
    mapLevels(bitmap, (level) => WHITE - level);
    ground = groundOf(bitmap);
  }
  const hasGround = ground.share >= LEAST_GROUND;
  const { smooth, edges } = textureOf(bitmap);
  if (edges === 0 || (smooth < LEAST_GROUND && !hasGround)) return undefined;

  const flat = { ...bitmap, data: bitmap.data.slice() };
  if (ground.share < UNSHADED || ground.level < GROUND.lightest) evenLight(flat, scale);
  stretchLevels(flat);
  const survey = surveyInk(flat);
  const lines = regularLines(survey);
  const boxes = lines.map((line) => (survey.sideways ? transposed(line) : line).box);
  if (hasGround && isPassage(bitmap, survey, boxes, ground.level)) {
    return { kind: 'passage', lines: lines.map((line, i) => ({ box: boxes[i]!, letters: lettersIn([line]) })) };
  }

  const phrases = phrasesOf(survey).filter(({ height }) => height <= TALLEST_LETTER * scale);
  const found = phrases.map((phrase) => ({
    box: phrase.box,
    letters: Math.max(phrase.components.length, lettersIn([phrase])),
  }));
  const linesUp = isGrid(phrases) || isGrid(phrases.flatMap(cellsOf));
  if (linesUp && isTableInk(phrases, survey, flat.width)) return { kind: 'passage', lines: found };
  return hasGround && isLettering(phrases, bitmap, ground.level) ? { kind: 'lettering', lines: found } : undefined;
}

function groundOf(bitmap: Bitmap): { level: number; share: number } {
  const levels = histogramOf(bitmap);
  const level = levelAt(levels, 0.5);
  return { level, share: shareBetween(levels, level - MARK_CONTRAST, level + MARK_CONTRAST) };
}

/** From every third row: the share of pixels that are like their neighbour, and the count of sharp edges. */
function textureOf({ data, width, height }: Bitmap): { smooth: number; edges: number } {
  let [smooth, edges, all] = [0, 0, 0];
  for (let y = 1; y < height; y += 3) {
    for (let at = y * width + 2, end = (y + 1) * width; at < end; at++) {
      const step = Math.abs(data[at]! - data[at - 2]!);
      if (step <= SMOOTH) smooth++;
      else if (step >= MARK_CONTRAST / 2) edges++;
    }
    all += width - 2;
  }
  return { smooth: smooth / Math.max(1, all), edges };
}

function isPassage(bitmap: Bitmap, survey: Survey, boxes: readonly Box[], ground: number): boolean {
  const lines = regularLines(survey);
  if (lettersIn(lines) < FEWEST_LETTERS.passage || lines.length < LEAST_REGULAR * survey.lines.length) return false;
  const cover = sumOf(boxes, areaOf) / bitmap.data.length;
  const other = marksIn(without(bitmap, boxes), ground);
  const plain = ground >= GROUND.lightest;
  return KINDS_OF_TEXT.some((kind) => cover >= kind.cover && other <= kind.other && (plain || !kind.plainGround));
}

function without(bitmap: Bitmap, boxes: readonly Box[]): Bitmap {
  const rest = { ...bitmap, data: bitmap.data.slice() };
  for (const box of boxes) erase(rest, box);
  return rest;
}

const marksIn = (bitmap: Bitmap, ground: number): number =>
  shareBetween(histogramOf(bitmap), 0, ground - MARK_CONTRAST);

/** Lines of any length, down to the single digit in a cell. */
function phrasesOf({ blobs, letterHeight }: Survey): LineCandidate<Blob>[] {
  const candidates = findLineCandidates(blobs.filter(couldBeLetter));
  const usual = letterHeight || candidates.toSorted((a, b) => widthOf(b.box) - widthOf(a.box))[0]?.height || 0;
  return candidates.filter((candidate) => isRegular(candidate, usual, 0));
}

const cellsOf = ({ components, height }: LineCandidate): LineCandidate[] =>
  groupWhile(components, (a, b) => b.box[0] - a.box[2] <= WIDEST_SPACE * height).map((own) => ({
    components: own,
    box: boxAround(own),
    height,
  }));

/** Whether most of the text lines up both with text beside it and with text above or below. */
function isGrid(phrases: readonly LineCandidate[]): boolean {
  if (lettersIn(phrases) < FEWEST_LETTERS.table) return false;
  const alike = (a: LineCandidate, side: (box: Box) => number): number =>
    countOf(phrases, (b) => Math.abs(side(a.box) - side(b.box)) <= a.height / 2);
  const inColumn = phrases.filter((phrase) =>
    [(box: Box) => box[0], (box: Box) => box[2], centreX].some((side) => alike(phrase, side) >= GRID.rows),
  );
  const cells = inColumn.filter((a) => inColumn.some((b) => b !== a && overlapY(a.box, b.box) > a.height / 2));
  return cells.length >= 2 * GRID.rows && cells.length >= GRID.share * phrases.length;
}

/** Whether the ink outside the phrases is little but rules and bands. */
function isTableInk(phrases: readonly LineCandidate<Blob>[], { blobs }: Survey, width: number): boolean {
  const letters = new Set(phrases.flatMap(({ components }) => components));
  const { height } = phrases[0]!;
  const marks = blobs.filter((blob) => !letters.has(blob) && widthOf(blob.box) >= height / 2);
  // Pale seams cut a dark head into its cells.
  const bandOf = ({ box }: Blob): string => `${Math.round(box[1] / height)} ${Math.round(box[3] / height)}`;
  const other = [...Map.groupBy(marks, bandOf).values()]
    .filter((band) => sumOf(band, ({ box }) => (widthOf(box) > 3 * height ? widthOf(box) : 0)) < NARROWEST_BAND * width)
    .flat();
  return sumOf(other, ({ area }) => area) <= MOST_OTHER_INK * sumOf([...letters], ({ area }) => area);
}

/** Whether the phrases are rows of letters rather than scattered marks, and little else is there. */
function isLettering(phrases: readonly LineCandidate[], bitmap: Bitmap, ground: number): boolean {
  const lone = countOf(phrases, ({ components }) => components.length === 1);
  if (phrases.length === 0 || (phrases.length > 1 && lone > phrases.length / 2)) return false;
  const withDots = phrases.map(({ box, height }) => grown(box, height / 2));
  const other = marksIn(without(bitmap, withDots), ground);
  return other <= MOST_OTHER_INK * (marksIn(bitmap, ground) - other);
}

/** For a page that is one picture, in `box`. Any ink on paper may be writing, unless typed text explains the page. */
export function mayHoldWriting(seen: Capture, box: Box, hasTypedText: boolean): boolean {
  if (lettersIn(regularLines(seen)) >= FEWEST_LETTERS.passage) return true;
  const levels = histogramOf(cutOut(seen.bitmap, seen.fromPage(box), 0).bitmap);
  if (shareBetween(levels, MARK_CONTRAST, WHITE - MARK_CONTRAST / 2) >= PHOTO_GREYS) return false;
  return (hasTypedText ? seen.lines : seen.blobs).length > 0;
}

/** The least share of greys in a photo. Handwriting on paper has fewer. */
const FEWEST_GREYS = 0.04;

export const hasGreys = ({ bitmap }: Capture): boolean =>
  shareBetween(histogramOf(bitmap), MARK_CONTRAST, WHITE - MARK_CONTRAST / 2) >= FEWEST_GREYS;

/** The share of a scanned sheet that specks and the shadow of an edge may cover. */
const MOST_DIRT = 0.02;

export const isBlank = ({ bitmap }: Capture): boolean => marksIn(bitmap, WHITE) <= MOST_DIRT;

/** In heights of the picture's usual letter, and in the line's own: from small print to a heading, with its descenders. */
const REGULAR = { least: 0.5, most: 2, box: 2.4 };

const isRegular = ({ box, height }: LineCandidate, usual: number, skew: number): boolean =>
  height > REGULAR.least * usual &&
  height < REGULAR.most * usual &&
  heightOf(box) < REGULAR.box * height + Math.abs(skew) * widthOf(box);

const regularLines = ({ lines, letterHeight, skew }: Survey): LineCandidate[] =>
  lines.filter((line) => isRegular(line, letterHeight, skew));

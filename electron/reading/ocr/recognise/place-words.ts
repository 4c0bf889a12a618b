// Gives OCR words what layout expects of glyphs: a steady size and baseline, a weight, and a box one em high.
import { type Box, centreX, widthOf } from '../../../../shared/geometry.ts';
import type { PlacedWord } from '../../model/page-words.ts';
import { median } from '../../model/statistics.ts';
import type { ReadLine, ReadWord } from '../engine/engine.ts';
import { pixelsOf } from '../image/bitmap.ts';
import type { PreparedImage } from '../prepare/straighten.ts';
import type { TurnedLine } from './turned-lines.ts';

/** In ems, above the baseline, in a typical face. */
const RISE = { tall: 0.7, short: 0.47, square: 0.85 };

/** In ems: the part of a word's box above its baseline, as for glyphs. */
const ASCENT = 0.8;

/** Of the line's usual space. A wider gap is a gutter, unless it follows a stop. */
const LOOSEST_SPACE = 1.6;

/** Lines within this ratio of a commoner size are measured differently, not set differently. */
const SAME_SIZE = 1.13;

/** Stroke width against the page's usual. Lower makes dark patches of a scan bold. */
const BOLD_STROKE = 1.28;

/** In ems. Tesseract reads Chinese and Japanese as many short words with no space between. */
const NARROWEST_SPACE = 0.5;

/** In ems: a space that layout never doubts, and the widest that running text has. */
const PLAIN_SPACE = 0.5;
const WIDEST_SPACE = 2;

/** Lower-case words in a line. A row of a table seldom has as many. */
const FEWEST_PROSE_WORDS = 4;

/** Tesseract puts one after each virama that ends an Indic word. */
const NEEDLESS_NON_JOINER = /\u200c(?![\p{L}\p{M}])/gu;

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\u3000-\u303f\uff00-\uffef]/u;

const PLAIN = { bold: false, italic: false, monospace: false, font: '', colour: 0, origin: 'ocr' } as const;

/** The result is in points, in the prepared image's frame. */
export function placeWords(lines: readonly ReadLine[], prepared: PreparedImage): PlacedWord[] {
  // A sign that stands alone says nothing of its size.
  const usual = median(lines.map(sizeOf).filter(Boolean)) || prepared.letterHeight / RISE.short;
  const sizes = steadied(
    lines.map((line) => sizeOf(line) || usual),
    lines.map((line) => line.length),
  );
  const strokes = lines.map((line) => line.map(({ box }) => strokeWidth(prepared, box)));
  const [usualStroke, usualSize] = [
    median(strokes.flat()),
    median(lines.flatMap((line, i) => line.map(() => sizes[i]!))),
  ];
  let order = 0;
  return lines.flatMap((line, index) => {
    const size = sizes[index]! / prepared.scale;
    const boldStroke = BOLD_STROKE * usualStroke * Math.max(1, sizes[index]! / usualSize);
    const monospace = isTypewritten(line, sizes[index]!);
    const bold = median(strokes[index]!) >= boldStroke;
    return line.map((word, at): PlacedWord => {
      const baseline = word.baseline / prepared.scale;
      return {
        ...PLAIN,
        text: word.text.trim().replace(NEEDLESS_NON_JOINER, '').normalize('NFC'),
        box: [
          word.box[0] / prepared.scale,
          baseline - ASCENT * size,
          rightEdge(line, at, sizes[index]!) / prepared.scale,
          baseline + (1 - ASCENT) * size,
        ],
        ...(joins(line[at - 1], word, sizes[index]!) && { before: '' }),
        confidence: word.confidence,
        inDictionary: word.inDictionary,
        ...(word.struck && { struck: true }),
        ...(word.alternative !== undefined && { alternative: word.alternative }),
        baseline,
        size,
        angle: 0,
        bold,
        monospace,
        order: order++,
      };
    });
  });
}

/** They take the size of the page's text, since a turned line has too few letters to tell its own. */
export function withTurnedWords(level: PlacedWord[], lines: readonly TurnedLine[], scale: number): PlacedWord[] {
  const usual = median(level.map(({ size }) => size));
  const turned = lines.flatMap(({ angle, words }) =>
    words.map(({ text, box, confidence, alternative }): Omit<PlacedWord, 'order'> => {
      const [left, top, right, bottom] = [box[0] / scale, box[1] / scale, box[2] / scale, box[3] / scale];
      const size = usual || right - left;
      const baseline = angle === 270 ? right : left;
      return { ...PLAIN, text, box: [left, top, right, bottom], confidence, alternative, baseline, size, angle };
    }),
  );
  return [...level, ...turned.map((word, index) => ({ ...word, order: level.length + index }))];
}

/**
 * Old print has spaces of an em and more, after stops and in loose lines. Layout would take them for gutters,
 * so a word of running text reaches across most of one.
 */
function rightEdge(line: ReadLine, at: number, size: number): number {
  const [{ box, text }, next] = [line[at]!, line[at + 1]];
  const gap = next ? (next.box[0] - box[2]) / size : 0;
  if (gap <= PLAIN_SPACE || gap > WIDEST_SPACE) return box[2];
  if (line.filter((word) => /^\p{Ll}{2}/u.test(word.text)).length < FEWEST_PROSE_WORDS) return box[2];
  const usual = median(line.slice(1).map((word, i) => word.box[0] - line[i]!.box[2])) / size;
  const isSpace = /[.,;:!?][”’"')]?$/.test(text) || gap < LOOSEST_SPACE * usual;
  return isSpace ? box[2] + (gap - PLAIN_SPACE) * size : box[2];
}

/** In ems: the least pitch of a typewriter. And in pitches: how far a word's middle may lie off it. */
const PITCH = { least: 0.5, error: 0.4 };

/** Whether the middles of a line's words lie where one width for every character and space puts them. */
function isTypewritten(line: ReadLine, size: number): boolean {
  const steps = line.slice(1).map((word, i) => ({
    length: centreX(word.box) - centreX(line[i]!.box),
    characters: (word.text.length + line[i]!.text.length) / 2 + 1,
    space: word.box[0] - line[i]!.box[2],
  }));
  const pitch = median(steps.map(({ length, characters }) => length / characters));
  const fits = steps.filter(
    ({ length, characters, space }) => Math.abs(length / pitch - characters) <= PITCH.error && space >= pitch,
  );
  return pitch >= PITCH.least * size && fits.length > steps.length / 2 && steps.some(({ space }) => space < 2 * pitch);
}

const joins = (last: ReadWord | undefined, word: ReadWord, size: number): boolean =>
  last !== undefined &&
  UNSPACED.test(last.text.at(-1)!) &&
  UNSPACED.test(word.text[0]!) &&
  word.box[0] - last.box[2] < NARROWEST_SPACE * size;

/** From the words with tall letters if there are any, since x-heights differ more between faces. */
function sizeOf(line: ReadLine): number {
  const sizeBy = (letters: RegExp, rise: number): number =>
    median(
      line.filter(({ text }) => letters.test(text)).map(({ box, baseline }) => Math.max(0, baseline - box[1]) / rise),
    );
  return sizeBy(/\p{Lo}/u, RISE.square) || sizeBy(/[\p{Lu}\p{N}bdfhkl]/u, RISE.tall) || sizeBy(/\p{L}/u, RISE.short);
}

/** Moves each size to the commonest size near it. */
function steadied(sizes: readonly number[], weights: readonly number[]): number[] {
  const result = [...sizes];
  let left = [...sizes.keys()];
  while (left.length > 0) {
    const pool = left;
    const near = (size: number, ratio: number): number[] =>
      pool.filter((i) => sizes[i]! <= size * ratio && sizes[i]! >= size / ratio);
    const support = pool.map((i) => near(sizes[i]!, Math.sqrt(SAME_SIZE)).reduce((total, j) => total + weights[j]!, 0));
    const centre = sizes[pool[support.indexOf(Math.max(...support))]!]!;
    const members = new Set(near(centre, SAME_SIZE));
    const size = median([...members].map((i) => sizes[i]!));
    for (const i of members) result[i] = size;
    left = pool.filter((i) => !members.has(i));
  }
  return result;
}

/** Twice the ink's area over its outline. */
function strokeWidth({ bitmap, threshold }: PreparedImage, box: Box): number {
  if (widthOf(box) <= 0) return 0;
  const { data, width } = bitmap;
  const [x0, y0, x1, y1] = pixelsOf(bitmap, box);
  let [area, edges] = [0, 0];
  for (let y = Math.max(1, y0); y < y1; y++) {
    for (let at = y * width + x0; at < y * width + x1; at++) {
      if (data[at]! >= threshold) continue;
      area++;
      if (data[at - 1]! >= threshold) edges++;
      if (data[at - width]! >= threshold) edges++;
    }
  }
  return area / Math.max(1, edges);
}

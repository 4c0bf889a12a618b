// The figures of a column are written alike, and the amounts of a page have one decimal separator.
import { centreX, overlapX } from '../../../../shared/geometry.ts';
import { groupWhile } from '../../model/sequences.ts';
import { commonest, median, shareOf } from '../../model/statistics.ts';
import type { ReadLine, ReadWord } from '../engine/engine.ts';
import { readComponents } from '../engine/read-piece.ts';
import type { InkedImage } from '../prepare/straighten.ts';
import { AMOUNT, heldToInk, tallIn } from './number-ink.ts';
import { DISPUTED, RESTORED } from './confidences.ts';

/** Fewer figures set no format. */
const SHORTEST_COLUMN = 4;

/** The share of a column that must be written one way for the rest to be held to it. */
const USUAL = 0.7;

/** In letter heights: how far the edges of a column's figures stray. */
const RAGGEDNESS = 0.7;

/** In digit heights: how much wider than the others a gap between digits is, where a stop has faded from it. */
const FADED_STOP = 0.2;

/** In characters. A longer word among figures is a label. */
const LONGEST_MISREAD_FIGURE = 3;

/** Digits between the separators of thousands. */
const GROUP = 3;

const DIGITS = /\d+(?:[.,]\d+)*/;

const numberIn = ({ text }: ReadWord): string => DIGITS.exec(text)?.[0] ?? '';

/** The last separator and the digits after it, as in `.00`. */
const endingOf = (word: ReadWord): string => /[.,]\d+$/.exec(numberIn(word))?.[0].replace(/\d/g, '0') ?? '';

export async function heldToColumns(lines: readonly ReadLine[], image: InkedImage): Promise<ReadLine[]> {
  const words = lines.flat();
  const point = decimalSeparatorOf(words);
  const cents = words.map(endingOf).filter((ending) => ending.length === '.00'.length);
  const hasPoints = cents.length > SHORTEST_COLUMN && shareOf(cents, (ending) => ending === '.00') >= USUAL;
  const mended = new Map(words.map((word) => [word, withSeparators(withCents(word, hasPoints), point)]));
  for (const column of columnsOf(words, image.letterHeight)) {
    const figures = column.map((word) => mended.get(word)!).filter(({ text }) => AMOUNT.test(text));
    if (figures.length < SHORTEST_COLUMN || figures.length < USUAL * column.length) continue;
    const ending = commonest(figures, endingOf, () => 1)!;
    const isFormat = ending !== '' && shareOf(figures, (word) => endingOf(word) === ending) >= USUAL;
    for (const [row, original] of column.entries()) {
      const word = mended.get(original)!;
      if (hasLoneUnit(word, figures)) mended.set(original, { ...word, confidence: DISPUTED });
      else if (AMOUNT.test(word.text)) mended.set(original, isFormat ? heldToEnding(word, ending, image) : word);
      else if (row > 0 && isMisreadFigure(word, lines)) mended.set(original, await asFigure(word, image));
    }
  }
  return lines.map((line) => line.map((word) => mended.get(word)!));
}

/** Words that end at one place, from the top down. */
function columnsOf(words: readonly ReadWord[], letterHeight: number): ReadWord[][] {
  const candidates = words.filter(({ text }) => /\d/.test(text) || text.length <= LONGEST_MISREAD_FIGURE);
  return groupWhile(
    candidates.sort((a, b) => a.box[2] - b.box[2]),
    (last, word, [first]) =>
      word.box[2] - last.box[2] <= (RAGGEDNESS * letterHeight) / 2 &&
      word.box[2] - first.box[2] <= 2 * RAGGEDNESS * letterHeight,
  ).map((column) => column.sort((a, b) => a.box[1] - b.box[1]));
}

/** From the amounts that have both separators, if they agree. */
function decimalSeparatorOf(words: readonly ReadWord[]): string | undefined {
  const points = words.flatMap(
    (word) => /^\d{1,3}([.,])(?:\d{3}\1)*\d{3}(?!\1)([.,])\d\d$/.exec(numberIn(word))?.[2] ?? [],
  );
  const point = commonest(
    points,
    (one) => one,
    () => 1,
  );
  return shareOf(points, (one) => one === point) >= USUAL ? point : undefined;
}

/** Where a page's amounts have points, 17,50 is one too. The other way round it might be a clause or a time. */
const withCents = (word: ReadWord, hasPoints: boolean): ReadWord =>
  hasPoints && AMOUNT.test(word.text) && /^\d+,\d\d$/.test(numberIn(word))
    ? rewritten(word, numberIn(word).replace(',', '.'))
    : word;

/** 1.050.82 is no number. Only separators change. */
function withSeparators(word: ReadWord, usual: string | undefined): ReadWord {
  const number = numberIn(word);
  if (!AMOUNT.test(word.text) || !/^\d{1,3}(?:[.,]\d{3})+[.,]\d\d$/.test(number)) return word;
  const point = usual ?? number.at(-GROUP)!;
  const written = number.replace(/[.,]/g, point === '.' ? ',' : '.').replace(/.(?=\d\d$)/, point);
  if (written === number) return word;
  // With nothing to show that it is an amount, it may be a reference or a telephone number.
  return usual || /\p{Sc}/u.test(word.text) ? rewritten(word, written) : { ...word, confidence: DISPUTED };
}

/** A dispute over digits stays. */
const rewritten = (word: ReadWord, number: string): ReadWord => ({
  ...word,
  text: word.text.replace(DIGITS, number),
  confidence: Math.min(word.confidence, RESTORED),
});

function heldToEnding(word: ReadWord, ending: string, { components }: InkedImage): ReadWord {
  const [number, own, places] = [numberIn(word), endingOf(word), ending.length - 1];
  if (own === ending) return word;
  if (own.length === ending.length) {
    const written = rewritten(word, number.slice(0, -ending.length) + ending[0] + number.slice(-places));
    // 1.250 among thousands may be a rate, so a point that is plainly one stays.
    const inkAllows = heldToInk(written.text, components.within(word.box)) === written.text;
    return places !== GROUP || inkAllows ? written : { ...word, confidence: DISPUTED };
  }
  const digits = tallIn(components.within(word.box));
  if (number !== word.text.replace(/^-/, '') || !new RegExp(`\\d{${places + 1}}$`).test(number)) return word;
  const gaps = digits.slice(1).map((box, i) => centreX(box) - centreX(digits[i]!));
  const [gap, height] = [gaps.at(-places) ?? 0, digits[0] ? digits[0][3] - digits[0][1] : 0];
  const others = gaps.toSpliced(gaps.length - places, 1);
  const hasRoom = others.length > 0 && gap - median(others) >= FADED_STOP * height;
  return hasRoom ? rewritten(word, number.slice(0, -places) + ending[0] + number.slice(-places)) : word;
}

/** No other figure of the column has a unit, and this one's is what a 1, a 0 or two of them are taken for. */
const hasLoneUnit = (word: ReadWord, figures: readonly ReadWord[]): boolean =>
  /^\d+[mnlIioO]$/.test(word.text) && figures.every((other) => other === word || !/\p{L}/u.test(other.text));

/** A cell of its own that is no word, or is made of the letters that digits are taken for. */
const isMisreadFigure = (word: ReadWord, lines: readonly ReadLine[]): boolean =>
  /[\p{L}\d|\ufffd]/u.test(word.text) &&
  !/\p{Lo}/u.test(word.text) &&
  (/^[\d|lIiOoSsBZz]+\.?$/.test(word.text) || word.confidence < RESTORED) &&
  !lines.some(
    (line) =>
      line.includes(word) &&
      line.some((other) => other !== word && overlapX(other.box, word.box) > word.box[1] - word.box[3]),
  );

async function asFigure(word: ReadWord, image: InkedImage): Promise<ReadWord> {
  const ink = image.components.within(word.box);
  const [read, more] = await readComponents(image.bitmap, ink, image.languages, { digitsOnly: true });
  if (!read || more || !AMOUNT.test(read.text)) return { ...word, confidence: Math.min(word.confidence, DISPUTED) };
  const isConfirmed = read.text === word.alternative || read.confidence >= RESTORED;
  return {
    ...word,
    text: read.text,
    confidence: isConfirmed ? RESTORED : DISPUTED,
    alternative: /[\p{L}\d]/u.test(word.text) ? word.text : undefined,
  };
}

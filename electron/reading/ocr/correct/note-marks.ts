// Tesseract reads raised characters as %, ®, a quotation mark or more digits: 85,000¹ becomes 85,0001.
import { boxAround, heightOf, widthOf } from '../../../../shared/geometry.ts';
import { median } from '../../model/statistics.ts';
import type { ReadLine, ReadWord } from '../engine/engine.ts';
import { readComponents } from '../engine/read-piece.ts';
import type { Blob } from '../image/blobs.ts';
import type { InkedImage } from '../prepare/straighten.ts';
import { DISPUTED, RESTORED } from './confidences.ts';
import { withStopsOfInk } from './number-ink.ts';

/** In heights of the line's tall letters. Quotation marks and degree signs are raised as far, and are shorter. */
const RAISED = { foot: 0.28, height: 0.52 };

/** Less sure than this, raised ink is taken to be the sign that it was read as. */
const LEAST_CONFIDENCE = 0.6;

/** In components. */
const LONGEST_MARK = 3;

/** Width over height of st, nd, rd or th. */
const NARROWEST_ENDING = 0.8;

/** Height over width, from which a raised stroke can be nothing but a 1. */
const SLENDER_ONE = 1.8;

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** A number, a bracket or a unit, which a plain digit would fuse with. */
const TAKES_SUPERSCRIPT = /(?:[\d)\]][.,]?|(?<!\p{L})\p{L}{1,2})$/u;

export async function withNoteMarks(line: ReadLine, image: InkedImage): Promise<ReadLine> {
  const tall = line.filter(({ text }) => /[\p{Lu}bdfhkl]|\d\d/u.test(text));
  const rise = median(tall.map(({ baseline, box }) => baseline - box[1])) || image.letterHeight;
  const words: ReadLine = [];
  for (const [index, word] of line.entries()) {
    const mark = index === 0 && line[1] && (await asLoneMark(word, line[1].baseline, rise, image));
    const raised = mark ? [mark] : await withRaisedPart(word, rise, image);
    words.push(...(raised ?? [await withSubscripts(word, rise, image)]));
  }
  return words;
}

/**
 * Reads a word's raised part apart from the rest: a note's number, a power, or the ending of an ordinal.
 * `rise` is the height of the line's tall letters. Gives nothing if the word has no such part.
 */
async function withRaisedPart(word: ReadWord, rise: number, image: InkedImage): Promise<ReadWord[] | undefined> {
  if (/\p{Lo}/u.test(word.text)) return undefined;
  const ink = image.components.within(word.box);
  if (ink.length === 0) return undefined;
  const isLifted = ({ box }: Blob): boolean =>
    word.baseline - box[3] >= RAISED.foot * rise && widthOf(box) < 2 * heightOf(box);
  const isRaised = (blob: Blob): boolean => isLifted(blob) && heightOf(blob.box) >= RAISED.height * rise;
  const stop = /.[.,;:]$/.test(word.text) && !isLifted(ink.at(-1)!) ? word.text.at(-1)! : '';
  const body = stop ? ink.slice(0, -1) : ink;

  const leading = body.slice(
    0,
    Math.max(
      0,
      body.findIndex((blob) => !isRaised(blob)),
    ),
  );
  if (leading.length > 0 && /^\P{L}{0,3}\p{Lu}\p{Ll}/u.test(word.text))
    return partedFromMark(word, leading, ink, image);

  const isOrdinal = /^\d/.test(word.text);
  const raised = body.slice(
    body.findLastIndex((blob) => !(isOrdinal ? isLifted(blob) && heightOf(blob.box) > rise / 3 : isRaised(blob))) + 1,
  );
  const base = body.slice(0, body.length - raised.length);
  if (raised.length === 0 || raised.length > LONGEST_MARK || base.length === 0) return undefined;
  // The upper ring of a per cent sign lies over its stroke.
  if (raised[0]!.box[0] < base.at(-1)!.box[2] - rise / 4) return undefined;
  // Tesseract's baseline may run under the whole word.
  if (Math.max(...base.map(({ box }) => box[3])) - raised[0]!.box[3] < (RAISED.foot * rise) / 2) return undefined;
  const stem = await readPiece(word, base, image);
  const mark = stem && (await readMark(stem.text, raised, raised.every(isRaised), image));
  if (!stem || !mark) {
    const mayHaveFused = /\d\d[.,;:]?$/.test(word.text) && raised.some(isRaised);
    return mayHaveFused ? [{ ...word, confidence: DISPUTED }] : undefined;
  }
  const { text, confidence } = withStopsOfInk(stem, image.components);
  return [{ ...word, text: text + mark.text + stop, confidence: Math.min(confidence, mark.confidence) }];
}

async function readPiece(
  word: ReadWord,
  ink: readonly Blob[],
  { bitmap, languages }: InkedImage,
): Promise<ReadWord | undefined> {
  const parts = await readComponents(bitmap, ink, languages);
  if (parts.length === 0) return undefined;
  const text = parts.map((part) => part.text).join('');
  return { ...word, text, box: boxAround(ink), confidence: Math.min(...parts.map(({ confidence }) => confidence)) };
}

type Mark = Pick<ReadWord, 'text' | 'confidence'>;

async function readMark(
  stem: string,
  raised: readonly Blob[],
  isTall: boolean,
  image: InkedImage,
): Promise<Mark | undefined> {
  const number = isTall ? await readNumber(raised, image) : undefined;
  if (number) {
    const text = TAKES_SUPERSCRIPT.test(stem)
      ? number.text.replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)]!)
      : number.text;
    return { ...number, text };
  }
  // Two small letters after a number can only be its English ending.
  const box = boxAround(raised);
  const isEnding =
    /^\d+$/.test(stem) &&
    image.languages.includes('eng') &&
    widthOf(box) > NARROWEST_ENDING * heightOf(box) &&
    raised.length <= 2;
  if (!isEnding) return undefined;
  const ending = /1\d$/.test(stem) ? 'th' : (['st', 'nd', 'rd'][Number(stem.at(-1)) - 1] ?? 'th');
  const [read] = await readComponents(image.bitmap, raised, image.languages, { widening: 1.3 });
  return read && /\p{L}/u.test(read.text) ? { text: ending, confidence: RESTORED } : undefined;
}

async function readNumber(raised: readonly Blob[], { bitmap, languages }: InkedImage): Promise<Mark | undefined> {
  for (const variation of [{}, { widening: 1.3 }]) {
    const [read, ...more] = await readComponents(bitmap, raised, languages, variation);
    // A small 1 has lost its flag, or its flag is all that Tesseract sees.
    const text = read?.text.replace(/[lI|!\]]/g, '1') ?? '';
    if (!read || more.length > 0 || !/^\d+$/.test(text) || text.length < raised.length) continue;
    if (text !== read.text) return { text, confidence: RESTORED };
    if (read.confidence >= LEAST_CONFIDENCE) return { text, confidence: Math.max(read.confidence, RESTORED) };
  }
  const isStroke = raised.length === 1 && heightOf(raised[0]!.box) >= SLENDER_ONE * widthOf(raised[0]!.box);
  return isStroke ? { text: '1', confidence: DISPUTED } : undefined;
}

/** The number that starts a footnote. */
async function partedFromMark(
  word: ReadWord,
  raised: Blob[],
  ink: Blob[],
  image: InkedImage,
): Promise<ReadWord[] | undefined> {
  const mark = await readNumber(raised, image);
  const rest = mark && (await readPiece(word, ink.slice(raised.length), image));
  return rest && [{ ...word, ...mark, box: boxAround(raised), isMark: true }, rest];
}

/** The same, where a space follows it and it was read as a word: `!`, `'` or `*`. */
async function asLoneMark(
  word: ReadWord,
  baseline: number,
  rise: number,
  image: InkedImage,
): Promise<ReadWord | undefined> {
  const ink = image.components.within(word.box);
  const isRaised = ({ box }: Blob): boolean =>
    baseline - box[3] >= RAISED.foot * rise && heightOf(box) >= RAISED.height * rise;
  const mark = ink.length > 0 && ink.length <= LONGEST_MARK && ink.every(isRaised) && (await readNumber(ink, image));
  return mark ? { ...word, ...mark, baseline, isMark: true } : undefined;
}

/** In heights of the line's tall letters: how far a subscript's foot lies below the baseline, and its least width. */
const LOWERED = { foot: 0.1, width: 0.28 };

/** Tesseract reads the 2 of CO₂ as a comma. It comes out plain, as in typed text. */
async function withSubscripts(word: ReadWord, rise: number, image: InkedImage): Promise<ReadWord> {
  const misread = /(?<=\p{Lu}\p{Ll}?)[,;.]/gu;
  const places = word.text.match(misread)?.length ?? 0;
  if (places === 0) return word;
  const [left, top, right, bottom] = word.box;
  const lowered = image.components
    .within([left, top, right, Math.max(bottom, word.baseline + rise / 2)])
    .filter(
      ({ box }) =>
        box[3] - word.baseline >= LOWERED.foot * rise &&
        word.baseline - box[1] < RAISED.height * rise &&
        heightOf(box) >= RAISED.height * rise &&
        widthOf(box) >= LOWERED.width * rise,
    );
  const digits: string[] = [];
  for (const blob of lowered) {
    const read = await readNumber([blob], image);
    if (read) digits.push(read.text);
  }
  if (digits.length === 0 || digits.length > places) return word;
  return { ...word, text: word.text.replace(misread, (stop) => digits.shift() ?? stop), confidence: RESTORED };
}

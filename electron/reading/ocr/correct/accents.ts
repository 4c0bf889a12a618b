// Tesseract's English has no accent but é, and makes Griinfeld of Grünfeld. So a word is read without its marks, and
// they are put back from their shapes.
import { type Box, boxAround, centreX, grown, heightOf, widthOf } from '../../../../shared/geometry.ts';
import { groupWhile } from '../../model/sequences.ts';
import { bestOf, mean, median } from '../../model/statistics.ts';
import type { ReadLine, ReadWord } from '../engine/engine.ts';
import { readComponents } from '../engine/read-piece.ts';
import { type Blob, forEachRun } from '../image/blobs.ts';
import type { InkedImage } from '../prepare/straighten.ts';
import { DISPUTED } from './confidences.ts';

/** Each combining mark, and the letters that European names carry it on. */
const ACCENTS = {
  diaeresis: ['\u0308', /[aeou]/i],
  acute: ['\u0301', /[aeiouycnsz]/i],
  grave: ['\u0300', /[aeiou]/i],
  circumflex: ['\u0302', /[aeiou]/i],
  caron: ['\u030c', /[cenrsz]/i],
  tilde: ['\u0303', /[ano]/i],
  ring: ['\u030a', /[au]/i],
  cedilla: ['\u0327', /c/i],
} as const;

interface Accent {
  name: keyof typeof ACCENTS;
  /** The letter under it. */
  body: Blob;
  marks: Blob[];
}

/** In heights of the letter under it: a mark's least and greatest size, and how far it floats. The ragged dot of an i takes any shape, but is smaller than a `single` mark and than a `wide` one. */
const MARK = { least: 0.13, single: 0.25, wide: 0.38, most: 0.6, widest: 1.1, gap: 0.45 };

/** The correlation of a stroke's columns and rows. A dot has none. */
const SLANT = 0.55;

/** In heights of a mark: how far the middle of a circumflex or a caron stands from its ends. */
const PEAK = 0.16;

/** In heights of the letter's body: how far a cedilla hangs. And its greatest width, in the letter's. */
const TAIL = { least: 0.25, most: 0.6, width: 0.75 };

/** As a confidence. A word that reads worse by this much without its marks has lost a part of a letter. */
const SURER = 0.1;

/** In letters. Initials and units have none. */
const SHORTEST_WORD = 3;

/** In pixels. Under a smaller letter a mark is a few pixels of no shape. */
const SMALLEST_BODY = 10;

export async function withAccents(line: ReadLine, image: InkedImage): Promise<ReadLine> {
  const words: ReadLine = [];
  for (const word of line) words.push(mayLackAccents(word, image) ? await accented(word, image) : word);
  return words;
}

/** A speck over a common word is no accent, and another language's model knows its own. */
const mayLackAccents = ({ text, inDictionary }: ReadWord, { languages }: InkedImage): boolean =>
  (text.match(/\p{sc=Latin}/gu)?.length ?? 0) >= SHORTEST_WORD &&
  !/\d\d|(?!\p{sc=Latin})\p{L}/u.test(text) &&
  (!inDictionary || /\p{Lu}/u.test(text)) &&
  (languages.join() === 'eng' || !/(?![a-z])\p{L}/iu.test(text));

async function accented(word: ReadWord, image: InkedImage): Promise<ReadWord> {
  const ink = image.components.within(grown(word.box, 1));
  const bodies = ink.filter(
    ({ box }) =>
      heightOf(box) >= Math.max(SMALLEST_BODY, 0.55 * image.letterHeight) && box[3] > word.baseline - heightOf(box) / 3,
  );
  const foot = median(bodies.map(({ box }) => box[3]));
  const small = ink.filter((blob) => !bodies.includes(blob));
  const accents = bodies.flatMap((body) => accentOver(body, small) ?? cedillaOf(body, foot) ?? []);
  // Worn print falls into pieces, some of which look like accents.
  const loose = small.length - accents.flatMap(({ marks }) => marks).length;
  if (accents.length === 0 || loose > (word.text.match(/[ij\P{L}]/gu)?.length ?? 0) + Number(/[:;"“”]/.test(word.text)))
    return word;

  const bare = ink
    .filter((blob) => !accents.some(({ marks }) => marks.includes(blob)))
    .map((blob): { box: Box } =>
      accents.some(({ name, body }) => name === 'cedilla' && body === blob)
        ? { box: [blob.box[0], blob.box[1], blob.box[2], foot - 1] }
        : blob,
    );
  const [read, more] = await readComponents(image.bitmap, bare, image.languages);
  if (!read || more || read.confidence < word.confidence - SURER) return word;
  const characters = read.characters.map((character) => ({ ...character, text: character.text.normalize('NFD')[0]! }));
  const letters = characters.filter(({ text }) => /\p{L}/u.test(text));
  const placeOf = (letter: (typeof letters)[number]): number =>
    centreX((letters.length === bodies.length ? bodies[letters.indexOf(letter)]! : letter).box);
  for (const { name, body, marks } of accents) {
    const [mark, carriers] = ACCENTS[name];
    const x = centreX(boxAround(marks.length > 0 ? marks : [body]));
    // Without its accent an í has no dot, and reads as an l.
    const textOf = (text: string): string =>
      text === 'l' && heightOf(body.box) < heightOf(boxAround(bodies)) * 0.8 ? 'i' : text;
    const letter = bestOf(
      letters.filter(({ text }) => text.length === 1 && carriers.test(textOf(text))),
      (one) => -Math.abs(placeOf(one) - x),
    );
    const reach = (letters.length === bodies.length ? 0.4 : 0.9) * heightOf(body.box);
    if (!letter || Math.abs(placeOf(letter) - x) > reach)
      return word.inDictionary ? word : { ...word, confidence: Math.min(word.confidence, DISPUTED) };
    letter.text = (textOf(letter.text) + mark).normalize('NFC');
  }
  return { ...word, text: characters.map(({ text }) => text).join(''), characters, confidence: read.confidence };
}

function accentOver(body: Blob, small: readonly Blob[]): Accent | undefined {
  const height = heightOf(body.box);
  // The shortest letter of a blob of several that touch is not known, so each mark's own column is measured.
  const marks = small.filter(({ box }) => {
    const top = topOf(body, box[0] - height / 3, box[2] + height / 3);
    return (
      centreX(box) > body.box[0] &&
      centreX(box) < body.box[2] + height / 8 &&
      top - box[3] >= 0 &&
      top - box[3] <= MARK.gap * height &&
      Math.min(widthOf(box), heightOf(box)) > 1 &&
      Math.max(widthOf(box), heightOf(box)) >= MARK.least * height &&
      heightOf(box) <= MARK.most * height &&
      widthOf(box) <= MARK.widest * height
    );
  });
  const [first, second, more] = marks;
  if (!first || more) return undefined;
  if (!second) {
    const name = Math.max(widthOf(first.box), heightOf(first.box)) >= MARK.single * height ? shapeOf(first) : undefined;
    const isWideEnough = name === 'acute' || name === 'grave' || widthOf(first.box) >= MARK.wide * height;
    return name && isWideEnough ? { name, body, marks } : undefined;
  }
  const areTwins =
    Math.abs(first.box[1] - second.box[1]) < height / 8 &&
    Math.max(first.area, second.area) < 2 * Math.min(first.area, second.area) &&
    centreX(second.box) - centreX(first.box) < 0.7 * height;
  return areTwins ? { name: 'diaeresis', body, marks } : undefined;
}

function topOf(blob: Blob, left: number, right: number): number {
  let top = Infinity;
  forEachRun(blob, (y, x0, x1) => {
    if (x1 > left && x0 < right) top = Math.min(top, y);
  });
  return top;
}

function shapeOf(mark: Blob): Accent['name'] | undefined {
  const [width, height] = [widthOf(mark.box), heightOf(mark.box)];
  const points: [number, number][] = [];
  forEachRun(mark, (y, x0, x1) => {
    for (let x = x0; x < x1; x++) points.push([(x + 0.5 - mark.box[0]) / width, (y + 0.5 - mark.box[1]) / height]);
  });
  const [middleX, middleY] = [mean(points.map(([x]) => x)), mean(points.map(([, y]) => y))];
  const moment = (ofX: number, ofY: number): number =>
    mean(points.map(([x, y]) => (x - middleX) ** ofX * (y - middleY) ** ofY));
  const slant = moment(1, 1) / Math.sqrt(moment(2, 0) * moment(0, 2));
  const depthIn = (isInner: boolean): number =>
    mean(points.filter(([x]) => Math.abs(x - 0.5) < 0.2 === isInner).map(([, y]) => y));
  const peak = depthIn(false) - depthIn(true);
  if (width > 1.2 * height && Math.abs(peak) > PEAK && Math.abs(slant) < SLANT)
    return peak > 0 ? 'circumflex' : 'caron';
  if (width > 2 * height) return points.length < 0.85 * width * height ? 'tilde' : undefined;
  if (Math.abs(slant) > SLANT) return slant < 0 ? 'acute' : 'grave';
  return points.some(([x, y]) => Math.hypot(x - 0.5, y - 0.5) < 0.18) ? undefined : 'ring';
}

/** A c, which is open to the right and wider than a bracket, with a narrow tail. */
function cedillaOf(body: Blob, foot: number): Accent | undefined {
  const [left, top, right, bottom] = body.box;
  const height = foot - top;
  if (
    bottom - foot < TAIL.least * height ||
    bottom - foot > TAIL.most * height ||
    Math.abs((right - left) / height - 0.85) > 0.25
  )
    return undefined;
  const runs: { y: number; box: Box }[] = [];
  forEachRun(body, (y, x0, x1) => runs.push({ y, box: [x0, y, x1, y + 1] }));
  const rows = groupWhile(runs, (a, b) => a.y === b.y);
  const isOpen = rows
    .filter(([{ y }]) => Math.abs(y - (top + height / 2)) <= height / 12)
    .every((row) => boxAround(row)[2] < (left + right) / 2);
  const tail = boxAround(runs.filter(({ y }) => y > foot + 1));
  const isHung = widthOf(tail) <= TAIL.width * (right - left) && tail[0] > left;
  return isOpen && isHung ? { name: 'cedilla', body, marks: [] } : undefined;
}

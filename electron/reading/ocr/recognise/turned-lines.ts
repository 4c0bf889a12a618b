// The titles of narrow columns run up the page. Tesseract makes scattered letters of them, or nothing.
import { type Box, boxAround, grown, heightOf, overlapY, widthOf } from '../../../../shared/geometry.ts';
import { groupWhile } from '../../model/sequences.ts';
import { bestOf } from '../../model/statistics.ts';
import type { ReadLine, ReadWord } from '../engine/engine.ts';
import { LEGIBLE, meanConfidence, readComponents } from '../engine/read-piece.ts';
import { findBlobs } from '../image/blobs.ts';
import { Components } from '../image/components.ts';
import { isUpright, outOfStrip, resampled, type Strip, stripOf } from '../image/resample.ts';
import { isEuropeanScript } from '../languages/scripts.ts';
import type { InkedImage, Witness } from '../prepare/straighten.ts';
import { withWitness } from '../witness/hear-witness.ts';

/** Each is read both ways. */
const MOST_LINES = 60;

/** In letter heights: how far a turned line may go on past the part of it that was first found. */
const REACH = 5;

/** Length over depth. A shorter line is a level letter or digit, seen from the side. */
const SHORTEST = 1.7;

/** The confidence from which level words explain their ink, as in a column of digits. */
const SURE = 0.8;

/** A word with less chance of being right is no part of a title. */
const NOISE = 0.1;

/** In pixels. */
export interface TurnedLine {
  /** Clockwise degrees: 270 runs up the page. */
  angle: 90 | 270;
  box: Box;
  /** With their boxes on the page. */
  words: ReadLine;
}

export async function readTurnedLines(level: ReadLine, image: InkedImage): Promise<TurnedLine[]> {
  const { witness, languages, components } = image;
  if (!witness || !languages.every(isEuropeanScript)) return [];
  const sure = level.filter(
    ({ text, box, confidence }) =>
      confidence >= SURE && (/^\d+$/.test(text) || (text.length > 1 && widthOf(box) > heightOf(box))),
  );
  const explained = new Set(sure.flatMap(({ box }) => components.within(box)));
  const isOpen = (strip: Strip): boolean => {
    const ink = components.within(outOfStrip(strip));
    return ink.filter((blob) => !explained.has(blob)).length > ink.length / 2;
  };
  const seeds = witness.strips.filter((strip) => isUpright(strip) && isOpen(strip));
  const lines: TurnedLine[] = [];
  for (const strip of (await stripsAbout(seeds, witness, image)).filter(isOpen).slice(0, MOST_LINES)) {
    const line = await readTurned(strip, witness, image);
    if (line) lines.push(line);
  }
  return lines;
}

/** The detector finds only parts of a line that stands up, so each band of them is laid down and looked at again. */
async function stripsAbout(
  seeds: readonly Strip[],
  { engine }: Witness,
  { bitmap, letterHeight }: InkedImage,
): Promise<Strip[]> {
  const reaches = seeds.map((strip) => ({ box: grown(outOfStrip(strip), REACH * letterHeight) }));
  const bands = groupWhile(
    reaches.sort((a, b) => a.box[1] - b.box[1]),
    (_, { box }, band) => overlapY(boxAround(band), box) > 0,
  );
  const strips: Strip[] = [];
  for (const band of bands) {
    const { x, y, length, depth } = stripOf(boxAround(band));
    const laid: Strip = { x, y, length: depth, depth: length, angle: Math.PI / 2 };
    for (const strip of await engine.findLines(resampled(bitmap, laid), letterHeight)) {
      if (isUpright(strip) || strip.length < SHORTEST * strip.depth) continue;
      const [along, across] = outOfStrip(laid, [strip.x, strip.y, strip.x, strip.y]);
      strips.push({ ...strip, x: along, y: across, angle: strip.angle + laid.angle });
    }
  }
  return strips;
}

/** `down` runs down the page. */
async function readTurned(down: Strip, witness: Witness, image: InkedImage): Promise<TurnedLine | undefined> {
  const ways = [];
  for (const strip of [{ ...down, angle: down.angle + Math.PI }, down]) {
    const bitmap = resampled(image.bitmap, strip);
    const whole: Box = [0, 0, bitmap.width, bitmap.height];
    ways.push({ strip, bitmap, whole, words: await readComponents(bitmap, [{ box: whole }], image.languages) });
  }
  const { strip, bitmap, whole, words } = bestOf(ways, (way) => meanConfidence(way.words))!;
  // What is no turned text seldom gives as many letters in a row.
  const isText = words.some(({ text, confidence }) => confidence >= LEGIBLE && /[\p{L}\d]{3}/u.test(text));
  if (!isText || meanConfidence(words) < (words.some(({ text }) => /\p{L}{4}/u.test(text)) ? LEGIBLE / 2 : SURE))
    return undefined;
  const blobs = findBlobs(bitmap, image.threshold);
  const { lines } = await withWitness([words], {
    ...image,
    bitmap,
    blobs,
    components: new Components(blobs),
    witness: { ...witness, strips: [stripOf(whole)] },
  });
  // A column of figures reads as letters from the side, but as no name and not alike to both engines.
  const hasName = words.some(({ text, confidence }) => confidence >= LEGIBLE && /^\p{Lu}\p{Ll}{3}/u.test(text));
  const heard = lines.flat().sort((a, b) => a.box[0] - b.box[0]);
  // The line may run on into the figures under its title.
  const isOwn = ({ text, confidence }: ReadWord): boolean => confidence >= NOISE && /[\p{L}\d]/u.test(text);
  const own = heard.slice(heard.findIndex(isOwn), heard.findLastIndex(isOwn) + 1);
  if (own.length === 0 || (!hasName && meanConfidence(own) < LEGIBLE)) return undefined;
  const box = outOfStrip(strip, boxAround(own));
  const placed = own.map((word) => {
    const [, top, , bottom] = outOfStrip(strip, word.box);
    return { ...word, box: [box[0], top, box[2], bottom] as const };
  });
  return { angle: strip === down ? 90 : 270, box, words: placed };
}

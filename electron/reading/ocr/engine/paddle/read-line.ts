// The recogniser gives each character a place along the line (Graves and others, "Connectionist Temporal Classification", 2006).
import { type Box, boxAround, centreX, centreY, heightOf } from '../../../../../shared/geometry.ts';
import { groupWhile } from '../../../model/sequences.ts';
import { bestOf, mean, median } from '../../../model/statistics.ts';
import type { Bitmap } from '../../image/bitmap.ts';
import { type Blob, findBlobs } from '../../image/blobs.ts';
import { histogramOf, otsuThreshold } from '../../image/levels.ts';
import { resampled, stripOf } from '../../image/resample.ts';
import type { ReadLine, ReadWord } from '../engine-type.ts';
import type { Network, Normalisation, Output } from './network.ts';

export const RECOGNISER_INPUT: Normalisation = { mean: [0.5, 0.5, 0.5], spread: [0.5, 0.5, 0.5] };

/** In pixels: the height at which a line is read, the width of one step, and the least width that reads well. */
export const LINE = { height: 48, step: 8, narrowest: 48 };

/** In heights of the line. Ink whose middle is nearer an edge belongs to the line above or below. */
const EDGE = 0.14;

/** In heights of the line. White this wide parts words, whether or not a space was read. */
const PLAIN_SPACE = 0.52;

/** A digit that repeats needs two steps, or 000 reads as 00. A line with so many digits, so few steps apart, is read again wider. */
const TIGHT = { digits: 4, pitch: 2.1, widening: 1.4 };

interface Character {
  text: string;
  confidence: number;
  /** Its middle, in the line's pixels. */
  x: number;
}

/** `classes` holds the character of each output, from the blank on. */
export async function readLine(network: Network, classes: readonly string[], line: Bitmap): Promise<ReadLine> {
  const first = await charactersIn(network, classes, line, 1);
  const steps = first.flatMap(({ text, x }, at) =>
    /^\d\d$/.test(first[at - 1]?.text + text) ? x - first[at - 1]!.x : [],
  );
  const pitch = (mean(steps) * LINE.height) / line.height / LINE.step;
  const isTight = steps.length >= TIGHT.digits && pitch < TIGHT.pitch;
  return wordsOf(isTight ? await charactersIn(network, classes, line, TIGHT.widening) : first, inkOf(line), line);
}

async function charactersIn(
  network: Network,
  classes: readonly string[],
  line: Bitmap,
  widening: number,
): Promise<Character[]> {
  const zoom = (widening * LINE.height) / line.height;
  const width = Math.max(LINE.narrowest, Math.ceil((zoom * line.width) / LINE.step) * LINE.step);
  const left = (line.width - width / zoom) / 2;
  const output = await network(resampled(line, stripOf([left, 0, line.width - left, line.height]), width, LINE.height));
  return decode(output, classes).map((one) => ({ ...one, x: left + (one.x * width) / zoom }));
}

/** Places run from 0 to 1. */
function decode({ dims: [, steps = 0, count = 0], data }: Output, classes: readonly string[]): Character[] {
  const likeliest = Array.from({ length: steps }, (_, step) => {
    let best = step * count;
    for (let at = best + 1; at < (step + 1) * count; at++) if (data[at]! > data[best]!) best = at;
    return { text: classes[best - step * count]!, confidence: data[best]!, x: (step + 0.5) / steps };
  });
  return groupWhile(likeliest, (a, b) => a.text === b.text)
    .map((run) => bestOf(run, ({ confidence }) => confidence)!)
    .filter(({ text }) => text !== '');
}

function inkOf(line: Bitmap): Blob[] {
  return findBlobs(line, otsuThreshold(histogramOf(line)))
    .filter(({ box }) => centreY(box) > EDGE * line.height && centreY(box) < (1 - EDGE) * line.height)
    .sort((a, b) => a.box[0] - b.box[0]);
}

function wordsOf(characters: readonly Character[], ink: readonly Blob[], line: Bitmap): ReadLine {
  const white = new Uint8Array(line.width).fill(1);
  for (const { box } of ink) white.fill(0, box[0], box[2]);
  const words: { characters: Character[]; from: number }[] = [];
  let isAfterSpace = false;
  for (const character of characters) {
    const last = words.at(-1)?.characters.at(-1);
    if (character.text === ' ') {
      isAfterSpace = true;
      continue;
    }
    const [from, to] = last ? widestGap(white, last.x, character.x) : [0, 0];
    // Letters that are paler than the rest of their line leave it all white.
    const isPale =
      last !== undefined &&
      !ink.some(({ box }) => box[2] > last.x - line.height / 4 && box[0] < character.x + line.height / 4);
    if (last && !isAfterSpace && (to - from < PLAIN_SPACE * line.height || isPale))
      words.at(-1)!.characters.push(character);
    else words.push({ characters: [character], from: (from + to) / 2 });
    isAfterSpace = false;
  }
  return words.map(({ characters: own, from }, index) => {
    const reach = line.height / 2;
    const left = Math.max(from, own[0]!.x - reach);
    const right = Math.min(words[index + 1]?.from ?? line.width, own.at(-1)!.x + reach);
    return wordOf(own, ink, [left, EDGE * line.height, right, (1 - EDGE) * line.height]);
  });
}

/** The longest run of white columns that touches the span, or its middle if there is none. */
function widestGap(white: Uint8Array, left: number, right: number): [number, number] {
  let widest: [number, number] = [(left + right) / 2, (left + right) / 2];
  for (let x = Math.max(0, Math.floor(left)); x <= right; x++) {
    const from = x;
    while (white[x] && x <= right) x++;
    if (x - from > widest[1] - widest[0]) widest = [from, x];
  }
  return widest;
}

function wordOf(characters: readonly Character[], ink: readonly Blob[], room: Box): ReadWord {
  const own = ink.filter(({ box }) => centreX(box) >= room[0] && centreX(box) <= room[2]);
  const box = own.length > 0 ? boxAround(own) : room;
  const tall = own.filter((blob) => heightOf(blob.box) > heightOf(box) / 2).map((blob) => blob.box[3]);
  const edge = (index: number): number =>
    characters[index] && index > 0 ? (characters[index - 1]!.x + characters[index].x) / 2 : box[index > 0 ? 2 : 0];
  return {
    text: characters.map(({ text }) => text).join(''),
    box,
    confidence: Math.min(...characters.map(({ confidence }) => confidence)),
    // Letters with tails are seldom the most.
    baseline: tall.length > 2 ? median(tall) : Math.min(box[3], ...tall),
    inDictionary: false,
    characters: characters.map(({ text, confidence }, index) => ({
      text,
      confidence,
      box: [edge(index), box[1], edge(index + 1), box[3]],
    })),
  };
}

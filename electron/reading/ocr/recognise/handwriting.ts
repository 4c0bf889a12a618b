// Both engines are made for print. What they make of a pen's strokes may look like a date or a name, and is never sure.
import { areaOf, type Box, heightOf } from '../../../../shared/geometry.ts';
import { median, sumOf } from '../../model/statistics.ts';
import type { ReadLine, ReadWord } from '../engine/engine.ts';
import type { InkedImage } from '../prepare/straighten.ts';

/** The share of their boxes that a pen's letters ink: at most, and at most of what the page's type does. */
const FILL = { most: 0.36, ofType: 0.8, plainly: 0.6 };

/** In heights of the page's capitals: the smallest writing, and writing that is larger than the type. */
const HEIGHT = { least: 0.7, large: 1.25 };

/** In their heights: how far the usual letter stands off the line. Type stands on it. */
const WOBBLE = 0.06;

/** Chances of being right. Above `print` both engines read it alike; under `noise` it goes out as no word. */
const CHANCE = { print: 0.8, noise: 0.25, most: 0.6 };

interface Strokes {
  height: number;
  fill: number;
  wobbles: boolean;
}

function strokesOf({ box }: ReadWord, { components }: InkedImage): Strokes | undefined {
  const letters = components.within(box).filter((blob) => heightOf(blob.box) > heightOf(box) / 2);
  if (letters.length === 0) return undefined;
  const foot = median(letters.map((blob) => blob.box[3]));
  const height = foot - Math.min(...letters.map((blob) => blob.box[1]));
  return {
    height,
    fill: sumOf(letters, ({ area }) => area) / sumOf(letters, (blob) => areaOf(blob.box)),
    wobbles: letters.length > 2 && median(letters.map((blob) => Math.abs(blob.box[3] - foot))) > WOBBLE * height,
  };
}

/** Against the words that read surely, since some type is as thin as a pen. */
function handwrittenAmong(words: readonly ReadWord[], image: InkedImage): ReadWord[] {
  const measured = words.flatMap((word) => {
    const strokes = /[\p{sc=Latin}\d]{2}/u.test(word.text) && strokesOf(word, image);
    return strokes ? { word, ...strokes } : [];
  });
  const type = measured.filter(({ word }) => word.confidence > CHANCE.print);
  const usualFill = median(type.map(({ fill }) => fill)) || FILL.most;
  const usualHeight = median(type.map(({ height }) => height)) || image.letterHeight;
  return measured
    .filter(({ word: { confidence, inDictionary }, height, fill, wobbles }) => {
      if (confidence < CHANCE.noise || height < HEIGHT.least * usualHeight || fill > FILL.most) return false;
      const isLarge = height > HEIGHT.large * usualHeight;
      return confidence > CHANCE.print
        ? isLarge && wobbles && fill < FILL.plainly * usualFill
        : (isLarge || (wobbles && !inDictionary)) && fill < FILL.ofType * usualFill;
    })
    .map(({ word }) => word);
}

export function withHandwriting(lines: readonly ReadLine[], image: InkedImage): { lines: ReadLine[]; boxes: Box[] } {
  const written = new Set(handwrittenAmong(lines.flat(), image));
  return {
    lines: lines.map((line) =>
      line.map((word) => (written.has(word) ? { ...word, confidence: Math.min(word.confidence, CHANCE.most) } : word)),
    ),
    boxes: Array.from(written, ({ box }) => box),
  };
}

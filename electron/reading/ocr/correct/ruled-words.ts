// Once the rules are lifted out, the figures of narrow cells stand close enough for Tesseract to run them together.
import { centreX, centreY } from '../../../../shared/geometry.ts';
import { countOf } from '../../model/statistics.ts';
import type { ReadLine, ReadWord } from '../engine/engine.ts';
import { readComponents } from '../engine/read-piece.ts';
import type { InkedImage } from '../prepare/straighten.ts';
import { DISPUTED } from './confidences.ts';

/** In letter heights. Lower parts a number that is written into a comb, a digit to a box; higher misses tight cells. */
const NARROWEST_CELL_GAP = 0.5;

/** Reads each cell's part of a word again, where a rule runs down through it. */
export async function partedAtRules(line: ReadLine, image: InkedImage): Promise<ReadLine> {
  const words: ReadLine = [];
  for (const word of line) words.push(...(await partsOf(word, image)));
  return words;
}

async function partsOf(word: ReadWord, image: InkedImage): Promise<ReadLine> {
  const { box } = word;
  const xs = image.rules
    .filter(({ horizontal, box: rule }) => !horizontal && rule[1] < centreY(box) && centreY(box) < rule[3])
    .map((rule) => centreX(rule.box))
    .filter((x) => box[0] < x && x < box[2]);
  if (xs.length === 0) return [word];
  const ink = image.components.within(box);
  const cells = [...Map.groupBy(ink, (blob) => countOf(xs, (x) => x < centreX(blob.box))).values()];
  const areApart = cells
    .slice(1)
    .every(([first], index) => first!.box[0] - cells[index]!.at(-1)!.box[2] > NARROWEST_CELL_GAP * image.letterHeight);
  if (cells.length < 2 || !areApart || cells.every(({ length }) => length === 1)) return [word];
  const parts: ReadLine = [];
  for (const cell of cells) {
    const read = await readComponents(image.bitmap, cell, image.languages);
    if (read.length === 0) return [{ ...word, confidence: Math.min(word.confidence, DISPUTED) }];
    parts.push(...read.map((part) => ({ ...part, baseline: word.baseline })));
  }
  return parts;
}

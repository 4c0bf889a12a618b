import bidiFactory from 'bidi-js';
import type { Block } from '../../../../shared/blocks.ts';
import { type Box, heightOf, widthOf } from '../../../../shared/geometry.ts';
import { compose, type Matrix } from '../../../../shared/matrix.ts';
import { ADVANCE, type LayerFont, DESCENT } from './layer-font.ts';
import { type PlacedWord, placeWords } from './place-words.ts';
import { RIGHT_TO_LEFT } from './text-direction.ts';

export const FONT_NAME = 'InkcheckText';

const bidi = bidiFactory();

export const operands = (numbers: readonly number[]): string =>
  numbers.map((value) => Number(value.toFixed(4))).join(' ');

/** Operators that lay the blocks' words, invisibly, over their ink. */
export function textLayer(blocks: readonly Block[], page: Box, font: LayerFont, fromShown: Matrix): string {
  const words = placeWords(blocks, page).map((word) => wordOperators(word, font));
  return [`q ${operands(fromShown)} cm BT 3 Tr`, ...words, 'ET Q\n'].join('\n');
}

function wordOperators({ text, box, turn, spaced }: PlacedWord, font: LayerFont): string {
  const characters = inDrawingOrder(text);
  const size = heightOf(box);
  const stretch = widthOf(box) / (characters.length * ADVANCE * size);
  const matrix = compose(turn, [1, 0, 0, -1, box[0], box[3] - DESCENT * size]);
  const shown = font.encode(spaced ? [...characters, ' '] : characters);
  return `/${FONT_NAME} ${operands([size])} Tf ${operands([stretch * 100])} Tz ${operands(matrix)} Tm ${shown} Tj`;
}

/** Extractors expect Hebrew and Arabic as they are drawn, from the left, and turn them round themselves. */
function inDrawingOrder(text: string): string[] {
  if (!RIGHT_TO_LEFT.test(text) || /[\uD800-\uDFFF]/.test(text)) return Array.from(text);
  const order: number[] = bidi.getReorderedIndices(text, bidi.getEmbeddingLevels(text, 'rtl'));
  return order.map((index) => text.charAt(index));
}

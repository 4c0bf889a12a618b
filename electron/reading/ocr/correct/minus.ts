import { type Box, heightOf, union } from '../../../../shared/geometry.ts';
import type { ReadLine, ReadWord } from '../engine/engine.ts';
import { cutOut, WHITE } from '../image/bitmap.ts';
import { findBlobs } from '../image/blobs.ts';
import type { InkedImage } from '../prepare/straighten.ts';
import { AMOUNT, minusBefore, tallIn } from './number-ink.ts';

/** Of the way from the page's threshold to white. A minus sign is thinner than any digit, and so paler. */
const PALER = 0.3;

/** In digit heights: room for a sign and the letter before it. */
const REACH = 2.5;

/** In digit heights. A dash with ink closer before it joins a range or a compound. */
const LEAST_SPACE = 0.3;

/** Settles from the ink whether each amount of a line has a minus sign. */
export function withMinusSigns(line: ReadLine, image: InkedImage): ReadLine {
  const signed = line.map((word) => (AMOUNT.test(word.text) ? withMinus(word, image) : word));
  // The sign may have been read as a word of its own.
  return signed.filter(
    (word, i) =>
      /[\p{L}\d]/u.test(word.text) || !(signed[i + 1] !== line[i + 1] && signed[i + 1]!.box[0] < word.box[2]),
  );
}

function withMinus(word: ReadWord, { bitmap, threshold, components }: InkedImage): ReadWord {
  const bare = unsigned(word.text);
  const tall = tallIn(components.within(word.box));
  const [first] = tall;
  if (!first || !/^\p{Sc}?\d/u.test(bare)) return word;
  const height = heightOf(first);
  const { bitmap: piece, x, y } = cutOut(bitmap, [first[0] - REACH * height, first[1], first[0], first[3]], 0);
  const near = [threshold, threshold + PALER * (WHITE - threshold)].map((level) =>
    findBlobs(piece, level).map((blob) => {
      const box: Box = [blob.box[0] + x, blob.box[1] + y, blob.box[2] + x, blob.box[3] + y];
      return { ...blob, box };
    }),
  );
  const minus = minusBefore(tall, near[0]!) ?? minusBefore(tall, near[1]!);
  if (!minus) return word;
  const joins = near[0]!.some(
    ({ box }) => box[0] < minus.box[0] && heightOf(box) > height / 2 && minus.box[0] - box[2] < LEAST_SPACE * height,
  );
  return joins ? word : { ...word, text: `-${bare}`, box: union(word.box, minus.box) };
}

/** Without what an engine makes of a minus sign. */
const unsigned = (text: string): string => text.replace(/^[-−–—~=_“"]+(?=\p{Sc}?\d)/u, '');

import { wordsOf } from '../../shared/corrections.ts';
import { boxAround } from '../../shared/geometry.ts';

/** A block as printed, whose words lie on the page as they do in `lines`, in type of 6 by 12 points. */
export function printed(...lines) {
  const boxes = lines.flatMap((line, row) =>
    Array.from(line.matchAll(/\S+/g), ({ 0: word, index }) => [
      72 + 6 * index,
      100 + 14 * row,
      72 + 6 * (index + word.length),
      112 + 14 * row,
    ]),
  );
  const words = wordsOf(lines.join('\n'), []).map((word, at) => ({ ...word, box: boxes[at] }));
  return { kind: 'preformatted', box: boxAround(words), words };
}

export const ORDER = [
  '       Item                Qty   Price',
  'A-1    Pallet wrap for       2   37.20',
  '       the north gate',
  'B-2    Annual mainte-            18.00',
  '       nance visit',
  'C-3    Hex bolts            19    5.10',
];

// Tesseract reads the Roman labels of a list as (1), (it) and (ill). Their places in the list say what they are.
import { overlapX, widthOf } from '../../../../shared/geometry.ts';
import { groupWhile } from '../../model/sequences.ts';
import type { ReadLine, ReadWord } from '../engine/engine.ts';
import { RESTORED } from './confidences.ts';

const NUMERALS = ['i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix', 'x', 'xi', 'xii'];
const LABEL = /^(\(?)([il1t|!jvyx]{1,4})([.)]|(?<=\(.+))$/;
/** Times the width of the label above. One more stroke adds at least this. */
const ONE_STROKE_WIDER = 1.12;

const strokesOf = ({ text }: ReadWord): string =>
  LABEL.exec(text)![2]!
    .replace(/[l1t|!j]/g, 'i')
    .replace('y', 'v');

export function withRomanLabels(lines: readonly ReadLine[]): ReadLine[] {
  const labels = lines.flatMap(([first]) => (first && LABEL.test(first.text) ? [first] : []));
  const lists = groupWhile(
    labels.sort((a, b) => a.box[1] - b.box[1]),
    (above, label, { length }) =>
      overlapX(above.box, label.box) > 0 &&
      (strokesOf(label) === NUMERALS[length] ||
        (NUMERALS[length] === `${NUMERALS[length - 1]}i` &&
          widthOf(label.box) > ONE_STROKE_WIDER * widthOf(above.box))),
  );
  const mended = new Map<ReadWord, ReadWord>();
  for (const list of lists.filter((each) => each.length > 1 && strokesOf(each[0]) === 'i')) {
    // Items 1 and 11 of a list whose other numbers were lost are not i and ii.
    if (list.every(({ text }) => /^\W?\d+\W$/.test(text))) continue;
    list.forEach((label, index) => {
      const text = label.text.replace(
        LABEL,
        (_, open: string, __, close: string) => open + NUMERALS[index] + (close || ')'),
      );
      mended.set(label, { ...label, text, confidence: Math.max(label.confidence, RESTORED) });
    });
  }
  return lines.map((line) => line.map((word) => mended.get(word) ?? word));
}

// Tesseract gives a line one baseline, also where it has strung together cells that stand at different heights.
import { heightOf } from '../../../../shared/geometry.ts';
import { groupWhile } from '../../model/sequences.ts';
import { median } from '../../model/statistics.ts';
import type { ReadLine } from '../engine/engine.ts';

/** In letter heights. A narrower gap is a space, and what stands higher after one is a note's mark. */
const NARROWEST_GAP = 1.2;
/** In heights of the words. Lower moves old-style figures; higher misses a cell that is centred on two lines. */
const LEAST_STEP = 0.4;

/** Words whose ink ends on the baseline. */
const SITS = /^[a-ehik-or-xzA-IK-PR-Z\d.]+$/;

export function partedAtSteps(line: ReadLine, letterHeight: number): ReadLine[] {
  const cells = groupWhile(line, (a, b) => b.box[0] - a.box[2] < NARROWEST_GAP * letterHeight);
  const stepped = cells.map((cell) => {
    const sitting = cell.filter(({ text }) => SITS.test(text) && text !== '.');
    const step = median(sitting.map(({ box, baseline }) => box[3] - baseline));
    const isOff = Math.abs(step) > LEAST_STEP * median(sitting.map(({ box }) => heightOf(box)));
    return { isOff, words: isOff ? cell.map((word) => ({ ...word, baseline: word.baseline + step })) : cell };
  });
  return groupWhile(stepped, (a, b) => !a.isOff && !b.isOff).map((run) => run.flatMap(({ words }) => words));
}

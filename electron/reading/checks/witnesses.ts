// The file's own tags and drawing order, where they disagree with the arrangement that geometry gave.
import { boxAround, holdsCentre } from '../../../shared/geometry.ts';
import type { Finding } from '../model/finding.ts';
import { groupWhile } from '../model/sequences.ts';
import { countOf } from '../model/statistics.ts';
import type { Check, CheckedPage } from './checked-page.ts';
import { isMoneyLike } from './figures.ts';

/** Word processors set letterheads and totals in tables, so only this many amounts show a table of data. */
const FEWEST_AMOUNTS = 6;
/** In lines of one paragraph. Fewer can be halved by a formula or a link that is drawn later. */
const FEWEST_HALVED = 3;
/** In glyphs drawn between two neighbouring words: more than a change of font puts there. */
const FAR_APART = 40;

export const witnesses: Check = (page) => [...untabledCells(page), ...halvedLines(page)];

function untabledCells({ source, tables }: CheckedPage): Finding[] {
  const strays = source.words.filter(
    ({ tag, text, box }) =>
      tag?.roles.includes('TD') && isMoneyLike(text) && !tables.some((table) => holdsCentre(table.box, box)),
  );
  const columns = new Set(strays.map(({ box }) => Math.round(box[2] / 20))).size;
  return strays.length >= FEWEST_AMOUNTS && columns > 1 && columns <= strays.length / 2
    ? [{ kind: 'tagged-table-missed', regions: [boxAround(strays)] }]
    : [];
}

/** Line after line changes at one place to text that the file draws much later: two columns with a narrow gutter. */
function halvedLines({ source, lines }: CheckedPage): Finding[] {
  const orders = new Map(source.words.map(({ box, order, origin }) => [box, origin === 'glyphs' ? order : NaN]));
  return groupWhile(lines, (a, b) => a.block === b.block).flatMap((passage) => {
    if (passage.length < FEWEST_HALVED) return [];
    const seams = passage.flatMap(({ segments }) => {
      const words = segments.flatMap((segment) => segment.words);
      const jumps = words.filter(
        ({ box }, index) =>
          index > 0 &&
          Math.abs(orders.get(box)! - orders.get(words[index - 1]!.box)!) > FAR_APART + words[index - 1]!.text.length,
      );
      return jumps.length === 1 && words.indexOf(jumps[0]!) > 1 ? [jumps[0]!.box[0]] : [];
    });
    const aligned = seams.some((x) => countOf(seams, (other) => Math.abs(other - x) < 1) >= FEWEST_HALVED);
    return aligned ? [{ kind: 'zipped-columns', regions: [boxAround(passage)] }] : [];
  });
}

// Lines of text into rows. Each way of aligning cells is a rival, and the cheapest cut under any of them is taken.
import type { Some } from '../../model/sequences.ts';
import { bestOf } from '../../model/statistics.ts';
import { isSetAsLabel } from '../labels/pair.ts';
import type { Signs } from './row-signs.ts';
import { hasFigure, hasLabel, type Setting, type Tier } from './tiers.ts';

/** In lines. It bounds the time that one endless row takes. */
const TALLEST_ROW = 40;
/** A row that has cost this much to hold together cannot be the cheapest, so it is not made taller. */
const HOPELESS = 10;
/** In ems. Lower sees misalignment in OCR's noise; higher takes centred cells for those at the top. */
const ALIGNED = 0.25;

/** What is odd about a row, in the costs of `row-signs.ts`. */
const ODD = { noLabel: 1, undated: 0.5, noFigures: 0.8, title: 0.3, misaligned: 1.5 };
/** Of the usual costs. A header's titles are broken by hand, and aligned as they please. */
const IN_HEADER = 0.55;

/** Where text and where figures stand in a taller row: 0 at its top, 1 at its foot. The cost settles ties. */
const ALIGNMENTS = [
  { text: 0, figures: 0, cost: 0 },
  { text: 0.5, figures: 0.5, cost: 0.1 },
  { text: 1, figures: 1, cost: 0.1 },
  { text: 0, figures: 1, cost: 0.2 },
] as const;
type Alignment = (typeof ALIGNMENTS)[number];

/** How far down a cell's text reaches, from and to. */
type Reach = [top: number, bottom: number];

interface Cut {
  cost: number;
  /** The first tier of its last row. */
  start: number;
}

/** `ruled[i]`: a rule runs above tier `i`, which then starts a row. */
export function recordsOf(
  tiers: readonly Tier[],
  ruled: readonly boolean[],
  signs: readonly Signs[],
  setting: Setting,
): Some<Tier>[] {
  const expectsFigures = setting.columns.some((column) => column.holdsFigures);
  // For each alignment, the cheapest cut of the first so many tiers.
  const cuts = ALIGNMENTS.map(({ cost }): Cut[] => [{ cost, start: 0 }]);
  for (let start = 0; start < tiers.length; start++) {
    const reaches = new Map<number, Reach>();
    let [joins, parts, labelled, figured] = [0, signs[start]?.part ?? 0, false, false];
    for (let end = start; end < Math.min(tiers.length, start + TALLEST_ROW); end++) {
      const [tier, sign] = [tiers[end] as Tier, signs[end] as Signs];
      if (end > start) joins += sign.join;
      for (const link of sign.links) {
        if (link.above >= start) joins += link.join;
        else parts += link.part;
      }
      if (end > start && (ruled[end] || joins >= HOPELESS)) break;
      for (const { column, line } of tier.cells)
        reaches.set(column, [reaches.get(column)?.[0] ?? line.box[1], line.box[3]]);
      labelled ||= hasLabel(tier);
      figured ||= hasFigure(tier, setting) || isField(tier, setting);
      const isHeader = start === 0 && expectsFigures && !figured;
      const fixed = parts + oddityOf(labelled, figured || !expectsFigures, reaches.size, figured);
      ALIGNMENTS.forEach((alignment, index) => {
        const best = cuts[index] as Cut[];
        const held = isHeader
          ? IN_HEADER * joins
          : joins + (end > start ? misalignmentOf(reaches, alignment, setting, tier.size) : 0);
        const cost = (best[start] as Cut).cost + fixed + held;
        if (cost < (best[end + 1]?.cost ?? Infinity)) best[end + 1] = { cost, start };
      });
    }
  }
  const best = bestOf(cuts, (each) => -(each.at(-1) as Cut).cost) as Cut[];
  const rows: Some<Tier>[] = [];
  for (let end = tiers.length; end > 0; end = (best[end] as Cut).start)
    rows.push(tiers.slice((best[end] as Cut).start, end) as Some<Tier>);
  return rows.reverse();
}

/** A label and its value are a whole row, with a figure or without. */
const isField = ({ cells: [label, value] }: Tier, { columns }: Setting): boolean =>
  columns.length === 2 && !!value && isSetAsLabel(label.line, value.line);

function oddityOf(labelled: boolean, complete: boolean, cells: number, figured: boolean): number {
  if (labelled) return cells === 1 ? ODD.title : complete ? 0 : ODD.noFigures;
  return figured && cells > 1 ? ODD.undated : ODD.noLabel + (complete && cells > 1 ? 0 : ODD.noFigures);
}

function misalignmentOf(
  reaches: ReadonlyMap<number, Reach>,
  alignment: Alignment,
  { columns }: Setting,
  em: number,
): number {
  let [top, bottom, worst] = [Infinity, -Infinity, 0];
  for (const [from, to] of reaches.values()) [top, bottom] = [Math.min(top, from), Math.max(bottom, to)];
  for (const [column, [from, to]] of reaches) {
    const place = columns[column]?.holdsFigures ? alignment.figures : alignment.text;
    worst = Math.max(worst, Math.abs((1 - place) * (from - top) - place * (bottom - to)));
  }
  return worst > ALIGNED * em ? ODD.misaligned : 0;
}

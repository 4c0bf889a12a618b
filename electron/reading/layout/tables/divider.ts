import { rankBy } from '../../model/sequences.ts';
import { bestOf } from '../../model/statistics.ts';
import { type Edge, levelsOf } from './edges.ts';

/** The boundary between two rows or two columns. */
export interface Divider {
  at: number;
  /** Where it is drawn, in order and without overlaps. Empty if only white space shows it. */
  edges: Edge[];
}

export const isDrawn = (divider: Divider): boolean => divider.edges.length > 0;

export const isRuled = ({ edges }: Divider): boolean => edges.some((edge) => edge.ruled);

export function isDrawnAt({ edges }: Divider, place: number): boolean {
  return place <= (edges[rankBy(edges, (edge) => edge.from, place) - 1]?.to ?? -Infinity);
}

function united(edges: readonly Edge[]): Edge[] {
  const all: Edge[] = [];
  for (const edge of edges.toSorted((a, b) => a.from - b.from)) {
    const last = all.at(-1);
    if (last && edge.from <= last.to)
      all[all.length - 1] = { ...last, to: Math.max(last.to, edge.to), ruled: last.ruled || edge.ruled };
    else all.push(edge);
  }
  return all;
}

export const dividersOf = (edges: readonly Edge[]): Divider[] =>
  levelsOf(edges).map((level) => ({
    at: (bestOf(level, ({ from, to }) => to - from) ?? level[0]).at,
    edges: united(level),
  }));

/** Merges neighbours with no word between them, and drops those outside all `count` words. `rank` counts the words before a place. */
export function betweenText(dividers: readonly Divider[], rank: (at: number) => number, count: number): Divider[] {
  const kept: Divider[] = [];
  for (const divider of dividers) {
    const place = rank(divider.at);
    if (place === 0 || place === count) continue;
    const last = kept.at(-1);
    if (last && rank(last.at) === place) last.edges = united([...last.edges, ...divider.edges]);
    else kept.push({ ...divider });
  }
  return kept;
}

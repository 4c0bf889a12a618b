import { type Edge, levelsOf } from './edges.ts';
import { bestOf } from '../statistics.ts';

/** The boundary between two rows or two columns. */
export interface Divider {
  at: number;
  /** Where it is drawn. Empty if only white space shows it. */
  edges: Edge[];
}

export const isDrawn = (divider: Divider): boolean => divider.edges.length > 0;

export const isDrawnAt = ({ edges }: Divider, place: number): boolean =>
  edges.some(({ from, to }) => from <= place && place <= to);

export const dividersOf = (edges: readonly Edge[]): Divider[] =>
  levelsOf(edges).map((level) => ({ at: (bestOf(level, ({ from, to }) => to - from) ?? level[0]).at, edges: level }));

/** Merges neighbours that have none of the ascending `places` between them, and drops those outside them all. */
export function betweenText(dividers: readonly Divider[], rank: (at: number) => number, count: number): Divider[] {
  const kept: Divider[] = [];
  for (const divider of dividers) {
    const place = rank(divider.at);
    if (place === 0 || place === count) continue;
    const last = kept.at(-1);
    if (last && rank(last.at) === place) last.edges = [...last.edges, ...divider.edges];
    else kept.push({ ...divider });
  }
  return kept;
}

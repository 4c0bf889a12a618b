// The chance that each reading of a pair is right: a multinomial logistic model for each standing.
import { sum } from '../../model/statistics.ts';
import type { Evidence, Standing } from './evidence.ts';

/** That neither is right has no weights, and is what is left. */
export const SIDES = ['first', 'second'] as const;
export type Side = (typeof SIDES)[number];

/** A side that has no reading of its own is absent. */
export type SideWeights = Partial<Record<Side, Evidence>>;
export type ChoiceWeights = Record<Standing, SideWeights>;

export function chancesOf(evidence: Evidence, weights: SideWeights): Record<Side, number> {
  const [first = 0, second = 0] = SIDES.map((side) => {
    const own = weights[side];
    return own ? Math.exp(sum(Object.entries(evidence).map(([name, amount]) => amount * (own[name] ?? 0)))) : 0;
  });
  return { first: first / (1 + first + second), second: second / (1 + first + second) };
}

import type { DecisionCount } from '../../../../shared/audit.ts';
import { DECISIONS } from '../../../../shared/page.ts';
import { sum } from '../../../../shared/spot-check/bound.ts';
import { STATUS_WORDS } from '../../../../shared/status-words.ts';
import { count } from '../../../../shared/wording.ts';
import { figure, isolated, type Markup, markup, numberHeads, numberRow } from './markup.ts';

/** What the first page has room for. */
export const MOST_PEOPLE = 4;

export const peopleOf = (decisions: readonly DecisionCount[]): [string | null, DecisionCount[]][] =>
  [...Map.groupBy(decisions, ({ by }) => by)].sort(
    ([, a], [, b]) => sum(b, ({ pages }) => pages) - sum(a, ({ pages }) => pages),
  );

const COLUMNS = [
  ...DECISIONS.map((decision) => ({ decision, bulk: false })),
  ...(['accepted', 'excluded'] as const).map((decision) => ({ decision, bulk: true })),
];

/** By person and kind. Past `most` rows, the last sums up the people who decided least. */
export function decisionsTable(decisions: readonly DecisionCount[], most = Infinity): Markup {
  if (decisions.length === 0) return markup`<p>Nobody has decided a page.</p>`;
  const people = peopleOf(decisions);
  const named = people.length > most ? people.slice(0, most - 1) : people;
  const others = people.slice(named.length);
  const cellsOf = (own: readonly DecisionCount[]): string[] =>
    COLUMNS.map(({ decision, bulk }) =>
      figure(sum(own, (one) => (one.decision === decision && one.bulk === bulk ? one.pages : 0))),
    );
  const heads = COLUMNS.map(({ decision, bulk }) => STATUS_WORDS[decision].name + (bulk ? ' in bulk' : ''));
  return markup`<table class="people">${numberHeads('Pages decided by', heads)}<tbody>
${named.map(([name, own]) => numberRow(name === null ? 'Name not recorded' : isolated(name), cellsOf(own)))}
${others.length > 0 && numberRow(`${count(others.length, 'other')}, listed below`, cellsOf(others.flatMap(([, own]) => own)))}
</tbody></table>`;
}

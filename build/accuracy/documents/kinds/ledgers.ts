// Documents that are mostly one long table of figures.
import type { Document, Look, Node, Page } from '../model.ts';
import { address, beside, heading, pairs, paragraph, prose, withFurniture } from '../pieces.ts';
import { bold, LEFT, overPages, RIGHT, type Row, table } from '../tables.ts';
import type { Wording } from '../wording.ts';

const paged = (opening: Node[], parts: Node[]): Page[] =>
  parts.map((part, index) => ({ nodes: index === 0 ? [...opening, part] : [part] }));

export function statement(w: Wording, look: Look): Document {
  const { random } = w;
  const [twoLines, sparseDates, twoSided] = [0.45, 0.4, 0.7].map((share) => random.chance(share));
  const opened = random.between(500, 20000);
  let [balance, day] = [opened, random.int(0, 1400)];
  const body = random.times(6, random.pick([16, 16, 44]), (index): Row => {
    const step = random.pick([0, 0, 1, 2, 3]);
    day += step;
    const change = w.amount() * (random.chance(0.3) ? 1 : -1);
    balance += change;
    const entry = `${random.pick(change > 0 ? ['Transfer from', 'Refund', 'Deposit'] : ['Card payment', 'Direct debit', 'Payment to'])} ${w.company()}`;
    const sides = change > 0 ? ['', w.figure(change)] : [w.figure(-change), ''];
    return [
      sparseDates && step === 0 && index > 0 ? '' : w.date(day),
      twoLines && random.chance(0.5) ? `${entry}\nReference ${w.code()}` : entry,
      ...(twoSided ? sides : [w.figure(change)]),
      w.figure(balance),
    ];
  });
  const amounts = twoSided
    ? random.pick([
        ['Paid out', 'Paid in'],
        ['Debit', 'Credit'],
        ['Withdrawals', 'Deposits'],
      ])
    : ['Amount'];
  const entries = table(
    random,
    {
      columns: [LEFT, twoLines ? { ...LEFT, width: 24 } : LEFT, ...amounts.map(() => RIGHT), RIGHT],
      head: [['Date', random.pick(['Details', 'Transaction']), ...amounts, 'Balance']],
      body,
      features: [...(twoLines ? ['table:two-line-entries'] : []), ...(sparseDates ? ['table:undated-entries'] : [])],
    },
    { wide: true },
  );
  const facts: [string, string][] = [
    ['Account', `${random.int(10000000, 99999999)}`],
    ['Opening balance', w.money(opened)],
    ['Closing balance', w.money(balance)],
  ];
  const summary = random.chance(0.5)
    ? [beside([address(w)], [pairs(w, facts, ['beside', 'colon', 'totals'], 1)])]
    : [address(w), pairs(w, facts, ['cards', 'above', 'below', 'boxes'])];
  const opening = [heading(1, random.pick(['Statement of account', 'Your transactions'])), ...summary];
  return { look, pages: withFurniture(w, paged(opening, overPages(random, entries, 17))) };
}

export function schedule(w: Wording, look: Look): Document {
  const { random } = w;
  const count = random.pick([24, 36, 60, 84, 120]);
  const [lent, rate] = [random.int(8, 300) * 1000, random.between(2, 9)];
  const monthly = rate / 1200;
  const payment = Math.round((100 * lent * monthly) / (1 - (1 + monthly) ** -count)) / 100;
  let owed = lent;
  const body = Array.from({ length: count }, (_, index) => {
    const interest = Math.round(100 * owed * monthly) / 100;
    const paid = index === count - 1 ? owed + interest : payment;
    owed = Math.abs(owed - (paid - interest));
    return [`${index + 1}`, ...[paid, interest, paid - interest, owed].map((value) => w.figure(value))];
  });
  const content = {
    columns: Array(5).fill(RIGHT),
    head: [['No.', 'Payment', 'Interest', 'Principal', 'Balance']],
    body,
    features: ['table:rising-numbers', 'furniture:rows-at-edge'],
  };
  const rows = table(random, content, { padding: [random.between(0.08, 0.25), 0.8] });
  const terms = pairs(
    w,
    [
      ['Loan', w.money(lent)],
      ['Annual rate', `${w.figure(rate)}%`],
    ],
    ['colon', 'beside'],
  );
  const pages = paged([heading(1, 'Repayment schedule'), terms], overPages(random, rows, 42));
  return { look: { ...look, margin: random.int(26, 50) }, pages: random.chance(0.5) ? pages : withFurniture(w, pages) };
}

const SECTIONS = {
  Income: ['Sales of goods', 'Service fees', 'Grants received', 'Interest earned', 'Rental income'],
  Expenses: ['Wages and salaries', 'Depreciation', 'Repairs and upkeep', 'Professional fees', 'Currency losses'],
  Assets: ['Land and buildings', 'Inventories', 'Trade receivables', 'Cash at bank', 'Prepayments'],
  Liabilities: ['Trade payables', 'Bank loans', 'Deferred tax', 'Lease obligations', 'Provisions'],
};

export function accounts(w: Wording, look: Look): Document {
  const { random } = w;
  const latest = random.int(2016, 2025);
  const years = random.times(2, 4, (index) => `${latest - index}`);
  const [noted, indent, marked] = [0.4, 0.6, 0.3].map((share) => random.chance(share));
  const note = (text: string): string[] => (noted ? [text] : []);
  const body = random.some(Object.entries(SECTIONS), random.int(2, 4)).flatMap(([section, labels], at): Row[] => {
    const lines = random
      .some(labels, random.int(2, 5))
      .map((label) => ({ label, values: years.map(() => random.int(-900, random.pick([3000, 90000]))) }));
    const sums = years.map((_, year) => lines.reduce((sum, { values }) => sum + values[year]!, 0));
    const figure = (value: number, raised: boolean): Row[number] =>
      raised ? [w.figure(value, 0), { kind: 'raised', text: '1' }] : w.figure(value, 0);
    return [
      [bold(section), ...note(''), ...years.map(() => '')],
      ...lines.map(({ label, values }, line) => [
        { text: label, indent },
        ...note(random.chance(0.4) ? `${random.int(2, 19)}` : ''),
        ...values.map((value, year) => figure(value, marked! && at + line + year === 0)),
      ]),
      [`Total ${section.toLowerCase()}`, ...note(''), ...sums.map((sum) => w.figure(sum, 0))].map(bold),
    ];
  });
  const figures = table(random, {
    columns: [LEFT, ...(noted ? [RIGHT] : []), ...years.map(() => RIGHT)],
    head: [['', ...note('Note'), ...years]],
    body,
    features: ['table:years', 'table:section-rows', 'table:total-row'],
  });
  const nodes = [
    heading(1, w.company()),
    heading(2, `Accounts for the year ended ${w.month()} ${latest}`),
    ...random.maybe(0.5, () =>
      paragraph(`All figures are in thousands of ${{ $: 'dollars', '£': 'pounds' }[w.currency] ?? 'euros'}.`),
    ),
    figures,
    ...(marked ? [{ kind: 'footnote', mark: '1', text: w.sentence() } as const] : []),
    ...prose(w, 0, 1),
  ];
  return { look, pages: withFurniture(w, [{ nodes }]) };
}

// What accounting systems and spreadsheets print: dense, tightly set, and seldom made for reading.
import { landscape } from '../look.ts';
import type { Document, Look, Node, Pairs, Text } from '../model.ts';
import { address, beside, heading, pairs, paragraph, withFurniture } from '../pieces.ts';
import { bold, CENTRE, LEFT, overPages, RIGHT, type Row, table } from '../tables.ts';
import { capitalised, type Wording } from '../wording.ts';

const total = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

const accounting = (w: Wording, value: number): Text => [
  { kind: 'accounting', sign: w.currency, text: w.figure(value) },
];

export function order(w: Wording, look: Look): Document {
  const { random } = w;
  const [apart, described, wrappedHead, grouped] = [0.35, 0.5, 0.5, 0.25].map((share) => random.chance(share));
  const price = (value: number): Text => (apart ? accounting(w, value) : w.figure(value));
  const amounts: number[] = [];
  const body = random
    .times(1, 8, (index): Row[] => {
      const [quantity, each] = [random.int(1, 40), w.amount()];
      amounts.push(quantity * each);
      const what: Text =
        described && random.chance(0.7)
          ? [`${w.goods()}\n`, { kind: 'small', text: capitalised(w.detail()) }]
          : w.goods();
      const title: Row = [{ text: `${w.town()} site`, bold: true, columns: 6 }, null, null, null, null, null];
      return [
        ...(grouped && index % 3 === 0 ? [title] : []),
        [
          `${10 * (index + 1)}`,
          what,
          `${quantity}`,
          random.pick(['pcs', 'kg', 'h', 'box', 'm']),
          price(each),
          price(quantity * each),
        ],
      ];
    })
    .flat();
  const head = [
    ['Line', 'Description', 'Order qty', 'Unit', 'Price per unit', 'Extended amount'].map((name) =>
      wrappedHead ? name.replace(' ', '\n') : name,
    ),
  ];
  const tall = random.chance(0.4);
  const features = [...(wrappedHead ? ['table:wrapped-header'] : []), ...(grouped ? ['table:section-rows'] : [])];
  const items = table(
    random,
    { columns: [LEFT, described ? { ...LEFT, width: 19 } : LEFT, RIGHT, LEFT, RIGHT, RIGHT], head, body, features },
    {
      wide: true,
      labelsOutside: false,
      ...(tall && { rules: random.pick(['columns', 'frame']), emptyFoot: random.int(6, 16) }),
    },
  );
  const facts: Pairs['pairs'] = [
    ['Order no.', w.code()],
    ['Issued', w.date()],
    ['Buyer', w.person()],
    ['Deliver to', `${w.street()}\n${w.town()}`],
  ];
  const shipping = table(
    random,
    {
      columns: Array(4).fill(random.pick([LEFT, CENTRE])),
      head: [['Requested by', 'Ship via', 'Required', 'Terms']],
      body: [[w.person(), random.pick(['Road freight', 'Courier', '']), w.date(), `Net ${random.pick([30, 45])}`]],
    },
    { wide: true, labelsOutside: false, rules: random.pick(['grid', 'frame', 'header']) },
  );
  const freight = w.amount();
  const totals = pairs(
    w,
    [
      ['Goods', price(total(amounts))],
      ['Freight', price(freight)],
      ['Order total', price(total(amounts) + freight)],
    ],
    apart ? ['flush'] : ['totals', 'flush'],
    1,
  );
  const slip: Node[] = [
    { kind: 'fill' },
    heading(2, 'Remittance advice'),
    beside(
      [address(w)],
      [
        pairs(
          w,
          [
            ['Reference', w.code()],
            ['Amount due', w.money()],
          ],
          ['flush', 'underlined'],
          1,
        ),
      ],
    ),
  ];
  const nodes = [
    heading(1, random.pick(['Purchase order', 'PRO FORMA'])),
    beside([address(w, 'Vendor')], [pairs(w, facts, ['flush', 'hanging'], 1)]),
    ...random.maybe(0.6, () => shipping),
    items,
    beside(
      random.maybe(0.6, (): Node => ({ kind: 'paragraph', text: w.sentences(1, 2), small: true })),
      [totals],
    ),
    ...(random.chance(0.3) ? slip : []),
  ];
  return { look, pages: withFurniture(w, [{ nodes }]) };
}

export function payslip(w: Wording, look: Look): Document {
  const { random } = w;
  const side = (names: string[]): [string, number][] =>
    random.some(names, random.int(2, 5)).map((name) => [name, w.amount()]);
  const [pay, held] = [
    side(['Basic pay', 'Overtime', 'Shift allowance', 'Bonus', 'Holiday pay']),
    side(['Income tax', 'Pension', 'Health plan', 'Union dues', 'Loan']),
  ];
  const sum = (lines: [string, number][]): number => total(lines.map(([, value]) => value));
  const months = random.int(2, 11);
  const rowsOf = (lines: [string, number][]): string[][] =>
    lines.map(([name, value]) => [name, w.figure(value), w.figure(value * months)]);
  const first = table(
    random,
    {
      columns: [LEFT, RIGHT, RIGHT],
      head: [['Earnings', 'Current', 'To date']],
      body: [...rowsOf(pay), ...rowsOf([['Gross pay', sum(pay)]]).map((row) => row.map(bold))],
      features: ['table:side-by-side'],
    },
    { wide: true },
  );
  const second = table(
    random,
    { columns: first.columns, head: [['Deductions', 'Current', 'To date']], body: rowsOf(held) },
    first.style,
  );
  const facts: Pairs['pairs'] = [
    ['Employee', w.person()],
    ['Staff no.', `${random.int(100, 99999)}`],
    ['Pay date', w.date()],
    ['Department', w.town()],
    ['Period', `${months}`],
    ['Tax code', w.code()],
  ];
  const nodes = [
    heading(1, w.company()),
    pairs(w, facts, ['flush', 'beside', 'colon', 'boxes'], 3),
    ...(random.chance(0.7) ? [beside([first], [second])] : [{ ...first, features: ['table:stacked'] }, second]),
    beside([], [pairs(w, [['Net pay', w.money(sum(pay) - sum(held))]], ['totals', 'flush'], 1)]),
  ];
  return { look, pages: [{ nodes }] };
}

export function spreadsheet(w: Wording, look: Look): Document {
  const { random } = w;
  const nil = random.pick(['', '–', 'n/a', '0']);
  const makers = random.some<[string, () => string, typeof LEFT]>(
    [
      ['Opened', () => w.date(), LEFT],
      ['Case no.', () => w.code(), LEFT],
      ['Contact person', () => w.person(), LEFT],
      ['Town', () => w.town(), LEFT],
      ['Staff affected', () => `${random.int(1, 900)}`, RIGHT],
      ['Gross value', () => w.figure(w.amount()), RIGHT],
      ['Net change', () => w.figure(w.amount() - 60), RIGHT],
      ['Rate', () => `${w.figure(random.between(0, 40), 1)}%`, RIGHT],
      ['Status', () => random.pick(['Open', 'Closed', 'On hold']), CENTRE],
      ['Days late', () => `${random.int(1, 60)}`, RIGHT],
      ['Paid', () => random.pick(['Y', 'N']), CENTRE],
      ['Weight (kg)', () => w.figure(w.amount(), 1), RIGHT],
    ],
    random.int(5, 11),
  );
  const sparse = makers.map(() => random.pick([0, 0, 0, 0.2, 0.7]));
  const wraps = random.chance(0.5);
  const body = random.times(12, 60, () => [
    w.company(),
    ...makers.map(([, make], at) => (random.chance(sparse[at]!) ? nil : make())),
  ]);
  const sheet = table(
    random,
    {
      columns: [LEFT, ...makers.map(([, , column]) => column)],
      head: [['Company', ...makers.map(([name]) => (wraps ? name.replace(' ', '\n') : name))]],
      body,
      features: ['table:dense', ...(wraps ? ['table:wrapped-header'] : [])],
    },
    { padding: [random.between(0.05, 0.2), random.between(0.35, 0.6)], labelsOutside: false },
  );
  const pages = overPages(random, sheet, 32).map((part, index) => ({
    nodes: index === 0 ? [heading(2, w.title()), part] : [part],
  }));
  return {
    look: { ...landscape(look), size: random.between(7, 9.5), leading: 1.15, margin: random.int(30, 50) },
    pages: withFurniture(w, pages),
  };
}

export function printout(w: Wording, look: Look): Document {
  const { random } = w;
  const till = random.chance(0.5);
  const width = till ? 38 : 78;
  const spread = (left: string, right: string): string => left + right.padStart(width - left.length);
  const centred = (text: string): string => text.toUpperCase().padStart((width + text.length) >> 1);
  const rule = random.pick(['-', '=']).repeat(width);
  const amounts = random.times(3, till ? 12 : 30, () => w.amount());
  const entry = (amount: number): string =>
    spread(
      till
        ? `${random.int(1, 9)} ${w.goods().toUpperCase()}`
        : `${w.date().padEnd(14)}${w.code().padEnd(11)}${w.goods().toUpperCase().padEnd(22)}${`${random.int(1, 400)}`.padStart(6)}`,
      w.figure(amount),
    );
  const lines = [
    centred(w.company()),
    centred(w.street()),
    '',
    spread(`REF ${w.code()}`, w.date()),
    rule,
    ...(till
      ? []
      : [spread(`${'POSTED'.padEnd(14)}${'VOUCHER'.padEnd(11)}${'PARTICULARS'.padEnd(22)}   QTY`, 'AMOUNT'), rule]),
    ...amounts.map(entry),
    rule,
    spread('TOTAL', w.money(total(amounts))),
    '',
    centred(till ? 'Thank you' : 'End of report'),
  ];
  return {
    look: till ? { ...look, paper: [226, 420], margin: 14 } : look,
    pages: [{ nodes: [{ kind: 'typed', lines }] }],
  };
}

export function taxReturn(w: Wording, look: Look): Document {
  const { random } = w;
  let line = 0;
  const sections = w.topics(random.int(2, 3)).flatMap((topic, part): Node[] => [
    heading(2, `Part ${'I'.repeat(part + 1)} ${topic}`),
    ...random.maybe(0.4, () => paragraph(w.sentence())),
    pairs(
      w,
      random.times(3, 8, () => [
        `${++line} ${capitalised(w.things())}${random.pick(['', '', ` ${w.detail()}`, ` from line ${random.int(1, 30)}`])}`,
        random.chance(0.25) ? '' : w.figure(w.amount()),
      ]),
      ['entries'],
      1,
    ),
  ]);
  const facts = pairs(
    w,
    [
      ['Name', w.person()],
      ['Reference', w.code()],
      ['Year', `${random.int(2018, 2025)}`],
    ],
    ['boxes'],
  );
  return { look, pages: withFurniture(w, [{ nodes: [heading(1, 'Annual return'), facts, ...sections] }]) };
}

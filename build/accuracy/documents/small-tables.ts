// Tables that stand among prose, each with a trait that tempts a reader to take it for something else.
import type { Mark, Node, Span } from './model.ts';
import { bold, CENTRE, LEFT, RIGHT, type Row, table } from './tables.ts';
import { capitalised, type Wording } from './wording.ts';

type Maker = (w: Wording) => Node;

const figures: Maker = (w) => {
  const { random } = w;
  const heads = random.some(
    ['Planned', 'Actual', 'Change', 'Share', 'Orders', 'Returns', 'Unit cost'],
    random.int(2, 5),
  );
  const decimals = heads.map(() => random.int(0, 2));
  const sparse = random.chance(0.4);
  const body = w
    .towns(random.int(2, 9))
    .map((town, row) => [
      town,
      ...decimals.map((places) => (sparse && row > 0 && random.chance(0.2) ? '' : w.figure(w.amount() - 8, places))),
    ]);
  const columns = [LEFT, ...Array(heads.length).fill(random.pick([RIGHT, RIGHT, CENTRE, LEFT]))];
  return table(random, { columns, head: [[random.pick(['Site', 'Branch', '']), ...heads]], body });
};

const limits: Maker = (w) => {
  const { random } = w;
  const tests = [
    ['Moisture', '%'],
    ['Lead', 'mg/kg'],
    ['Tensile strength', 'MPa'],
    ['Noise level', 'dB'],
    ['Flash point', '°C'],
    ['Particle size', 'µm'],
    ['Leakage current', 'mA'],
  ];
  const body = random
    .some(tests, random.int(3, 7))
    .map(([name, unit]) => [
      name!,
      `${random.pick(['≤', '≥', '≤', '<', '±'])}${random.pick([' ', ' ', ''])}${w.figure(random.between(1, 90), 1)}`,
      w.figure(random.between(1, 90)),
      unit!,
    ]);
  const head = [['Property', 'Limit', 'Measured', 'Unit']];
  return table(random, {
    columns: [LEFT, random.pick([LEFT, CENTRE, RIGHT]), RIGHT, LEFT],
    head,
    body,
    features: ['table:limits'],
  });
};

const counts: Maker = (w) => {
  const { random } = w;
  const body = random.times(3, 8, () => [`${random.int(1, random.pick([9, 90, 1200]))}`, w.goods(), w.code()]);
  const head = [['Count', 'Article', 'Bin']];
  return table(random, { columns: [RIGHT, LEFT, LEFT], head, body, features: ['table:count-beside-text'] });
};

const colonLabels: Maker = (w) => {
  const { random } = w;
  const labels = random.some(
    ['Labour:', 'Materials:', 'Travel:', 'Permits:', 'Plant hire:', 'Insurance:'],
    random.int(3, 6),
  );
  const body = labels.map((label) => [label, w.money(), w.money()]);
  const head = [['Cost', 'Estimate', 'Final']];
  return table(random, { columns: [LEFT, RIGHT, RIGHT], head, body, features: ['table:colon-labels'] });
};

const rising: Maker = (w) => {
  const { random } = w;
  let page = random.int(1, 9);
  const body = random.times(4, 9, (index) => [`${index + 1}`, w.goods(), `${(page += random.int(1, 14))}`]);
  const head = [['Step', 'Task', 'Day']];
  return table(random, {
    columns: [random.pick([LEFT, RIGHT]), LEFT, RIGHT],
    head,
    body,
    features: ['table:rising-numbers'],
  });
};

const wordy: Maker = (w) => {
  const { random } = w;
  const body = w.topics(random.int(2, 5)).map((topic) => [topic, w.sentence(), capitalised(w.detail()), w.person()]);
  const columns = [LEFT, { ...LEFT, width: random.int(13, 18) }, { ...LEFT, width: random.int(8, 11) }, LEFT];
  return table(random, { columns, head: [['Subject', 'Action', 'Condition', 'Owner']], body });
};

const emptyColumn: Maker = (w) => {
  const { random } = w;
  const at = random.int(1, 3);
  const head = ['Article', 'Ordered', 'Shipped'].toSpliced(at, 0, random.pick(['Checked', 'Remarks', 'Initials']));
  const body = random.times(3, 7, () =>
    [w.goods(), `${random.int(1, 80)}`, `${random.int(1, 80)}`].toSpliced(at, 0, ''),
  );
  const columns = [LEFT, RIGHT, RIGHT].toSpliced(at, 0, LEFT);
  return table(random, { columns, head: [head], body, features: ['table:empty-column'] });
};

const grouped: Maker = (w) => {
  const { random } = w;
  const year = random.int(2015, 2024);
  const head: Row[] = [
    ['', { text: `${year}`, columns: 2 }, null, { text: `${year + 1}`, columns: 2 }, null],
    ['Region', 'Units', 'Value', 'Units', 'Value'],
  ];
  const pair = (): string[] => [`${random.int(3, 900)}`, w.figure(w.amount())];
  const body = w.towns(random.int(3, 7)).map((town) => [town, ...pair(), ...pair()]);
  return table(random, { columns: [LEFT, RIGHT, RIGHT, RIGHT, RIGHT], head, body, features: ['table:column-spans'] });
};

const rowSpans: Maker = (w) => {
  const { random } = w;
  const body = w.towns(random.int(2, 4)).flatMap((town) => {
    const rows = random.int(1, 3);
    return Array.from({ length: rows }, (_, index): Row => [
      index === 0 ? { text: town, rows } : null,
      w.goods(),
      w.money(),
    ]);
  });
  const content = {
    columns: [LEFT, LEFT, RIGHT],
    head: [['Depot', 'Supply', 'Cost']],
    body,
    features: ['table:row-spans'],
  };
  return table(random, content, { rules: 'grid', zebra: false, labelsOutside: false });
};

const turnedHeads: Maker = (w) => {
  const { random } = w;
  const heads = w.towns(random.int(4, 8));
  const body = random.times(3, 7, () => [w.goods(), ...heads.map(() => `${random.int(1, 99)}`)]);
  const content = { columns: [LEFT, ...heads.map(() => CENTRE)], head: [['', ...heads]], body };
  return table(random, content, { header: random.pick(['slanted', 'upright']), wide: false });
};

const totalled: Maker = (w) => {
  const amounts = w.random.times(3, 7, () => [w.amount(), w.amount()] as const);
  const sum = (at: 0 | 1): string => w.figure(amounts.reduce((total, row) => total + row[at], 0));
  const body: Row[] = [
    ...amounts.map(([a, b]) => [w.goods(), w.figure(a), w.figure(b)]),
    ['Total', sum(0), sum(1)].map(bold),
  ];
  return table(w.random, {
    columns: [LEFT, RIGHT, RIGHT],
    head: [['Heading', 'Budget', 'Spent']],
    body,
    features: ['table:total-row'],
  });
};

export const tickTable: Maker = (w) => {
  const { random } = w;
  const marks = random.pick<(Mark | '')[]>([
    ['✓', '✗'],
    ['✓', '✓', ''],
    ['☒', '☐'],
  ]);
  const as = random.pick(['glyph', 'drawn']);
  const cell = (mark: Mark | ''): Span[] => (mark === '' ? [] : [{ kind: 'mark', mark, as }]);
  const plans = ['Basic', 'Standard', 'Premium', 'Trade'].slice(0, random.int(2, 4));
  const body = w.topics(random.int(3, 7)).map((topic) => [topic, ...plans.map(() => cell(random.pick(marks)))]);
  return table(random, {
    columns: [LEFT, ...plans.map(() => CENTRE)],
    head: [['Covered', ...plans]],
    body,
    features: ['table:ticks'],
  });
};

const MAKERS = [
  figures,
  figures,
  limits,
  counts,
  colonLabels,
  rising,
  wordy,
  wordy,
  emptyColumn,
  grouped,
  rowSpans,
  turnedHeads,
  totalled,
];

export const smallTable: Maker = (w) => w.random.pick(MAKERS)(w);

/** Narrow enough for a column of a page. */
export const narrowTable: Maker = (w) => w.random.pick([counts, colonLabels, rising, totalled])(w);

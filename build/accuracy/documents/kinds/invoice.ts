import type { Document, Look, Node, Page, Pairs } from '../model.ts';
import { address, beside, heading, pairs, paragraph, withFurniture } from '../pieces.ts';
import { bold, LEFT, overPages, RIGHT, type Row, table } from '../tables.ts';
import type { Wording } from '../wording.ts';

function lineItems(w: Wording, count: number): { items: ReturnType<typeof table>; sum: number } {
  const { random } = w;
  const [wraps, coded, discounted, signed] = [0.45, 0.4, 0.25, 0.5].map((share) => random.chance(share));
  const price = (value: number): string => (signed ? w.money(value) : w.figure(value));
  const countFirst = !coded && random.chance(0.35);
  const arranged = <Slot>(code: Slot, what: Slot, quantity: Slot, each: Slot, off: Slot, amount: Slot): Slot[] => [
    ...(coded ? [code] : []),
    ...(countFirst ? [quantity, what] : [what, quantity]),
    each,
    ...(discounted ? [off] : []),
    amount,
  ];
  let sum = 0;
  const body = Array.from({ length: count }, (): Row => {
    const [quantity, each] = [random.int(1, random.pick([3, 12, 150])), w.amount()];
    const off = discounted && random.chance(0.4) ? random.pick([5, 10, 25]) : 0;
    const amount = Math.round(quantity * each * (100 - off)) / 100;
    sum += amount;
    const what = wraps && random.chance(0.6) ? `${w.goods()}, ${w.detail()}` : w.goods();
    return arranged(w.code(), what, `${quantity}`, price(each), off ? `${off}%` : '', price(amount));
  });
  const names = arranged(
    'Code',
    random.pick(['Description', 'Item', 'Goods or service']),
    random.pick(['Qty', 'Quantity', 'Units']),
    random.pick(['Unit price', 'Rate', 'Each']),
    'Discount',
    random.pick(['Amount', 'Line total', 'Net']),
  );
  const head = [random.chance(0.3) ? names.map((name) => name.toUpperCase()) : names];
  const columns = arranged(LEFT, wraps ? { ...LEFT, width: random.int(12, 18) } : LEFT, RIGHT, RIGHT, RIGHT, RIGHT);
  const features = countFirst ? ['table:count-beside-text'] : [];
  return { items: table(random, { columns, head, body, features }, { wide: true, labelsOutside: false }), sum };
}

function opening(w: Wording, title: string): Node[] {
  const { random } = w;
  const facts: Pairs['pairs'] = [
    [`${title} number`, w.code()],
    ['Date', w.date()],
    ...random.some<[string, string]>(
      [
        ['Due date', w.date()],
        ['Customer ID', `${random.int(1000, 99999)}`],
        ['Terms', `Net ${random.pick([14, 30, 60])}`],
        ['Contact', w.person()],
      ],
      random.int(1, 3),
    ),
  ];
  const titled = heading(1, random.chance(0.5) ? title.toUpperCase() : title);
  const parties = random
    .pick([
      ['Bill to', 'Ship to'],
      ['Customer:', 'Deliver to:'],
      ['SOLD TO', 'SITE'],
    ])
    .map((label) => [address(w, label)]);
  const narrow = pairs(w, facts, ['colon', 'beside'], 1);
  return random.pick([
    () => [beside([address(w)], [titled, narrow]), beside(...parties)],
    () => [titled, address(w), beside(parties[0]!, [narrow])],
    () => [
      beside([titled], [{ kind: 'lines', lines: w.address(), right: true }]),
      beside(...parties),
      pairs(w, facts, ['above', 'boxes', 'cards'], 3),
    ],
    () => [titled, beside([address(w, 'From')], ...parties), pairs(w, facts, ['colon', 'beside', 'boxes'])],
  ])();
}

export function invoice(w: Wording, look: Look): Document {
  const { random } = w;
  const title = random.pick(['Invoice', 'Invoice', 'Quotation', 'Order', 'Credit note']);
  const { items, sum } = lineItems(w, random.chance(0.12) ? random.int(28, 40) : random.int(1, 9));
  const rate = random.pick([5, 8, 10, 20]);
  const tax = Math.round(sum * rate) / 100;
  const capitals = random.chance(0.3);
  const totals = (
    [
      ['Subtotal', sum],
      [random.pick(['Sales tax', `VAT ${rate}%`]), tax],
      [random.pick(['Total', 'Total due', 'Balance due']), sum + tax],
    ] as const
  ).map(([label, value]): [string, string] => [capitals ? label.toUpperCase() : label, w.money(value)]);
  const block = { ...pairs(w, totals, ['totals']), late: random.chance(0.2) };
  const payee: Node = { kind: 'lines', lines: ['Make check payable to:', w.company()], boldFirst: true };
  const parts = overPages(random, items, 17);
  const inTable = parts.length === 1 && random.chance(0.25);
  const blanks = items.columns.slice(2).map(() => ({ text: '' }));
  const pages = parts.map((part, index): Page => ({ nodes: [...(index === 0 ? opening(w, title) : []), part] }));
  const last = pages.at(-1)!;
  if (inTable)
    last.nodes.splice(-1, 1, {
      ...items,
      body: [...items.body, ...totals.map((row) => [...blanks, ...row.map(bold)])],
      features: ['table:total-row'],
    });
  else
    last.nodes.push(
      beside(
        random.maybe(0.35, () => payee),
        [block],
      ),
    );
  last.nodes.push(...random.maybe(0.5, () => paragraph(w.sentences(1, 2))));
  last.nodes.push(
    ...random.maybe(0.12, (): Node => ({
      kind: 'stamp',
      text: random.pick(['PAID', 'Paid', 'OVERDUE', 'VOID']),
      angle: random.int(-28, 20),
    })),
  );
  if (random.chance(0.2))
    last.foot = {
      texts: ['', '', `${random.pick(['Total due', 'Amount enclosed', 'Deposit'])} ${random.int(20, 990)}`],
      running: false,
    };
  if (random.chance(0.2))
    pages[0]!.head = {
      texts: ['', '', `${random.pick([title, 'Account', 'Job no.'])} ${random.int(12, 9900)}`],
      running: false,
    };
  return { look, pages: withFurniture(w, pages) };
}

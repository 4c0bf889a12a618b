import { expect, test } from 'vitest';
import { across, cells, down, layOutAll, line, lines, pageWords, prose, read } from './pages.ts';

const DOSES = [
  ['Drug', 'Dose', 'Interval', 'Limit'],
  ['Aspirin', '5 mg/kg', '', '20 mg/kg'],
  ['Morphine', '', '4 h', '1 mg/kg'],
  ['Iron', '3 mg/kg', '24 h', ''],
];

test('keeps one table under a dark header that is shaded cell by cell, with stripes', () => {
  const rows = [...DOSES, ['Codeine', '1 mg/kg', '6 h', '4 mg/kg'], ['Zinc', '', '', '2 mg/kg']];
  const fills = [0, 1, 3, 5].flatMap((r) =>
    [0, 1, 2, 3].map((c) => ({
      box: [50 + 100 * c, 200 + 20 * r, 150 + 100 * c, 220 + 20 * r],
      colour: r ? 0xeeeeee : 0x223344,
      order: 0,
    })),
  );
  const page = read(cells(rows), { fills });
  expect(page.grids).toEqual([rows]);
  expect(page.markdown).not.toContain('span');
});

test('takes in the labels that stand left of a frame', () => {
  const rows = [
    ['', 'Yes', 'No'],
    ['North', '41', '12'],
    ['South', '7', '30'],
    ['West', '19', '2'],
  ];
  const rules = [
    ...[200, 220, 240, 260, 280].map((y) => across(y, 150, 350)),
    ...[150, 250, 350].map((x) => down(x, 200, 280)),
  ];
  expect(read(cells(rows), { rules }).grids).toEqual([rows]);
});

test('heads a borderless table with titles that run up the page', () => {
  const titles = ['Leeds', 'Harwich'].map((text, c) => ({
    ...line(text, 0, 0)[0],
    angle: 270,
    box: [155 + 100 * c, 198 - 5 * text.length, 165 + 100 * c, 198],
  }));
  const rows = [
    ['Vans', '4', '9'],
    ['Staff', '12', '30'],
    ['Bays', '2', '3'],
  ];
  expect(read([titles, cells(rows)]).grids).toEqual([[['', 'Leeds', 'Harwich'], ...rows]]);
});

test('takes a line of dashes under a header for its rule', () => {
  expect(
    read([cells(DOSES.slice(0, 1), 190), line('-'.repeat(70), 55, 218), cells(DOSES.slice(1), 220)]).grids,
  ).toEqual([DOSES]);
});

test('parts two tables that stand side by side and are stored one after the other', () => {
  const [left, right] = ['Vans', 'Staff'].map((title) => [
    ['Depot', title],
    ['Leeds', '9'],
    ['Hull', '4'],
    ['York', '7'],
  ]);
  expect(read([cells(left), cells(right.map((row) => ['', '', '', ...row]))]).grids).toEqual([left, right]);
});

test('keeps the columns of the page before where a table goes on with no header', () => {
  const first = [
    ['Date', 'Entry', 'Out', 'In', 'Balance'],
    ['3 May', 'Rent', '900', '', '100'],
    ['4 May', 'Sale', '', '50', '150'],
    ['5 May', 'Fee', '2', '', '148'],
  ];
  for (const rest of [1, 4].map((length) =>
    Array.from({ length }, (_, day) => [`1${day} May`, 'Fuel', '10', '', `13${day}`]),
  )) {
    const [, second] = layOutAll([pageWords(cells(first, 600)), pageWords(cells(rest, 150))]);
    expect(second).toMatchObject({ grids: [rest], tables: [{ continued: true, headerRows: 0 }] });
  }
});

test('parts a table from a strip of particulars that is ruled like it', () => {
  const strip = [
    ['Buyer', '', 'Date'],
    ['Ann Lee', '', '4.5.2031'],
  ];
  const items = [
    ['Item', 'Count', 'Price', 'Sum'],
    ['Rope', '2', '15', '30'],
    ['Tar', '7', '10', '70'],
  ];
  const rules = [200, 220, 240, 250, 270, 310].map((y) => across(y, 50, 450));
  expect(read([cells(strip), cells(items, 250)], { rules }).grids.at(-1)).toEqual(items);
});

test('keeps a scanned table whole though OCR read it column by column', () => {
  const rows = [
    ['Work', 'Sum'],
    ...['north', 'south', 'east', 'west'].map((side, row) => [`Hinges fitted to the ${side} gate`, `${9 - row}.50`]),
  ];
  const column = (side, x) => rows.map((row, r) => line(row[side], x, 200 + 20 * r, { origin: 'ocr' }));
  expect(read([column(0, 50), column(1, 300)]).grids).toEqual([rows]);
});

test('keeps the rows of a scanned invoice whole where the gutter between its addresses runs on through them', () => {
  const ocr = { origin: 'ocr' };
  const items = [
    'Copper pipe, in sealed cartons',
    'Waste collection, in sealed cartons',
    'Brass hinge, in sealed cartons',
  ];
  const page = read([
    lines(['Birchwood Marine plc', '218 Foxhollow Road', 'Clearwater 28973'], 50, 130, ocr),
    line('Item', 50, 180, ocr),
    items.map((item, row) => lines([item, 'of twelve'], 50, 200 + 28 * row, ocr)),
    lines(['Kestrel Instruments Ltd.', '978 Eastgate Street', 'Redfield 68031'], 300, 130, ocr),
    [
      ['Qty', 'Each'],
      ['9', '8.32'],
      ['28', '7.98'],
      ['61', '8.71'],
    ].map((cells, row) =>
      cells.map((cell, column) => line(cell, 300 + 100 * column, row === 0 ? 180 : 184 + 28 * row, ocr)),
    ),
  ]);
  expect(page.text).toMatch(/Copper pipe.*\s+of twelve\s+9\s+8\.32\s+Waste collection.*\s+of twelve\s+28\s+7\.98/);
});

test('leaves a scanned table out of the prose in the next column', () => {
  const ocr = { origin: 'ocr' };
  const table = ['North', 'South', 'East'].map((side, row) =>
    [side, `${row + 1}.50`, `${row + 4}.25`].map((cell, column) => line(cell, 320 + 70 * column, 260 + 12 * row, ocr)),
  );
  const page = read([lines(prose('left', 14), 50, 200, ocr), lines(prose('right', 4), 320, 200, ocr), table]);
  expect(page.text).toContain(prose('left', 14).join(' '));
});

test('keeps scanned columns apart though dots between their paragraphs were read as digits', () => {
  const ocr = { origin: 'ocr' };
  const column = (name, x) => [
    lines(prose(name, 8).slice(0, 4), x, 200, ocr),
    [270, 300].map((y) => [line('0', x, y, ocr), line('0', x + 150, y, ocr)]),
    lines(prose(name, 8).slice(4), x, 340, ocr),
  ];
  const { text } = read([column('left', 50), column('right', 320)]);
  expect(text.match(/left|right/g).join(' ')).toMatch(/^(?:left )+right(?: right)+$/);
});

test('takes the two scales of a chart for no table', () => {
  const steps = [0, 1, 2, 3];
  const scales = cells(steps.map((step) => [`${300 - 100 * step}`, '', '', `${60 - 20 * step}`]));
  expect(read(scales, { rules: steps.map((step) => across(211 + 20 * step, 75, 350)) }).tables).toEqual([]);
});

test('starts a second table at its own header, though it has the same columns', () => {
  const other = [['Salt', 'Share', 'Period', 'Ceiling'], ...DOSES.slice(1)];
  const figures = (rows) => rows.map((row, r) => row.map((text, c) => (r && c ? `${r}${c}.50` : text)));
  expect(read([cells(figures(DOSES)), cells(figures(other), 290)]).grids).toEqual([figures(DOSES), figures(other)]);
});

test('parts a boxed strip of particulars from the box of items close under it', () => {
  const strip = [
    ['Buyer', 'Carrier', 'Date', 'Terms'],
    ['Ann Lee', 'Road', 'May 4', 'Net 30'],
  ];
  const items = [
    ['Item', 'Count', 'Price', 'Sum'],
    ['Rope', '2', '15.00', '30.00'],
    ['Tar', '7', '10.00', '70.00'],
  ];
  const rules = [
    ...[200, 220, 240, 248, 268, 308].map((y) => across(y, 50, 450)),
    ...[50, 450].flatMap((x) => [down(x, 200, 240), down(x, 248, 308)]),
  ];
  expect(read([cells(strip), cells(items, 248)], { rules }).grids.at(-1)).toEqual(items);
});

test('keeps a dash for a missing figure out of the word in the next column', () => {
  const rows = [
    ['Firm', 'Mass', 'State'],
    ['Alder', '36.4', 'Closed'],
    ['Birch', '–', 'Open'],
    ['Cedar', '84.6', 'Open'],
    ['Elm', '–', 'Closed'],
  ];
  const words = rows.map(([firm, mass, state], r) => {
    const y = 200 + 14 * r;
    return [line(firm, 50, y), line(mass, 200 - 5 * mass.length, y), line(state, 212, y)];
  });
  expect(read(words).grids).toEqual([rows]);
});

test('keeps all the rows of a borderless table beside a ruled one', () => {
  const costs = [
    ['Cost', 'Plan', 'Final'],
    ['Permits', '10.93', '14.65'],
    ['Travel', '7.75', '87.57'],
    ['Hire', '67.35', '57.14'],
  ];
  const ruled = cells(costs, 230)
    .flat(2)
    .map((word) => ({ ...word, box: word.box.map((at, side) => at + (side % 2 ? 0 : 260)) }));
  const rules = [230, 250, 270, 290, 310].map((y) => across(y, 310, 590));
  const loose = costs.map((row, r) => row.map((text, c) => line(text, 50 + 70 * c, 236 + 12 * r)));
  expect(read([loose, ruled], { rules }).grids).toEqual([costs, costs]);
});

test('reads bullets in several columns as a list, though rules close them in', () => {
  const items = ['Alimony', 'Boarding', 'Capital', 'Dividends', 'Fostering', 'Housing', 'Notes', 'Pension', 'Trust'];
  const words = items.map((item, index) => line(`• ${item}`, 55 + 100 * Math.floor(index / 3), 214 + 12 * (index % 3)));
  const page = read(words, { rules: [200, 245].map((y) => across(y, 50, 350)) });
  expect(page.text.split(/\n+/)).toEqual(items.map((item) => `- ${item}`));
});

test('takes in a sum that stands alone under its column', () => {
  const rows = [
    ['Item', 'Count', 'Sum'],
    ['Rope', '2', '30.00'],
    ['Tar', '7', '60.00'],
  ];
  expect(read([cells(rows), line('90.00', 255, 274)]).grids).toEqual([[...rows, ['', '', '90.00']]]);
});

test('keeps the details of the last item with it, as those of the items before', () => {
  const item = (name, y) => [
    [line(name, 50, y), line('2', 250, y), line('30.00', 350, y)],
    line(`Notes on ${name}`, 50, y + 16, { size: 8 }),
  ];
  const header = [line('Item', 50, 200), line('Count', 250, 200), line('Sum', 350, 200)];
  const { blocks, text } = read([header, item('Rope', 220), item('Tar', 254), item('Nails', 288)]);
  expect(blocks).toHaveLength(1);
  expect(text).toContain('Notes on Nails');
});

test('parts two statements, where dates head the second and its first column has no title', () => {
  const hedges = [
    ['Quarter', '2031', '2030'],
    ['Swaps', '40', '10'],
    ['Options', '12', '31'],
  ];
  const stock = [
    ['', 'May 31,', 'June 30,'],
    ['Timber', '143', '144'],
    ['Nails', '51', '82'],
  ];
  expect(read([cells(hedges), cells(stock, 275)]).grids).toEqual([hedges, stock]);
});

test('makes the label of the first section no part of the header', () => {
  const rows = [
    ['Three months to June', '2031', '2030'],
    ['Bonds', '', ''],
    ['Balance at the start of the period', '13', '19'],
    ['Losses', '40', '10'],
    ['Balance at the end', '53', '29'],
  ];
  const words = rows.map((row, r) => row.map((text, c) => line(text, [50, 300, 380][c], 200 + 15 * r)));
  expect(read(words, { rules: [across(219, 50, 420)] }).grids).toEqual([rows]);
});

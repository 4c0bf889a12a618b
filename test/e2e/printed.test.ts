import { expect, test } from 'vitest';
import { writePdf } from '../support/make-pdf.ts';
import { eventually } from './app.ts';
import { deskOf } from './desk.ts';

const ROWS = [
  ['Code', 'Item', 'Qty', 'Price'],
  ['A-1', 'Pallet wrap for\nthe north gate', '2', '37.20'],
  ['B-2', 'Hex bolts', '', '18.00'],
  ['C-3', 'Safety goggles', '19', '51.10'],
];
const [XS, YS] = [
  [72, 130, 215, 270, 330],
  [200, 220, 254, 274, 294],
];

function order(page) {
  page.text('Please send these goods to the yard before the end of the month.', 72, 150);
  ROWS.forEach((row, at) =>
    row.forEach((cell, column) =>
      cell.split('\n').forEach((line, down) => line && page.text(line, XS[column] + 4, YS[at] + 14 + 14 * down)),
    ),
  );
  for (const y of YS) page.line(XS[0], y, XS.at(-1), y);
  for (const x of XS) page.line(x, YS[0], x, YS.at(-1));
}

const open = deskOf(() => ({ 'order.pdf': writePdf([order]) }));

async function asPrinted() {
  const app = await open();
  await app.review('order.pdf');
  await app.press('v');
  await app.field('Text as printed').waitFor();
  return app;
}

const columnsOf = (text, ...words) =>
  words.map((word) =>
    text
      .split('\n')
      .find((line) => line.includes(word))
      .indexOf(word),
  );

test('one key turns a table into its printed lines, with their columns on the screen, and back', async () => {
  const app = await asPrinted();
  const boxOf = (word) => app.text.getByText(word, { exact: true }).boundingBox();
  const [pallet, the, hex, first, second] = await Promise.all(['Pallet', 'north', 'Hex', '37.20', '18.00'].map(boxOf));
  expect(the.y).toBeGreaterThan(pallet.y);
  expect(hex.x).toBeCloseTo(pallet.x, 0);
  expect(second.x).toBeCloseTo(first.x, 0);
  expect(await app.accessibilityFaults()).toEqual([]);
  await app.press('v');
  await eventually(() => app.stored('order')).toContain(
    'A-1\tPallet wrap for the north gate\t2\t37.20\nB-2\tHex bolts\t\t18.00',
  );
});

test('a correction keeps the columns, is saved with them, and moves into the grid', async () => {
  const app = await asPrinted();
  await app.text.getByText('bolts').click();
  await app.press('e');
  await app.page.keyboard.type('bolts and matching nuts');
  await app.press('Control+Enter');
  await eventually(() => app.statuses('order')).toEqual(['corrected']);
  const text = await app.stored('order');
  expect(text).toMatch(/Hex bolts and matching nuts {2,}18.00/);
  expect(new Set(columnsOf(text, 'Price', '37.20', '18.00', '51.10')).size).toBe(1);
  expect(columnsOf(text, 'Qty')[0]).toBeGreaterThan(columnsOf(text, 'nuts')[0] + 4);

  await app.page.getByRole('option').filter({ hasText: 'order.pdf' }).click();
  await app.click('Edit');
  await app.field('Block 2').click();
  await app.field('Kind of block').selectOption('table');
  await eventually(() => app.stored('order')).toContain('B-2\tHex bolts and matching nuts\t\t18.00');
});

test('words that are typed into a phrase, or composed, widen its column and nothing else', async () => {
  const app = await asPrinted();
  await app.text.getByText('Safety').click();
  await app.press('e', 'ArrowRight');
  await app.page.keyboard.type(' first');
  const keyboard = await app.page.context().newCDPSession(app.page);
  await keyboard.send('Input.imeSetComposition', { text: 'e', selectionStart: 1, selectionEnd: 1 });
  await keyboard.send('Input.insertText', { text: 'éé' });
  await eventually(() => app.stored('order')).toContain('Safety firstéé goggles  19');
  expect(new Set(columnsOf(await app.stored('order'), 'Price', '37.20', '18.00', '51.10')).size).toBe(1);
});

test('a search finds and marks a phrase that wraps down a column', async () => {
  const app = await asPrinted();
  await app.press('a');
  await eventually(() => app.statuses('order')).toEqual(['corrected']);
  await app.press('/');
  await app.page.keyboard.insertText('"for the north"');
  await eventually(() => app.text.locator('mark').allInnerTexts()).toEqual(['for', 'the', 'north']);
  expect(await app.queue()).toHaveLength(1);
});

test('the overview counts pages with text as printed apart from the faults', async () => {
  const app = await open();
  const overview = await app.call('overview');
  const diagnoses = [
    { code: 'as-printed', pages: 3, flagged: 0 },
    { code: 'ligatures', pages: 1, flagged: 0 },
  ];
  (await app.hold('overview', { ...overview, diagnoses }))();
  await app.page.reload();
  await app.more();
  await app.sees('Columns are given as printed on 3 pages. That is no fault.');
  expect(await app.page.locator('.finding-count .clip').allInnerTexts()).toEqual(['Joined letters']);
  await app.click('3 pages');
  await app.field('Finding').waitFor();
  expect(await app.field('Finding').inputValue()).toBe('as-printed');
});

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { csv } from '../../../electron/export/formats/csv.ts';
import { sheetRow } from '../../../electron/export/formats/csv/sheet.ts';
import { block, fault, fileOf, folderOf, jobOf, OMITTED, spanning, table } from './jobs.ts';

const sheets = async (job) =>
  Object.fromEntries(Object.entries(await folderOf(csv(job))).map(([path, bytes]) => [path, String(bytes)]));

test('writes each table as Excel expects it, with empty cells in place', async () => {
  const first = table([
    ['Größe', 'a, "b"'],
    ['', '5'],
  ]);
  expect(await sheets(jobOf([fileOf([[first, table([['x'], ['']])]])]))).toMatchObject({
    'tables/a.pdf/page-0001-table-1.csv': '\uFEFFGröße,"a, ""b"""\r\n,5\r\n',
    'tables/a.pdf/page-0001-table-2.csv': '\uFEFFx\r\n""\r\n',
  });
});

test('joins a table that runs over pages, but not across an omitted one', async () => {
  const part = (value, continued) => [table([['Part'], [value]], { continued })];
  expect(await sheets(jobOf([fileOf([part('a'), part('b', true), OMITTED, part('c', true)])]))).toEqual({
    'tables/a.pdf/page-0001-table-1.csv': '\uFEFFPart\r\na\r\nb\r\n',
    'tables/a.pdf/page-0004-table-1.csv': '\uFEFFPart\r\nc\r\n',
    'pages.csv': expect.any(String),
  });
});

/** What the second row holds of a cell that spans two. */
async function belowSpan(text, column = 1, headerRows = 0) {
  const top = ['a', 'a'].with(column, text);
  const grid = spanning(table([top, ['b', 'b']], { headerRows }), 0, column, { rowSpan: 2 });
  const [, second] = (await sheets(jobOf([fileOf([[grid]])])))['tables/a.pdf/page-0001-table-1.csv'].split('\r\n');
  return second.split(',')[column];
}

test.each(['Rent', '3 May', '03.05.2024', '2024-05-03', 'Room 12', 'A-100', 'Q1'])(
  'the label %s is in each row that it spans',
  async (text) => expect(await belowSpan(text)).toBe(text),
);

test.each([
  ...'120|2019|1,200.50|1.200,50 €|12 500|0.1234|1,00,000|(300)|−.5|12%|1.5E-3|١٢٠'.split('|'),
  ...'US$5|EUR 12|Rs. 40|80.00 CR|12 kg|5 V|1,200*|300円'.split('|'),
])('the amount %s is only in the first row that it spans', async (text) => expect(await belowSpan(text)).toBe(''));

test('a year that leads its rows is a label, and so is any header', async () => {
  expect([await belowSpan('2019', 0), await belowSpan('2', 0), await belowSpan('5%', 1, 2)]).toEqual([
    '2019',
    '',
    '5%',
  ]);
});

test('notes a region that is given as printed, until a reviewer makes it a table', async () => {
  const diagnoses = [fault('as-printed', { remedy: 'none', message: 'No grid.' })];
  const pages = [block('preformatted', 'Bolt 40'), table([['Bolt', '40']])].map((one) => ({
    blocks: [one],
    diagnoses,
  }));
  const { 'pages.csv': sheet } = await sheets(jobOf([fileOf(pages)]));
  expect(sheet.split('\r\n').slice(1, 3)).toEqual([
    'papers,a.pdf,1,clean,1,text-layer,as-printed,0,"1 region is given as printed: in the txt and md exports, and in no table file. No grid.",,,,,',
    'papers,a.pdf,2,clean,1,text-layer,as-printed,1,No grid.,,,,,',
  ]);
});

test('lists every page and every unread file', async () => {
  const flagged = { status: 'flagged', confidence: 0.5, diagnoses: [fault('scanned', { message: 'A scan.' })] };
  const unread = [{ root: 'papers', file: 'b.pdf', cause: 'is empty.' }];
  const { 'pages.csv': sheet } = await sheets(jobOf([fileOf([flagged, OMITTED], { file: '=a.pdf' })], {}, { unread }));
  expect(sheet.split('\r\n').slice(1)).toEqual([
    "papers,'=a.pdf,1,flagged,0.5,text-layer,scanned,0,A scan.,,,,,",
    "papers,'=a.pdf,2,excluded,1,text-layer,,0,,,,,,",
    'papers,b.pdf,,unread,,,,,It is empty.,,,,,',
    '',
  ]);
});

test.each(['=1+1', '+A1', '-2+3', '@SUM(A1)', '-A1', ' =1', '＝1', '+1 555 0100', '-1-1'])('%s stays text', (text) => {
  expect(sheetRow([text])).toBe(`'${text}\r\n`);
});

test.each([
  ['-5', '-5'],
  ['−0.25', '-0.25'],
  ['–12%', '-12%'],
  ['-1,234.50', '"-1,234.50"'],
  ['-$7', '-$7'],
  ['+3.1', '+3.1'],
  ['-1.5E-3', '-1.5E-3'],
  ['-', '-'],
])('%s is written as %s', (text, written) => expect(sheetRow([text])).toBe(`${written}\r\n`));

test('no cell starts a formula, whether commas or semicolons divide the row', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@;"A1('), maxLength: 8 });
  const property = fc.property(text, (cell) => {
    for (const part of sheetRow([cell]).trimEnd().split(';')) expect(part).not.toMatch(/^"?(?:[=@]|[-+].*[A(=@])/);
  });
  await fc.assert(property, { seed: 7, numRuns: 3000 });
});

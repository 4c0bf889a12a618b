import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { csv } from '../../../electron/export/formats/csv.ts';
import { sheetRow } from '../../../electron/export/formats/csv/sheet.ts';
import { fault, fileOf, folderOf, jobOf, OMITTED, spanning, table } from './jobs.ts';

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

test('repeats a cell that spans rows in each of them', async () => {
  const statement = spanning(
    table([
      ['Date', 'Sum'],
      ['3 May', '10'],
      ['', '20'],
    ]),
    1,
    0,
    { rowSpan: 2 },
  );
  expect(await sheets(jobOf([fileOf([[statement]])]))).toMatchObject({
    'tables/a.pdf/page-0001-table-1.csv': '\uFEFFDate,Sum\r\n3 May,10\r\n3 May,20\r\n',
  });
});

test('lists every page and every unread file', async () => {
  const flagged = { status: 'flagged', confidence: 0.5, diagnoses: [fault('scanned', { message: 'A scan.' })] };
  const unread = [{ root: 'papers', file: 'b.pdf', cause: 'is empty.' }];
  const { 'pages.csv': sheet } = await sheets(jobOf([fileOf([flagged, OMITTED], { file: '=a.pdf' })], {}, { unread }));
  expect(sheet.split('\r\n').slice(1)).toEqual([
    "papers,'=a.pdf,1,flagged,0.5,text-layer,scanned,0,A scan.",
    "papers,'=a.pdf,2,excluded,1,text-layer,,0,",
    'papers,b.pdf,,unread,,,,,It is empty.',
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

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { spreadOf } from '../../../electron/reading/layout/furniture/facing-pages.ts';
import { joinWords, withoutFurniture, wordsOfBlock } from '../../../shared/blocks.ts';
import { toPlainText } from '../../../shared/plain-text.ts';
import { writePdf } from '../../support/make-pdf.ts';
import { readPages } from '../../support/read-pages.ts';
import { picture } from '../ocr/pictures.ts';
import { across, layOutAll, line, lines, pageWords, prose } from './pages.ts';

const sheet = (parts, rest = {}) => pageWords(parts, { width: 640, height: 480, ...rest });
const furnitureOf = ({ blocks }) =>
  blocks.filter((block) => block.kind === 'furniture').map((block) => joinWords(block.words));
const keptOf = ({ blocks }) => toPlainText(withoutFurniture(blocks));
const verso = (folio, y = 40) => [line(`${folio}`, 50, y), line('Harbour Tales', 130, y)];
const recto = (folio, y = 40) => [line('The Winter Fleet', 430, y), line(`${folio}`, 575, y)];
const bodies = (y = 80) => [lines(prose('a', 12), 50, y), lines(prose('b', 12), 390, y)];
const feet = (left, right) => [line(`${left}`, 145, 450), line(`${right}`, 485, 450)];
const book = (first, count, y = 40) =>
  Array.from({ length: count }, (_, at) =>
    sheet([verso(first + 2 * at, y), recto(first + 2 * at + 1, y), bodies(y + 40)]),
  );

test('keeps each running head where it first comes, and sets it aside after that', () => {
  const pages = layOutAll(book(112, 3));
  expect(pages.map(furnitureOf)).toEqual([
    ['112', '113'],
    ['114 Harbour Tales', 'The Winter Fleet 115'],
    ['116 Harbour Tales', 'The Winter Fleet 117'],
  ]);
  expect(keptOf(pages[0])).toMatch(/^Harbour Tales\n[^]*\nThe Winter Fleet/);
});

test('runs a sentence on over the fold, wherever the book starts and lies', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 2, max: 900 }), fc.integer({ min: 25, max: 100 }), (first, y) => {
      const sheets = book(first, 3, y);
      const last = layOutAll(sheets)[2];
      expect(keptOf(last).trim()).toBe([...prose('a', 12), ...prose('b', 12)].join(' '));
      expect(last.blocks.flatMap(wordsOfBlock)).toHaveLength(sheets[2].words.length);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('reads a table on each page by itself, with the furniture between them', () => {
  const table = (x, name) =>
    [1, 2, 3, 4].map((row) =>
      [`${name}${row}`, `${row}0.50`, `${row}7.25`].map((text, at) => line(text, x + 80 * at, 100 + 16 * row)),
    );
  const [page] = layOutAll([sheet([table(50, 'Bolt'), table(390, 'Nut'), feet(6, 7)])]);
  expect(page.text).toMatch(/Bolt4.*\s+6\s+[^]*Nut1[^]*7\s*$/);
  expect(page.text).not.toMatch(/Bolt.*Nut/);
});

test('finds typewritten numbers that are larger than the text', () => {
  const folio = (text, x) => line(`-    ${text}    -`, x, 40, { size: 13 });
  expect(layOutAll([sheet([folio(28, 110), folio(29, 450), bodies()])]).map(furnitureOf)).toEqual([
    ['- 28 -', '- 29 -'],
  ]);
});

test('takes a sheet that lacks a number for facing pages only among others', () => {
  const opening = sheet([verso(16), bodies()]);
  expect(furnitureOf(layOutAll([...book(12, 2), opening])[2])).toEqual(['16 Harbour Tales']);
  expect(spreadOf(opening).numbered).toBe(false);
});

test('reads the right page first in a script that runs leftwards', () => {
  const text = (word, x) => lines(Array(6).fill(`${word} `.repeat(8)), x, 80);
  const [page] = layOutAll([sheet([text('שלום', 390), text('עולם', 50), feet(9, 8)])]);
  expect(furnitureOf(page)).toEqual(['8', '9']);
  expect(keptOf(page)).toMatch(/^שלום/);
});

const rows = (y) =>
  [0, 1, 2, 3].map((row) => [50, 150, 250, 390, 490].map((x, at) => line(`${row}${at}`, x, y + 14 * row)));

test.each([
  ['two columns under one head', [line('Harbour Tales', 50, 40), line('7', 575, 40), bodies()], {}],
  ['columns that are headed by years', [line('2023', 50, 40), line('2024', 390, 40), bodies()], {}],
  [
    'the numbered panels of a slide',
    [line('1', 50, 50, { size: 20 }), line('2', 390, 50, { size: 20 }), bodies(90)],
    {},
  ],
  ['a table that starts in the margin', [line('Weekly hours', 50, 200), rows(30)], {}],
  ['halves that are ruled as one', [bodies(), feet(4, 5)], { rules: [across(130, 50, 590)] }],
  ['halves under one title', [line('A title that runs across the middle', 240, 60), bodies(), feet(4, 5)], {}],
  ['an upright page', [bodies(), feet(4, 5)], { height: 640 }],
])('does not part %s', (_, parts, rest) => {
  expect(spreadOf(sheet(parts, rest))?.numbered ?? false).toBe(false);
});

test('reads the scanned sheets of an open book', async () => {
  const halves = [
    ['The boats came in before the storm', 'and the crews went up to the hall', 'where the master read out the'],
    ['names of those who were to sail', 'again when the wind had dropped', 'and the nets had been mended.'],
  ];
  const scan = (folio) => (writer) => {
    writer.page.setSize(460, 200);
    return picture(writer, 0, 0, 460, 200, (context) => {
      const heads = [
        [`${folio}`, 25],
        ['Harbour Tales', 80],
        ['The Winter Fleet', 290],
        [`${folio + 1}`, 420],
      ];
      for (const [text, x] of heads) context.fillText(text, x, 32);
      halves.forEach((half, side) => half.forEach((text, at) => context.fillText(text, 25 + 240 * side, 70 + 14 * at)));
      context.fillStyle = '#777';
      context.fillRect(227, 0, 6, 200);
    });
  };
  const pages = await readPages(writePdf([scan(62), scan(64), scan(66)]));
  expect(keptOf(pages[0])).toContain('Harbour Tales');
  expect(furnitureOf(pages[1])).toEqual(['64 Harbour Tales', 'The Winter Fleet 65']);
  expect(keptOf(pages[1]).trim()).toBe(halves.flat().join(' '));
});

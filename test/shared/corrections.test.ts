import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { joinWords } from '../../shared/blocks.ts';
import { paragraphAt, replaceRegion, rewriteWords, tidied } from '../../shared/corrections.ts';
import { toPlainText } from '../../shared/plain-text.ts';
import { insertLine, mergeCells, newTable, removeLine, splitCell } from '../../shared/table-edits.ts';

const PAGE = [0, 0, 500, 500];
const wordsOf = (text, y = 0) =>
  text.split(' ').map((word, index) => ({ text: word, box: [index * 50, y, index * 50 + 40, y + 10] }));

test('a correction says exactly what was typed', () => {
  const line = fc
    .array(fc.constantFrom('a', 'the', 'cat', '10²', '猫', 'sat'), { maxLength: 9 })
    .map((w) => w.join(' '));
  fc.assert(
    fc.property(line, line, (before, after) => {
      expect(joinWords(rewriteWords(before ? wordsOf(before) : [], after, PAGE))).toBe(after);
    }),
    { seed: 2 },
  );
});

test('unchanged words keep their boxes, and a respelt word takes the box of the old one', () => {
  const words = wordsOf('the c4t sat');
  expect(rewriteWords(words, 'the cat sat', PAGE).map(({ box }) => box)).toEqual(words.map(({ box }) => box));
});

test('a typed line break starts a paragraph, and an emptied block goes', () => {
  const blocks = ['one\n\ntwo   three', ' '].map((text) => paragraphAt(PAGE, rewriteWords([], text, PAGE)));
  expect(tidied(blocks).map(({ words }) => joinWords(words))).toEqual(['one', 'two three']);
});

test('a region that is read again replaces only the words in it', () => {
  const blocks = [paragraphAt(PAGE, wordsOf('keep b4d keep')), paragraphAt(PAGE, wordsOf('below', 50))];
  const fresh = [paragraphAt(PAGE, [{ text: 'good', box: [50, 0, 90, 10] }])];
  expect(toPlainText(replaceRegion(blocks, [45, 0, 95, 12], fresh))).toBe('keep good keep\nbelow');
});

test('after any edits of a table, every slot belongs to exactly one cell', () => {
  const edits = [
    (table, cell, axis) => insertLine(table, axis, cell[axis] + 1),
    (table, cell, axis) => removeLine(table, axis, cell[axis]),
    mergeCells,
    splitCell,
  ];
  const step = fc.tuple(fc.constantFrom(...edits), fc.nat(), fc.constantFrom('row', 'column'));
  fc.assert(
    fc.property(fc.array(step, { maxLength: 30, size: 'max' }), (steps) => {
      const { rows, columns, cells } = steps.reduce(
        (table, [edit, at, axis]) => edit(table, table.cells[at % table.cells.length], axis),
        newTable(PAGE, []),
      );
      const slots = cells.flatMap(({ row, column, rowSpan, columnSpan }) =>
        Array.from(
          { length: rowSpan * columnSpan },
          (_, n) => (row + (n % rowSpan)) * columns + column + ~~(n / rowSpan),
        ),
      );
      expect(slots.sort((a, b) => a - b)).toEqual([...Array(rows * columns).keys()]);
    }),
    { seed: 3 },
  );
});

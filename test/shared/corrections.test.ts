import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { joinBlocks, splitBlock } from '../../shared/block-edits.ts';
import { joinWords, wordsOfBlock } from '../../shared/blocks.ts';
import { paragraphAt, rewriteLines, rewriteWords, tidied } from '../../shared/corrections.ts';
import { boxAround } from '../../shared/geometry.ts';
import { withMovedBoxes } from '../../shared/moved-words.ts';
import { toPlainText } from '../../shared/plain-text.ts';
import { rebased, replaceArrangement, replaceRegion } from '../../shared/splice.ts';
import { insertLine, mergeCells, newTable, removeLine, splitCell } from '../../shared/table-edits.ts';

const PAGE = [0, 0, 500, 500];
const wordsOf = (text, y = 0) =>
  text.split(' ').map((word, index) => ({ text: word, box: [index * 50, y, index * 50 + 40, y + 10] }));

test('a correction says exactly what was typed', async () => {
  const line = fc
    .array(fc.constantFrom('a', 'the', 'cat', '10²', '猫', 'sat'), { maxLength: 9 })
    .map((w) => w.join(' '));
  await fc.assert(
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

const textOf = (blocks) => toPlainText(tidied(blocks));
const boxesOf = (blocks) => Object.fromEntries(blocks.flatMap(wordsOfBlock).map(({ text, box }) => [text, box]));
const lineOf = (text, y = 0) => paragraphAt(boxAround(wordsOf(text, y)), wordsOf(text, y));
const retyped = (block, text) => ({ ...block, words: rewriteWords(block.words, text, block.box) });

test('a respelt word stays struck out', () => {
  const [word] = rewriteWords([{ text: 'f1ve', box: PAGE, struck: true, confidence: 0.2 }], 'five', PAGE);
  expect(word).toEqual({ text: 'five', box: PAGE, struck: true });
});

test('the half that is split from a header is a paragraph, and so is one joined to a header', () => {
  const header = { ...lineOf('Report Sales fell'), kind: 'furniture', role: 'header' };
  const halves = splitBlock(header, rewriteLines(header.words, 'Report\nSales fell', PAGE));
  expect(halves.map(({ kind, words }) => `${kind} ${joinWords(words)}`)).toEqual([
    'furniture Report',
    'paragraph Sales fell',
  ]);
  expect(joinBlocks(...halves)).toEqual(lineOf('Report Sales fell'));
});

test('joining keeps the number of the second item, and splitting does not repeat one', () => {
  const item = (marker, text, y) => ({ ...lineOf(text, y), kind: 'list-item', depth: 0, marker });
  const joined = joinBlocks(item('1.', 'one', 0), item('2.', 'two', 20));
  expect(textOf([joined])).toBe('1. one 2. two');
  expect(textOf(splitBlock(joined, rewriteLines(joined.words, 'one\n2. two', PAGE)))).toBe('1. one\n2. two');
});

test('words keep their boxes however they are cut and pasted among blocks', async () => {
  const read = [lineOf('a b c d'), lineOf('e f g h', 50)];
  const move = fc.record({
    from: fc.nat(1),
    at: fc.nat(3),
    length: fc.integer({ min: 1, max: 3 }),
    to: fc.nat(1),
    before: fc.nat(4),
  });
  await fc.assert(
    fc.property(fc.array(move, { maxLength: 4 }), (moves) => {
      let blocks = read;
      function edit(index, change) {
        const words = blocks[index].words.map(({ text }) => text);
        const result = change(words);
        blocks = withMovedBoxes(blocks.with(index, retyped(blocks[index], words.join(' '))), read);
        return result;
      }
      for (const { from, at, length, to, before } of moves) {
        const cut = edit(from, (words) => words.splice(at, length));
        edit(to, (words) => words.splice(before, 0, ...cut));
      }
      expect(boxesOf(blocks)).toEqual(boxesOf(read));
    }),
    { seed: 4 },
  );
});

test('two figures corrected to each other’s spelling stay where they are', () => {
  const read = [lineOf('3'), lineOf('7', 50)];
  const fixed = withMovedBoxes([retyped(read[0], '7'), retyped(read[1], '3')], read);
  expect(boxesOf(fixed)).toEqual({ 7: read[0].box, 3: read[1].box });
});

const readAs = (text, box) => [paragraphAt(box, [{ text, box }])];

test('a region that is read again replaces only the words in it', () => {
  const blocks = [lineOf('keep b4d keep'), lineOf('below', 50)];
  expect(textOf(replaceRegion(blocks, [45, 0, 95, 12], readAs('good', [50, 0, 90, 10])))).toBe('keep good keep\nbelow');
});

test('a region over two paragraphs leaves them two, and whole', () => {
  const blocks = [lineOf('one tw0 three'), lineOf('four f1ve six', 20)];
  const fresh = [...readAs('two', [50, 0, 90, 10]), ...readAs('five', [50, 20, 90, 30])];
  expect(textOf(replaceRegion(blocks, [45, 0, 95, 32], fresh))).toBe('one two three\nfour five six');
});

test.each([
  ['fall-', [50, 0, 90, 10]],
  ['ing', [0, 20, 40, 30]],
])('a hyphenated word stays whole when its part %s is read again', (text, box) => {
  const words = [...wordsOf('is fall'), { text: 'ing', box: [0, 20, 40, 30], before: '' }];
  expect(textOf(replaceRegion([paragraphAt(PAGE, words)], box, readAs(text, box)))).toBe('is falling');
});

test('a region in a table fills its own cell, and leaves a row that was added alone', () => {
  const cell = (row, text) => ({
    row,
    column: 0,
    rowSpan: 1,
    columnSpan: 1,
    box: [0, 30 * row, 40, 30 * row + 10],
    words: wordsOf(text, 30 * row),
  });
  const cells = [cell(0, 'top'), cell(1, 'm1d'), cell(2, 'end')];
  const table = insertLine({ kind: 'table', box: [0, 0, 40, 70], rows: 3, columns: 1, headerRows: 0, cells }, 'row', 1);
  table.cells[1] = retyped(table.cells[1], 'typed');
  expect(textOf(replaceRegion([table], [0, 28, 42, 42], readAs('mid', [0, 30, 40, 40])))).toBe('top\ntyped\nmid\nend');
});

test('a region takes nothing from a model’s text, whose words have no places', () => {
  const model = [paragraphAt(PAGE, rewriteWords([], 'All of the page', PAGE))];
  expect(textOf(replaceRegion(model, [50, 50, 450, 450], readAs('middle', [230, 245, 270, 255])))).toBe(
    'All of the page\nmiddle',
  );
});

test('an edit follows a new reading, except where it was typed over', () => {
  const [before, after] = [[lineOf('ta?le ca?in keep')], [lineOf('table cabin keep'), lineOf('hidden', 50)]];
  const edit = [retyped(before[0], 'ta?le hut keep this')];
  expect(textOf(rebased(edit, before, after))).toBe('table hut keep this\nhidden');
});

test('another arrangement keeps the words as they were corrected', () => {
  const read = [lineOf('a b'), lineOf('c d', 20)];
  const columns = [0, 1].map((at) =>
    paragraphAt(
      PAGE,
      read.map(({ words }) => words[at]),
    ),
  );
  expect(textOf(replaceArrangement([retyped(read[0], 'a B'), read[1], lineOf('end', 60)], columns))).toBe(
    'a c\nB d\nend',
  );
});

test('after any edits of a table, every slot belongs to exactly one cell', async () => {
  const edits = [
    (table, cell, axis) => insertLine(table, axis, cell[axis] + 1),
    (table, cell, axis) => removeLine(table, axis, cell[axis]),
    mergeCells,
    splitCell,
  ];
  const step = fc.tuple(fc.constantFrom(...edits), fc.nat(), fc.constantFrom('row', 'column'));
  await fc.assert(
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

// The checks are given wrong arrangements directly, since the layout does not make them.
import { describe, expect, test } from 'vitest';
import { checkResult } from '../../electron/reading/checks/index.ts';
import { confidenceOf } from '../../electron/reading/diagnoses/confidence.ts';
import { diagnose } from '../../electron/reading/diagnoses/index.ts';
import { wordsOfBlock } from '../../shared/blocks.ts';
import { boxAround } from '../../shared/geometry.ts';
import { line } from './layout/pages.ts';

function paragraph(...parts) {
  const words = parts.flat();
  return { kind: 'paragraph', box: boxAround(words), words };
}

/** Cells are 100 by 20 points. A line break in a cell's text starts a line under the first. */
function table(rows, top = 200, { left = 50, headerRows = 1, ...style } = {}) {
  const cells = rows.flatMap((texts, row) =>
    texts.map((text, column) => {
      const [x, y] = [left + 100 * column, top + 20 * row];
      const words = text.split('\n').flatMap((part, index) => line(part, x + 5, y + 9 + 10 * index, style));
      return { row, column, rowSpan: 1, columnSpan: 1, box: [x, y, x + 100, y + 20], words };
    }),
  );
  return { kind: 'table', box: boxAround(cells), rows: rows.length, columns: rows[0].length, headerRows, cells };
}

const row = (texts, y) => texts.flatMap((text, column) => line(text, 55 + 100 * column, y));

function findings(blocks, source = {}) {
  const words = blocks.flatMap(wordsOfBlock).map((word, order) => ({ order, ...word }));
  return checkResult(blocks, { width: 600, height: 800, words, rules: [], fills: [], figures: [], ...source });
}

const kinds = (...given) => findings(...given).map(({ kind }) => kind);

const HEAD = ['Item', 'Price', 'Tax'];
const BODY = [
  ['Rope', '12.50', '1.10'],
  ['Paint', '31.00', '2.75'],
  ['Chain', '80.25', '7.05'],
];

describe('tables', () => {
  test('passes a whole table', () => {
    expect(kinds([table([HEAD, ...BODY])])).toEqual([]);
  });

  test('finds a table that fell in two, but not two tables with their own headers', () => {
    const upper = table([HEAD, BODY[0]]);
    expect(kinds([upper, table(BODY.slice(1), 240)])).toEqual(['table-fragments']);
    expect(kinds([upper, table([HEAD, BODY[1]], 250)])).toEqual([]);
  });

  test('finds a header that was left outside, but not a caption', () => {
    expect(kinds([paragraph(row(HEAD, 192)), table(BODY)])).toEqual(['table-orphans']);
    expect(kinds([paragraph(line('What we bought in the spring', 55, 192)), table(BODY)])).toEqual([]);
  });

  test('finds row labels that were left outside', () => {
    const labels = BODY.map(([label], index) => paragraph(line(label, 55, 229 + 20 * index)));
    const figures = table(
      [HEAD, ...BODY].map((cells) => cells.slice(1)),
      200,
      { left: 150 },
    );
    expect(kinds([...labels, figures])).toEqual(['table-orphans']);
  });

  test('finds two amounts in one cell, but not an amount over its error', () => {
    expect(kinds([table([HEAD, ['Rope', '12.50\n31.00', '1.10'], ...BODY])])).toEqual(['crowded-cells']);
    expect(kinds([table([HEAD, ['Rope', '12.50\n(0.31)', '1.10'], ...BODY])])).toEqual([]);
  });

  test('finds a table that was read as lines', () => {
    expect(kinds(BODY.map((cells, index) => paragraph(row(cells, 200 + 15 * index))))).toEqual(['missed-table']);
  });

  test('finds debits and credits that were read as one list', () => {
    const entries = [
      ['Rent', '70.00', ''],
      ['Sales', '', '95.00'],
      ['Fuel', '12.00', ''],
    ];
    expect(kinds(entries.map((cells, index) => paragraph(row(cells, 200 + 15 * index))))).toEqual(['missed-table']);
  });

  test('believes tags that call stray amounts cells', () => {
    const tag = { order: 0, roles: ['Table', 'TR', 'TD'] };
    const amounts = BODY.map(([, ...cells], index) =>
      paragraph(cells.flatMap((text, column) => line(text, 55 + 100 * column, 200 + 60 * index, { tag }))),
    );
    expect(kinds(amounts)).toEqual(['tagged-table-missed']);
  });

  test('leaves the labels of a diagram alone', () => {
    const figures = Array.from({ length: 10 }, (_, index) => [60 + 20 * index, 205, 70 + 20 * index, 215]);
    expect(kinds([paragraph(row(HEAD, 192)), table(BODY)], { figures })).toEqual([]);
  });
});

describe('running text', () => {
  test('finds two columns that were zipped together, but not terms with their meanings', () => {
    const zipped = [row(['Notice of', 'Given in writing'], 200), row(['any claim', 'within a month'], 212)];
    expect(kinds([paragraph(...zipped)])).toEqual(['zipped-columns']);
    expect(kinds([paragraph(row(['VAT', 'Value added tax'], 200), row(['GST', 'Goods tax'], 212))])).toEqual([]);
  });

  test('passes choices that stand in two columns', () => {
    expect(
      kinds([paragraph(row(['By post ☒', 'By telephone ☐'], 200), row(['In person ☐', 'By email ☐'], 212))]),
    ).toEqual([]);
  });

  test('finds values that come after all their labels', () => {
    const labels = ['Subtotal', 'Total'].map((text, index) => paragraph(line(text, 55, 200 + 30 * index)));
    const values = ['100.00', '110.00'].map((text, index) => paragraph(line(text, 255, 200 + 30 * index)));
    expect(kinds([...labels, ...values])).toEqual(['parted-labels']);
    expect(kinds([labels[0], values[0], labels[1], values[1]])).toEqual([]);
  });

  test('finds a list number out of turn, but not a list that starts again', () => {
    const list = (numbers) =>
      numbers.map((number, index) => ({
        ...paragraph(line('Sign here', 70, 200 + 15 * index)),
        kind: 'list-item',
        depth: 0,
        marker: `${number}.`,
      }));
    expect(kinds(list([1, 3, 2, 4]))).toEqual(['numbers-out-of-turn']);
    expect(kinds(list([1, 2, 3, 1, 2]))).toEqual([]);
  });

  test('finds a sentence whose halves are apart', () => {
    const prose = (first, last, y) =>
      paragraph(
        line(`${first} it was so as we had it on to go by an at`, 50, y),
        line(`we had it on to go by an at it was so as ${last}`, 50, y + 12),
      );
    const [cut, between, rest] = [prose('Here', 'with', 200), prose('Then', 'end.', 240), prose('more', 'end.', 280)];
    expect(kinds([cut, between, rest])).toEqual(['cut-sentence']);
    expect(kinds([cut, rest, between])).toEqual([]);
  });

  test('finds the end of a sentence whose start went into a table', () => {
    const rest = paragraph(line('without delay.', 55, 240));
    expect(
      kinds([
        table([HEAD, ['We do it as we can', '1.00', '2.00']]),
        { ...rest, words: line('without delay.', 55, 239) },
      ]),
    ).toContain('cut-sentence');
  });

  test('finds a replacement character', () => {
    expect(kinds([paragraph(line('Paid to M\ufffdller', 50, 200))])).toEqual(['unknown-characters']);
  });

  test('finds a word that is in no block, and marks it', () => {
    const [kept, lost] = [line('Total due', 50, 200), line('531', 300, 200)];
    expect(findings([paragraph(kept)], { words: [...kept, ...lost] })).toMatchObject([
      { kind: 'lost-text', characters: 3, regions: [lost[0].box] },
    ]);
  });
});

describe('arithmetic', () => {
  const ledger = (third) => [
    ['Day', 'Out', 'In', 'Balance'],
    ['Mon', '', '', '100.00'],
    ['Tue', '10.00', '', '90.00'],
    ['Wed', third, '', '65.00'],
    ['Thu', '', '40.00', '105.00'],
    ['Fri', '5.50', '', '99.50'],
  ];
  const confidence = (blocks) =>
    confidenceOf({ blocks, diagnoses: diagnose(findings(blocks)), coverage: { notJudged: 0 } }).confidence;

  test('finds the one row where a running balance fails', () => {
    expect(kinds([table(ledger('25.00'))])).toEqual([]);
    const [{ rule, regions }] = findings([table(ledger('26.00'))]);
    expect([rule, regions.map((box) => box[1])]).toEqual(['balance', [260, 260]]);
  });

  test('flags that only where OCR read the figures', () => {
    expect(confidence([table(ledger('26.00'), 200, { confidence: 0.95 })])).toBeLessThan(0.5);
    expect(confidence([table(ledger('26.00'))])).toBeGreaterThan(0.8);
  });

  test('finds an amount that is not its quantity times its price', () => {
    const bill = (last) => [
      ['Item', 'Qty', 'Price', 'Amount'],
      ['A', '2', '1,50', '3,00'],
      ['B', '3', '4,10', '12,30'],
      ['C', '10', '0,25', '2,50'],
      ['D', '4', '500,00', last],
    ];
    expect(kinds([table(bill('2.000,00'))])).toEqual([]);
    expect(findings([table(bill('2.800,00'))])).toMatchObject([{ rule: 'product' }]);
  });

  test('finds a scanned column that misses its total by one digit', () => {
    const costs = (first) =>
      table(
        [
          ['Item', 'Cost'],
          ['A', first],
          ['B', '204.17'],
          ['C', '33.02'],
          ['Total', '358.54'],
        ],
        200,
        { confidence: 0.95 },
      );
    expect(kinds([costs('121.35')])).toEqual([]);
    expect(findings([costs('127.35')])).toMatchObject([{ rule: 'total' }]);
  });
});

describe('confidence', () => {
  const of = (blocks, notJudged = 0) => confidenceOf({ blocks, diagnoses: [], coverage: { notJudged } });

  test('is no lower for a table that was found than for the same table missed', () => {
    expect(of([table(BODY)])).toEqual(of(BODY.map((cells, index) => paragraph(row(cells, 200 + 15 * index)))));
  });

  test('is the product of its parts, and never counts unchecked glyphs as right', () => {
    const [checked, unchecked] = [0, 1].map((share) => of([table(BODY)], share));
    const { characters, completeness, structure } = unchecked.confidenceParts;
    expect(unchecked.confidence).toBeCloseTo(characters * completeness * structure, 2);
    expect(characters).toBeLessThan(checked.confidenceParts.characters);
    expect(structure).toBe(checked.confidenceParts.structure);
  });
});

describe('wrapped lines', () => {
  const [start, rest] = [line('The fee is due within thirty', 50, 300), line('days of the order.', 50, 312)];
  const aside = line('Total due', 300, 300);
  const stored = { words: [...start, ...rest, ...aside].map((word, order) => ({ ...word, order })) };

  test('finds text read into the middle of a sentence that the file stores whole', () => {
    expect(kinds([paragraph(start, aside, rest)], stored)).toContain('parted-lines');
  });

  test('passes the sentence when it is whole', () => {
    expect(kinds([paragraph(start, rest), paragraph(aside)], stored)).toEqual([]);
  });
});

test('finds a column of dates that was left beside its table', () => {
  const dates = [0, 1, 2, 4].map((r) => paragraph(line(`May ${r + 3}`, 50, 229 + 20 * r)));
  expect(kinds([...dates, table([HEAD, ...BODY, ...BODY.slice(1)], 200, { left: 120 })])).toEqual(['table-orphans']);
});

test('takes a page of contents for no missed table', () => {
  const entry = (r) =>
    paragraph(
      line(`1.${r}`, 50, 200 + 14 * r),
      line('Terms . . . . . . . . .', 90, 200 + 14 * r),
      line(`${r + 3}`, 300, 200 + 14 * r),
    );
  expect(kinds([1, 2, 3, 4].map(entry))).toEqual([]);
});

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

describe('running text', () => {
  test('finds two columns that were zipped together, but not terms with their meanings', () => {
    const zipped = [row(['Notice of', 'Given in writing'], 200), row(['any claim', 'within a month'], 212)];
    expect(kinds([paragraph(...zipped)])).toEqual(['zipped-columns']);
    expect(kinds([paragraph(row(['VAT', 'Value added tax'], 200), row(['GST', 'Goods tax'], 212))])).toEqual([]);
  });

  test('finds the same on a page that is stored sideways', () => {
    const upright = paragraph(row(['Notice of', 'Given in writing'], 200), row(['any claim', 'within a month'], 212));
    const words = upright.words.map(({ box: [x0, y0, x1, y1], ...word }) => ({
      ...word,
      angle: 90,
      baseline: 600 - word.baseline,
      box: [600 - y1, x0, 600 - y0, x1],
    }));
    expect(findings([paragraph(words)])).toEqual([{ kind: 'zipped-columns', regions: [boxAround(words)] }]);
  });

  test('passes choices that stand in two columns', () => {
    expect(
      kinds([paragraph(row(['By post ☒', 'By telephone ☐'], 200), row(['In person ☐', 'By email ☐'], 212))]),
    ).toEqual([]);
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

  test('finds labels that were read apart from their clauses', () => {
    const label = (text, y) => paragraph(line(text, 50, y));
    const clause = (y) => paragraph(line('To pay out of the fund as agreed.', 80, y));
    expect(kinds([label('e)', 200), label('f)', 230), clause(200), clause(230)])).toEqual(['stranded-labels']);
    expect(kinds([label('e)', 200), clause(200), label('f)', 230), clause(230)])).toEqual([]);
  });

  test('finds a cell that could not be read', () => {
    expect(kinds([table([HEAD, ...BODY, ['Wire', '[illegible]', '0.10']])])).toEqual(['unknown-characters']);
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

  test('is the product of its parts, and never counts unchecked glyphs as right', () => {
    const [checked, unchecked] = [0, 1].map((share) => of([table(BODY)], share));
    const { characters, completeness, structure } = unchecked.confidenceParts;
    expect(unchecked.confidence).toBeCloseTo(characters * completeness * structure, 2);
    expect(characters).toBeLessThan(checked.confidenceParts.characters);
    expect(structure).toBe(checked.confidenceParts.structure);
  });
});

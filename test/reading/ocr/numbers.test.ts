import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { diagnose } from '../../../electron/reading/diagnoses/index.ts';
import { partedAtSteps } from '../../../electron/reading/ocr/correct/baselines.ts';
import { heldToColumns } from '../../../electron/reading/ocr/correct/columns.ts';
import { heldToCalendar } from '../../../electron/reading/ocr/correct/dates.ts';
import { inCyrillic, mendUnderlined, withTwinsMended } from '../../../electron/reading/ocr/correct/look-alikes.ts';
import { withMinusSigns } from '../../../electron/reading/ocr/correct/minus.ts';
import { heldToInk } from '../../../electron/reading/ocr/correct/number-ink.ts';
import { withRomanLabels } from '../../../electron/reading/ocr/correct/numerals.ts';
import { greyOf } from '../../../electron/reading/ocr/image/bitmap.ts';
import { findBlobs } from '../../../electron/reading/ocr/image/blobs.ts';
import { Components } from '../../../electron/reading/ocr/image/components.ts';
import { DOUBTFUL_WORD } from '../../../shared/blocks.ts';
import { DEFAULT_THRESHOLD } from '../../../shared/page.ts';
import { readScan, sheet } from './pictures.ts';

const word = (text, box = [0, 0, 0, 0], confidence = 0.95) => ({
  text,
  box,
  baseline: box[3],
  confidence,
  inDictionary: false,
  characters: [],
});

/** A column of figures as the engine gets it, and the same figures as if it had read them as `misread`. */
function column(shown, misread = shown) {
  const [width, height] = [400, 60 * shown.length + 20];
  const context = sheet(width, height, 72);
  context.font = '40px "Test Sans"';
  context.textAlign = 'right';
  shown.forEach((text, row) => context.fillText(text, 380, 60 * row + 50));
  const bitmap = greyOf(context.getImageData(0, 0, width, height));
  const blobs = findBlobs(bitmap, 150);
  return {
    image: { bitmap, blobs, threshold: 150, letterHeight: 28, components: new Components(blobs), languages: ['eng'] },
    lines: shown.map((text, row) => [
      word(misread[row], [380 - context.measureText(text).width, 60 * row + 20, 380, 60 * row + 56]),
    ]),
  };
}

test('the ink puts back the separators of any amount, and never changes a digit', async () => {
  const amounts = fc
    .integer({ min: 100, max: 999_999_999 })
    .map((cents) => (cents / 100).toLocaleString('en', { minimumFractionDigits: 2 }));
  await fc.assert(
    fc.property(amounts, fc.constantFrom('', '.', ','), (amount, separator) => {
      expect(
        heldToInk(
          amount.replace(/[.,]/g, separator),
          column([amount]).image.blobs.sort((a, b) => a.box[0] - b.box[0]),
        ),
      ).toBe(amount);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a minus sign that was lost or misread comes back from the ink, and none is invented', () => {
  const { image, lines } = column(['−35.5', '−71.2', '48.0'], ['35.5', '~71.2', '48.0']);
  expect(lines.map((line) => withMinusSigns(line, image)[0].text)).toEqual(['-35.5', '-71.2', '48.0']);
});

test("a figure is held to its column's separators, and a year among amounts is left alone", async () => {
  const shown = [
    '2024',
    '1,050.82',
    '2,310.00',
    '20.83',
    '7,125.40',
    '15.10',
    '3,000.75',
    '88.00',
    '41.20',
    '9.95',
    '64.30',
  ];
  const { image, lines } = column(shown, shown.with(1, '1.050.82').with(3, '2083').with(5, '15,10'));
  // The stop of 20.83 has faded.
  const blobs = image.blobs.filter(({ box }) => !(box[1] > 220 && box[3] < 235));
  const held = await heldToColumns(lines, { ...image, components: new Components(blobs) });
  expect(held.flat().map(({ text }) => text)).toEqual(shown);
});

test('raised marks stay apart from the numbers that they follow', async () => {
  const { text, status } = await readScan(330, 80, (context) => {
    const run = (y, parts) => {
      let x = 15;
      parts.forEach((part, i) => {
        context.font = `${i % 2 ? 8 : 11}px "Test Sans"`;
        context.fillText(part, x, y - (i % 2) * 4);
        x += context.measureText(part).width;
      });
    };
    run(25, ['The fee shall not exceed 85,000', '1', ' in any calendar year.']);
    run(42, ['It falls due on the 20', 'th', ' of the month, for 474 m', '2', ' of floor.']);
    run(59, ['The rate of 20% holds until the third review.']);
  });
  expect([status, text.replace(/\s+/g, ' ')]).toEqual([
    'repaired',
    'The fee shall not exceed 85,000¹ in any calendar year. It falls due on the 20th of the month, for 474 m² of floor. The rate of 20% holds until the third review.',
  ]);
});

test('a worn e is mended where both engines doubt a word, and a sure misspelling stays', () => {
  const isWord = (text) => ['which', 'there', 'seven'].includes(text);
  const known = ['there', 'seven', 'there', 'seven'].flatMap((text) =>
    Array(2).fill({ ...word(text), inDictionary: true }),
  );
  const [line] = withTwinsMended([[...known, word('whieh', undefined, 0.8), word('whieh', undefined, 0.99)]], isWord);
  expect(line.slice(-2).map(({ text }) => text)).toEqual(['which', 'whieh']);
});

test('an underline does not turn .gov into .qov', () => {
  const rules = [{ box: [0, 32, 200, 34], horizontal: true }];
  const isWord = (text) => ['gov', 'treasury'].includes(text);
  const address = word('treasurv.qov', [0, 0, 200, 30]);
  expect(mendUnderlined(address, rules, isWord).text).toBe('treasury.gov');
  expect(mendUnderlined(address, [], isWord).text).toBe('treasurv.qov');
});

test('in a Cyrillic line, a 3 that starts a word is a letter, and numbers stay', () => {
  const line = '3акон вступил в силу для 3 районов и грузов до 3кг по норме ISO 30-х годов'
    .split(' ')
    .map((text) => word(text));
  expect(
    inCyrillic(line)
      .map(({ text }) => text)
      .join(' '),
  ).toBe('Закон вступил в силу для 3 районов и грузов до 3кг по норме ISO 30-х годов');
});

test('one doubtful short word does not flag a page, and one doubtful amount does', () => {
  const confidenceWith = (text) => {
    const words = [...Array.from({ length: 20 }, () => word('committee')), word(text, undefined, 0.45)];
    return diagnose([{ kind: 'doubtful-words', regions: [], words, pageWords: words.length }])[0].confidence;
  };
  expect(confidenceWith('is')).toBeGreaterThan(0.9);
  expect(confidenceWith('1,050.82')).toBeLessThan(DEFAULT_THRESHOLD);
});

test('a lone currency sign and the dash of an empty cell are kept', async () => {
  const rows = [
    ['Products', '25,055', '86,807'],
    ['Services', '—', '41,885'],
    ['Licences', '71,690', '—'],
  ];
  const { text } = await readScan(300, 80, (context) =>
    rows.forEach(([label, ...cells], row) => {
      context.fillText(label, 15, 25 + 16 * row);
      cells.forEach((cell, column) => {
        if (row === 0) context.fillText('$', 110 + 90 * column, 25);
        context.fillText(cell, 180 + 90 * column - context.measureText(cell).width, 25 + 16 * row);
      });
    }),
  );
  expect(text.replace(/\s+/g, ' ')).toBe('Products $ 25,055 $ 86,807 Services — 41,885 Licences 71,690 —');
});

test('a date that no calendar has is doubtful, whichever of day and month comes first', () => {
  const isDoubtful = (text) => heldToCalendar(word(text)).confidence < DOUBTFUL_WORD;
  expect(['17.16.2023', '2023-00-12', '32/01/1999,'].filter(isDoubtful)).toHaveLength(3);
  expect(['17.10.2023', '10/17/2023', '2023-02-28', '17.16.20'].filter(isDoubtful)).toEqual([]);
});

test('a cell that stands half a line lower than its neighbour gets a baseline of its own', () => {
  const [count, rest] = [word('60', [100, 80, 130, 100]), word('warehouse', [180, 95, 320, 115])];
  const lines = partedAtSteps([count, { ...rest, baseline: 100 }], 14);
  expect(lines).toEqual([[count], [rest]]);
});

test('the Roman labels of a list are told by their places, and numbers are left alone', () => {
  const labelled = (labels) =>
    withRomanLabels(labels.map(([text, width], row) => [word(text, [50, 40 * row, 50 + width, 40 * row + 25])]))
      .flat()
      .map(({ text }) => text);
  expect(
    labelled([
      ['(1)', 24],
      ['(it)', 30],
      ['(i', 36],
      ['(iy)', 38],
    ]),
  ).toEqual(['(i)', '(ii)', '(iii)', '(iv)']);
  expect(
    labelled([
      ['1.', 20],
      ['11.', 34],
    ]),
  ).toEqual(['1.', '11.']);
});

test('a letter after one figure of a column of plain ones is doubtful', async () => {
  const { lines, image } = column(['33', '84', '111', '143', '10'], ['33', '84', '1m', '143', '10']);
  const doubtful = (await heldToColumns(lines, image)).flat().filter(({ confidence }) => confidence < DOUBTFUL_WORD);
  expect(doubtful.map(({ text }) => text)).toEqual(['1m']);
});

test('narrow ruled cells keep their own figures, under titles that run up the page', async () => {
  const titles = ['Quarry', 'Oakhurst', 'Clearwater', 'Elmhurst'];
  const rows = [
    ['Oak shelving for the store', '32', '20', '21', '23'],
    ['Calibration of the meters', '17', '59', '46', '92'],
    ['Cable tray for the annexe', '18', '72', '75', '85'],
  ];
  const { markdown } = await readScan(260, 160, (context) => {
    for (const x of [10, 150, 170, 190, 210, 230]) context.fillRect(x, 10, 0.7, 130);
    for (const y of [10, 80, 100, 120, 140]) context.fillRect(10, y, 220, 0.7);
    rows.forEach((row, y) => row.forEach((cell, x) => context.fillText(cell, x ? 134 + 20 * x : 14, 94 + 20 * y)));
    context.rotate(-Math.PI / 2);
    titles.forEach((title, x) => context.fillText(title, -75, 164 + 20 * x));
  });
  for (const row of [titles, ...rows]) expect(markdown).toContain(`| ${row.join(' | ')} |`);
});

test('a scanned listing keeps its equals signs, and is flagged', async () => {
  const listing = [
    'int read_limit(char *path) {',
    '  int weight = 287;',
    '  path[weight] = 0; // ends here',
    '  return weight;',
    '}',
  ];
  const { text, status, diagnoses } = await readScan(300, 110, (context) =>
    listing.forEach((line, row) => context.fillText(line, 15, 25 + 16 * row)),
  );
  expect(text.match(/=/g)).toHaveLength(2);
  expect([status, diagnoses.some(({ message }) => message.includes('program text'))]).toEqual(['flagged', true]);
});

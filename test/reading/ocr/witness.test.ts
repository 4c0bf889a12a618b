import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { chanceRight } from '../../../electron/reading/diagnoses/ocr-risk.ts';
import { secondEngine } from '../../../electron/reading/ocr/engine/engine.ts';
import { greyOf } from '../../../electron/reading/ocr/image/bitmap.ts';
import { findBlobs } from '../../../electron/reading/ocr/image/blobs.ts';
import { Components } from '../../../electron/reading/ocr/image/components.ts';
import { withWitness } from '../../../electron/reading/ocr/witness/hear-witness.ts';
import { pairsOf } from '../../../electron/reading/ocr/witness/pairs.ts';
import { hasScriptOf, withLackingSigns } from '../../../electron/reading/ocr/witness/spelling.ts';
import { DOUBTFUL_WORD, isDoubtful, wordsOfBlock } from '../../../shared/blocks.ts';
import { readScan, sheet } from './pictures.ts';

const word = (text, box = [0, 0, 1, 1], confidence = 0.9) => ({
  text,
  box,
  baseline: box[3],
  confidence,
  inDictionary: false,
  characters: Array.from(text, (character) => ({ text: character, box, confidence })),
});

/** The page shows each row's first text, and Tesseract is said to have read the second, so surely. */
async function heard(rows, { knowsScript = true, alone = false } = {}) {
  const [width, height] = [420, 70 * rows.length + 30];
  const context = sheet(width, height, 72);
  context.font = '36px "Test Sans"';
  const lines = rows.flatMap(([shown, read, confidence], row) => {
    const baseline = 70 * row + 60;
    context.fillText(shown, 30, baseline);
    const right = 30 + (context.measureText(shown).width || 40);
    return read
      ? [[word(read, [30, baseline - 27, right, baseline + (/[,gpy]/.test(shown) ? 6 : 0)], confidence)]]
      : [];
  });
  const bitmap = greyOf(context.getImageData(0, 0, width, height));
  const blobs = findBlobs(bitmap, 150);
  const engine = await secondEngine();
  const witness = alone ? undefined : { engine, strips: await engine.findLines(bitmap, 24), knowsScript };
  const isWord = (text) => ['Total', 'Balance'].includes(text);
  const image = {
    bitmap,
    blobs,
    components: new Components(blobs),
    letterHeight: 24,
    languages: ['eng'],
    isWord,
    witness,
  };
  return (await withWitness(lines, image)).lines.flat();
}

test('agreement confirms a number that Tesseract alone is unsure of', async () => {
  const rows = [['4,870.25', '4,870.25', 0.3]];
  expect((await heard(rows))[0].confidence).toBeGreaterThan(0.9);
  expect((await heard(rows, { alone: true }))[0].confidence).toBeLessThan(DOUBTFUL_WORD);
});

test('a misreading that Tesseract is unsure of gives way, and a word that it passed over is added', async () => {
  const words = await heard([
    ['4,870.25', '4,B70.2S', 0.3],
    ['Balance', '', 0],
  ]);
  expect(words.map(({ text }) => text)).toEqual(['4,870.25', 'Balance']);
});

test('a digit on which two sure readings differ is marked, with the other reading', async () => {
  const [read] = await heard([['4,870.25', '4,370.25', 0.96]]);
  expect([read.text, read.alternative].sort()).toEqual(['4,370.25', '4,870.25']);
  expect(isDoubtful(read)).toBe(true);
});

test.each([
  ['(a)', '(d)', true],
  ['IH', 'III', true],
  ['ta', 'to', false],
])('a close dispute between %s and %s flags a page of sure words: %s', (text, alternative, flags) => {
  expect(chanceRight([{ text, alternative, confidence: 0.5 }], 300) < 0.8).toBe(flags);
});

test('a doubtful word where the detector finds no text is dropped', async () => {
  const words = await heard([
    ['Total', 'Total', 0.95],
    ['', 'ae', 0.2],
  ]);
  expect(words.map(({ text }) => text)).toEqual(['Total']);
});

test('in a script that the second engine lacks, it speaks only of numbers', async () => {
  const words = await heard(
    [
      ['Счёт', 'Счёт', 0.5],
      ['4,870.25', '4,870.25', 0.5],
      ['Итого', '', 0],
    ],
    { knowsScript: false },
  );
  expect(words.map(({ text }) => text)).toEqual(['Счёт', '4,870.25']);
  expect(words[0].confidence).toBe(0.5);
  expect(words[1].confidence).toBeGreaterThan(0.9);
});

test('the second engine reads the words of a page if its own models have their script', () => {
  const page = ['Счёт', 'на', 'оплату', '1200'].map((text) => word(text));
  expect(hasScriptOf(new Set('abcnopty0123456789'), page)).toBe(false);
  expect(hasScriptOf(new Set('Счетнаоплу0123456789'), page)).toBe(true);
  expect(hasScriptOf(new Set('שלום'), [word('שלום')])).toBe(false);
});

test.each([
  ['£12.50', 'f12.60', '£12.60'],
  ['Größe', 'GroBe', 'Größe'],
  ['85,000¹', '85,0001', '85,000¹'],
  ['(1283)', '128.3', '(128.3)'],
  ['§5', '$5', '$5'],
  ['1é', '16', '16'],
])('beside %s, the second reading %s stands for %s', (first, second, meant) => {
  const ascii = new Set(Array.from({ length: 95 }, (_, step) => String.fromCharCode(32 + step)));
  expect(withLackingSigns([word(second)], [word(first)], ascii)[0].text).toBe(meant);
});

test('each word of either reading is in exactly one pair', async () => {
  const boxes = fc.array(
    fc.tuple(fc.nat(200), fc.nat(60), fc.integer({ min: 2, max: 80 }), fc.integer({ min: 5, max: 40 })),
    { maxLength: 15 },
  );
  await fc.assert(
    fc.property(boxes, boxes, (own, other) => {
      const [first, second] = [own, other].map((places, side) =>
        places.map(([x, y, w, h], at) => word(`${side}-${at}`, [x, y, x + w, y + h])),
      );
      const pairs = pairsOf(first, {
        lines: [{ words: second, isFound: true }],
        asked: new Set(first),
        found: new Set(),
      });
      const texts = (words) => words.map(({ text }) => text).sort();
      expect(texts(pairs.flatMap((pair) => pair.first))).toEqual(texts(first));
      expect(texts(pairs.flatMap((pair) => pair.second))).toEqual(texts(second));
    }),
    { seed: 1, numRuns: 300 },
  );
});

const PROSE = [
  'The committee met on Tuesday to settle the',
  'accounts for the year, and heard that the hall',
  'would need a new roof before the winter.',
];

const withProse = (draw) => (context) => {
  PROSE.forEach((line, row) => context.fillText(line, 20, 25 + 15 * row));
  draw(context);
};

test.each(['Test Sans', 'Test Serif'])('names keep their accents on an English scan, in %s', async (font) => {
  const names = ['We wrote to Jürgen Köhler, to François Lemaître', 'and to Inés Muñoz about skiing in Hawaii.'];
  const page = await readScan(320, 120, (context) => {
    context.font = `11px "${font}"`;
    withProse(() => names.forEach((line, row) => context.fillText(line, 20, 80 + 15 * row)))(context);
  });
  expect(page.text.replace(/\s+/g, ' ')).toContain(names.join(' '));
});

test('pale small print is read, also beside a black word', async () => {
  const note = 'Registered in the county under number 408816';
  const page = await readScan(
    280,
    110,
    withProse((context) => {
      context.fillStyle = '#c4c4c4';
      context.font = '8px "Test Sans"';
      context.fillText(note, 20, 90);
      context.fillStyle = 'black';
      context.fillText('Registered', 20, 90);
    }),
  );
  expect(page.text).toContain(note);
});

test('a dashed rule down a table adds no 1 to its figures', async () => {
  const rows = [
    ['Rent', '640', '0'],
    ['Heat', '85', '30'],
    ['Water', '0', '27'],
    ['Phone', '42', '0'],
    ['Paper', '9', '56'],
  ];
  const page = await readScan(240, 120, (context) => {
    context.textAlign = 'right';
    rows.forEach((row, at) => row.forEach((text, column) => context.fillText(text, 60 + 70 * column, 28 + 18 * at)));
    for (const x of [133, 203]) for (let y = 12; y < 104; y += 11) context.fillRect(x, y, 0.9, 8);
  });
  expect(page.text.split(/\s+/).filter(Boolean)).toEqual(rows.flat());
});

test('a small cell of white on black is read', async () => {
  const page = await readScan(
    280,
    130,
    withProse((context) => {
      [
        ['Iron', '14', '20'],
        ['Zinc', '57', '30'],
        ['Tin', '12', '16'],
      ].forEach((row, at) => {
        row.forEach((text, column) => {
          const [x, y] = [20 + 60 * column, 80 + 18 * at];
          context.fillStyle = 'black';
          if (text === '57') context.fillRect(x - 4, y - 11, 21, 14);
          context.fillStyle = text === '57' ? 'white' : 'black';
          context.fillText(text, x, y);
        });
      });
    }),
  );
  expect(page.text).toMatch(/Zinc\s+57\s+30/);
});

test('the type under a coloured stamp is read, and the stamp flags the page', async () => {
  const page = await readScan(
    400,
    260,
    withProse((context) => {
      context.fillText('Received from the tenant: 7,315.40', 20, 110);
      context.fillText('on the 14 March 2021 at the office', 20, 125);
      context.globalCompositeOperation = 'multiply';
      context.strokeStyle = context.fillStyle = '#3355dd';
      context.lineWidth = 2;
      context.rotate(-0.1);
      context.strokeRect(85, 105, 110, 40);
      context.font = '26px "Test Sans"';
      context.fillText('COPY', 102, 135);
    }),
  );
  expect(page.text.replace(/\s+/g, ' ')).toContain('tenant: 7,315.40 on the 14 March 2021 at the office');
  expect(page.status).toBe('flagged');
  expect(page.diagnoses.map(({ message }) => message).join()).toContain('stamp');
});

test('the labels in the frames of a plan are read', async () => {
  const rooms = ['Boiler', 'Pantry', 'Workshop', 'Stairs', 'Garage'];
  const page = await readScan(420, 560, (context) =>
    rooms.forEach((room, at) => {
      context.strokeRect(20 + 45 * at, 20 + 105 * at, 170, 60);
      context.fillText(room, 35 + 45 * at, 55 + 105 * at);
    }),
  );
  expect(page.text.split(/\s+/).filter(Boolean)).toEqual(rooms);
});

test('a date that a pen wrote on a scan is marked as handwriting', async () => {
  // Each digit as a pen's path, in a box of 10 by 20.
  const strokes = {
    1: [
      [3, 4],
      [6, 0],
      [5, 20],
    ],
    2: [
      [1, 4],
      [4, 0],
      [8, 1],
      [9, 6],
      [0, 20],
      [10, 19],
    ],
    4: [
      [7, 20],
      [8, 0],
      [0, 13],
      [11, 13],
    ],
    7: [
      [0, 1],
      [10, 0],
      [3, 20],
    ],
    '/': [
      [8, -1],
      [1, 22],
    ],
  };
  const page = await readScan(
    300,
    130,
    withProse((context) => {
      context.fillText('Signed on', 20, 105);
      context.lineWidth = 0.8;
      Array.from('27/12/24').forEach((digit, at) => {
        context.beginPath();
        for (const [x, y] of strokes[digit])
          context.lineTo(85 + 12 * at + 0.8 * x, 90 + 0.8 * y + 2 * Math.sin(2 * at));
        context.stroke();
      });
    }),
  );
  expect(page.status).toBe('flagged');
  expect(page.diagnoses.map(({ message }) => message).join()).toMatch(/handwrit/);
  const figures = page.blocks.flatMap(wordsOfBlock).filter(({ text }) => /\d/.test(text));
  expect(figures.filter((one) => !isDoubtful(one))).toEqual([]);
});

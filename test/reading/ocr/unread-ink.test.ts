import fontkit from '@cantoo/fontkit';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { invoice, minutes } from '../../../electron/service/sample/sample-pages.ts';
import { scanOf } from '../../../electron/service/sample/scan-of.ts';
import { liberationSans, PAGE_SIZE, writePdf } from '../../support/make-pdf.ts';
import { readPage, readPages } from '../../support/read-pages.ts';
import { picture } from './pictures.ts';

const withMinutes = (draw) => async (page) => {
  minutes(page);
  await draw(page);
};

/** A sentence with a gap of 50 points at x = 160, which `fill` may draw in. */
const sentence = (fill) =>
  withMinutes(async (page) => {
    page.text('The total due is', 160 - page.widthOf('The total due is '), 500);
    page.text('crowns in all.', 210, 500);
    await fill(page);
  });

const amount = (page) => picture(page, 159, 489, 48, 14, (context) => context.fillText('7,315.60', 1, 11));

test('an amount that is a small picture is read into its sentence', async () => {
  expect(await readPage(writePdf([sentence(amount)]))).toMatchObject({
    status: 'repaired',
    text: expect.stringContaining('The total due is 7,315.60 crowns in all.'),
  });
});

test('without OCR, such an amount flags its page', async () => {
  const page = await readPage(writePdf([sentence(amount)]), { ocr: 'never' });
  expect(page).toMatchObject({ status: 'flagged', codes: expect.arrayContaining(['text-in-image']) });
});

/** `v` is near enough to a quadratic curve. */
const OPERATORS = { moveTo: 'm', lineTo: 'l', quadraticCurveTo: 'v', closePath: 'h' };

function outline(page, text, x, y, size = 11) {
  const font = fontkit.create(readFileSync(liberationSans('Regular')));
  for (const glyph of font.layout(text).glyphs) {
    const scale = size / font.unitsPerEm;
    const path = glyph.path.commands.map(({ command, args }) => `${args.join(' ')} ${OPERATORS[command]}`).join(' ');
    page.raw(`q ${scale} 0 0 ${scale} ${x} ${PAGE_SIZE[1] - y} cm ${path} f Q`);
    x += glyph.advanceWidth * scale;
  }
}

test('a word drawn as outlines is read into its sentence', async () => {
  const { text } = await readPage(writePdf([sentence((page) => outline(page, '9,482.75', 161, 500))]));
  expect(text).toContain('The total due is 9,482.75 crowns in all.');
});

test('a footnote that is a pale picture is read', async () => {
  const note = 'Figures for the second quarter are estimates.';
  const footnote = (page) =>
    picture(page, 72, 700, 240, 14, (context) => {
      context.fillStyle = '#bbb';
      context.fillText(note, 1, 11);
    });
  expect((await readPage(writePdf([withMinutes(footnote)]))).text).toContain(note);
});

test('a small price table in a picture with coloured cells is read', async () => {
  const rows = [
    ['Plan', 'Monthly', 'Yearly'],
    ['Basic', '$14.00', '$150.00'],
    ['Family', '$26.00', '$280.00'],
    ['Office', '$39.00', '$420.00'],
  ];
  const table = (context) =>
    rows.forEach((row, y) =>
      row.forEach((cell, x) => {
        context.fillStyle = x === 0 || y === 0 ? '#5b9bd5' : y % 2 ? '#deeaf6' : '#bdd6ee';
        context.fillRect(130 * x, 36 * y, 129, 35);
        context.fillStyle = 'black';
        context.fillText(cell, 130 * x + 40, 36 * y + 22);
      }),
    );
  const { text } = await readPage(writePdf([withMinutes((page) => picture(page, 72, 480, 390, 144, table, 150))]));
  expect(text).toMatch(/Family\s\$26.00\s\$280.00/);
});

test('an airy table in a picture is read, though pale seams cut its dark head into cells', async () => {
  const tasks = ['Safety gloves', 'Steel bracket', 'Oak shelving', 'Site survey', 'Office chair'];
  const table = (context) => {
    context.fillStyle = '#7a1c1c';
    for (const [left, width] of [
      [0, 104],
      [106, 238],
      [346, 104],
    ])
      context.fillRect(left, 0, width, 22);
    context.fillStyle = 'black';
    tasks.forEach((task, row) => {
      [`${row + 1}`, task, `${14 + 9 * row}`].forEach((cell, x) =>
        context.fillText(cell, [90, 114, 428][x], 42 + 26 * row),
      );
    });
  };
  const { text } = await readPage(writePdf([withMinutes((page) => picture(page, 72, 480, 450, 160, table, 150))]));
  expect(text).toMatch(/Oak shelving\s32/);
});

test('a table in a picture is read, though its figures stand close to the text of the next cell', async () => {
  const rows = [
    ['Count', 'Article', 'Bin'],
    ['4', 'Felt', 'KT71'],
    ['665', 'Oak shelving', 'HD14'],
    ['50', 'Bracket', 'WN22'],
  ];
  const table = (context) =>
    rows.forEach(([count, article, bin], row) => {
      const y = 2 + 18 * row;
      for (const left of [2, 152, 302]) context.strokeRect(left, y, 150, 18);
      context.fillText(count, 148.5 - context.measureText(count).width, y + 13);
      context.fillText(article, 155.5, y + 13);
      context.fillText(bin, 306, y + 13);
    });
  const { text } = await readPage(writePdf([withMinutes((page) => picture(page, 72, 480, 454, 76, table, 200))]));
  expect(text).toMatch(/665\sOak shelving\sHD14/);
});

test('the stems of outlined letters are no rules of the table that they stand in', async () => {
  const rows = [
    ['Item', 'Units', 'Price'],
    ['Full roll of felt', '14', '120.50'],
    ['Small oil filter', '27', '18.25'],
    ['Steel wall plate', '36', '74.00'],
  ];
  const draw = (page) => {
    rows.forEach((row, y) => row.forEach((cell, x) => outline(page, cell, 72 + 140 * x, 200 + 22 * y)));
    for (const y of [184, 206, 274]) page.raw(`68 ${PAGE_SIZE[1] - y} 340 0.5 re f`);
  };
  const { markdown } = await readPage(writePdf([draw]));
  for (const row of rows) expect(markdown).toContain(`| ${row.join(' | ')} |`);
});

/** Loops of a pen, in words of several lengths. */
function scribble(page, left, y) {
  let x = left;
  for (const loops of [3, 6, 2, 5, 4, 7]) {
    const points = Array.from({ length: 16 * loops }, (_, i) => {
      const angle = (i * Math.PI) / 8;
      return `${x + 0.6 * i + 4 * Math.sin(angle)} ${PAGE_SIZE[1] - y + (5 + 2 * Math.sin(i / 7)) * Math.cos(angle)}`;
    });
    page.raw(`q 1 w ${points[0]} m ${points.slice(1).join(' l ')} l S Q`);
    x += 9.6 * loops + 12;
  }
}

test.each([
  ['alone on its page', (page) => scribble(page, 72, 200)],
  ['under typed text', withMinutes((page) => scribble(page, 72, 600))],
])('handwriting drawn as strokes flags the page, %s', async (_, draw) => {
  const page = await readPage(writePdf([draw]));
  expect(page).toMatchObject({ status: 'flagged', codes: expect.arrayContaining(['outlined-text']) });
});

test('a logo and a chart are noted on every page, and cost no OCR', async () => {
  const draw = withMinutes(async (page) => {
    await picture(page, 440, 20, 110, 30, (context) => {
      context.arc(15, 15, 13, 0, 7);
      context.fill();
      context.font = '20px "Test Sans"';
      context.fillText('Larkin', 35, 22);
    });
    await picture(page, 72, 480, 300, 160, (context) => {
      ['North', 'South', 'East', 'West'].forEach((label, bar) => {
        context.fillText(label, 30 + 70 * bar, 152);
        context.fillRect(25 + 70 * bar, 20 + 25 * bar, 40, 120 - 25 * bar);
      });
    });
  });
  for (const page of await readPages(writePdf([draw, draw]))) {
    expect(page).toMatchObject({ status: 'clean', usedOcr: false });
    expect(page.diagnoses.find(({ code }) => code === 'figure')).toMatchObject({
      remedy: 'none',
      regions: { length: 2 },
    });
  }
});

test('an old layer is kept where fresh OCR reads the page worse', async () => {
  const lines = ['Order more timber before winter', 'Ring the harbour office about berths'];
  const page = await readPage(
    writePdf([
      async (writer) => {
        await picture(writer, 0, 0, ...PAGE_SIZE, () => undefined, 70);
        lines.forEach((line, i) => {
          scribble(writer, 72, 200 + 40 * i);
          writer.text(line, 72, 205 + 40 * i, { size: 20, state: '3 Tr' });
        });
      },
    ]),
  );
  expect(page).toMatchObject({ status: 'flagged', text: expect.stringContaining('timber before winter') });
});

test('a cell that blur has fused into a blot is read or marked, and never left empty', async () => {
  const { markdown, status } = await readPage(writePdf([scanOf(invoice, { dpi: 130, blur: 1.7 })]));
  expect(markdown).toMatch(/^\| \S+ \| Count \|/m);
  expect(markdown).toMatch(/acid-free \| \S+ \| 3/);
  expect(status).toBe('flagged');
});

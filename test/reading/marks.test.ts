import { PDFDocument, PDFString } from '@cantoo/pdf-lib';
import { describe, expect, test } from 'vitest';
import { PAGE_SIZE, writePdf } from '../support/make-pdf.ts';
import { readPage } from '../support/read-pages.ts';

const read = (draw, options) => readPage(writePdf([draw]), { ocr: 'never', ...options });

/** Operators with the origin at a point of the page, y upwards. */
const at = (page, x, y, operators) => page.raw(`q 1 0 0 1 ${x} ${PAGE_SIZE[1] - y} cm ${operators} Q`);

const ring = (r, c = 5, k = 0.552 * r) =>
  `${c + r} ${c} m ${c + r} ${c + k} ${c + k} ${c + r} ${c} ${c + r} c ${c - k} ${c + r} ${c - r} ${c + k} ${c - r} ${c} c ` +
  `${c - r} ${c - k} ${c - k} ${c - r} ${c} ${c - r} c ${c + k} ${c - r} ${c + r} ${c - k} ${c + r} ${c} c`;
const SQUARE = '0.6 w 0 0 10 10 re S';
const TICK = '1.2 w 2 5 m 4 2.5 l 8 8 l S';
const CROSS = '1 w 1 1 m 9 9 l 1 9 m 9 1 l S';

describe('tick boxes', () => {
  test.each([
    ['a tick in a square', SQUARE, `${SQUARE} ${TICK}`],
    ['a cross in a square', SQUARE, `${SQUARE} ${CROSS}`],
    ['a tick that overshoots its square', SQUARE, `${SQUARE} 1.2 w 2 6 m 4.5 1.5 l 13 13 l S`],
    ['a white tick on blue', SQUARE, `0 0.4 1 rg 0 0 10 10 re f 1 G ${TICK}`],
    ['a filled square', SQUARE, '0 0 10 10 re f'],
    ['a dot in a ring', `${ring(5)} S`, `${ring(5)} S ${ring(2.5)} f`],
    ['borders of thin fills', '0 0 10 .7 re 0 9.3 10 .7 re 0 0 .7 10 re 9.3 0 .7 10 re f', `${SQUARE} ${TICK}`],
  ])('tells yes from no with %s', async (_, empty, chosen) => {
    const { text } = await read((page) => {
      page.text('Is the gate locked?', 72, 200);
      at(page, 72, 221, empty);
      page.text('Yes', 86, 220);
      at(page, 115, 221, chosen);
      page.text('No', 131, 220);
    });
    expect(text.replace(/\s+/g, ' ')).toBe('Is the gate locked? ☐ Yes ☒ No');
  });

  test('takes a typed x in a drawn box for a tick', async () => {
    const { text } = await read((page) => {
      at(page, 72, 201, SQUARE);
      page.text('x', 74.5, 199);
      page.text('By post', 88, 200);
    });
    expect(text).toBe('☒ By post');
  });

  test('gives bare ticks and crosses', async () => {
    const { text } = await read((page) => {
      [TICK, CROSS].forEach((sign, row) => at(page, 72, 201 + 20 * row, sign));
      page.text('Heating', 88, 200);
      page.text('Parking', 88, 220);
    });
    expect(text.replace(/\s+/g, ' ')).toBe('✓ Heating ✗ Parking');
  });

  test('leaves alone the keys of a legend and the points of a plot', async () => {
    const { text } = await read((page) => {
      ['1 0 0', '0 0 1'].forEach((colour, row) => {
        at(page, 72, 201 + 20 * row, `${colour} rg 0 0 10 10 re B`);
        page.text(['North', 'South'][row], 88, 200 + 20 * row);
      });
      for (let point = 0; point < 12; point++) at(page, 200 + 20 * point, 200 + 17 * point, `${ring(3.5)} S`);
    });
    expect(text).not.toMatch(/[☐☒✓✗]/);
  });
});

describe('struck text', () => {
  const redline = (page) => {
    page.text('Pay within 3045 days.', 72, 200);
    page.line(72 + page.widthOf('Pay within '), 196.7, 72 + page.widthOf('Pay within 30'), 196.7);
  };

  test('never fuses with its replacement', async () => {
    const { text, markdown } = await read(redline);
    expect([text, markdown]).toEqual(['Pay within [struck out: 30] 45 days.', 'Pay within ~~30~~ 45 days.']);
  });

  test('is left as the file has it when a reviewer says so', async () => {
    expect((await read(redline, { without: ['marks'] })).text).toBe('Pay within 3045 days.');
  });

  test('is found under an annotation', async () => {
    const { text } = await read(({ page, text: write, widthOf }) => {
      write('Rent is never due', 72, 200);
      const [x0, x1, y0, y1] = [72 + widthOf('Rent is '), 72 + widthOf('Rent is never'), 639.5, 651.5];
      const note = { Subtype: 'StrikeOut', Rect: [x0, y0, x1, y1], QuadPoints: [x0, y1, x1, y1, x0, y0, x1, y0] };
      page.node.addAnnot(page.doc.context.register(page.doc.context.obj(note)));
    });
    expect(text).toBe('Rent is [struck out: never] due');
  });

  test('is neither an underline nor a long rule that crosses a label', async () => {
    const { text } = await read((page) => {
      page.text('Underlined', 72, 200);
      page.line(72, 201.5, 72 + page.widthOf('Underlined'), 201.5);
      page.text('Crossed', 200, 300);
      page.line(72, 296.7, 500, 296.7);
    });
    expect(text).not.toContain('struck');
  });
});

test.each([
  ['flags a figure that its cell cuts off', '1250', 2.5, 'flagged'],
  ['leaves a figure that ends flush with its cell', '1250', 4, 'clean'],
  ['does not flag a word that is cut', 'Cash', 2.5, 'repaired'],
])('%s', async (_, text, digits, status) => {
  const page = await read((page) => {
    page.raw(`q 72 630 ${digits * page.widthOf('0')} 30 re W n`);
    page.text(text, 72, 200);
    page.raw('Q');
  });
  expect(page.status).toBe(status);
});

describe('annotations', () => {
  const annotated = (annotation) =>
    read(({ page, text }) => {
      text('The bid was', 72, 200);
      text('630,000', 140, 200);
      page.node.addAnnot(page.doc.context.register(page.doc.context.obj(annotation)));
    });
  const area = { Rect: [130, 630, 195, 662], QuadPoints: [138, 653, 185, 653, 138, 639, 185, 639] };

  test.each([
    ['a black highlight', { Subtype: 'Highlight', C: [0, 0, 0], ...area }],
    ['a thick line', { Subtype: 'Line', C: [0, 0, 0], L: [138, 646, 185, 646], BS: { W: 12 }, Rect: area.Rect }],
    [
      'a scribble',
      { Subtype: 'Ink', InkList: [[138, 650, 185, 649, 138, 645, 185, 644, 138, 641]], BS: { W: 6 }, Rect: area.Rect },
    ],
  ])('hides text under %s', async (_, annotation) => {
    const page = await annotated(annotation);
    expect([page.text, page.diagnoses[0].hiddenText]).toEqual([
      expect.stringMatching(/^The bid was(?: ███)?$/),
      '630,000',
    ]);
  });

  test('keeps a black bar in its sentence, so that bars make no gutter', async () => {
    const { text } = await read((page) => {
      for (const row of [0, 1, 2, 3]) {
        page.text(`Bidder number ${row} offered`, 72, 200 + 14 * row);
        page.fill(196, 191 + 14 * row, 50, 12, '0 0 0');
        page.text('crowns for the quay.', 250, 200 + 14 * row);
      }
    });
    expect(text).toContain('Bidder number 1 offered ███ crowns for the quay.');
  });

  test.each([
    ['a yellow highlight', { Subtype: 'Highlight', C: [1, 1, 0], ...area }],
    ['a black highlight that lets it through', { Subtype: 'Highlight', C: [0, 0, 0], CA: 0.3, ...area }],
  ])('keeps text under %s', async (_, annotation) => {
    expect((await annotated(annotation)).text).toBe('The bid was 630,000');
  });

  test('reads a note that has no appearance stream', async () => {
    const note = {
      Subtype: 'FreeText',
      Rect: [72, 500, 300, 540],
      DA: PDFString.of('/Helv 11 Tf'),
      Contents: PDFString.of('Capped at\r80,000'),
    };
    expect((await annotated(note)).text.replace(/\s+/g, ' ')).toBe('The bid was 630,000 Capped at 80,000');
  });

  test('gives what a field shows, not what it stores', async () => {
    const pdf = await PDFDocument.create();
    const field = pdf.getForm().createTextField('amount');
    field.setText('Paid in full');
    field.addToPage(pdf.addPage(), { x: 100, y: 700, width: 150, height: 20 });
    field.acroField.setValue(PDFString.of('Overdue'));
    expect((await readPage(pdf.save({ updateFieldAppearances: false }))).text).toBe('Paid in full');
  });

  test('names attachments without flagging the page', async () => {
    const pdf = await PDFDocument.load(await writePdf([(page) => page.text('See the enclosed.', 72, 200)]));
    await pdf.attach(new Uint8Array([1]), 'prices.xlsx');
    const page = await readPage(pdf.save());
    expect(page).toMatchObject({
      status: 'clean',
      diagnoses: [{ code: 'attachment', message: expect.stringContaining('prices.xlsx') }],
    });
  });
});

import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { encodePng } from '../../../electron/reading/render/encode.ts';
import { openPdf } from '../../../electron/reading/sources/pdf/open-pdf.ts';
import { doseTable, minutes, stockCount } from '../../../electron/service/sample/sample-pages.ts';
import { holdsCentre } from '../../../shared/geometry.ts';
import { PAGE_SIZE, scanOf, writePdf } from '../../support/make-pdf.ts';
import { readPage } from '../../support/read-pages.ts';

const SENTENCE = 'Of 1,260 boxes, 85 show signs of damp';

/** A picture of the page at 200 dpi, drawn after `prepare` has set up the canvas. */
async function pictureOf(draw, { width = 1653, height = 2339, prepare = () => {}, finish = () => {} } = {}) {
  const document = await openPdf(await writePdf([draw]));
  const image = await loadImage(await encodePng(await document.render(1, { scale: 200 / 72 })));
  await document.close();
  const context = createCanvas(width, height).getContext('2d');
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  context.save();
  prepare(context);
  context.drawImage(image, 0, 0);
  context.restore();
  finish(context);
  return context.canvas;
}

const filling = (canvas) => (page) => page.picture(canvas.toBuffer('image/png'), 0, 0, ...PAGE_SIZE);

const turned = (degrees) => (context) => {
  context.translate(context.canvas.width / 2, context.canvas.height / 2);
  context.rotate((degrees * Math.PI) / 180);
  context.translate(-1653 / 2, -2339 / 2);
};

test.each([0, 2.5, 90, 180, 270])(
  'reads a scan that is turned by %d°, with boxes on the page as shown',
  async (degrees) => {
    const [width, height] = degrees % 180 === 90 ? [2339, 1653] : [1653, 2339];
    const canvas = await pictureOf(minutes, { width, height, prepare: turned(degrees) });
    const page = await readPage(canvas.toBuffer('image/png'));
    expect(page).toMatchObject({ status: 'repaired', source: 'ocr', text: expect.stringContaining(SENTENCE) });
    const [w, h] = [page.width, page.height];
    const top = { 90: [0.8 * w, 0, w, h], 180: [0, 0.8 * h, w, h], 270: [0, 0, 0.2 * w, h] }[degrees] ?? [
      0,
      0,
      w,
      0.2 * h,
    ];
    expect(holdsCentre(top, page.blocks[0].box)).toBe(true);
  },
);

const overlay = (mode, paint) => (context) => {
  context.globalCompositeOperation = mode;
  context.fillStyle = paint(context);
  context.fillRect(0, 0, 1653, 2339);
};

const shadow = (context) => {
  const gradient = context.createLinearGradient(0, 0, 1653, 0);
  gradient.addColorStop(0, '#666');
  gradient.addColorStop(1, '#fff');
  return gradient;
};

test.each([
  ['light text on dark', overlay('difference', () => 'white')],
  ['uneven light', overlay('multiply', shadow)],
  [
    'a black border and specks',
    (context) => {
      context.fillStyle = 'black';
      context.fillRect(0, 0, 70, 2339);
      for (let n = 0; n < 300; n++) context.fillRect((n * 617) % 1653, 900 + ((n * 389) % 1400), 2, 2);
    },
  ],
])('copes with %s', async (_, finish) => {
  const page = await readPage(writePdf([filling(await pictureOf(minutes, { finish }))]));
  expect(page).toMatchObject({ status: 'repaired', text: expect.stringContaining(SENTENCE) });
});

test('a scanned table comes out as the same table, empty cells included', async () => {
  const rowsOf = ({ text }) => text.split('\n').filter((line) => line.includes('\t'));
  const typed = rowsOf(await readPage(writePdf([doseTable])));
  expect(typed.join()).toContain('\t\t');
  expect(rowsOf(await readPage(writePdf([scanOf(doseTable, {}, 300)])))).toEqual(typed);
});

test('tells a scan, a blank sheet and a poor fax apart', async () => {
  const outcome = async (draw, options) => {
    const { status, codes } = await readPage(writePdf([draw]), options);
    return [status, codes[0]];
  };
  expect(await outcome(scanOf(minutes), { ocr: 'never' })).toEqual(['flagged', 'scanned']);
  expect(await outcome(scanOf(() => undefined))).toEqual(['clean', 'blank']);
  expect(await outcome(scanOf(stockCount, {}, 48))).toEqual(['flagged', 'scanned']);
});

test('a scan keeps its typed stamp, and one in strips is read whole', async () => {
  const whole = await pictureOf(minutes);
  const page = await readPage(
    writePdf([
      async (writer) => {
        for (let strip = 0; strip < 20; strip++) {
          const canvas = createCanvas(1653, 117);
          canvas.getContext('2d').drawImage(whole, 0, -117 * strip);
          await writer.picture(canvas.toBuffer('image/png'), 0, 42.1 * strip, 595, 42.1);
        }
        writer.text('ACC-0O1l-77', 72, 700);
      },
    ]),
  );
  expect(page).toMatchObject({ source: 'mixed', text: expect.stringMatching(`${SENTENCE}[^]*ACC-0O1l-77`) });
});

test('a pasted table is read in its place, and a chart costs no OCR', async () => {
  const pasted = (canvas) => async (writer) => {
    minutes(writer);
    await writer.picture(canvas.toBuffer('image/png'), 30, 400, 535, 170);
    writer.text('Signed by the chair.', 72, 640);
  };
  const table = await pictureOf(stockCount, { height: 500, prepare: (context) => context.translate(0, -450) });
  expect(await readPage(writePdf([pasted(table)]))).toMatchObject({
    codes: expect.arrayContaining(['text-in-image']),
    text: expect.stringMatching(/9 May\.[^]*Rate books\t[^]*Signed by the chair/),
  });
  const bars = (context) => {
    context.fillStyle = 'navy';
    for (let bar = 0; bar < 8; bar++) context.fillRect(100 + 180 * bar, 50 + 40 * bar, 120, 500);
  };
  const chart = await pictureOf(() => undefined, { height: 500, finish: bars });
  expect(await readPage(writePdf([pasted(chart)]))).toMatchObject({ status: 'clean', usedOcr: false });
});

test('keeps a sound old OCR layer, and replaces one with a wrong number', async () => {
  const withLayer = (misread) =>
    writePdf([
      async (writer) => {
        await scanOf(minutes, {}, 300)(writer);
        minutes({
          ...writer,
          text: (text, x, y, style) => writer.text(misread(text), x, y, { ...style, state: '3 Tr' }),
        });
      },
    ]);
  const kept = await readPage(withLayer((text) => text));
  expect(kept.diagnoses).toMatchObject([{ code: 'scanned', remedy: 'none' }]);
  const replaced = await readPage(withLayer((text) => text.replace('1,260', '1,280')));
  expect(replaced).toMatchObject({ codes: ['stale-ocr'], text: expect.stringContaining(SENTENCE) });
});

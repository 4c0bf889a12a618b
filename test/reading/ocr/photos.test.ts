import { ImageData } from '@napi-rs/canvas';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { greyOf } from '../../../electron/reading/ocr/image/bitmap.ts';
import { flatten } from '../../../electron/reading/ocr/prepare/flatten.ts';
import { wordsOfBlock } from '../../../shared/blocks.ts';
import { centreX, centreY, heightOf, holdsPoint, widthOf } from '../../../shared/geometry.ts';
import { writePdf } from '../../support/make-pdf.ts';
import { readPage } from '../../support/read-pages.ts';
import { sheet } from './pictures.ts';

const [WIDTH, HEIGHT] = [200, 150];
const [FRAME_WIDTH, FRAME_HEIGHT] = [320, 260];
const ROWS = [
  ['Copper kettle', '48.20'],
  ['Garden spade', '17.95'],
  ['Linen towels', '36.40'],
  ['Total', '102.55'],
];

function drawBill(context) {
  context.fillText('Thank you for shopping at the mill', 14, 24);
  ROWS.forEach(([item, price], at) => {
    context.fillText(item, 14, 54 + 16 * at);
    context.fillText(price, 186 - context.measureText(price).width, 54 + 16 * at);
  });
  context.fillText('Please keep this bill for your records', 8, 138);
}

const wood = (x, y) => {
  const grain = 18 * Math.sin(y * 1.7 + 3 * Math.sin(x / 9)) + 12 * Math.sin(x * y);
  return [170 + grain, 120 + grain, 70 + grain];
};

/** The bill on a desk, tilted away from a pinhole camera and then turned, in light that fades to the right. */
function photo({ tilt = 0, turn = 0, shift = 0, desk = wood, fade = 0.4, dpi = 100 }) {
  const scale = dpi / 72;
  const paper = sheet(WIDTH, HEIGHT, dpi);
  drawBill(paper);
  const ink = paper.getImageData(0, 0, paper.canvas.width, paper.canvas.height);
  const distance = 0.7 * Math.hypot(FRAME_WIDTH, FRAME_HEIGHT);
  const onPaper = (x, y) => {
    const [dx, dy] = [x - FRAME_WIDTH / 2, y - FRAME_HEIGHT / 2 - shift];
    const [u, v] = [dx * Math.cos(turn) + dy * Math.sin(turn), dy * Math.cos(turn) - dx * Math.sin(turn)];
    const nearness = Math.cos(tilt) + (v * Math.sin(tilt)) / distance;
    return [WIDTH / 2 + (u * Math.cos(tilt)) / nearness, HEIGHT / 2 + v / nearness];
  };
  const context = sheet(FRAME_WIDTH, FRAME_HEIGHT, dpi);
  const { width, height } = context.canvas;
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let at = 0; at < width * height; at++) {
    const [x, y] = [((at % width) + 0.5) / scale, (Math.floor(at / width) + 0.5) / scale];
    const [column, row] = onPaper(x, y).map((length) => Math.floor(length * scale));
    const isPaper = column >= 0 && row >= 0 && column < ink.width && row < ink.height;
    const colour = isPaper ? Array(3).fill(30 + 0.8 * ink.data[4 * (row * ink.width + column)]) : desk(x, y);
    for (const channel of [0, 1, 2]) data[4 * at + channel] = colour[channel] * (1 - (fade * x) / FRAME_WIDTH);
  }
  context.putImageData(new ImageData(data, width, height), 0, 0);
  return { context, onPaper, scale };
}

function flattened({ context, scale }) {
  const raster = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  const [toPage, fromPage] = [1 / scale, scale].map((by) => (box) => box.map((length) => length * by));
  return flatten({ bitmap: greyOf(raster), scale, toPage, fromPage }, raster);
}

test('reads a tilted sheet in its rows, with no word from the desk and each box where the word is shown', async () => {
  const { context, onPaper } = photo({ tilt: 0.6, turn: 0.2, dpi: 250 });
  const page = await readPage(
    writePdf([
      (writer) => {
        writer.page.setSize(FRAME_WIDTH, FRAME_HEIGHT);
        return writer.picture(context.canvas.toBuffer('image/png'), 0, 0, FRAME_WIDTH, FRAME_HEIGHT);
      },
    ]),
  );
  const words = page.blocks.flatMap(wordsOfBlock);
  expect(words.map(({ text }) => text).join(' ')).toBe(
    `Thank you for shopping at the mill ${ROWS.flat().join(' ')} Please keep this bill for your records`,
  );
  const placeOf = (text) =>
    words.filter((word) => word.text === text).map(({ box }) => onPaper(centreX(box), centreY(box)))[0];
  expect(holdsPoint([24, 17, 34, 24], ...placeOf('Thank'))).toBe(true);
  expect(holdsPoint([164, 95, 174, 102], ...placeOf('102.55'))).toBe(true);
});

test('gives the sheet its corners and proportions from any side, and maps places there and back', async () => {
  const angle = (most) => fc.integer({ min: -most, max: most }).map((degrees) => (degrees * Math.PI) / 180);
  await fc.assert(
    fc.property(angle(35), angle(20), (tilt, turn) => {
      const taken = photo({ tilt, turn });
      const { bitmap, toPage, fromPage } = flattened(taken);
      expect(bitmap.width / bitmap.height).toBeCloseTo(WIDTH / HEIGHT, 1);
      for (const [across, down] of [
        [0, 0],
        [1, 0],
        [1, 1],
        [0, 1],
      ]) {
        const [x, y] = [across * bitmap.width, down * bitmap.height];
        const shown = toPage([x, y, x, y]);
        const [u, v] = taken.onPaper(shown[0], shown[1]);
        for (const beyond of [across ? u - WIDTH : -u, down ? v - HEIGHT : -v]) {
          expect(beyond).toBeGreaterThan(-1);
          expect(beyond).toBeLessThan(12);
        }
        fromPage(shown).forEach((length, at) => expect(length).toBeCloseTo([x, y][at % 2]));
      }
    }),
    { seed: 1, numRuns: 8 },
  );
});

test('finds the sheet in a photo that was put on a white page', () => {
  const { context, scale } = photo({ tilt: 0.5, turn: 0.1 });
  const page = sheet(FRAME_WIDTH + 80, FRAME_HEIGHT + 200, 72 * scale);
  page.drawImage(context.canvas, 40, 60, FRAME_WIDTH, FRAME_HEIGHT);
  const { bitmap } = flattened({ context: page, scale });
  expect(bitmap.width / bitmap.height).toBeCloseTo(WIDTH / HEIGHT, 1);
});

test('keeps all that is shown of a sheet that runs out of the picture', () => {
  const { bitmap, toPage } = flattened(photo({ tilt: 0.4, turn: 0.1, shift: 80 }));
  const shown = toPage([0, 0, bitmap.width, bitmap.height]);
  expect(shown[3]).toBeGreaterThanOrEqual(FRAME_HEIGHT);
  expect(widthOf(shown)).toBeGreaterThan(WIDTH);
  expect(heightOf(shown)).toBeLessThan(HEIGHT + 20);
});

test.each([
  ['white', 250],
  ['black', 20],
])('leaves a crooked scan under a %s lid alone', (_, level) => {
  expect(flattened(photo({ turn: 0.05, fade: 0, desk: () => [level, level, level] }))).toBeUndefined();
});

test.each([
  ['dark', 'black', 150],
  ['light', 'white', 40],
])('leaves a photo whole if it has %s writing beside the sheet', (_, colour, level) => {
  const taken = photo({ tilt: 0.5, desk: () => [level, level, level] });
  expect(flattened(taken)).toBeDefined();
  taken.context.fillStyle = colour;
  taken.context.fillText('Paid 12 May', 20, 20);
  expect(flattened(taken)).toBeUndefined();
});

test('finds no sheet to read among plain patches, however small the picture', async () => {
  const length = fc.integer({ min: 1, max: 90 });
  const patch = fc.tuple(length, length, length, length, fc.integer({ min: 0, max: 255 }), fc.nat(30));
  await fc.assert(
    fc.property(length, length, fc.array(patch, { maxLength: 2 }), (width, height, patches) => {
      const context = sheet(width, height, 72);
      context.fillStyle = '#543';
      context.fillRect(0, 0, width, height);
      for (const [x, y, across, down, level, turn] of patches) {
        context.rotate(turn / 100);
        context.fillStyle = `rgb(${level} ${level} ${level})`;
        context.fillRect(x / 3, y / 3, across, down);
      }
      expect(flattened({ context, scale: 1 })).toBeUndefined();
    }),
    { seed: 1, numRuns: 60 },
  );
});

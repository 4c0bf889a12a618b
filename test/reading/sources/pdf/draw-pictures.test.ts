import { expect, test } from 'vitest';
import { openPdf } from '../../../../electron/reading/sources/pdf/open-pdf.ts';
import { PAGE_SIZE, writePdf } from '../../../support/make-pdf.ts';

const [WIDTH, HEIGHT] = [61, 40];
const isWhite = (x, y) => (x * x + 3 * y) % 7 > 2;

function packed(inverted) {
  const stride = Math.ceil(WIDTH / 8);
  const bytes = new Uint8Array(stride * HEIGHT);
  for (let y = 0; y < HEIGHT; y++)
    for (let x = 0; x < WIDTH; x++) if (isWhite(x, y) !== inverted) bytes[y * stride + (x >> 3)] |= 0x80 >> (x & 7);
  return bytes;
}

/** The same picture drawn twice, as the search for bars and the search for writing do. */
async function drawn(bytes, facts, scale) {
  const pdf = await writePdf([
    ({ page, raw }) => {
      const { context } = page.doc;
      const image = { Subtype: 'Image', Width: WIDTH, Height: HEIGHT, ColorSpace: 'DeviceGray', ...facts };
      const name = page.node.newXObject('Scan', context.register(context.flateStream(bytes, image)));
      raw(`${WIDTH} 0 0 ${HEIGHT} 0 ${PAGE_SIZE[1] - HEIGHT} cm ${name.asString()} Do`);
    },
  ]);
  const document = await openPdf(pdf);
  const { drawPictures } = await document.gather(1);
  const request = { scale, region: [0, 0, WIDTH, HEIGHT] };
  const rasters = [await drawPictures(request), await drawPictures(request)];
  await document.close();
  return rasters.map(({ data }) => Buffer.from(data));
}

test.each([1, 0.7, 0.3])(
  'draws black and white as it draws the same picture in grey, at a scale of %d',
  async (scale) => {
    const grey = Uint8Array.from({ length: WIDTH * HEIGHT }, (_, at) =>
      isWhite(at % WIDTH, Math.floor(at / WIDTH)) ? 255 : 0,
    );
    const expected = await drawn(grey, { BitsPerComponent: 8 }, scale);
    expect(new Set(expected[0]).size).toBeGreaterThan(1);
    expect(await drawn(packed(false), { BitsPerComponent: 1 }, scale)).toEqual(expected);
    expect(await drawn(packed(true), { BitsPerComponent: 1, Decode: [1, 0] }, scale)).toEqual(expected);
  },
);

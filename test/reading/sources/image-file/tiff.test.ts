import { ColorSpace, CompressionMethod, ImageMagick, MagickFormat } from '@imagemagick/magick-wasm';
import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import '../../../../electron/reading/sources/image-file/decode-tiff.ts';
import { openSource } from '../../../../electron/reading/sources/open-source.ts';

const [WIDTH, HEIGHT] = [96, 48];

/** Dark on the left, and white on the right. */
function tiff(compression, adjust) {
  const context = createCanvas(WIDTH, HEIGHT).getContext('2d');
  context.fillStyle = 'white';
  context.fillRect(0, 0, WIDTH, HEIGHT);
  context.fillStyle = '#102';
  context.fillRect(0, 0, WIDTH / 2, HEIGHT);
  return ImageMagick.read(context.canvas.toBuffer('image/png'), (image) => {
    image.hasAlpha = false;
    adjust(image);
    image.settings.compression = CompressionMethod[compression];
    return image.write(MagickFormat.Tiff, (bytes) => Buffer.from(bytes));
  });
}

async function halvesOf(file) {
  const document = await openSource(file, []);
  const { data } = await document.render(1, { scale: WIDTH / (await document.pageSize(1)).width });
  return [20, 70].map((x) => (data[4 * (20 * WIDTH + x)] < 128 ? 'dark' : 'light'));
}

const KINDS = {
  colour: () => undefined,
  grey: (image) => image.grayscale(),
  alpha: (image) => (image.hasAlpha = true),
  CMYK: (image) => (image.colorSpace = ColorSpace.CMYK),
};

test.each([
  ...['NoCompression', 'LZW', 'Zip', 'RLE', 'JPEG'].flatMap((name) => Object.keys(KINDS).map((kind) => [kind, name])),
  ['grey', 'Fax'],
  ['grey', 'Group4'],
])('a %s TIFF with the compression %s shows its picture', async (kind, compression) => {
  expect(await halvesOf(tiff(compression, KINDS[kind]))).toEqual(['dark', 'light']);
});

test('a compression that cannot be decoded is refused by name', async () => {
  const file = tiff('LZW', KINDS.grey);
  const entry = file.indexOf(Buffer.from('03010300010000000500', 'hex'));
  file.writeUInt16LE(50000, entry + 8);
  await expect(halvesOf(file)).rejects.toThrow('Zstandard');
});

test('BigTIFF is refused by name', async () => {
  await expect(halvesOf(Buffer.from('49492b00080000001000000000000000', 'hex'))).rejects.toThrow('BigTIFF');
});

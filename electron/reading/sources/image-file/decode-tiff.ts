// libtiff, as ImageMagick's WebAssembly build has it. It is 14 MB, so it is loaded only when a TIFF page is drawn.
import {
  ColorSpace,
  ImageMagick,
  initializeImageMagick,
  MagickFormat,
  MagickReadSettings,
} from '@imagemagick/magick-wasm';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

await initializeImageMagick(
  readFileSync(createRequire(import.meta.url).resolve('@imagemagick/magick-wasm/magick.wasm')),
);

/** The RGBA pixels of a file's directory, counted from 0, as they are stored: its orientation is not applied. */
export function decodeTiff(file: Uint8Array, directory: number): Uint8ClampedArray {
  const settings = new MagickReadSettings({ format: MagickFormat.Tiff, frameIndex: directory, frameCount: 1 });
  return ImageMagick.read(file, settings, (image) => {
    image.colorSpace = ColorSpace.sRGB;
    image.depth = 8;
    return image.write(MagickFormat.Rgba, (pixels) => new Uint8ClampedArray(pixels));
  });
}

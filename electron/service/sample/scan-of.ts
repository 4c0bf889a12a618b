import { createCanvas, loadImage } from '@napi-rs/canvas';
import { encodePng, openSource } from '../../reading/index.ts';
import { type DrawPage, type FontSpec, PAGE_SIZE, writePdf } from './pdf-writer.ts';

export interface ScanSettings {
  dpi: number;
  /** In pixels. */
  blur?: number;
  fonts?: Record<string, FontSpec>;
}

/** Draws a page that is only a picture of what `draw` draws. */
export function scanOf(draw: DrawPage, { dpi, blur, fonts }: ScanSettings): DrawPage {
  return async (page) => {
    const original = await openSource(await writePdf([draw], fonts), []);
    const sharp = await encodePng(await original.render(1, { scale: dpi / 72 }).finally(() => original.close()));
    await page.picture(blur ? await blurred(sharp, blur) : sharp, 0, 0, ...PAGE_SIZE);
  };
}

async function blurred(png: Uint8Array, radius: number): Promise<Uint8Array> {
  const image = await loadImage(png);
  const canvas = createCanvas(image.width, image.height);
  const context = canvas.getContext('2d');
  context.fillStyle = 'white';
  context.fillRect(0, 0, image.width, image.height);
  context.filter = `blur(${radius}px)`;
  context.drawImage(image, 0, 0);
  return new Uint8Array(await canvas.encode('png'));
}

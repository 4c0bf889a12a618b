import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { dejaVu, liberationSans, writePdf } from '../../support/make-pdf.ts';
import { readPage } from '../../support/read-pages.ts';

GlobalFonts.registerFromPath(liberationSans('Regular'), 'Test Sans');
GlobalFonts.registerFromPath(dejaVu('DejaVuSerif'), 'Test Serif');

/** A white canvas whose units are points, with black 11-point type. */
export function sheet(width, height, dpi = 250) {
  const scale = dpi / 72;
  const context = createCanvas(Math.round(width * scale), Math.round(height * scale)).getContext('2d');
  context.scale(scale, scale);
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  context.fillStyle = 'black';
  context.font = '11px "Test Sans"';
  return context;
}

/** Draws a picture on a page. */
export function picture(page, x, y, width, height, draw, dpi = undefined) {
  const context = sheet(width, height, dpi);
  draw(context);
  return page.picture(context.canvas.toBuffer('image/png'), x, y, width, height);
}

/** Reads a scan of a small sheet, which costs far less than a whole page. */
export const readScan = (width, height, draw, options = {}) =>
  readPage(
    writePdf([
      (writer) => {
        writer.page.setSize(width, height);
        return picture(writer, 0, 0, width, height, draw);
      },
    ]),
    options,
  );

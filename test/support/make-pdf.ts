import { packagePath } from '../../electron/system/paths.ts';
import { openPdf } from '../../electron/reading/sources/pdf/open-pdf.ts';
import { writePdf } from '../../electron/service/sample/pdf-writer.ts';
import { scanOf as scanned } from '../../electron/service/sample/scan-of.ts';

export { liberationSans, PAGE_SIZE, writePdf } from '../../electron/service/sample/pdf-writer.ts';

/** Such as `DejaVuSerif` or `DejaVuSans-Bold`. These cover Greek, Cyrillic, Hebrew, Arabic and mathematics. */
export const dejaVu = (face) => packagePath('dejavu-fonts-ttf', 'ttf', `${face}.ttf`);

/** Draws a page of lines of text. */
export const linesPage =
  (lines, style = {}) =>
  (page) =>
    lines.forEach((line, index) => page.text(line, 72, 120 + index * 1.4 * (style.size ?? 11), style));

/** Draws a page that is only a picture of what `draw` draws. */
export const scanOf = (draw, fonts = {}, dpi = 200) => scanned(draw, { fonts, dpi });

export async function gathered(draw, fonts = {}) {
  const document = await openPdf(await writePdf([draw], fonts));
  try {
    return await document.gather(1);
  } finally {
    await document.close();
  }
}

import { packagePath } from '../../electron/reading/package-path.ts';
import { encodePng } from '../../electron/reading/png.ts';
import { openPdf } from '../../electron/reading/pdf/open-pdf.ts';
import { PAGE_SIZE, writePdf } from '../../electron/service/sample/pdf-writer.ts';

export { liberationSans, PAGE_SIZE, writePdf } from '../../electron/service/sample/pdf-writer.ts';

/** Such as `DejaVuSerif` or `DejaVuSans-Bold`. These cover Greek, Cyrillic, Hebrew, Arabic and mathematics. */
export const dejaVu = (face) => packagePath('dejavu-fonts-ttf', 'ttf', `${face}.ttf`);

/** Draws a page of lines of text. */
export const linesPage =
  (lines, style = {}) =>
  (page) =>
    lines.forEach((line, index) => page.text(line, 72, 120 + index * 1.4 * (style.size ?? 11), style));

/** Draws a page that is only a picture of what `draw` draws. */
export const scanOf =
  (draw, fonts = {}, dpi = 200) =>
  async (page) => {
    const original = await openPdf(await writePdf([draw], fonts));
    await page.picture(await encodePng(await original.render(1, { scale: dpi / 72 })), 0, 0, ...PAGE_SIZE);
    await original.close();
  };

export async function gathered(draw, fonts = {}) {
  const document = await openPdf(await writePdf([draw], fonts));
  try {
    return await document.gather(1);
  } finally {
    await document.close();
  }
}

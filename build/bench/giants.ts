// Single files at the far end of what people have.
import { type DrawPage, PAGE_SIZE, writePdf } from '../../electron/service/sample/pdf-writer.ts';
import { openPdf } from '../../electron/reading/sources/pdf/open-pdf.ts';
import { letter, minutes } from '../../electron/service/sample/sample-pages.ts';

const numbered =
  (draw: DrawPage, number: number): DrawPage =>
  async (page) => {
    await draw(page);
    page.text(String(number), 290, 800);
  };

/** Uncompressed colour at 300 dpi, which is 26 MB a page. */
async function heavyScan(pages: number): Promise<Uint8Array> {
  const original = await openPdf(await writePdf([letter]));
  const { width, height, data } = await original.render(1, { scale: 300 / 72 });
  await original.close();
  const rgb = Uint8Array.from(data.filter((_, at) => at % 4 !== 3));
  const scan: DrawPage = ({ page, raw }) => {
    const { context } = page.doc;
    const facts = { Subtype: 'Image', Width: width, Height: height, ColorSpace: 'DeviceRGB', BitsPerComponent: 8 };
    const name = page.node.newXObject('Scan', context.register(context.stream(rgb, facts)));
    raw(`${PAGE_SIZE[0]} 0 0 ${PAGE_SIZE[1]} 0 0 cm ${name.asString()} Do`);
  };
  return writePdf(Array.from({ length: pages }, () => scan));
}

const hatching: DrawPage = (page) => {
  page.text('Survey of the lower field', 72, 40);
  const strokes = Array.from({ length: 1e6 }, (_, n) => {
    const [x, y] = [20 + ((n * 0.618) % 550), 20 + ((n * 0.377) % 750)];
    return `${x.toFixed(1)} ${y.toFixed(1)} m ${(x + (n % 7)).toFixed(1)} ${(y + (n % 5)).toFixed(1)} l S`;
  });
  page.raw(strokes.join('\n'));
};

/** Dashes across and down all over a page of text, as a plan's hatching or a plot's marks are drawn. */
export const ruled =
  (rules: number): DrawPage =>
  async (page) => {
    await minutes(page);
    const strokes = Array.from({ length: rules }, (_, n) => {
      const [x, y, length] = [20 + ((n * 0.618) % 530), 20 + ((n * 0.377) % 770), 2 + (n % 23)];
      const [toX, toY] = n % 2 === 0 ? [x + length, y] : [x, y + length];
      return `${x.toFixed(2)} ${y.toFixed(2)} m ${toX.toFixed(2)} ${toY.toFixed(2)} l S`;
    });
    page.raw(`0.2 w\n${strokes.join('\n')}`);
  };

export const GIANTS: Record<string, () => Promise<Uint8Array>> = {
  '5,000 pages': () => writePdf(Array.from({ length: 5000 }, (_, index) => numbered(minutes, index + 1))),
  'a scan of 520 MB': () => heavyScan(20),
  'a drawing of a million paths': () => writePdf([hatching]),
  'a page of 50,000 rules': () => writePdf([ruled(50_000)]),
  'a page of 500,000 rules': () => writePdf([ruled(500_000)]),
};

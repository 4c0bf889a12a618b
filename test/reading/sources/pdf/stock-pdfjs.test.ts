// Inkcheck changes pdf.js's parser in many places. These tests hold it to the stock one.
import * as fc from 'fast-check';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { expect, test } from 'vitest';
import { DATA_FOLDERS } from '../../../../electron/reading/sources/pdf/core/internals.ts';
import { LOSSES, matchesWarning } from '../../../../electron/reading/sources/pdf/core/losses.ts';
import { override } from '../../../../electron/reading/sources/pdf/core/override.ts';
import { openPdf } from '../../../../electron/reading/sources/pdf/open-pdf.ts';
import { dejaVu, PAGE_SIZE, writePdf } from '../../../support/make-pdf.ts';

const run = fc.record({
  text: fc.string({ unit: fc.constantFrom(...'abcXYZ019.(\\)éßЖλ€'), minLength: 1, maxLength: 12 }),
  x: fc.integer({ min: 20, max: 300 }),
  size: fc.integer({ min: 6, max: 14 }),
  font: fc.constantFrom('regular', 'bold', 'serif'),
  state: fc.constantFrom('', '80 Tz', '0.3 Tc', '1 0 0 rg', '2 Tr'),
});

test('reads the same characters in the same places as the stock getTextContent', async () => {
  const pages = await fc.sample(fc.array(run, { minLength: 5, maxLength: 20 }), { seed: 12, numRuns: 8 });
  const draw = (runs) => (page) =>
    runs.forEach(({ text, x, ...style }, row) => page.text(text, x, 40 + 35 * row, style));
  const bytes = await writePdf(pages.map(draw), { serif: { file: dejaVu('DejaVuSerif') } });
  const task = getDocument({ data: bytes.slice(), verbosity: 0, ...DATA_FOLDERS });
  const [stock, ours] = [await task.promise, await openPdf(bytes)];
  for (let number = 1; number <= pages.length; number++) {
    const { items } = await (await stock.getPage(number)).getTextContent({ disableNormalization: true });
    const theirs = items
      .filter(({ str }) => str)
      .map(({ str, transform }) => [str, transform[4], PAGE_SIZE[1] - transform[5]]);
    const lines = [...Map.groupBy((await ours.gather(number)).glyphs, ({ y }) => y).values()];
    expect(lines.map((line) => [line.map(({ text }) => text).join(''), line[0].x, line[0].y])).toEqual(theirs);
  }
  await Promise.all([task.destroy(), ours.close()]);
});

test('refuses to override a member that pdf.js no longer has', () => {
  expect(override(Object.create({ kept: 1 }), { kept: 2 }).kept).toBe(2);
  expect(() => override({}, { gone: 1 })).toThrow('pdf.js has changed: it has no gone');
});

test('knows a warning whatever name it quotes', () => {
  const causeOf = (message) =>
    LOSSES.find(({ warnings }) => warnings.some((one) => matchesWarning(message, one)))?.cause;
  expect(causeOf('Filter "Odd" is not supported.')).toBe('The content is damaged');
  expect(causeOf('Filter "Odd" is slow.')).toBeUndefined();
});

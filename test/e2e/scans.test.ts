import { expect, test } from 'vitest';
import { scanOf, writePdf } from '../support/make-pdf.ts';
import { eventually } from './app.ts';
import { deskOf } from './desk.ts';

const LINES = [
  'Seventeen crates of lemons arrived at the harbour today.',
  'They were counted and weighed before the market opened,',
  'and none of them showed any sign of damp or of damage.',
];
/** Fed into the scanner on its side. */
const turned = (page) =>
  LINES.forEach((line, index) => page.text(line, 0, 0, { size: 14, state: `0 1 -1 0 ${120 + 20 * index} 150 Tm` }));
const open = deskOf(() => ({ 'turned.pdf': writePdf([scanOf(turned)]) }), { ocr: 'auto' });

test('a turned scan is shown upright, with its marks on its words', async () => {
  const app = await open();
  await app.review('turned.pdf');
  expect(await app.text.innerText()).toContain(LINES[0]);
  async function markOf(word) {
    await app.text.getByText(word, { exact: true }).hover();
    await eventually(() => app.text.locator('.pointed').innerText()).toBe(word);
    return app.page.locator('.mark.pointed').boundingBox();
  }
  const [first, next, below] = [await markOf('Seventeen'), await markOf('crates'), await markOf('They')];
  expect(first.width).toBeGreaterThan(3 * first.height);
  expect(next.x).toBeGreaterThan(first.x + first.width / 2);
  expect(below.y).toBeGreaterThan(first.y + first.height / 2);
});

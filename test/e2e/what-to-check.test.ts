// A reviewer is shown the place that is in doubt, on both sides and in any window.
import { expect, test } from 'vitest';
import { ruledTable, tangledLists } from '../support/editor-pages.ts';
import { RARE_LETTER } from '../support/faulty-pages.ts';
import { dejaVu, linesPage, scanOf, writePdf } from '../support/make-pdf.ts';
import { eventually } from './app.ts';
import { deskOf } from './desk.ts';

/** The doubt lies at the foot of a long page. */
function longPage(page) {
  for (let at = 0; at < 20; at++)
    page.text(
      `Paragraph ${at + 1} of these terms is short and plain, and it gives nobody any cause for doubt.`,
      72,
      60 + 30 * at,
    );
  tangledLists(page, 690);
}

const ORDER = [
  ['Item', 'Qty', 'Price', 'Amount'],
  ['Bolts', '2', '3.50', '7.00'],
  ['Nuts', '3', '1.20', '3.60'],
  ['Washers', '4', '2.10', '8.90'],
  ['Screws', '5', '1.10', '5.50'],
  ['Hinges', '6', '4.00', '24.00'],
  ['Latches', '7', '3.00', '21.00'],
];

function manyFindings(page) {
  page.text(`The har${RARE_LETTER}our oﬃce has the ﬁnal word on all of these terms.`, 72, 60, { font: 'serif' });
  for (const x of [72, 72.3]) page.text('Notice', x, 85);
  page.text('Nobody sees this line', 72, 100, { state: '3 Tr' });
  tangledLists(page, 140);
  ruledTable(page, ORDER, [72, 180, 240, 300, 380], 300);
}

const serif = { file: dejaVu('DejaVuSerif'), claim: (character) => (character === RARE_LETTER ? '' : character) };
const open = deskOf(
  () => ({
    'long.pdf': writePdf([longPage]),
    'order.pdf': writePdf([(page) => ruledTable(page, ORDER, [72, 180, 240, 300, 380], 100)]),
    'many.pdf': writePdf([manyFindings], { serif }),
    'scan.pdf': writePdf([scanOf(linesPage(['Seventeen crates of lemons arrived today'], { size: 16 }))]),
  }),
  { ocr: 'auto' },
);

/** The height of the part that its scroller shows. */
const shownHeight = (locator) =>
  locator.evaluate(
    (element) =>
      new Promise((resolve) =>
        new IntersectionObserver(([{ intersectionRect }]) => resolve(intersectionRect.height)).observe(element),
      ),
  );

test('a layout doubt is marked and in view on both sides, on opening and after picking an arrangement', async () => {
  const app = await open({ viewport: { width: 1280, height: 640 } });
  await app.review('long.pdf');
  const sides = [app.text.locator('.in-spot').getByText('Never'), app.page.locator('.mark.spot')];
  const inView = async () => (await Promise.all(sides.map(shownHeight))).map((height) => height > 8);
  await eventually(inView).toEqual([true, true]);
  expect(await app.text.locator('.in-doubt').first().innerText()).toMatch(/^1\. Never sign/);

  await app.page.evaluate(
    "for (const one of document.querySelectorAll('.text-scroller, .page-scroller')) one.scrollTo(0, 0)",
  );
  await eventually(inView).toEqual([false, false]);
  await app.click('As printed');
  await eventually(inView).toEqual([true, true]);
  await app.click('Edit');
  await app.page.locator('.editor pre.in-doubt').waitFor();
  await eventually(() => shownHeight(app.text.getByText('Never'))).toBeGreaterThan(8);
  expect(await shownHeight(app.text.getByText('whose'))).toBeGreaterThan(8);
  const discard = await app.button('Discard this reading').boundingBox();
  expect(discard.x + discard.width).toBeLessThanOrEqual(1280);
  expect(await app.accessibilityFaults()).toEqual([]);
});

test('the cells in doubt are named, marked, and lead to their places', async () => {
  const app = await open();
  await app.review('order.pdf');
  expect(await app.page.locator('.cells-to-check').innerText()).toMatch(/row 4, column 4 \(8\.90\)/);
  expect(await app.text.locator('td.in-doubt').allInnerTexts()).toContain('8.90');
  expect(await app.text.locator('td.in-doubt').allInnerTexts()).not.toContain('7.00');
  await app.click('row 4, column 4');
  expect(await app.text.locator('.in-spot').allInnerTexts()).toEqual(['8.90']);
});

test('the text scrolls by keyboard: with Space from anywhere, and with the arrows once it has the focus', async () => {
  const app = await open({ viewport: { width: 640, height: 360 } });
  await app.review('long.pdf');
  const top = () => app.text.evaluate((scroller) => scroller.scrollTop);
  const start = await top();
  await app.press('Shift+Space');
  const higher = await top();
  expect(higher).toBeLessThan(start - 50);
  await app.press('Space');
  expect(await top()).toBeGreaterThan(higher + 50);
  await app.text.focus();
  await app.press('ArrowUp', 'PageUp', 'PageUp');
  await eventually(top).toBeLessThan(higher);
});

test('at 640 by 360 the text is in view however many findings there are, and while it is edited', async () => {
  const app = await open({ viewport: { width: 640, height: 360 } });
  await app.review('many.pdf');
  expect(await app.page.locator('.finding').count()).toBeGreaterThan(4);
  for (const summary of await app.page.locator('.finding summary').all()) await summary.click();
  expect(await shownHeight(app.text)).toBeGreaterThan(90);
  await app.text.getByText('Washers').dblclick();
  await app.page.keyboard.type('Rings');
  const [word, tools] = await Promise.all(
    [app.text.getByText('Rings'), app.page.locator('.block-tools')].map((one) => one.boundingBox()),
  );
  expect(word.y).toBeGreaterThan(tools.y + tools.height);
  expect(await shownHeight(app.text.getByText('Rings'))).toBeGreaterThan(10);
});

test('“Fix the font” is offered only on a page that has a font', async () => {
  const app = await open();
  await app.review('scan.pdf');
  await app.sees('lemons');
  expect(await app.button('Fix the font').count()).toBe(0);
  await app.press('f');
  await app.sees('No font draws the text of this page');
  await app.press('g');
  await app.review('many.pdf');
  expect(await app.button('Fix the font').count()).toBe(1);
});

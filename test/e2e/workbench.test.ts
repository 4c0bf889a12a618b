import { expect, test } from 'vitest';
import { carePlan, doseTable, invoice, letter } from '../../electron/service/sample/sample-pages.ts';
import { toPlainText } from '../../shared/plain-text.ts';
import { RARE_LETTER, withDoubtfulGlyph } from '../support/faulty-pages.ts';
import { liberationSans, linesPage, scanOf, writePdf } from '../support/make-pdf.ts';
import { startModelServer } from '../support/model-server.ts';
import { eventually } from './app.ts';
import { deskOf } from './desk.ts';

const swapped = (character) => ({ 3: '7', 7: '3' })[character] ?? character;
const stampedScan = async (page) => {
  await scanOf(linesPage(['Seventeen crates of lemons arrived today'], { size: 16 }))(page);
  page.text('Received', 72, 400);
};
const open = deskOf(() => ({
  'letter.pdf': writePdf([letter]),
  'plan.pdf': writePdf([carePlan]),
  'invoice.pdf': writePdf([invoice], { regular: { file: liberationSans('Regular'), claim: swapped } }),
  'doses.pdf': writePdf([doseTable]),
  'scan.pdf': writePdf([stampedScan]),
  'fee.pdf': withDoubtfulGlyph(`Pay 150 at the har${RARE_LETTER}our.`),
  'glyphs.pdf': withDoubtfulGlyph(
    ...['har_our', 'ta_le', 'num_er'].map((word) => `See the ${word.replace('_', RARE_LETTER)} here.`),
  ),
}));

async function benchOf(file) {
  const app = await open();
  await app.review(file);
  return { ...app, picture: app.page.getByRole('img', { name: /as it looks/ }) };
}

const centreOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

test('pointing at a word on either side marks it on the other', async () => {
  const { page, text } = await benchOf('letter.pdf');
  const word = text.locator('.word').nth(12);
  await word.hover();
  const place = centreOf(await page.locator('.mark.pointed').boundingBox());
  await page.mouse.move(5, 5);
  await eventually(() => page.locator('.pointed').count()).toBe(0);
  await page.mouse.move(...place);
  expect(await text.locator('.word.pointed').innerText()).toBe(await word.innerText());
});

test('the picture zooms, pans and rotates, and a key zooms to the next doubt', async () => {
  const app = await benchOf('fee.pdf');
  const size = () => app.picture.boundingBox();
  const fitted = await size();
  await app.press('+', '+');
  await eventually(async () => (await size()).width).toBeGreaterThan(1.8 * fitted.width);
  const zoomed = await size();
  await app.press('Shift+ArrowDown');
  await eventually(async () => (await size()).y).toBeLessThan(zoomed.y);
  await app.press('0', 'r');
  await eventually(async () => (await size()).width > (await size()).height).toBe(true);
  await app.press('r', 'r', 'r', 'n');
  await eventually(async () => (await size()).width).toBeGreaterThan(1.5 * fitted.width);
  expect(await app.text.locator('.word.spot').innerText()).toMatch(/^har.our\.$/);
});

test('hidden text and the reading order can be shown on the picture', async () => {
  const app = await benchOf('plan.pdf');
  const hidden = await app.page.locator('.finding .quoted').first().textContent();
  expect(await app.text.innerText()).not.toContain(hidden.split('\n')[0]);
  await app.press('h', 'o');
  await app.page.locator('.hidden-text').first().waitFor();
  expect(await app.page.locator('.order circle').count()).toBe(await app.text.locator('p').count());
});

test('the difference from the file’s own text shows what was mended', async () => {
  const app = await benchOf('invoice.pdf');
  await app.press('d');
  await eventually(() => app.text.locator('del').allInnerTexts()).toContain('2073');
  expect(await app.text.locator('ins').allInnerTexts()).toContain('2037');
});

test('a table is edited as a grid', async () => {
  const app = await benchOf('doses.pdf');
  const rows = await app.text.locator('tr').count();
  await app.click('Edit');
  await app.field(`Row ${rows}, column 1`).click();
  await app.click('Row below');
  await app.field(`Row ${rows + 1}, column 1`).fill('Zinc');
  await app.field(`Row ${rows + 1}, column 3`).fill('daily');
  await app.click('Save correction');
  await eventually(() => app.statuses('doses')).toEqual(['corrected']);
  expect(await app.stored('doses')).toContain('Zinc\t\tdaily');
});

test('a drawn box is read by OCR, and a page can be read again either way', async () => {
  const app = await benchOf('scan.pdf');
  expect(await app.text.innerText()).toBe('Received');
  await app.press('b');
  await app.drag([60, 95, 450, 135]);
  await eventually(() => app.text.innerText()).toMatch(/Seventeen crates of lemons arrived today\s+Received/);

  await app.press('l');
  await app.page.getByLabel('How', { exact: true }).selectOption('never');
  await app.dialog.getByRole('button', { name: 'Read', exact: true }).click();
  await eventually(() => app.text.innerText()).toBe('Received');
  await app.press('l');
  await app.page.getByLabel('Which way up').selectOption('turn 0');
  await app.dialog.getByRole('button', { name: 'Read', exact: true }).click();
  await eventually(() => app.text.innerText()).toContain('crates of lemons');
});

test('a glyph named once mends every page that uses it, but not a corrected one, and can be undone', async () => {
  const app = await benchOf('glyphs.pdf');
  await app.click('Edit');
  await app.field('Block 1').fill('My own words.');
  await app.click('Save correction');
  await app.sees('page 2 of 3');
  await app.press('f');
  await app.page.getByRole('img', { name: 'The character’s shape' }).waitFor();
  await app.page.getByLabel(/The right character/).fill('b');
  await app.press('Enter');
  await eventually(() => app.text.innerText()).toContain('See the table here.');
  expect(await app.statuses('glyphs')).toEqual(['corrected', 'repaired', 'repaired']);
  expect(await app.stored('glyphs')).toMatch(/^My own words\./);
  expect(toPlainText((await app.pagesOf('glyphs'))[2].blocks)).toContain('See the number here.');
  await app.dialog.waitFor({ state: 'detached' });
  await app.press('u');
  await app.sees('Undone: Read a glyph');
  expect(await app.statuses('glyphs')).toEqual(['corrected', 'flagged', 'flagged']);
});

test('a model’s answer is a suggestion until a person accepts it', async () => {
  const server = await startModelServer('Pay 750 at the harbour.');
  const app = await benchOf('fee.pdf');
  await app.press('m');
  await app.page.getByLabel('Address').fill('https://models.invalid/v1');
  await app.page.getByLabel('Model', { exact: true }).fill('stand-in');
  await app.sees('so the page will leave it');
  expect(await app.button('Send this page').isDisabled()).toBe(true);
  await app.page.getByLabel('Address').fill(server.endpoint);
  await app.click('Send this page');
  await eventually(() => app.text.locator('ins').first().innerText()).toBe('750');
  await server.close();
  expect(await app.statuses('fee')).toEqual(['flagged']);
  await app.click('Use this text');
  await app.click('Save correction');
  await eventually(() => app.pagesOf('fee')).toMatchObject([{ status: 'corrected', source: 'model' }]);
  expect(await app.stored('fee')).toBe('Pay 750 at the harbour.');
});

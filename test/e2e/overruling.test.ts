import { expect, test } from 'vitest';
import { carePlan, invoice } from '../../electron/service/sample/sample-pages.ts';
import { wordsOfBlock } from '../../shared/blocks.ts';
import { paragraphAt } from '../../shared/corrections.ts';
import { toPlainText } from '../../shared/plain-text.ts';
import { RARE_LETTER, withDoubtfulGlyph } from '../support/faulty-pages.ts';
import { liberationSans, linesPage, writePdf } from '../support/make-pdf.ts';
import { eventually } from './app.ts';
import { deskOf } from './desk.ts';

const swapped = (character) => ({ 3: '7', 7: '3' })[character] ?? character;
const chapter = (topic, number) => (page) => {
  page.text('Harbour Trust yearly report', 72, 40, { size: 9 });
  linesPage([
    `This page of the report is about ${topic}, and it says`,
    `that ${topic} did well in all the months of the year.`,
  ])(page);
  page.text(`Secret about ${topic}`, 900, 300);
  page.text(String(number + 1), 290, 810, { size: 9 });
};
const open = deskOf(() => ({
  'report.pdf': writePdf(['ships', 'cranes', 'wages'].map(chapter)),
  'invoice.pdf': writePdf([invoice], { regular: { file: liberationSans('Regular'), claim: swapped } }),
  'doubts.pdf': withDoubtfulGlyph(`See the har${RARE_LETTER}our.`, `See the ta${RARE_LETTER}le.`),
  'prices.pdf': writePdf([linesPage(['Bolts   12', 'Nuts    30'])]),
  'plan.pdf': writePdf([carePlan]),
}));

async function overrule(app, link, where) {
  await app.page.getByRole('button', { name: link }).first().click();
  await app.page.getByLabel(where).check();
  await app.click('Do it');
  await app.dialog.waitFor({ state: 'detached' });
}
const textsOf = async (app, file) =>
  (await app.pagesOf(file)).map(({ blocks }) => toPlainText(blocks.filter(({ kind }) => kind !== 'furniture')));

test('the file’s own text is given with no repair, and one repair can be undone and made again', async () => {
  const app = await open();
  await app.review('invoice.pdf');
  await app.press('l');
  await app.field('How').selectOption('never');
  await app.dialog.getByRole('button', { name: 'Read', exact: true }).click();
  await eventually(() => app.text.innerText()).toContain('2073');
  await app.click('Discard this reading');

  await overrule(app, 'Undo the repairs to fonts', 'On this page');
  expect(await app.stored('invoice')).toContain('2073');
  expect(await app.statuses('invoice')).not.toContain('corrected');
  await overrule(app, 'Take it back', 'On this page');
  expect(await app.stored('invoice')).toContain('2037');
});

test('a running header is put back in the whole document, and hidden text on one page, under an open edit', async () => {
  const app = await open();
  await app.review('report.pdf');
  await overrule(app, /^Put back$/, 'in this document');
  expect(await textsOf(app, 'report')).toEqual(Array(3).fill(expect.stringMatching(/^Harbour Trust/)));
  await app.click('Edit');
  await app.field('Block 1').fill('My own title');
  await overrule(app, 'Put the hidden text back', 'On this page');
  await eventually(async () => (await app.fields()).join('\n')).toMatch(/^My own title[^]*Secret about ships/);
  expect((await textsOf(app, 'report')).map((text) => text.includes('Secret'))).toEqual([true, false, false]);
  await app.click('Undo');
  await eventually(async () => (await app.fields()).join('\n')).not.toContain('Secret');
  expect((await app.fields())[0]).toBe('My own title');
});

test('open fields follow a font fix, with or without typing in them', async () => {
  const app = await open();
  await app.review('doubts.pdf');
  await app.click('Edit');
  await app.page.keyboard.type('Now ');
  await app.click('Fix the font');
  await app.page.getByLabel(/The right character/).fill('b');
  await app.page.getByRole('button', { name: 'Fix it everywhere' }).click();
  await eventually(async () => (await app.fields())[0]).toMatch(/^Now See the harbour\./);
});

test('a font fix that is cancelled changes nothing', async () => {
  const app = await open();
  const [{ id, doubtfulGlyphs }] = await app.pagesOf('doubts');
  const fixing = app.call('fixGlyphs', { id, fixes: { [doubtfulGlyphs[0].key]: 'b' }, job: 'slow' });
  await app.call('cancel', { job: 'slow' });
  await expect(fixing).rejects.toThrow('Cancelled');
  expect([await app.statuses('doubts'), await app.call('undo')]).toEqual([['flagged', 'flagged'], null]);
});

test('any glyph can be named from its word', async () => {
  const app = await open();
  await app.review('report.pdf');
  await app.text.getByText('ships,').click();
  await app.press('f');
  await app.dialog.getByRole('button', { name: 'p', exact: true }).click();
  await app.page.getByLabel(/The right character/).fill('þ');
  await app.press('Enter');
  await app.sees('3 pages changed');
  expect((await textsOf(app, 'report'))[2]).toContain('This þage');
});

test('the list of repairs has a row for each glyph, to confirm or reject', async () => {
  const app = await open();
  await app.click('Repairs');
  const rows = app.page.locator('.repairs tbody tr');
  await eventually(() => rows.count()).toBe(2);
  await rows.first().getByRole('img').waitFor();
  await rows.first().getByRole('button', { name: 'Confirm' }).click();
  await app.sees('✓ Confirmed');
  expect(await app.stored('invoice')).toContain('2037');
  await rows.last().getByRole('button', { name: 'Reject' }).click();
  await eventually(() => rows.count()).toBe(1);
  expect(await app.stored('invoice')).toMatch(/2033|2077/);
  expect(await app.accessibilityFaults()).toEqual([]);
});

test('Changes shows a header as left out and marks a word that is clicked; hidden text is readable', async () => {
  const app = await open();
  await app.review('report.pdf');
  await app.press('d', 'h');
  await app.text.locator('del').getByText('Trust').click();
  const [mark, picture] = await Promise.all(
    ['.mark.spot', '.page-scroller svg'].map((one) => app.page.locator(one).boundingBox()),
  );
  expect(((mark.y - picture.y) * 595) / picture.width).toBeLessThan(45);
  expect(await app.page.locator('.off-page').innerText()).toContain('Secret about ships');

  await app.press('g');
  await app.review('plan.pdf');
  const label = app.page.locator('.hidden-text p').first();
  expect(await label.innerText()).toBe(await app.page.locator('.finding .quoted').first().textContent());
  expect((await label.boundingBox()).height).toBeGreaterThan(13);
});

test('a drawn box is read as a table, with the words as they were corrected', async () => {
  const app = await open();
  await app.review('prices.pdf');
  await app.click('Edit');
  await app.field('Block 1').fill((await app.fields())[0].replace('Bolts', 'Screws'));
  await app.press('Escape', 't');
  await app.drag([60, 100, 200, 145]);
  await eventually(() => app.stored('prices')).toBe('Screws\t12\nNuts\t30');
});

test('one key picks a rival arrangement, and a turned scan is shown upright', async () => {
  const app = await open();
  // Which pages get rivals and turns is tested with the reader. Here the page is given both on its way.
  await app.page.route(/call\/page$/, async (route) => {
    const { value } = await (await route.fetch()).json();
    const words = value.blocks.flatMap(wordsOfBlock);
    const blocks = [/[a-z]/, /\d/].map((kind) =>
      paragraphAt(
        words[0].box,
        words.filter(({ text }) => kind.test(text)),
      ),
    );
    const rivals = [{ label: 'Two columns', blocks }];
    const diagnoses = [
      { code: 'doubtful-layout', message: '', regions: [], remedy: 'review', confidence: 0.5, rivals },
    ];
    await route.fulfill({ json: { value: { ...value, diagnoses, rotation: 90 } } });
  });
  await app.review('prices.pdf');
  expect(await app.page.locator('.page-scroller svg > g').getAttribute('transform')).toMatch(/^rotate\(90\)/);
  await app.press('1');
  await eventually(() => app.stored('prices')).toBe('Bolts Nuts\n12 30');
});

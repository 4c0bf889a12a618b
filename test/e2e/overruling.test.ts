import { expect, test } from 'vitest';
import { carePlan, invoice } from '../../electron/service/sample/sample-pages.ts';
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
/** Bold that is made by drawing each letter twice, and words that only narrow gaps part. */
const overprinted = (word) => (page) => {
  for (const x of [72, 72.3]) page.text(word, x, 120);
  let x = 72;
  for (const one of ['the', 'total', 'must', 'match']) {
    page.text(one, x, 200);
    x += page.widthOf(one) + 1.65;
  }
};
/** Too far from each other to be taken for a table. */
const farApart = (page) =>
  [
    ['Bolts', '12'],
    ['Nuts', '30'],
  ].forEach((row, at) => row.forEach((text, column) => page.text(text, 72 + 80 * column, 120 + 100 * at)));
/** Two columns that run into each other. */
const tangled = (page) => {
  for (const [name, x] of [
    ['Left', 72],
    ['Right', 250],
  ])
    for (let line = 0; line < 6; line++)
      page.text(`${name} line ${line} of the signed order that we keep`, x, 120 + 14 * line);
};
/** As in TeX's fonts, the glyph hangs two ems from its baseline, and nothing names it. */
const tallBracket = ({ page, raw, text }) => {
  const { context } = page.doc;
  const outline = '500 0 0 -2000 500 0 d1 400 0 m 0 -700 0 -1300 400 -2000 c 150 -1300 150 -700 400 0 c f';
  const font = context.obj({
    Type: 'Font',
    Subtype: 'Type3',
    FontBBox: [0, -2000, 500, 0],
    FontMatrix: [0.001, 0, 0, 0.001, 0, 0],
    CharProcs: { g1: context.register(context.stream(outline)) },
    Encoding: { Differences: [1, 'g1'] },
    FirstChar: 1,
    LastChar: 1,
    Widths: [500],
  });
  text('The sum in the bracket below is what we owe.', 72, 120);
  raw(`BT ${page.node.newFontDictionary('Tall', context.register(font)).asString()} 20 Tf 72 642 Td <01> Tj ET`);
};
const open = deskOf(() => ({
  'report.pdf': writePdf(['ships', 'cranes', 'wages'].map(chapter)),
  'invoice.pdf': writePdf([invoice], { regular: { file: liberationSans('Regular'), claim: swapped } }),
  'doubts.pdf': withDoubtfulGlyph(`See the har${RARE_LETTER}our.`, `See the ta${RARE_LETTER}le.`),
  'prices.pdf': writePdf([farApart]),
  'plan.pdf': writePdf([carePlan]),
  'memo.pdf': writePdf([overprinted('Notice')]),
  'warning.pdf': writePdf([overprinted('Warning')]),
  'columns.pdf': writePdf([tangled]),
  'bracket.pdf': writePdf([tallBracket]),
}));

async function overrule(app, link, where) {
  const shut = app.page.locator('details.finding:not([open]) > summary');
  while (await shut.count()) await shut.first().click();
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
  await app.press('j');
  await app.text.getByText('cranes').first().waitFor();
  await overrule(app, /^Put back$/, 'in this document');
  expect(await textsOf(app, 'report')).toEqual(Array(3).fill(expect.stringMatching(/^Harbour Trust/)));
  await app.click('Edit');
  await app.field('Block 1').fill('My own title');
  await overrule(app, 'Put the hidden text back', 'On this page');
  await eventually(async () => (await app.fields()).join('\n')).toMatch(/^My own title[^]*Secret about cranes/);
  expect((await textsOf(app, 'report')).map((text) => text.includes('Secret'))).toEqual([false, true, false]);
  await app.click('Undo');
  await eventually(async () => (await app.fields()).join('\n')).not.toContain('Secret');
  expect((await app.fields())[0]).toBe('My own title');
});

test('doubled text and spacing are undone apart, on one page or wherever they apply in the audit', async () => {
  const app = await open();
  const both = async () => [await app.stored('memo'), await app.stored('warning')];
  const mended = await both();
  expect(mended).toEqual(['Notice\nthe total must match', 'Warning\nthe total must match']);
  await app.review('memo.pdf');
  await overrule(app, 'Undo the changes to spacing', 'On this page');
  expect(await both()).toEqual(['Notice\nthetotalmustmatch', mended[1]]);
  await overrule(app, 'Put the doubled text back', 'in this audit');
  await app.sees('2 pages changed');
  expect(await both()).toEqual(['Notice Notice\nthetotalmustmatch', 'Warning Warning\nthe total must match']);
  expect(await app.statuses('warning')).not.toContain('corrected');
  for (const label of ['Put the doubled text back', 'Undo the changes to spacing']) {
    await app.press('u');
    await app.sees(`Undone: ${label}`);
  }
  expect(await both()).toEqual(mended);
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

test('Changes shows a header as left out and marks a word that is clicked; hidden text is readable', async () => {
  const app = await open();
  await app.review('report.pdf');
  await app.press('j');
  await app.text.getByText('cranes').first().waitFor();
  await app.press('d', 'h');
  await app.text.locator('del').getByText('Trust').click();
  const [mark, picture] = await Promise.all(
    ['.mark.spot', '.page-scroller svg'].map((one) => app.page.locator(one).boundingBox()),
  );
  expect(((mark.y - picture.y) * 595) / picture.width).toBeLessThan(45);
  expect(await app.page.locator('.off-page').innerText()).toContain('Secret about cranes');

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
  await app.drag([60, 100, 200, 235]);
  await eventually(() => app.stored('prices')).toBe('Screws\t12\nNuts\t30');
});

test('one key picks a rival arrangement', async () => {
  const app = await open();
  await app.review('columns.pdf');
  const before = await app.stored('columns');
  const rivals = await app.page.getByRole('group', { name: 'Arrangements' }).getByRole('button').allInnerTexts();
  await app.press(String(1 + rivals.findIndex((label) => label.startsWith('As printed'))));
  await eventually(() => app.stored('columns')).toMatch(/^Left line 0 .* {2}Right line 0/);
  await app.press('Control+z');
  await eventually(() => app.stored('columns')).toBe(before);
});

test('the mark of a tall bracket lies on its ink', async () => {
  const app = await open();
  await app.review('bracket.pdf');
  const mark = app.page.locator('.mark.region').first();
  const [top, height] = await Promise.all(['y', 'height'].map((name) => mark.getAttribute(name).then(Number)));
  expect([top, top + height].map((edge) => Math.round(edge / 5) * 5)).toEqual([200, 240]);
});

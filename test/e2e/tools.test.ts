// The tools that read or arrange a part of a page again, on real readings.
import { expect, test } from 'vitest';
import { wordsOfBlock } from '../../shared/blocks.ts';
import { grown } from '../../shared/geometry.ts';
import { ruledTable, tangledLists, terms } from '../support/editor-pages.ts';
import { writePdf } from '../support/make-pdf.ts';
import { completion, startModelServer } from '../support/model-server.ts';
import { eventually } from './app.ts';
import { deskOf } from './desk.ts';

const NUMBERS = Array.from({ length: 34 }, (_, row) =>
  Array.from({ length: 15 }, (_, at) => `${1000 + 15 * row + at}`),
);
const large = (page) =>
  ruledTable(
    page,
    NUMBERS,
    Array.from({ length: 16 }, (_, at) => 12 + 38 * at),
    40,
  );
const open = deskOf(() => ({
  'large.pdf': writePdf([large]),
  'terms.pdf': writePdf([terms]),
  'columns.pdf': writePdf([tangledLists]),
}));

async function benchOf(name) {
  const app = await open();
  await app.review(`${name}.pdf`);
  const [{ blocks }] = await app.pagesOf(name);
  const word = (text) => app.text.getByText(text, { exact: true }).first();
  return {
    ...app,
    blocks,
    word,
    read: await app.stored(name),
    now: () => app.stored(name),
    boxOf: (wanted) => blocks.flatMap(wordsOfBlock).find(({ text }) => text === wanted).box,
    /** Selects the word in the editor. */
    async edit(text) {
      await app.click('Result');
      await word(text).dblclick();
      await app.page.locator('.editor:focus').waitFor();
    },
    /** Returns what the box was read as, once that is stored. */
    async readBox(box) {
      await app.click('Read a box');
      await app.drag(box);
      const notice = await app.page.getByText(/^Read as: /).innerText();
      await app.button('Discard this reading').waitFor();
      await app.click('Result');
      return notice.replace('Read as: ', '');
    },
    shownText: () => app.text.locator('p').allInnerTexts(),
  };
}

test('another arrangement keeps every word, label and bullet, and shows which is chosen', async () => {
  const app = await benchOf('columns');
  const choices = app.page.getByRole('group', { name: 'Arrangements' });
  const chosen = () => choices.getByRole('button', { pressed: true }).allInnerTexts();
  expect(await chosen()).toEqual([expect.stringMatching(/^As it was/)]);
  await app.edit('quay');
  await app.page.keyboard.type('north pier');
  const mine = app.read.replace('quay', 'north pier');

  await choices.getByRole('button', { name: 'Columns' }).click();
  await eventually(chosen).toEqual([expect.stringMatching(/^Columns/)]);
  await eventually(app.now).not.toBe(mine);
  expect((await app.now()).split('\n').sort()).toEqual(mine.split('\n').sort());

  await choices.getByRole('button', { name: 'As printed' }).click();
  await eventually(app.now).toMatch(/^1\. Never sign this .* {2}Goods leave[^]*\n2\. Always .* {2}• Small parcels/);
  await eventually(chosen).toEqual([expect.stringMatching(/^As printed/)]);
  await app.press('Escape', '3');
  await eventually(app.now).toBe(mine);
});

test('a box over numbered and bulleted items leaves each its one marker', async () => {
  const app = await benchOf('terms');
  const before = await app.shownText();
  await app.edit('sign');
  await app.page.keyboard.type('s1gn');
  expect(await app.readBox([60, 165, 300, 265])).toMatch(/^1\. Never sign/);
  expect(await app.shownText()).toEqual(before);
  await eventually(app.now).toBe(app.read);
});

test('a box round one word keeps the sentence that was typed after it', async () => {
  const app = await benchOf('terms');
  await app.edit('cranes');
  await app.page.keyboard.type('cr4nes and hoists. We also work');
  expect(await app.readBox(grown(app.boxOf('cranes'), 1))).toBe('cranes');
  await eventually(app.now).toBe(app.read.replace('cranes', 'cranes and hoists. We also work'));
});

test('the edge of a box cuts no word, on either side of its middle', async () => {
  const app = await benchOf('terms');
  const [[x0, y0, x1, y1], has] = [app.boxOf('2010'), app.boxOf('has')];
  await app.edit('and');
  await app.page.keyboard.type('4nd');
  expect(await app.readBox([x0 + (x1 - x0) / 4, y0 - 1, has[0] + 6, y1 + 1])).toBe('2010 and');
  await eventually(app.now).toBe(app.read);
});

test('a box that is read as a table keeps an added header and deletions, and leaves no empty rows', async () => {
  const app = await benchOf('terms');
  await app.edit('Nuts');
  await app.click('Delete row');
  await app.word('goggles').dblclick();
  await app.press('Backspace');
  await app.word('Bolts').click();
  await app.click('Row above');
  for (const title of ['Part', 'Count', 'Price']) await app.page.keyboard.type(title).then(() => app.press('Tab'));
  await app.word('Part').click();
  await app.click('Header to here');
  await app.press('Escape', 't');
  await app.drag([65, 293, 337, 373]);
  await app.button('Discard this reading').waitFor();
  await app.press('a');
  await eventually(() => app.statuses('terms')).toEqual(['corrected']);
  expect(await app.now()).toMatch(/weeks\nPart\tCount\tPrice\nBolts\t12\t37.20\nSafety\t19\t51.10$/);
  expect((await app.pagesOf('terms'))[0].blocks.filter(({ kind }) => kind === 'table')).toMatchObject([
    { headerRows: 1 },
  ]);
});

test('a double click selects the word that a reviewer wrote', async () => {
  const app = await benchOf('terms');
  await app.edit('cranes');
  await app.page.keyboard.type('cranes, hoists and lifts');
  await app.edit('hoists');
  await app.page.keyboard.type('winches');
  await eventually(app.now).toContain('for cranes, winches and lifts along');
});

test('a double click selects the word that a model wrote', async ({ onTestFinished }) => {
  const server = await startModelServer(completion('Terms of sale\n\nPay one half now and one half later.'));
  onTestFinished(server.close);
  const app = await benchOf('terms');
  await app.press('m');
  await app.field('Address').fill(server.endpoint);
  await app.field('Model').fill('stand-in');
  await app.click('Send this page');
  await app.click('Use this text');
  await app.text.getByText('half').last().dblclick();
  await app.page.locator('.editor:focus').waitFor();
  await app.page.keyboard.type('third');
  await eventually(app.now).toBe('Terms of sale\nPay one half now and one third later.');
});

test('a table of many cells takes typing, and keeps its columns beside cells that span', async () => {
  const app = await benchOf('large');
  await app.edit('1300');
  await app.page.keyboard.type('typed here');
  await app.click('Join down');
  await app.word('1301').click();
  await app.click('Join right');
  await eventually(app.now).toContain('typed here 1315\t1301 1302\t\t1303');
  const leftOf = async (text) => Math.round((await app.word(text).boundingBox()).x);
  expect([await leftOf('1316'), await leftOf('1303')]).toEqual([await leftOf('1286'), await leftOf('1288')]);
  expect(await app.page.locator('.editor .large').count()).toBe(1);
});

test('B and Enter read the marked block, whichever button had the focus', async () => {
  const app = await benchOf('terms');
  await app.edit('home');
  await app.page.keyboard.type('home always');
  await app.press('Escape');
  await app.button('Discard edits').focus();
  await app.press('b', 'Enter');
  await app.sees('Read as: 2. Keep one copy at home');
  await eventually(app.now).toBe(app.read.replace('home', 'home always'));
});

import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { audit } from '../../electron/library/index.ts';
import { openApp } from '../e2e/app.ts';
import { reviewer } from '../support/audits.ts';
import { pdfOf, put, workspace } from '../support/folders.ts';

test('a person chooses the text, sees the totals, and steps through the differences beside the page', async () => {
  const { docs, db, at } = await workspace({
    'added.pdf': pdfOf('Signed by both.'),
    'bare.pdf': pdfOf('It has no text file.'),
    'lease.pdf': pdfOf('The rent is 1,250 pounds a month.', 'The lease runs for seven years.'),
  });
  await audit(docs, { db, jobs: 1, ocr: 'never' });
  await put(at('text'), {
    'added.txt': 'Signed by both. Draft',
    'lease.txt': 'The rent is 7,250 pounds a moth.\fThe lease runs for years.',
    'stray.txt': 'Nothing.',
  });
  const app = await openApp(['--db', db]);
  const chosen = (text) => app.page.getByRole('button', { pressed: true }).getByText(text, { exact: true }).waitFor();
  async function compare(path) {
    await app.page.getByLabel('Folder of .txt').fill(path);
    await app.page.locator('form').getByRole('button', { name: 'Compare' }).click();
  }
  await app.click('Compare');
  await compare(at('nowhere'));
  await app.sees('nowhere cannot be read: it does not exist');
  await compare(at('text'));
  await app.sees('lost or wrong on 2 of 3 judged pages');
  await app.sees('counted apart: 1 document of 1 page');
  await app.sees('can itself be wrong');
  await app.sees('matches no document');
  await app.page.getByRole('img', { name: 'Page 1 as it looks' }).locator('image').waitFor();
  await chosen('7,250');
  await app.page.getByText('1 of 3', { exact: true }).waitFor();
  expect(await app.accessibilityFaults()).toEqual([]);
  await app.press('n');
  await chosen('moth');
  await app.press('n');
  await chosen('seven');

  await app.click('Overview');
  await app.click('Compare');
  await app.page.getByRole('img', { name: 'Page 2 as it looks' }).waitFor();
});

test('a result takes the keys, and goes after an error or a new audit', async () => {
  const { docs, db, at } = await workspace({ 'a.pdf': pdfOf('The rent is 1,250 pounds a month.') });
  const read = () => audit(docs, { db, jobs: 1, ocr: 'never' });
  await read();
  await put(at('text'), { 'a.txt': 'The rent is 7,250 pounds a moth.' });
  const app = await openApp(['--db', db]);
  const path = app.page.getByLabel('Folder of .txt');
  const shown = app.page.getByText(/lost or wrong on|The page shows/);
  const picture = app.page.getByRole('img', { name: 'Page 1 as it looks' });
  async function compare(folder) {
    await path.fill(folder);
    await path.press('Enter');
  }
  await app.click('Compare');
  await compare(at('text'));
  await picture.waitFor();
  await app.press('n');
  await app.page.getByRole('button', { pressed: true }).getByText('moth').waitFor();
  expect(await path.inputValue()).toBe(at('text'));

  await compare(at('nowhere'));
  await app.sees('nowhere cannot be read');
  expect(await shown.count()).toBe(0);

  await compare(at('text'));
  await picture.locator('image').waitFor();
  const { find, correct } = await reviewer(db);
  await correct((await find())[0], 'The rent is 1,300 pounds a month.');
  await app.sees('Decisions have changed since this comparison');
  expect(await picture.count()).toBe(1);

  rmSync(join(docs, 'a.pdf'));
  await put(docs, { 'b.pdf': pdfOf('Another document altogether.') });
  await read();
  await app.sees('The audit has changed. Compare again.');
  expect([await shown.count(), await picture.count()]).toEqual([0, 0]);
  expect(await path.inputValue()).toBe(at('text'));
});

import { expect, test } from 'vitest';
import { audit } from '../../electron/library/index.ts';
import { openApp } from '../e2e/app.ts';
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

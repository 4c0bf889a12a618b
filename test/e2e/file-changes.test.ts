import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { endlessPage } from '../support/faulty-pages.ts';
import { pdfOf, put, workspace } from '../support/folders.ts';
import { writePdf } from '../support/make-pdf.ts';
import { eventually, openApp } from './app.ts';

test('“Look for changes” says what was added, changed, moved and deleted, or that nothing was', async () => {
  const names = ['kept', 'edited', 'old', 'gone'];
  const { docs } = await workspace(Object.fromEntries(names.map((name) => [`${name}.pdf`, pdfOf(`It is ${name}.`)])));
  const app = await openApp([docs]);
  const banner = app.page.locator('.changes-found');
  await app.button('Look for changes').waitFor();
  expect(await banner.count()).toBe(0);
  await app.click('Look for changes');
  await app.sees('No file was added, changed, moved or deleted.');

  await put(docs, { 'a & b.pdf': pdfOf('One.'), 'sub/c.pdf': pdfOf('Two.'), 'edited.pdf': pdfOf('Other words.') });
  renameSync(join(docs, 'old.pdf'), join(docs, 'sub', 'new.pdf'));
  rmSync(join(docs, 'gone.pdf'));
  await app.click('Look for changes');
  await app.sees('2 files added, 1 file changed, 1 file moved, 1 file deleted.');
  await app.page.reload();
  await app.click('Show the files');
  await eventually(() => app.dialog.getByRole('list').allInnerTexts()).toEqual([
    'a & b.pdf\nsub/c.pdf',
    'edited.pdf',
    'sub/new.pdf, from old.pdf',
    'gone.pdf',
  ]);
  expect(await app.accessibilityFaults()).toEqual([]);
  await app.press('Escape');
  await banner.getByRole('button', { name: 'Dismiss' }).click();
  await banner.waitFor({ state: 'detached' });

  await app.quit();
  rmSync(join(docs, 'kept.pdf'));
  await (await openApp([docs])).sees(/^1 file deleted\.$/);
});

test('a look that is cancelled and carried on still says what it had found', async () => {
  const { docs } = await workspace({ 'kept.pdf': pdfOf('Kept.'), 'gone.pdf': pdfOf('Gone.') });
  const app = await openApp([docs]);
  await app.button('Look for changes').waitFor();
  rmSync(join(docs, 'gone.pdf'));
  await put(docs, { 'slow.pdf': writePdf([endlessPage]) });
  await app.click('Look for changes');
  await app.sees('0 of 1 file');
  await app.click('Cancel');
  await app.sees('Reading unfinished');
  await put(docs, { 'slow.pdf': pdfOf('Quick now.') });
  await app.click('Carry on');
  await app.sees('1 file added, 1 file deleted.');
});

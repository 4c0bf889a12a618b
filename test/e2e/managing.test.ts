import { renameSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../electron/system/paths.ts';
import { letter } from '../../electron/service/sample/sample-pages.ts';
import { reviewer, statusesOf, textsOf } from '../support/audits.ts';
import { output } from '../support/command.ts';
import { locked, RARE_LETTER, withDoubtfulGlyph } from '../support/faulty-pages.ts';
import { contentsOf, pdfOf, put, workspace } from '../support/folders.ts';
import { scanOf, writePdf } from '../support/make-pdf.ts';
import { stamped } from '../support/stamped.ts';
import { onPath } from '../../build/programs.ts';
import { eventually, openApp } from './app.ts';

async function mixedAudit() {
  const place = await workspace({
    'doubts.pdf': withDoubtfulGlyph(`The har${RARE_LETTER}our.`, `The ta${RARE_LETTER}le.`),
    'sound.pdf': pdfOf('Apples are red.', 'Lemons are yellow.', 'Plums are purple.'),
    'empty.pdf': '',
  });
  await output('audit', place.docs, '--db', place.db, '--ocr', 'never');
  return { ...place, ...(await openApp(['--db', place.db])) };
}

test('the overview names failed files and clicks through to pages, which can be filtered and searched', async () => {
  const app = await mixedAudit();
  await app.sees('is empty (0 bytes)');
  await app.more();
  await app.page.getByRole('button', { name: /Letters without text/ }).click();
  await eventually(app.queue).toHaveLength(2);
  await app.page.getByLabel('Finding').selectOption('');
  await app.page.getByLabel('Status').selectOption('clean');
  await eventually(app.queue).toHaveLength(3);
  await app.press('Tab');
  await app.page.getByLabel('Search the text').fill('lemon');
  await eventually(app.queue).toEqual([expect.stringContaining('p. 2')]);
  await eventually(() => app.text.locator('.found').allInnerTexts()).toEqual(['Lemons']);
  await app.page.getByLabel('Confidence', { exact: true }).selectOption('0,0.5');
  await app.sees('No page matches');
});

test('settings change the threshold without a new audit, and add a language from a file', async () => {
  const app = await mixedAudit();
  await app.sees('2 pages need a look');
  await app.click('Settings');
  await app.dialog.getByRole('slider').fill('0');
  await app.dialog.getByLabel('Add a language').selectOption('deu');
  const model = packagePath('@tesseract.js-data/deu', '4.0.0_best_int', 'deu.traineddata.gz');
  await app.dialog.getByLabel('Language file').fill(model);
  await app.click('Install German');
  await app.dialog.getByRole('checkbox', { name: 'German', checked: true }).waitFor();
  await app.click('Save');
  await app.dialog.waitFor({ state: 'detached' });
  await app.sees('Reading finished');
  await eventually(() => statusesOf(app.db).catch(() => ['flagged'])).not.toContain('flagged');
  expect(await output('languages', 'list')).toContain('German');
});

test('settings refuse a folder that holds no OCR models, and stay open to mend it', async () => {
  const app = await mixedAudit();
  const field = app.dialog.getByLabel('Folder of other OCR models');
  await app.click('Settings');
  await field.fill(app.docs);
  await app.click('Save');
  await app.sees('holds no recogniser');
  await field.fill('');
  await app.click('Save');
  await app.dialog.waitFor({ state: 'detached' });
});

test('an audit can be paused, cancelled and carried on, and reviewed while it runs', async () => {
  const scans = Array.from({ length: 4 }, (_, n) =>
    scanOf((page) => {
      letter(page);
      page.text(`Sheet ${n}`, 72, 600);
    }),
  );
  const { docs, db } = await workspace({ 'a.pdf': pdfOf('Ready at once.'), 'scans.pdf': writePdf(scans) });
  await output('audit', docs, '--db', db, '--jobs', 1, '--include', 'a.pdf');
  await output('audit', docs, '--db', db, '--include', '', '--ocr', 'never');
  const app = await openApp(['--db', db]);
  await app.click('Settings');
  await app.page.getByLabel('Character recognition (OCR)').selectOption('auto');
  await app.click('Save');
  await app.click('Pause');
  await app.sees('Paused');
  await app.click('Settings');
  await app.page.getByLabel('Pages read at once').fill('2');
  await app.click('Save');
  await app.dialog.waitFor({ state: 'detached' });
  await app.page.reload();
  await app.sees('Paused');
  await app.click('a.pdf');
  await eventually(() => app.text.innerText()).toBe('Ready at once.');
  await app.click('Resume');
  await app.click('Cancel');
  await app.sees('Reading unfinished');
  await app.click('Carry on');
  await app.sees('Reading finished');
  expect(await statusesOf(db)).toEqual(['clean', 'repaired', 'repaired', 'repaired', 'repaired']);
});

test.skipIf(!onPath('qpdf'))('a locked file asks for its password, which is not stored', async () => {
  const { docs } = await workspace({ 'locked.pdf': locked(pdfOf('Behind a door.'), 'open-sesame') });
  const app = await openApp([docs]);
  await app.click('Enter password…');
  await app.page.getByLabel('Password').fill('open-barley');
  await app.press('Enter');
  await app.dialog.getByText('That password does not open locked.pdf').waitFor();
  await app.page.getByLabel('Password').fill('open-sesame');
  await app.press('Enter');
  await app.page.getByRole('button', { name: 'locked.pdf' }).first().click();
  await eventually(() => app.text.innerText()).toBe('Behind a door.');
  await app.page.locator('.page-scroller image').waitFor();
  await app.quit();

  const restarted = await openApp([docs]);
  await restarted.click('locked.pdf');
  await restarted.click('Enter password…');
  await restarted.page.getByLabel('Password').fill('open-sesame');
  await restarted.press('Enter');
  await restarted.page.locator('.page-scroller image').waitFor();
  await restarted.quit();
  expect(Object.values(contentsOf(process.env.INKCHECK_HOME, 'latin1')).join()).not.toContain('open-sesame');
});

test('a moved folder can be located, and a changed file says so', async () => {
  const { docs, db, at } = await workspace({ 'a.pdf': pdfOf('First.'), 'b.pdf': pdfOf('Second.') });
  await output('audit', docs, '--db', db);
  renameSync(docs, at('elsewhere'));
  const app = await openApp(['--db', db]);
  await app.click('Locate the folder…');
  await app.page.getByLabel('Folder', { exact: true }).fill(at('elsewhere'));
  await app.press('Enter');
  await app.button('Locate the folder…').waitFor({ state: 'detached' });
  await app.sees('Reading finished');
  await put(at('elsewhere'), { 'b.pdf': pdfOf('Rewritten.') });
  await app.click('b.pdf');
  await app.sees('b.pdf has changed since it was listed');
});

test('an audit is backed up to one file, and reopened from it or from the recent list', async () => {
  const app = await mixedAudit();
  await app.click('Settings');
  await app.click('Back up…');
  await app.page.getByLabel('Backup file').fill(app.at('kept.inkcheck'));
  await app.press('Enter');
  await app.sees('Backed up to');
  await app.page.getByLabel('Backup file').waitFor({ state: 'detached' });
  await app.click('Cancel');
  await app.click('Review flagged pages');
  await app.decideAll('Exclude');
  await app.sees('2 pages excluded');
  await app.click('Close this audit');
  await app.page.locator('.recent-audit').click();
  await app.sees('No flagged page is left to review');
  await app.click('Close this audit');
  await app.click('Open a backup…');
  await app.page.getByLabel('Backup file').fill(app.at('kept.inkcheck'));
  await app.press('Enter');
  await app.sees('2 pages need a look');

  await app.click('Close this audit');
  await app.click('Choose a folder…');
  await app.page.getByLabel('Folder', { exact: true }).fill(app.docs);
  await app.press('Enter');
  await app.click('Start the audit');
  await app.sees('Restored backup, with 0 decisions');
  expect(await app.accessibilityFaults()).toEqual([]);
  await app.page.getByRole('radio', { name: /Working audit, with 2 decisions/, checked: true }).waitFor();
  await app.dialog.getByRole('button', { name: 'Open' }).click();
  await app.sees('No flagged page is left to review');
});

test('a corrected page whose file was stamped is back in the queue, with its correction on offer', async () => {
  const { docs, db } = await workspace({ 'a.pdf': pdfOf('The roof was mended in May.'), 'b.pdf': pdfOf('Beans.') });
  await output('audit', docs, '--db', db, '--jobs', 1);
  const { find, correct } = await reviewer(db);
  await correct((await find())[0], 'The roof was mended in March.');
  await put(docs, { 'a.pdf': stamped('Received', 'The roof was mended in May.'), 'b.pdf': '%PDF-1.7' });
  const app = await openApp([docs, '--db', db]);
  await app.sees('1 page has changed since being decided');
  await app.sees('Its last good text is kept');
  await app.click('Review flagged pages');
  await app.sees('This page has changed since it was corrected');
  await app.click('Use the correction');
  await app.click('Save correction');
  await eventually(() => textsOf(db)).toEqual({ 'a.pdf#1': 'The roof was mended in March.', 'b.pdf#1': 'Beans.' });
});

test('every screen of the sample folder passes axe in both themes', async () => {
  const app = await openApp();
  const faults = {};
  async function inspect(screen) {
    faults[screen] = await app.accessibilityFaults();
    // The themes differ only in their colours.
    await app.page.emulateMedia({ colorScheme: 'dark' });
    faults[`${screen}, dark`] = await app.accessibilityFaults({ runOnly: ['color-contrast', 'link-in-text-block'] });
    await app.page.emulateMedia({ colorScheme: 'light' });
  }
  await app.sees('Choose a folder');
  await inspect('start');
  await app.click('Try a sample folder');
  await app.sees('Reading finished');
  await app.sees('need a look');
  await inspect('overview');
  await app.click('Review flagged pages');
  await app.page.locator('.page-scroller image').waitFor();
  for (const keys of [['n'], ['e'], ['d'], ['l'], ['m'], ['?'], ['Control+e']]) {
    await app.press(...keys);
    await inspect(keys.join());
    await app.press('Escape');
  }
  await app.click('Settings');
  await inspect('settings');
  expect(Object.entries(faults).filter(([, found]) => found.length > 0)).toEqual([]);
});

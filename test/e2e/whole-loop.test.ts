import { expect, test } from 'vitest';
import { statusesOf, textsOf } from '../support/audits.ts';
import { output } from '../support/command.ts';
import { RARE_LETTER, withDoubtfulGlyph } from '../support/faulty-pages.ts';
import { contentsOf, pdfOf, workspace } from '../support/folders.ts';
import { eventually, openApp } from './app.ts';

const doubtful = (word) => withDoubtfulGlyph(`The ${word} is at the har${RARE_LETTER}our today.`);

test('a correction made in the review survives a restart and reaches the export', async () => {
  const { docs, at } = await workspace({ 'letters/ship.pdf': doubtful('ship'), 'sound.pdf': pdfOf('All is well.') });
  const before = contentsOf(docs, 'base64');
  const app = await openApp();
  await app.click('Choose a folder…');
  await app.page.getByLabel('Folder', { exact: true }).fill(`"${docs}"`);
  await app.press('Enter');
  await app.click('Start the audit');
  await app.sees('Reading finished');
  await app.click('Review flagged pages');
  await app.showing('letters/ship.pdf');
  await app.page.locator('.page-scroller image').waitFor();
  await app.click('Edit');
  await app.field('Block 1').fill('The ship is at the harbour today.');
  await app.click('Save correction');
  await app.sees('Done: you have been through 1 page');
  await eventually(app.queue).toEqual([expect.stringContaining('Corrected')]);
  await app.quit('SIGKILL');

  const again = await openApp();
  await again.click('Export…');
  await again.page.getByLabel('Save in folder').fill(at('out'));
  await again.dialog.getByRole('button', { name: 'Export', exact: true }).click();
  await again.sees('Exported 2 pages');
  expect(contentsOf(at('out'))).toMatchObject({
    'letters/ship.pdf.txt': expect.stringMatching(/^The ship is at the harbour today\.\n/),
    'sound.pdf.txt': 'All is well.\n',
  });
  expect(contentsOf(docs, 'base64')).toEqual(before);
});

test('a whole review can be done by keyboard alone', async () => {
  const files = { 'a.pdf': doubtful('ship'), 'b.pdf': doubtful('boat'), 'c.pdf': doubtful('raft') };
  const { docs, db } = await workspace(files);
  await output('audit', docs, '--db', db, '--ocr', 'never');
  const app = await openApp(['--db', db]);
  await app.sees('3 pages need a look');
  await app.press('?');
  await app.sees('Next doubtful word');
  await app.press('Escape', 'g');
  await app.showing('a.pdf');
  await app.press('n', 'e');
  await eventually(() => app.page.evaluate('document.activeElement.role')).toBe('textbox');
  await app.page.keyboard.type('harbour');
  await app.press('Control+Enter');
  await app.showing('b.pdf');
  await app.press('x', 'Enter');
  await app.showing('c.pdf');
  await app.press('u');
  await app.showing('b.pdf');
  await app.press('a');
  await app.showing('c.pdf');
  await app.press('k');
  await app.showing('b.pdf');
  await app.press('j');
  await app.showing('c.pdf');
  await app.press('x', 'Enter');
  await app.sees('Done: you have been through 3 pages');
  await app.press('Control+e');
  await app.page.getByLabel('Save in folder').waitFor();
  await app.press('Enter');
  await app.sees('Exported 2 pages');

  expect(await statusesOf(db)).toEqual(['corrected', 'accepted', 'excluded']);
  expect(contentsOf(`${docs}-txt`)['a.pdf.txt']).toContain('The ship is at the harbour today.');
  expect((await textsOf(db))['c.pdf#1']).toBe('');
});

test('an unsaved edit survives closing the window', async () => {
  const { docs, db } = await workspace({ 'a.pdf': doubtful('ship') });
  await output('audit', docs, '--db', db, '--ocr', 'never');
  const app = await openApp(['--db', db]);
  await app.click('Review flagged pages');
  await app.click('Edit');
  const stored = app.page.waitForResponse(/saveDraft/);
  await app.field('Block 1').fill('Half way through');
  await stored;
  await app.quit('SIGKILL');

  const again = await openApp(['--db', db]);
  await again.click('Review flagged pages');
  await again.sees('Edited, not yet saved');
  expect(await again.text.innerText()).toContain('Half way through');
  await again.click('Discard edits');
  await eventually(() => again.text.innerText()).toContain('The ship is at');
});

test('HTML in a file’s name and text is shown as text', async () => {
  const markup = '<img src=x onerror=document.title=1>';
  const name = process.platform === 'win32' ? '&lt;b&gt;.pdf' : `${markup}.pdf`;
  const { docs } = await workspace({ [name]: pdfOf(`<script>document.title=2</script> ${markup}`) });
  const app = await openApp([docs]);
  await app.sees('Reading finished');
  await app.click(name);
  await app.showing(name);
  expect(await app.text.innerText()).toBe(`<script>document.title=2</script> ${markup}`);
  expect(await app.page.locator('main img, main script, main b').count()).toBe(0);
  expect(await app.page.title()).toBe('docs – Inkcheck');
});

// Typing outlasts another tab's undo, a named glyph, a slip of the focus, and a restart.
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { textsOf } from '../support/audits.ts';
import { output, start } from '../support/command.ts';
import { tangledLists, withUnnamedGlyph } from '../support/editor-pages.ts';
import { pdfOf, workspace } from '../support/folders.ts';
import { writePdf } from '../support/make-pdf.ts';
import { browser, driverOf, eventually } from './app.ts';
import { deskOf } from './desk.ts';

const open = deskOf(() => ({ 'glyph.pdf': withUnnamedGlyph(), 'columns.pdf': writePdf([tangledLists]) }));

async function typeOver(app, word, text) {
  await app.click('Result');
  await app.text.getByText(word).first().dblclick();
  await app.page.locator('.editor:focus').waitFor();
  await app.page.keyboard.insertText(text);
}

test('undo takes back this tab’s typing and arrangement, and nothing that another tab typed there', async () => {
  const first = await open();
  const second = await first.tab();
  for (const tab of [first, second]) await tab.review('columns.pdf');
  const read = await first.stored('columns');
  await typeOver(first, 'crates', 'big crates');
  await first.click('As printed');
  await second.field('Text as printed').waitFor();
  await typeOver(second, 'quay', 'north pier');
  await first.sees('pier');

  await first.press('Control+z');
  await eventually(() => first.stored('columns')).toBe(
    read.replace('crates', 'big crates').replace('quay', 'north pier'),
  );
  await first.press('Control+z');
  await eventually(() => first.stored('columns')).toBe(read.replace('quay', 'north pier'));
  await eventually(async () => (await second.fields())[0]).toContain('the crates on the north pier');
  await second.press('Control+z');
  await eventually(() => first.stored('columns')).toBe(read);
});

test('undo after naming a glyph brings no wrong glyph back, even in a word that had been deleted', async () => {
  const app = await open();
  await app.review('glyph.pdf');
  await typeOver(app, 'ship', 'big ship');
  await app.text.getByText(/^ca.in$/).click();
  await app.page.getByRole('button', { name: 'Delete', exact: true }).click();
  await app.click('Fix the font');
  await app.page.getByLabel(/The right character/).fill('b');
  await app.click('Fix it everywhere');
  await eventually(app.fields).toEqual(['The big ship is at the harbour today.']);
  await app.dialog.waitFor({ state: 'detached' });
  await app.press('Control+z', 'Control+z');
  expect(await app.fields()).toEqual([
    'The ship is at the harbour today.',
    'Its cabin holds enough for anyone to read about.',
  ]);
  await eventually(() => app.pagesOf('glyph')).toMatchObject([{ draft: null }]);
});

test('after a click on either undo button, a space is typed and undoes nothing', async () => {
  const app = await open();
  await app.review('glyph.pdf');
  await typeOver(app, 'today', 'tonight');
  await typeOver(app, 'ship', 'boat');
  await app.click('Step back');
  await app.page.keyboard.type('a small raft');
  await eventually(() => app.stored('glyph')).toMatch(/^The a small raft is .* tonight/);

  await app.press('Control+Enter');
  await app.page.getByRole('option').filter({ hasText: 'glyph.pdf' }).click();
  await app.press('w');
  await eventually(() => app.statuses('glyph')).toEqual(['wrong']);
  await app.click('Undo');
  await app.sees('Undone: Mark as wrong');
  await app.shown();
  await app.press('Space', 'e');
  await app.page.keyboard.type('So ');
  await eventually(() => app.stored('glyph')).toContain('So ');
  expect(await app.statuses('glyph')).toEqual(['corrected']);
});

/** Types while the command is stopped, and starts it again. */
async function typedWhileStopped() {
  const { docs, db } = await workspace({ 'note.pdf': pdfOf('All is well.') });
  await output('audit', docs, '--db', db, '--ocr', 'never');
  const context = await (await browser()).newContext();
  onTestFinished(() => context.close());
  async function serve() {
    const child = start(['review', '--no-open', '--db', db], { stdio: ['ignore', 'pipe', 'ignore'] });
    const exited = once(child, 'exit');
    const stop = () => (child.kill('SIGINT'), exited);
    onTestFinished(stop);
    const url = String((await once(child.stdout, 'data'))[0]).trim();
    const app = driverOf(await context.newPage());
    await app.page.goto(url);
    return { ...app, stop, url };
  }
  const old = await serve();
  await old.click('note.pdf');
  await old.click('Edit');
  await old.stop();
  await old.sees('Inkcheck has stopped');
  await old.page.keyboard.insertText('Not ');
  await old.page.locator('.notice.failure').waitFor();
  return { old, serve, exported: async () => (await textsOf(db))['note.pdf#1'] };
}

test('a tab that was left open goes on at the new address, and stores what was typed meanwhile', async () => {
  const { old, serve, exported } = await typedWhileStopped();
  const fresh = await serve();
  expect(fresh.url).not.toBe(old.url);
  await old.page.getByText('Inkcheck has stopped').first().waitFor({ state: 'detached' });
  await old.press('Control+Enter');
  await eventually(exported).toBe('Not All is well.');
  await fresh.page.getByLabel('Typing that was not stored').waitFor({ state: 'detached' });
  expect(old.page.url()).toBe(fresh.url);
});

test('typing from a tab that was closed is offered back after the restart', async () => {
  const { old, serve, exported } = await typedWhileStopped();
  await old.page.close();
  const fresh = await serve();
  await fresh.sees('Your typing on note.pdf, page 1 was not stored');
  await fresh.click('Bring it back');
  await fresh.sees('Edited, not yet saved');
  await fresh.press('a');
  await eventually(exported).toBe('Not All is well.');
  expect(await fresh.page.evaluate('localStorage.length')).toBe(0);
});

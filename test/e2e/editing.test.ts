import { expect, test } from 'vitest';
import { doseTable } from '../../electron/service/sample/sample-pages.ts';
import { wordsOfBlock } from '../../shared/blocks.ts';
import { writePdf } from '../support/make-pdf.ts';
import { eventually } from './app.ts';
import { deskOf } from './desk.ts';

const LINES = ['Red apples grow here.', 'Green pears grow there.'];
const open = deskOf(() => ({
  'fruit.pdf': writePdf([(page) => LINES.forEach((line, index) => page.text(line, 72, 200 + 60 * index))]),
  'doses.pdf': writePdf([doseTable]),
}));

async function editing(app, file = 'fruit.pdf') {
  await app.review(file);
  await app.click('Edit');
  return app;
}

const savedBlocks = async (app, file) => {
  await app.click('Save correction');
  await eventually(() => app.statuses(file)).toEqual(['corrected']);
  return (await app.pagesOf(file))[0].blocks;
};

test('typing and changes of structure share one history, both ways', async () => {
  const app = await editing(await open());
  await app.field('Block 2').click();
  await app.page.getByRole('button', { name: 'Delete', exact: true }).click();
  await app.field('Block 1').fill('Typed after.');
  await app.click('Step back');
  expect(await app.fields()).toEqual([LINES[0]]);
  await app.press('Control+z');
  expect(await app.fields()).toEqual(LINES);
  await app.press('Control+y', 'Control+Shift+z');
  expect(await app.fields()).toEqual(['Typed after.']);
  await app.click('Discard edits');
  await app.press('Control+z');
  await eventually(() => app.stored('fruit')).toBe('Typed after.');
});

test('an undo leaves the caret where the typing was', async () => {
  const app = await editing(await open());
  await app.page.keyboard.insertText('Bad ');
  await app.press('Control+z');
  await app.page.keyboard.type('Big ');
  expect((await app.fields())[0]).toBe(`Big ${LINES[0]}`);
});

test('letters that are typed fast at the start of a word, a block or a cell stay in order', async () => {
  const app = await editing(await open(), 'doses.pdf');
  const before = await app.fields();
  await app.page.keyboard.type('abc');
  await app.press('Backspace', 'Space', 'Control+ArrowRight', 'ArrowRight');
  await app.page.keyboard.type('xyz ');
  expect((await app.fields())[0]).toBe(`ab ${before[0].replace(' ', ' xyz ')}`);
  const cell = await app.field('Row 2, column 1').textContent();
  await app.field('Row 2, column 1').click();
  await app.press('Home');
  await app.page.keyboard.type('one two ');
  expect(await app.field('Row 2, column 1').textContent()).toBe(`one two ${cell}`);
});

test('pasted markup arrives as its text and tables, and nothing of it runs', async () => {
  const app = await editing(await open());
  await app.page.locator('.editor').evaluate((editor) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData(
      'text/html',
      '<img src=x onerror="document.title=1"><table><tr><td>a</td><td><b>b</b></td></tr></table>',
    );
    editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  });
  await eventually(() => app.stored('fruit')).toContain(`a\tb\n${LINES.join('\n')}`);
  expect([await app.text.locator('img, b').count(), await app.page.title()]).toEqual([0, 'docs – Inkcheck']);
});

test('discarding a new reading brings back the typing before it, also after a reload', async () => {
  const app = await editing(await open());
  await app.field('Block 1').fill('My own words.');
  await app.click('Read again');
  await app.field('How').selectOption('never');
  await app.dialog.getByRole('button', { name: 'Read', exact: true }).click();
  await eventually(app.fields).toEqual(LINES);
  await app.click('Discard this reading');
  expect(await app.fields()).toEqual(['My own words.', LINES[1]]);
  await app.press('Control+y');
  await eventually(() => app.stored('fruit')).toBe(LINES.join('\n'));
  await eventually(async () => (await app.pagesOf('fruit'))[0].replacedDrafts).toHaveLength(1);
  await app.page.reload();
  await app.click('Discard this reading');
  await eventually(() => app.stored('fruit')).toBe(`My own words.\n${LINES[1]}`);
  await app.button('Discard edits').waitFor();
});

test('a correction that is taken back stays as a draft, and undo makes it the correction again', async () => {
  const app = await editing(await open());
  await app.field('Block 1').fill('Corrected.');
  await savedBlocks(app, 'fruit');
  await app.page.getByRole('option').filter({ hasText: 'fruit' }).click();
  await app.click('Edit');
  await app.click('Take the decision back');
  await app.sees('Edited, not yet saved');
  expect(await app.fields()).toEqual(['Corrected.', LINES[1]]);
  expect([await app.statuses('fruit'), await app.stored('fruit')]).toEqual([['clean'], `Corrected.\n${LINES[1]}`]);
  await app.click('Undo');
  await eventually(() => app.pagesOf('fruit')).toMatchObject([{ status: 'corrected', draft: null }]);
  await app.click('Take the decision back');
  await app.click('Discard edits');
  await eventually(app.fields).toEqual(LINES);
});

test('Enter splits a block at once, Backspace joins it, and list items change depth', async () => {
  const app = await editing(await open());
  await app.field('Kind of block').selectOption('furniture');
  await app.press('Control+ArrowRight', 'Control+ArrowRight', 'Enter');
  await app.page.keyboard.type('now ');
  expect(await app.fields()).toEqual(['Red apples', 'now grow here.', LINES[1]]);
  await app.field('Block 3').click();
  await app.press('Home', 'Backspace');
  await app.page.keyboard.type('And ');
  await app.field('Kind of block').selectOption('list-item');
  await app.click('Indent');
  expect(await savedBlocks(app, 'fruit')).toMatchObject([{ kind: 'furniture' }, { kind: 'list-item', depth: 1 }]);
  expect(await app.stored('fruit')).toBe('Red apples\n  - now grow here. And Green pears grow there.');
});

test('words that are cut and pasted keep their boxes', async () => {
  const app = await editing(await open());
  const boxOf = (blocks) => blocks.flatMap(wordsOfBlock).find(({ text }) => text === 'apples').box;
  const read = boxOf((await app.pagesOf('fruit'))[0].blocks);
  await app.text.getByText('apples').dblclick();
  await app.press('Control+x', 'Backspace', 'Control+End', 'Space', 'Control+v');
  await eventually(app.fields).toEqual(['Red grow here.', `${LINES[1]} apples`]);
  expect(boxOf(await savedBlocks(app, 'fruit'))).toEqual(read);
});

test('a table takes rows and columns on either side, and header rows', async () => {
  const app = await editing(await open(), 'doses.pdf');
  const tableOf = (blocks) => blocks.find(({ kind }) => kind === 'table');
  const { rows, columns } = tableOf((await app.pagesOf('doses'))[0].blocks);
  await app.field('Row 1, column 1').click();
  for (const tool of ['Row above', 'Column left']) await app.click(tool);
  await app.page.keyboard.type('Corner');
  for (const tool of ['Column right', 'Row below']) await app.click(tool);
  await app.page.keyboard.type('Inner');
  await app.click('Header to here');
  expect(tableOf(await savedBlocks(app, 'doses'))).toMatchObject({
    rows: rows + 2,
    columns: columns + 2,
    headerRows: 2,
  });
  expect(await app.stored('doses')).toMatch(/^Corner\t+\n\tInner\t+$/m);
});

test('a draft shows in the queue and has a filter', async () => {
  const app = await editing(await open());
  await app.field('Block 1').fill('Half done');
  await eventually(app.queue).toEqual([expect.stringContaining('Draft')]);
  await app.click('Remove the filter');
  await eventually(app.queue).toHaveLength(2);
  await app.field('Status').selectOption('drafted');
  await eventually(app.queue).toEqual([expect.stringContaining('fruit.pdf')]);
});

test('seven tabs stay current, also when the first is closed', async () => {
  const first = await open();
  const others = [];
  while (others.length < 6) others.push(await first.tab());
  const [writer, reader] = [await editing(others[4]), await editing(others[5])];
  await first.page.close();
  await writer.field('Block 1').fill('From another tab.');
  await eventually(reader.fields).toEqual(['From another tab.', LINES[1]]);
  await writer.click('Save correction');
  await eventually(reader.heading).toContain('Corrected');
});

test('a write from a tab that is out of date is refused, and either text can be kept', async () => {
  const app = await editing(await open());
  const [{ id, blocks }] = await app.pagesOf('fruit');
  // Made in the service itself, so that the tab hears nothing of it.
  const elsewhere = () => app.call('saveDraft', { id, blocks: [blocks[1]] });
  await elsewhere();
  await app.field('Block 1').fill('Mine.');
  await app.sees('changed in another window');
  await app.page.locator('.notice').waitFor({ state: 'detached' });
  expect(await app.stored('fruit')).toBe(LINES[1]);
  await app.click('Keep mine');
  await eventually(() => app.stored('fruit')).toBe(`Mine.\n${LINES[1]}`);

  await elsewhere();
  await app.click('Save correction');
  await app.click('Take theirs');
  await eventually(() => app.text.innerText()).toBe(LINES[1]);
  expect(await app.statuses('fruit')).toEqual(['clean']);
});

test('a tab that is out of date can type on a page that was excluded elsewhere, but is asked before it decides', async () => {
  const app = await editing(await open());
  await app.call('decide', { id: (await app.find({ path: 'fruit' }))[0], decision: 'excluded' });
  await app.field('Block 1').fill('Mine.');
  await eventually(() => app.stored('fruit')).toMatch(/^Mine/);
  await app.click('Save correction');
  await app.sees('changed in another window');
  expect(await app.statuses('fruit')).toEqual(['excluded']);
});

test('settings save only what was changed, and ask before they replace another window’s change', async () => {
  const app = await open();
  const threshold = async () => (await app.call('state')).audit.settings.threshold;
  await app.click('Settings');
  await app.call('saveSettings', { settings: { threshold: 0.6 } });
  await app.field('Pages read at once').fill('3');
  await app.click('Save');
  await app.dialog.waitFor({ state: 'detached' });
  expect(await threshold()).toBe(0.6);

  await app.click('Settings');
  await app.dialog.getByRole('slider').fill('10');
  await app.call('saveSettings', { settings: { threshold: 0.5 } });
  await app.click('Save');
  await app.sees('another window has changed the same setting');
  expect(await threshold()).toBe(0.5);
  await app.click('Keep mine');
  await eventually(threshold).toBe(0.1);
});

import { expect, test } from 'vitest';
import { invoice } from '../../electron/service/sample/sample-pages.ts';
import { toPlainText } from '../../shared/plain-text.ts';
import { liberationSans, linesPage, writePdf } from '../support/make-pdf.ts';
import { eventually } from './app.ts';
import { deskOf } from './desk.ts';

const swapped = (character) => ({ 3: '7', 7: '3' })[character] ?? character;
const lying = (pages) => writePdf(pages, { regular: { file: liberationSans('Regular'), claim: swapped } });
const stampedInvoice = (stamp) => (page) => {
  invoice(page);
  linesPage([stamp])(page);
};
const open = deskOf(() => ({
  'first.pdf': lying(['Paid', 'Due'].map(stampedInvoice)),
  'second.pdf': lying([stampedInvoice('Late')]),
}));

async function onRepairs(options) {
  const app = await open(options);
  await app.more();
  await app.click(/^Repairs$/);
  const rows = app.page.locator('.repairs tbody tr');
  await eventually(() => rows.count()).toBe(2);
  const press = (row, name) => rows.nth(row).getByRole('button', { name }).click();
  const years = async () => (await app.pagesOf('pdf')).map(({ blocks }) => /20[37]{2}/.exec(toPlainText(blocks))[0]);
  return { ...app, rows, inRow: press, years };
}

const WRONG = expect.stringMatching(/2033|2077/);

test('a repair is confirmed, or rejected; its row stays, and takes the verdict back in every file', async () => {
  const app = await onRepairs();
  const cells = async () => (await app.rows.allInnerTexts()).map((text) => text.match(/\S+/g).slice(0, 2).join());
  const [before, counts] = [await cells(), await app.rows.getByText(/on \d pages/).allInnerTexts()];
  await app.inRow(0, 'Confirm');
  await app.sees('✓ Confirmed');
  expect(await app.years()).toEqual(Array(3).fill('2037'));
  await app.inRow(1, 'Reject');
  await app.sees('3 pages changed');
  expect(await app.years()).toEqual(Array(3).fill(WRONG));

  await app.page.reload();
  await app.rows.nth(1).getByText('✕ Rejected').waitFor();
  expect([await cells(), await app.rows.getByText(/on \d pages/).allInnerTexts()]).toEqual([before, counts]);
  expect(await app.accessibilityFaults()).toEqual([]);
  await app.inRow(1, 'Take back');
  await app.rows.nth(1).getByRole('button', { name: 'Reject' }).waitFor();
  expect(await app.years()).toEqual(Array(3).fill('2037'));
  await app.press('u');
  await app.sees('Undone: Reopen the repair');
  await app.rows.nth(1).getByText('✕ Rejected').waitFor();
  expect(await app.years()).toEqual(Array(3).fill(WRONG));
});

test('a Reject goes on when the reviewer leaves the screen, and only Stop ends it', async () => {
  const app = await onRepairs();
  async function heldReject(meanwhile) {
    const { promise, resolve } = Promise.withResolvers();
    await app.page.route(/call\/judgeRepairs/, (route) => promise.then(() => route.continue()), { times: 1 });
    await app.inRow(0, 'Reject');
    await app.sees('Reading the pages again');
    await meanwhile();
    resolve();
    await app.button('Stop').waitFor({ state: 'detached' });
  }
  await heldReject(() => Promise.all([app.page.waitForResponse(/call\/cancel/), app.click('Stop')]));
  expect(await app.years()).toEqual(Array(3).fill('2037'));
  await heldReject(async () => {
    await app.click('Overview');
    await app.rows.first().waitFor({ state: 'detached' });
  });
  expect(await app.years()).toEqual(Array(3).fill(WRONG));
});

test('a Reject, and its undo, leave a corrected page alone and do not count it as changed', async () => {
  const app = await onRepairs();
  const [{ id, blocks }] = await app.pagesOf('first');
  await app.call('correct', { id, blocks: blocks.slice(0, -1), source: 'reviewer' });
  const corrected = async () => (({ blocks: now, draft }) => [now, draft])(await app.call('page', { id }));
  const before = await corrected();
  await app.inRow(0, 'Reject');
  await app.sees('2 pages changed. 1 corrected page keeps its text.');
  expect(await corrected()).toEqual(before);
  await app.inRow(0, 'Take back');
  await app.rows.first().getByRole('button', { name: 'Reject' }).waitFor();
  await app.press('u');
  await app.sees('Undone: Reopen the repair');
  expect(await corrected()).toEqual(before);
});

test('an example opens with its word marked on both sides, and Back keeps the place', async () => {
  const app = await onRepairs({ viewport: { width: 640, height: 200 } });
  const scrolled = () => app.page.locator('.repairs').evaluate((list) => list.scrollTop);
  const example = app.rows.last().getByTitle('Show the page');
  const word = await example.innerText();
  await example.hover();
  await app.page.mouse.wheel(0, 500);
  await eventually(scrolled).toBeGreaterThan(0);
  await example.click();
  await app.page.locator('.mark.spot').waitFor({ state: 'attached' });
  await eventually(() => app.text.locator('.spot').allTextContents()).toEqual([word]);
  await app.page.goBack();
  await eventually(scrolled).toBeGreaterThan(0);
  expect(await example.evaluate((link) => link === document.activeElement)).toBe(true);
});

import { expect, test } from 'vitest';
import { wordsOfBlock } from '../../shared/blocks.ts';
import { overprintedAmounts } from '../support/editor-pages.ts';
import { writePdf } from '../support/make-pdf.ts';
import { eventually } from './app.ts';
import { deskOf } from './desk.ts';

const open = deskOf(() => ({ 'amounts.pdf': writePdf([overprintedAmounts]) }), { ocr: 'auto' });

test('a word that the engines read differently is marked, shows the other reading, and swaps by key, click and undo', async () => {
  const app = await open();
  await app.review('amounts.pdf');
  const [{ blocks }] = await app.pagesOf('amounts');
  const disputed = blocks.flatMap(wordsOfBlock).filter(({ alternative }) => alternative);
  const [marked, offer] = [app.text.locator('.disputed'), app.page.locator('.alternative bdi')];
  expect(disputed).not.toEqual([]);
  expect(await marked.allInnerTexts()).toEqual(disputed.map(({ text }) => text));
  const { text, alternative, box } = disputed[0];
  const shows = (word, other) =>
    eventually(async () => [await marked.first().innerText(), await offer.innerText()]).toEqual([word, other]);

  do await app.press('n');
  while ((await app.text.locator('.spot.disputed').count()) === 0);
  await shows(text, alternative);
  await app.press('c');
  await shows(alternative, text);
  await app.press('Control+z');
  await shows(text, alternative);
  await offer.click();
  await shows(alternative, text);

  await app.press('e', 'Control+End');
  await offer.waitFor({ state: 'detached' });
  await marked.first().click();
  await app.press('F9');
  await shows(text, alternative);
  await app.press('Control+z');
  expect(await app.accessibilityFaults()).toEqual([]);
  await app.press('Control+Enter');
  await eventually(() => app.statuses('amounts')).toEqual(['corrected']);
  expect((await app.pagesOf('amounts'))[0].blocks.flatMap(wordsOfBlock)).toContainEqual(
    expect.objectContaining({ text: alternative, box }),
  );
});

import { expect, test } from 'vitest';
import { RARE_LETTER, withDoubtfulGlyph } from '../support/faulty-pages.ts';
import { eventually } from './app.ts';
import { deskOf } from './desk.ts';

const open = deskOf(() => ({
  'doubts.pdf': withDoubtfulGlyph(...['ta', 'ca', 'fa'].map((start) => `See the ${start}${RARE_LETTER}le.`)),
}));

async function acceptEach(app) {
  for (const page of [1, 2, 3]) {
    await app.showing(`page ${page} of`);
    await app.press('a');
  }
  await app.sees('Done: you have been through 3 pages');
  expect(await app.statuses('doubts')).toEqual(Array(3).fill('accepted'));
}

test('after a bulk decision is undone, and again, the queue goes through each restored page', async () => {
  const app = await open();
  await app.click('Review flagged pages');
  for (const verb of ['Accept', 'Exclude']) {
    await app.decideAll(verb);
    await app.sees('Done: you have been through 3 pages');
    await app.click('Undo');
    await app.sees(`Undone: ${verb} 3 pages`);
  }
  await acceptEach(app);
});

test('a queue of any status goes through the pages that another tab restored', async () => {
  const app = await open();
  await app.review('doubts.pdf');
  await app.decideAll('Exclude');
  await app.sees('Done: you have been through 3 pages');
  const answered = app.page.waitForResponse(
    async (reply) => reply.url().includes('undecidedPages') && (await reply.json()).value.length === 3,
  );
  await (await app.tab()).click('Undo');
  await answered;
  await app.page.bringToFront();
  await eventually(async () => (await app.queue()).join()).not.toContain('Excluded');
  await app.page.getByRole('option', { name: /p\. 1/ }).click();
  await acceptEach(app);
});

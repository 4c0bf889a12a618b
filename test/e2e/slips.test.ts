import * as fc from 'fast-check';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { toPlainText } from '../../shared/plain-text.ts';
import { RARE_LETTER, withDoubtfulGlyph } from '../support/faulty-pages.ts';
import { pdfOf } from '../support/folders.ts';
import { completion, startModelServer } from '../support/model-server.ts';
import { eventually } from './app.ts';
import { deskOf } from './desk.ts';

const THINGS = ['ship', 'boat', 'raft', 'ferry', 'barge', 'canoe'];
const open = deskOf(() => ({
  'doubts.pdf': withDoubtfulGlyph(...THINGS.map((thing) => `The ${thing} is at the har${RARE_LETTER}our.`)),
  'twins.pdf': pdfOf('The same.', 'The same.'),
}));

const flaggedBut = (...first) => [...first, ...Array(THINGS.length - first.length).fill('flagged')];

async function onFirstPage() {
  const app = await open();
  await app.review('doubts.pdf');
  return { ...app, onPage: (number) => app.sees(`page ${number} of`).then(app.shown) };
}

/** Waits until the writes so far are stored, by making one more: a draft of the page in view. */
async function settle(app) {
  const stored = app.page.waitForResponse(/saveDraft/);
  await app.click('Edit');
  await app.page.keyboard.type('.');
  await stored;
}

test('a double click on Accept or on Save correction decides one page', async () => {
  const app = await onFirstPage();
  await app.doubleClick(app.page.locator('.decision-bar .primary'), () => app.onPage(2));
  await app.click('Edit');
  await app.field('Block 1').fill('Mended.');
  await app.doubleClick(app.button('Save correction').locator('kbd'), () => app.onPage(3));
  await settle(app);
  expect(await app.statuses('doubts')).toEqual(flaggedBut('accepted', 'corrected'));
});

test('a page whose picture has not come cannot be decided', async () => {
  const app = await open();
  const release = await app.hold('pagePicture');
  await app.click('doubts.pdf');
  await app.showing('doubts.pdf');
  await app.page.keyboard.press('a');
  await app.sees('had not been shown yet');
  release();
  await app.press('x', 'Enter');
  await eventually(() => app.statuses('doubts')).toEqual(flaggedBut('excluded'));
});

test('a double click on “Exclude these” excludes only the selected pages, and a whole list asks first', async () => {
  const app = await onFirstPage();
  await app.press('s', 'j');
  await app.onPage(2);
  await app.press('s');
  await app.doubleClick(app.button('Exclude these'), () => app.sees('Exclude 2 pages?'));
  await app.field('Why exclude?').press('Enter');
  await app.sees('2 pages excluded');
  await app.dialog.waitFor({ state: 'detached' });
  await app.click('Accept all');
  await app.sees('Accept 6 pages?');
  await app.press('Enter');
  await app.dialog.waitFor({ state: 'detached' });
  expect(await app.statuses('doubts')).toEqual(flaggedBut('excluded', 'excluded'));

  await app.decideAll('Accept');
  await app.sees('4 pages accepted. Passed over 2');
  await app.decideAll('Accept');
  await app.sees('No page was accepted');
  expect(await app.page.locator('.notice').innerText()).not.toContain('undoes');
  await app.click('Undo');
  await eventually(() => app.statuses('doubts')).toEqual(flaggedBut('excluded', 'excluded'));
});

test('the end of the queue does not say “Done” while a page is flagged', async () => {
  const app = await open();
  await app.click('Review flagged pages');
  await app.page.getByLabel('Search the text').fill('ship');
  await eventually(app.queue).toHaveLength(1);
  await app.decideAll('Accept');
  await app.sees('5 pages are still flagged');
  await app.click('Review flagged pages');
  await app.sees('page 2 of');
  await app.press('a');
  await app.sees('page 3 of');
});

test('pages that look the same can be decided one after the other', async () => {
  const app = await open();
  await app.review('twins.pdf');
  await app.press('a');
  await app.sees('page 2 of');
  await eventually(app.heading).toContain('Accepted');
  await app.press('x', 'Enter');
  await eventually(() => app.statuses('twins')).toEqual(['excluded', 'excluded']);
});

test('after a filter is chosen, A accepts the page and leaves the filter alone', async () => {
  const app = await onFirstPage();
  await app.field('Status').focus();
  await app.field('Status').selectOption('flagged');
  await app.press('c', 'a');
  await eventually(() => app.statuses('doubts')).toEqual(flaggedBut('accepted'));
  expect(await app.field('Status').inputValue()).toBe('flagged');
});

async function askModel(app, ...replies) {
  const server = await startModelServer(...replies);
  onTestFinished(server.close);
  await app.press('m');
  await app.field('Address').fill(server.endpoint);
  await app.field('Model').fill('stand-in');
  await app.click('Send this page');
  return server;
}

test('Cancel ends a request to a model, and the editor keeps the keys', async () => {
  const app = await onFirstPage();
  const { promise: late, resolve } = Promise.withResolvers();
  const ended = app.page.waitForResponse(/askModel/);
  const { requests } = await askModel(app, () => late);
  await eventually(() => requests.length).toBe(1);
  await app.click('Cancel');
  await app.click('Edit');
  expect(await (await ended).json()).toEqual({ error: 'Cancelled.' });
  resolve('Too late.');
  await app.page.keyboard.type('ax ');
  await eventually(() => app.stored('doubts')).toMatch(/^ax The ship/);
  expect((await app.pagesOf('doubts'))[0]).toMatchObject({ status: 'flagged', suggestion: null });
});

test('a page goes to a cloud model behind a local address only after a tick', async () => {
  const app = await onFirstPage();
  const server = await startModelServer('The ship is at the harbour.');
  onTestFinished(server.close);
  await app.press('m');
  await app.field('Address').fill(server.endpoint);
  await app.field('Model').fill('seer:cloud');
  await app.click('Send this page');
  await app.dialog.getByText('runs at Ollama’s cloud').waitFor();
  expect(server.requests).toEqual([]);
  await app.dialog.getByLabel('Send it all the same').check();
  await app.click('Send this page');
  await eventually(() => server.requests.length).toBe(1);
});

test('half a page from a model is refused in its dialog, and nothing is suggested', async () => {
  const app = await onFirstPage();
  await askModel(app, completion('The ship is', 'abort'));
  await app.dialog.getByText('did not say that the answer is complete').waitFor();
  expect(await app.pagesOf('doubts')).toMatchObject(THINGS.map(() => ({ suggestion: null })));
});

test('on the Suggestion tab, A takes the model’s text instead of accepting the one that is struck out', async () => {
  const app = await onFirstPage();
  await askModel(app, 'The ship is at the harbour.');
  await app.text.locator('del').first().waitFor();
  await app.press('a');
  await app.sees('Edited, not yet saved');
  await app.press('a');
  await eventually(async () => (await app.pagesOf('doubts'))[0]).toMatchObject({
    status: 'corrected',
    source: 'model',
  });
  expect(await app.stored('doubts')).toBe('The ship is at the harbour.');
});

const LATE_WORD = [
  { kind: 'paragraph', box: [72, 300, 110, 312], words: [{ text: 'Late', box: [72, 300, 110, 312] }] },
];

test('a box that is read late leaves the caret alone, and lands on no other page', async () => {
  const app = await onFirstPage();
  const release = await app.hold('readRegion', LATE_WORD);
  const readBox = () => app.press('b').then(() => app.drag([60, 290, 130, 320]));
  await readBox();
  const cancelled = app.page.waitForRequest(/call\/cancel/);
  await app.press('j');
  await cancelled;
  await app.onPage(2);
  await readBox();
  await app.click('Edit');
  await app.page.keyboard.type('one ');
  release();
  await app.sees('Read as: Late');
  await app.page.keyboard.type('two ');
  await eventually(async () => (await app.pagesOf('doubts')).map(({ draft }) => draft && toPlainText(draft))).toEqual([
    null,
    expect.stringMatching(/^one two The boat[^]*Late$/),
    ...Array(4).fill(null),
  ]);
});

test('a language download is stopped in the service', async () => {
  const app = await open();
  await app.hold('addLanguage', null);
  await app.click('Settings');
  await app.field('Add a language').selectOption('deu');
  const [started, stopped] = [/addLanguage/, /call\/cancel/].map((address) => app.page.waitForRequest(address));
  await app.click('Download German');
  await app.click('Stop');
  expect((await stopped).postDataJSON().job).toBe((await started).postDataJSON().job);
  await app.button('Download German').waitFor();
});

test('a slow undo does not take away the page that the reviewer has gone on with', async () => {
  const app = await onFirstPage();
  await app.press('a');
  await app.onPage(2);
  const release = await app.hold('undo');
  await app.press('u', 'e');
  await app.field('Block 1').fill('Busy here.');
  release();
  await app.sees('Undone: Accept');
  expect(await app.heading()).toContain('page 2 of');
  expect((await app.fields())[0]).toBe('Busy here.');
});

test('typing on a page whose decision is being undone is stored, and the page can be decided again', async () => {
  const app = await onFirstPage();
  await app.press('a');
  await app.onPage(2);
  await app.press('k');
  await eventually(app.heading).toContain('Accepted');
  const release = await app.hold('undo');
  await app.press('u', 'e');
  await app.field('Block 1').fill('Typed meanwhile.');
  await app.press('Control+Enter');
  release();
  await eventually(() => app.statuses('doubts')).toEqual(flaggedBut('corrected'));
  expect(await app.stored('doubts')).toMatch(/^Typed meanwhile\./);
});

// INKCHECK_SEED chooses another run.
test('no run of clicks, double clicks, keys and slow replies loses typing or decides a page unseen', async () => {
  const app = await onFirstPage();
  const { page } = app;
  const seed = Number(process.env.INKCHECK_SEED ?? 16);
  const delays = await fc.sample(fc.constantFrom(0, 0, 20, 150, 400), { seed, numRuns: 97 });
  const unseen = [];
  let [calls, decisions] = [0, 0];
  // The browser notes each page that has been on the screen with its picture, without the app's help.
  await page.evaluate(`window.seen = new Set(); (function watch() {
    const label = document.querySelector('.page-scroller svg:has(image)')?.ariaLabel;
    if (label) seen.add(Number(/\\d+/.exec(label)));
    requestAnimationFrame(watch);
  })()`);
  const ids = await app.find({ path: 'doubts' });
  await page.route(/\/call\//, async (route) => {
    if (/call\/(?:decide|correct)\b/.test(route.request().url())) {
      decisions++;
      const number = ids.indexOf(route.request().postDataJSON().id) + 1;
      if (!(await page.evaluate(`seen.has(${number})`))) unseen.push(number);
    }
    if (/decideInBulk/.test(route.request().url())) unseen.push('in bulk');
    const response = await route.fetch().catch(() => undefined);
    await sleep(delays[calls++ % delays.length]);
    await route.fulfill({ response }).catch(() => undefined);
  });

  const typed = [];
  async function type() {
    await page.keyboard.press('Escape');
    await page.keyboard.press('e');
    const before = await page.evaluate(
      `document.activeElement.matches('.editor') && document.querySelector('.page-heading').innerText`,
    );
    if (!before) return;
    const word = `xa${typed.length}u`;
    await page.keyboard.press('Home');
    await page.keyboard.type(`${word} `);
    typed.push([Number(/page (\d+)/.exec(before)[1]), word]);
  }
  const pointAt = (selector, clickCount) => async () => {
    const box = await page.evaluate((one) => document.querySelector(one)?.getBoundingClientRect().toJSON(), selector);
    if (box) await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2, { clickCount, delay: 20 });
    if (await app.dialog.count()) await page.keyboard.press('Escape');
  };
  const targets = [
    '.decision-bar .primary',
    '.decision-bar button:nth-child(2)',
    '.queue-foot button',
    '[title^="Undo:"]',
    ...[2, 5, 6].map((row) => `.queue-row:nth-child(${row})`),
  ];
  const key = (name) => () => page.keyboard.press('Escape').then(() => page.keyboard.press(name));
  const steps = [
    ...Array(7).fill(type),
    ...Array(4).fill(() => sleep(350)),
    ...['a', 'a', 'w', 'j', 'k', 'u', 'd'].map(key),
    () => page.keyboard.press('Control+Enter'),
    // Back to the page whose decision is being undone, before the reply has come.
    ...Array(2).fill(() => key('k')().then(key('u')).then(type)),
    ...targets.flatMap((selector) => [pointAt(selector, 1), pointAt(selector, 2)]),
  ];
  for (const step of await fc.sample(fc.constantFrom(...steps), { seed, numRuns: 120, unbiased: true })) await step();

  const lost = async () => {
    const texts = (await app.pagesOf('doubts')).map(({ draft, blocks }) => toPlainText(draft ?? blocks));
    return typed.filter(([number, word]) => !texts[number - 1].includes(word));
  };
  await eventually(lost).toEqual([]);
  expect(unseen).toEqual([]);
  expect(typed.length).toBeGreaterThan(5);
  expect(decisions).toBeGreaterThan(0);
  await page.unrouteAll({ behavior: 'wait' });
});

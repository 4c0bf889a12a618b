import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { firstPage } from '../../electron/export/formats/report/first-page.ts';
import { STYLE } from '../../electron/export/formats/report/style.ts';
import { readPdf } from '../../electron/library/index.ts';
import { withDatabase } from '../../electron/store/open-database.ts';
import { statementOf } from '../../electron/store/statement.ts';
import { FATES } from '../../shared/file-fates.ts';
import { DECISIONS, STATUSES } from '../../shared/page.ts';
import { PAGE_GROUPS } from '../../shared/spot-check/groups.ts';
import { USUAL_GOAL } from '../../shared/spot-check/plan.ts';
import { resultOf } from '../../shared/spot-check/result.ts';
import { contentsOf, workspace } from '../support/folders.ts';
import { mixedFiles } from '../support/mixed-folder.ts';
import { browser, eventually, openApp } from './app.ts';
import { deskOf } from './desk.ts';

const open = deskOf(() => mixedFiles(2));

const headline = (app) => app.page.locator('.steps > h2').innerText();
const submit = (app, name) => app.dialog.getByRole('button', { name }).click();

async function findAllRight(app, pages) {
  for (let at = 1; at <= pages; at++) {
    await app.sees(new RegExp(`^${at} of ${pages}$`));
    await app.press('a');
  }
}

/** The text of each sheet. */
async function printed(html, format) {
  const page = await (await browser()).newPage();
  await page.setContent(html);
  const pdf = await page.pdf({ format });
  await page.close();
  return (await readPdf(pdf, { ocr: 'never', jobs: 1 })).map(({ text }) => text.replace(/\s+/g, ' '));
}

test('a folder becomes a signed report, with no terminal', async () => {
  const { docs, at } = await workspace({ ...mixedFiles(2), 'broken.pdf': 'No PDF.', 'minutes.docx': 'Words.' });
  const app = await openApp();
  await app.click('Choose a folder…');
  await app.page.getByLabel('Folder', { exact: true }).fill(docs);
  await app.press('Enter');
  await app.click('Start the audit');
  await app.sees('3 of 4 files read');
  await app.click('See the files…');
  await app.dialog.getByText('minutes.docx').waitFor();
  await app.press('Escape');
  await app.click('Change the name');
  await app.page.getByLabel('Your name').fill('Clerk 1');
  await submit(app, 'Use this name');

  await app.click('Review flagged pages');
  await app.press('i');
  await app.page.getByLabel('Note', { exact: true }).fill('One letter is lost.');
  expect(await app.accessibilityFaults()).toEqual([]);
  await submit(app, 'Wrong, cannot fix now');
  await app.click('Go to the next step');
  await app.sees('1 page is known to be wrong. 5 pages that no person saw have not passed');

  await app.click('Draw a sample…');
  await app.sees('That takes a full count of the 5 pages');
  expect(await app.accessibilityFaults()).toEqual([]);
  await submit(app, 'Draw 5 pages');
  await findAllRight(app, 5);
  await app.sees('Passed: 0 wrong in a full count of 5 pages');
  await app.click('Go to the next step');
  await eventually(() => headline(app)).toBe('The text is ready to export, with 1 file unread');

  await app.click('Export the text…');
  await app.page.getByLabel('Save in folder').fill(at('out'));
  await submit(app, /^Export$/);
  await app.sees('1 page known to be wrong went out as flagged');
  await submit(app, 'Close');
  await eventually(() => headline(app)).toBe('The audit is ready to sign, with 1 file unread');
  expect(Object.keys(contentsOf(at('out')))).toContain('letters.pdf.txt');

  await app.click('Sign off…');
  await app.page.getByLabel('Your name').fill('Records officer');
  await submit(app, 'Sign with these points open');
  await app.page.getByLabel('Save as').fill(at('report.html'));
  await submit(app, /^Save$/);
  await app.sees('Report saved');
  await submit(app, 'Close');
  expect(await headline(app)).toBe('Signed by Records officer, with 1 file unread');
  expect(await app.accessibilityFaults()).toEqual([]);

  const [first, second] = await printed(readFileSync(at('report.html'), 'utf8'), 'A4');
  expect(first).toMatch(/Text audit of docs.*Clerk 1.*Passed: 0 wrong.*Signed by Records officer.*Nothing had changed/);
  expect(second).toMatch(/doubt\.pdf.*One letter is lost.*broken\.pdf.*minutes\.docx/);

  await app.press('u');
  await eventually(() => headline(app)).toMatch(/^The audit has changed since it was signed/);
});

test('one wrong page fails the check, and its group goes to the queue', async () => {
  const app = await open();
  await app.click('Draw a sample…');
  await submit(app, 'Draw 5 pages');
  await app.button('Right').waitFor();
  await app.call('decide', { id: (await app.find({ path: 'prices' }))[0], decision: 'wrong' });
  await app.click('Overview');
  await app.page.reload();
  await app.sees('Failed: 1 of 5 sampled pages checked, 1 wrong');
  await app.click('See the result…');
  await submit(app, 'Send pages with tables to the queue (2)');
  await app.sees('Pages with tables were sent to the queue');
  await submit(app, 'Close');
  expect(await headline(app)).toBe('3 pages need a look');
  await app.review('prices.pdf');
  await app.press('j');
  await app.sees('Flagged because pages of its kind failed a spot check');
});

test('W marks a page as wrong on one key, and an exclusion asks why', async () => {
  const app = await open();
  await app.review('letters.pdf');
  await app.press('w');
  await app.sees('page 2 of');
  await app.press('x', 'Escape');
  expect(await app.statuses('letters')).toEqual(['wrong', 'clean']);
  await app.press('x');
  await app.page.keyboard.type('A private matter');
  await app.press('Enter');
  await app.sees('1 page is still flagged');
  await app.press('k');
  await app.sees(/^Excluded by .*: A private matter$/);
});

test.each(['A4', 'Letter'])('the fullest first page of a report fits one sheet of %s', async (format) => {
  const empty = await withDatabase((await workspace()).db, 'create', statementOf);
  const [long, at] = ['A name that goes on and on '.repeat(4).slice(0, 100), '2030-01-02T03:04:05Z'];
  const many = (keys) => Object.fromEntries(keys.map((key) => [key, 123_456]));
  const groups = PAGE_GROUPS.map((group) => ({ group, pages: 123_456, sampled: 100, checked: 100, wrong: 3 }));
  const check = { ...resultOf(groups, USUAL_GOAL), goal: USUAL_GOAL, drawnAt: at, checkedBy: [long], outOfDate: [] };
  const { markup } = firstPage({
    roots: [{ label: long, shards: ['1/9'] }],
    settings: {
      ...empty.settings,
      ocr: 'never',
      languages: ['eng', 'deu', 'fra', 'rus'],
      include: [long],
      exclude: [long],
    },
    read: { from: '2029-12-01', to: at },
    decided: { from: '2029-12-01', to: at },
    overview: {
      ...empty.overview,
      pages: 1_234_567,
      fates: many(FATES),
      statuses: many(STATUSES),
      skipped: many(['docx', 'xlsx', 'pptx', 'jpeg', 'tiff', 'html', 'text']),
      messages: 123_456,
      diagnoses: ['figure', 'blank'].map((code) => ({ code, pages: 123_456 })),
      decisions: [...'abcdefg'].flatMap((by) =>
        DECISIONS.map((decision) => ({ by: by + long, decision, bulk: false, pages: 1234 })),
      ),
    },
    spotChecks: {
      unseen: many(PAGE_GROUPS),
      latest: { ...check, recalled: PAGE_GROUPS },
      earlier: [{ checked: 1000, wrong: 100, outcome: 'failed' }],
    },
    signOff: { name: long, at, textSha256: 'f'.repeat(64), changedSince: [] },
  });
  const sheets = await printed(`<!doctype html><style>${STYLE.markup}</style>${markup}`, format);
  expect(sheets).toEqual([expect.stringContaining('Signature')]);
});

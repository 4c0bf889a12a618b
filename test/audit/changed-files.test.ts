import { PDFDocument } from '@cantoo/pdf-lib';
import { copyFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { onPath } from '../../build/programs.ts';
import { recipeOf } from '../../electron/audit/read-documents.ts';
import { audit } from '../../electron/library/index.ts';
import { withDatabase } from '../../electron/store/open-database.ts';
import { earlierReviewOf } from '../../electron/store/earlier-reviews.ts';
import { forgetFiles, readableCopies, saveFiles } from '../../electron/store/files.ts';
import { packPage } from '../../electron/store/packing.ts';
import { beginDocument, savePages } from '../../electron/store/readings.ts';
import { rootsOf } from '../../electron/store/roots.ts';
import { settingsOf } from '../../electron/store/settings.ts';
import { toPlainText } from '../../shared/plain-text.ts';
import { recordsOf, reviewer, statusesOf, textsOf, typed } from '../support/audits.ts';
import { exported, inkcheck, output } from '../support/command.ts';
import { locked } from '../support/faulty-pages.ts';
import { pdfOf, put, workspace } from '../support/folders.ts';
import { readPage } from '../support/read-pages.ts';
import { stamped } from '../support/stamped.ts';

const SECRET = 'The director was paid ninety thousand in the year to March, with a car.';
const WRONG = 'The roof was mended in the spring by a firm from the next valley.';
const PLAIN = 'The meeting closed at noon, and the next is to be held in June.';

/** `a.pdf` has an excluded page, a corrected one and one with a draft. */
async function reviewed(files = {}) {
  const place = await workspace({ 'a.pdf': pdfOf(SECRET, WRONG, PLAIN), 'z.pdf': '', ...files });
  const again = (options) => audit(place.docs, { db: place.db, jobs: 1, ...options });
  await again();
  const app = await reviewer(place.db);
  const [secret, wrong, plain] = await app.find();
  await app.call('decide', { id: secret, decision: 'excluded' });
  await app.correct(wrong, 'The roof was mended.');
  await app.call('saveDraft', { id: plain, blocks: typed('Half an edit') });
  return { ...place, ...app, again };
}

test('stamped pages return to the queue with their reviews on offer, and the excluded one stays out', async () => {
  const { docs, db, again, call, find } = await reviewed();
  for (const stamp of ['Received', 'Filed']) {
    await put(docs, { 'a.pdf': stamped(stamp, SECRET, WRONG, PLAIN) });
    expect(await again()).toMatchObject({ returned: 2, statuses: { flagged: 2, clean: 1 } });
  }
  expect((await inkcheck('export', '--format=jsonl', '--out=-', '--flagged=fail', '--db', db)).code).toBe(3);
  const [secret, wrong, plain] = await find();
  await call('decideInBulk', { ids: [secret], decision: 'accepted' });
  expect(await exported(db)).not.toContain('ninety');

  const offered = await withDatabase(db, 'read', (store) => [secret, wrong].map((id) => earlierReviewOf(store, id)));
  expect(offered.map(({ decision }) => decision)).toEqual(['excluded', 'corrected']);
  expect(toPlainText(offered[1].blocks)).toBe('The roof was mended.');
  expect(toPlainText((await call('page', { id: plain })).draft)).toBe('Half an edit');

  await call('decide', { id: secret, decision: 'accepted' });
  expect((await textsOf(db))['a.pdf#1']).toContain('ninety');
  await call('undo');
  expect((await textsOf(db))['a.pdf#1']).toBe('');
});

test('an exclusion follows its page past a new cover, a new name and a time away', async () => {
  const { docs, db, again } = await reviewed();
  const change = async (gone, files) => {
    rmSync(join(docs, gone));
    await put(docs, files);
    await again();
    return (await recordsOf(db)).map(({ status, text }) => (text === '' ? 'withheld' : status));
  };
  const lines = ['A cover.', SECRET, WRONG, PLAIN];
  const expected = ['clean', 'withheld', 'flagged', 'clean'];
  expect(await change('a.pdf', { 'a.pdf': stamped('One', ...lines) })).toEqual(expected);
  expect(await change('a.pdf', { 'b.pdf': stamped('Two', ...lines) })).toEqual(expected);
  expect(await change('b.pdf', { 'c.pdf': '' })).toEqual([]);
  expect(await change('c.pdf', { 'b.pdf': stamped('Three', ...lines) })).toEqual(expected);
});

test.each(['a.pdf', 'renamed.pdf'])(
  'a changed file that is half read as %s lets no excluded page out',
  async (path) => {
    const { db } = await reviewed({ 'b.pdf': pdfOf('Another.') });
    const page = packPage(await readPage(stamped('Received', SECRET, WRONG, PLAIN)));
    await withDatabase(db, 'write', (store) => {
      const [root, recipe] = [rootsOf(store)[0].id, recipeOf(store, settingsOf(store))];
      forgetFiles(store, root, ['a.pdf']);
      saveFiles(store, root, [{ path, size: 1, stamp: '', sha256: 'new', problem: null }]);
      const [document] = store.column("SELECT id FROM documents WHERE sha256 = 'new'");
      beginDocument(store, document, 3, recipe);
      savePages(store, document, [page], recipe);
    });
    expect((await recordsOf(db, { partial: true })).map(({ text }) => text).filter(Boolean)).toEqual(['Another.']);
  },
);

test('a withheld page stays out when its file leaves and comes back under another path', async () => {
  const { docs, db, again } = await reviewed();
  const bytes = await stamped('Received', SECRET, WRONG, PLAIN);
  await put(docs, { 'a.pdf': bytes });
  await again();
  rmSync(join(docs, 'a.pdf'));
  await again();
  await put(docs, { 'filed/b.pdf': bytes });
  await again();
  expect(await textsOf(db)).toMatchObject({ 'filed/b.pdf#1': '', 'filed/b.pdf#3': expect.stringContaining('noon') });
});

test.skipIf(process.platform === 'win32')(
  'files behind a link whose drive is away are not taken for deleted',
  async () => {
    const { docs, db } = await workspace({ 'a.pdf': pdfOf(PLAIN) });
    const drive = join(docs, '..', 'drive');
    await put(drive, { 'b.pdf': pdfOf(WRONG) });
    symlinkSync(drive, join(docs, 'share'));
    await audit(docs, { db, jobs: 1 });
    renameSync(drive, `${drive}-away`);
    expect(await audit(docs, { db, jobs: 1 })).toMatchObject({
      changes: { deleted: [] },
      failed: [{ file: 'share/' }],
    });
    expect((await textsOf(db))['share/b.pdf#1']).toBe(WRONG);
  },
);

test('a stamped copy withholds the page, and taking the page out of a file withholds no other', async () => {
  const { docs, db, again } = await reviewed();
  copyFileSync(join(docs, 'a.pdf'), join(docs, 'copy.pdf'));
  copyFileSync(join(docs, 'a.pdf'), join(docs, 'less.pdf'));
  await again();
  await put(docs, { 'copy.pdf': stamped('Copy', SECRET, WRONG, PLAIN), 'less.pdf': pdfOf(WRONG, PLAIN) });
  await again();
  expect((await statusesOf(db)).join(' ')).toBe('excluded corrected clean flagged flagged clean corrected clean');
});

test('a half-copied file keeps its last good text, marked as out of date, until it is whole', async () => {
  const { docs, db, at, again } = await reviewed();
  const before = await textsOf(db);
  const whole = await pdfOf(SECRET, WRONG, PLAIN, 'A new page.');
  // Without its last line and a page, this one still opens.
  const shorter = await (await PDFDocument.load(await pdfOf(SECRET))).save({ useObjectStreams: false });
  const outOfDate = (path) => withDatabase(path, 'read', (store) => readableCopies(store)[0].outOfDate);
  for (const part of [whole.subarray(0, 500), shorter.subarray(0, -6)]) {
    await put(docs, { 'a.pdf': part });
    expect(await again()).toMatchObject({ finished: true, pages: 3, failed: [{ file: 'a.pdf', textKept: true }, {}] });
    expect([await textsOf(db), await outOfDate(db)]).toEqual([before, expect.stringContaining('truncated')]);
  }
  await output('merge', db, '--db', at('merged.db'));
  expect([await textsOf(at('merged.db')), await outOfDate(at('merged.db'))]).toEqual([before, await outOfDate(db)]);
  await put(docs, { 'a.pdf': whole });
  await again();
  expect([await textsOf(db), await outOfDate(db)]).toEqual([{ ...before, 'a.pdf#4': 'A new page.' }, undefined]);
});

test.runIf(onPath('qpdf'))('a locked file keeps its reading and correction when it cannot be read again', async () => {
  const { docs, db } = await workspace({ 'a.pdf': locked(pdfOf('Behind a door.'), 'sesame') });
  await audit(docs, { db, jobs: 1, passwords: ['sesame'] });
  const { call, find, correct, service } = await reviewer(db);
  await correct((await find())[0], 'Behind the door.');
  await call('saveSettings', { settings: { ocr: 'never' } });
  await service.session.idle();
  expect(await call('overview')).toMatchObject({ statuses: { corrected: 1 }, failed: [{ locked: true }] });
  expect(await textsOf(db)).toEqual({ 'a.pdf#1': 'Behind the door.' });

  await expect(call('unlock', { password: 'barley' })).rejects.toThrow('does not open a.pdf');
  await call('unlock', { password: 'sesame' });
  await service.session.idle();
  expect(await call('overview')).toMatchObject({ statuses: { corrected: 1 }, failed: [] });
});

test('an audit lists the files that were added, changed, moved and deleted', async () => {
  const { docs, db } = await workspace({ 'edited.pdf': '1', 'gone.pdf': '2', 'old.pdf': '3', 'same.pdf': '4' });
  await audit(docs, { db, jobs: 1 });
  await put(docs, { 'edited.pdf': '5', 'fresh.pdf': '6' });
  rmSync(join(docs, 'gone.pdf'));
  renameSync(join(docs, 'old.pdf'), join(docs, 'new.pdf'));
  const named = (file) => ({ root: 'docs', file });
  expect(JSON.parse(await output('audit', '--db', db, '--json')).changes).toEqual({
    added: [named('fresh.pdf')],
    changed: [named('edited.pdf')],
    moved: [{ ...named('new.pdf'), from: named('old.pdf') }],
    deleted: [named('gone.pdf')],
  });
});

test('an export inside the audited folder hides only the files that it wrote', async () => {
  const { docs, db } = await workspace({ 'a.pdf': pdfOf('Apples.'), 'out/there.pdf': pdfOf('There.') });
  await audit(docs, { db, jobs: 1 });
  await output('export', '--format', 'pdf', '--out', join(docs, 'out'), '--db', db);
  await put(docs, { 'out/later.pdf': pdfOf('Later.') });
  await audit(docs, { db });
  expect(Object.keys(await textsOf(db))).toEqual(['a.pdf#1', 'out/later.pdf#1', 'out/there.pdf#1']);
});

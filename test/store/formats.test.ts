import Sqlite from 'better-sqlite3';
import { copyFileSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { audit } from '../../electron/library/index.ts';
import { knownAudits } from '../../electron/service/audits/databases.ts';
import { withDatabase } from '../../electron/store/open-database.ts';
import { MIGRATIONS } from '../../electron/store/migrations.ts';
import { exportTo } from '../export/exports.ts';
import { recordsOf, reviewer, statusesOf } from '../support/audits.ts';
import { output } from '../support/command.ts';
import { put, workspace } from '../support/folders.ts';
import { stamped } from '../support/stamped.ts';
import { documents } from './formats/documents.ts';

const FOLDER = join(import.meta.dirname, 'formats');
const FIXTURES = readdirSync(FOLDER).filter((name) => name.endsWith('.db'));

const PAGES = [
  ['glyph.pdf', 'repaired', expect.stringMatching(/^See the harbour here\./)],
  ['notes/café.pdf', 'accepted', 'Accepted alone.'],
  ['notes/café.pdf', 'corrected', 'Corrected in Zürich.'],
  ['notes/café.pdf', 'excluded', ''],
  ['notes/café.pdf', 'accepted', 'Accepted in bulk.'],
  ['notes/café.pdf', 'clean', 'Has a draft.'],
  ['notes/ruled.pdf', 'accepted', 'Asked of a model.'],
  ['picture.pdf', 'accepted', 'Beside a picture.'],
];

const pagesOf = async (db) => (await recordsOf(db)).map(({ file, status, text }) => [file, status, text]);
const wordsOf = (blocks) => blocks.flatMap(({ words }) => words.map(({ text }) => text)).join(' ');

test('the current format has a fixture, with the tables that its migrations make', async () => {
  const { db, at } = await workspace();
  copyFileSync(join(FOLDER, `version-${MIGRATIONS.length}.db`), db);
  const schemaOf = (path) =>
    withDatabase(path, 'create', (store) => store.column('SELECT sql FROM sqlite_schema ORDER BY name'));
  expect(await schemaOf(db)).toEqual(await schemaOf(at('fresh.db')));
});

describe.each(FIXTURES)('%s', (name) => {
  async function opened(files) {
    const place = await workspace(files);
    copyFileSync(join(FOLDER, name), place.db);
    return place;
  }

  test('opens with its pages, decisions, settings and failures', async () => {
    const { db } = await opened();
    expect(await pagesOf(db)).toEqual(PAGES);
    const reviews = (await recordsOf(db)).flatMap(({ review }) => review ?? []);
    expect(reviews.map(({ bulk }) => bulk)).toEqual([false, false, false, true, false, false]);
    expect(JSON.parse(await output('status', '--db', db, '--json'))).toMatchObject({
      threshold: 0.75,
      repaired: { mended: 1, tidied: 0 },
      failed: [{ file: 'broken.pdf' }],
    });
  });

  test('is listed as finished or not, without being migrated', async () => {
    const { db } = await opened();
    expect(knownAudits([db])).toMatchObject([{ finished: true }]);
    new Sqlite(db).exec('UPDATE documents SET finished = 0').close();
    expect(knownAudits([db])).toMatchObject([{ finished: false }]);
  });

  test('keeps its draft, suggestion, search index and undo steps', async () => {
    const { db } = await opened();
    const { call, find } = await reviewer(db);
    const ids = await find();
    expect(wordsOf((await call('page', { id: ids[5] })).draft)).toBe('Half an edit');
    expect(wordsOf((await call('page', { id: ids[6] })).suggestion.blocks)).toBe('A suggestion');
    expect(await find({ search: 'zurich' })).toEqual([ids[2]]);
    await call('undo');
    expect((await statusesOf(db))[3]).toBe('clean');
    while (await call('undo'));
    expect((await recordsOf(db, { partial: true })).filter(({ review }) => review)).toEqual([]);
  });

  test('has reviews and a glyph fix that still apply when today’s reader reads the pages again', async () => {
    const { db, docs } = await opened(documents());
    await output('locate', docs, '--db', db);
    await withDatabase(db, 'write', (store) => store.run('UPDATE pages SET reader = 0'));
    expect(await audit(docs, { db })).toMatchObject({ pagesRead: PAGES.length, setAside: [], returned: 0 });
    expect(await pagesOf(db)).toEqual(PAGES);
    const { call, find } = await reviewer(db);
    expect(wordsOf((await call('page', { id: (await find())[5] })).draft)).toBe('Half an edit');
  });

  test.each([
    ['is in the audit', ''],
    ['had left it', 'DELETE FROM pages WHERE page = 3; UPDATE documents SET finished = 0 WHERE page_count = 5'],
  ])('has an exclusion that follows its page, which %s, to a stamped file of another name', async (_, change) => {
    const { db, docs } = await opened(documents());
    new Sqlite(db).exec(change).close();
    await output('locate', docs, '--db', db);
    rmSync(join(docs, 'notes/café.pdf'));
    await put(docs, { 'filed.pdf': stamped('Received', 'Excluded.', 'Another page.') });
    await audit(docs, { db, jobs: 1, ocr: 'never' });
    expect((await pagesOf(db)).slice(0, 2)).toEqual([
      ['filed.pdf', 'flagged', ''],
      ['filed.pdf', 'clean', expect.stringContaining('Another page.')],
    ]);
  });

  test('does not bring back a deleted file when it is merged into a later audit', async () => {
    const { db, docs, at } = await opened(documents());
    copyFileSync(db, at('older'));
    await output('locate', docs, '--db', db);
    rmSync(join(docs, 'picture.pdf'));
    await audit(docs, { db, jobs: 1, ocr: 'never' });
    await output('merge', at('older'), '--db', db);
    expect((await pagesOf(db)).map(([file]) => file)).toEqual(PAGES.slice(0, -1).map(([file]) => file));
  });
});

test('format 5 keeps its authors, notes and spot checks, and its sign-off still holds', async () => {
  const { db } = await workspace();
  copyFileSync(join(FOLDER, 'version-5.db'), db);
  expect((await recordsOf(db))[3].review).toMatchObject({ decision: 'excluded', by: 'Clerk', note: 'Private.' });
  expect(JSON.parse(await output('status', '--db', db, '--json'))).toMatchObject({
    spotCheck: { goal: { limit: 0.5 }, sampled: 5, checked: 2, wrong: 1, checkedBy: ['Clerk'], outOfDate: [] },
    earlierSpotChecks: [{ sampled: 5, checked: 0 }],
    signOff: { name: 'Records officer', changedSince: [] },
  });
});

test('a stamped copy that format 3 let out is withheld, even by a command that only reads', async () => {
  const { db } = await workspace();
  copyFileSync(join(FOLDER, 'version-3.db'), db);
  const copy = `UPDATE readings SET body = (SELECT body FROM readings JOIN pages ON id = page_id WHERE page = 3)
    WHERE page_id = (SELECT id FROM pages WHERE page = 5)`;
  new Sqlite(db).exec(copy).close();
  expect((await pagesOf(db))[5]).toEqual(['notes/café.pdf', 'flagged', '']);
});

test('an exclusion that format 1 had set aside keeps the changed page out', async () => {
  const { db } = await workspace();
  copyFileSync(join(FOLDER, 'version-1.db'), db);
  const change = "UPDATE pages SET fingerprint = 'stamped' WHERE page = 3";
  new Sqlite(db).exec(change).close();
  expect((await pagesOf(db))[3]).toEqual(['notes/café.pdf', 'flagged', '']);
});

test('a database of format 1 keeps its export folder and its delta when its folder is located', async () => {
  const { db, docs, at } = await workspace(documents());
  copyFileSync(join(FOLDER, 'version-1.db'), db);
  const delta = { since: at('state'), saveState: at('state') };
  await exportTo(db, 'txt', at('out'));
  await exportTo(db, 'jsonl', at('delta'), delta);
  await output('locate', docs, '--db', db);
  expect(await exportTo(db, 'txt', at('out'))).toMatchObject({ kept: [], folder: { written: 4 } });
  expect(await exportTo(db, 'jsonl', at('delta'), delta)).toMatchObject({ delta: { upserts: 0, deletes: 0 } });
});

import Sqlite from 'better-sqlite3';
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { audit } from '../../electron/library/index.ts';
import { openDatabase, withDatabase } from '../../electron/store/open-database.ts';
import { correctPage } from '../../electron/store/reviews.ts';
import { textsOf, typed } from '../support/audits.ts';
import { pdfOf, workspace } from '../support/folders.ts';

const sqlite = (path, sql) => new Sqlite(path).exec(sql).close();

test.each([
  ['a text file', (db) => writeFileSync(db, 'Dear diary, '.repeat(50)), 'is not an Inkcheck database'],
  ['another program’s database', (db) => sqlite(db, 'CREATE TABLE pages (n)'), 'is not an Inkcheck database'],
  [
    'a database from a newer version',
    (db) => (openDatabase(db, 'create').close(), sqlite(db, 'PRAGMA user_version = 999')),
    'made by a newer Inkcheck',
  ],
])('%s is refused and left as it is', async (_, make, message) => {
  const { docs, db } = await workspace({ 'a.pdf': pdfOf('One.') });
  make(db);
  const before = readFileSync(db);
  await expect(audit(docs, { db })).rejects.toThrow(message);
  expect(readFileSync(db).equals(before)).toBe(true);
});

test('a database that cannot grow says that the disk is full, and keeps what it had', async () => {
  const { docs, db } = await workspace({ 'a.pdf': pdfOf('One.') });
  await audit(docs, { db });
  await withDatabase(db, 'write', (store) => {
    store.get('PRAGMA max_page_count = 1');
    const long = Array.from({ length: 5000 }, (_, n) => (n * 2654435761).toString(36)).join(' ');
    expect(() => correctPage(store, 1, typed(long), 'reviewer')).toThrow('the disk is full');
  });
  expect(await textsOf(db)).toEqual({ 'a.pdf#1': 'One.' });
});

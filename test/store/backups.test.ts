import { chmodSync, copyFileSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { backUp } from '../../electron/service/audits/backup.ts';
import { knownAudits } from '../../electron/service/audits/databases.ts';
import { openDatabase, withDatabase } from '../../electron/store/open-database.ts';
import { recordsOf, reviewer, statusesOf } from '../support/audits.ts';
import { asOrdinaryUser, finished, hasOrdinaryUser, inkcheck, output, start } from '../support/command.ts';
import { workspace } from '../support/folders.ts';

/** As the first release wrote its backups. */
const RELEASED = join(import.meta.dirname, 'formats', 'version-1.db');

const backUpTo = (db, target) => withDatabase(db, 'peek', (source) => backUp(source, target));

/** Two working audits of the same folder. */
async function twoAudits() {
  const { at } = await workspace();
  for (const name of ['a.db', 'b.db']) {
    copyFileSync(RELEASED, at(name));
    openDatabase(at(name), 'write').close();
  }
  return at;
}

async function excludeFirstPage(db) {
  const { call, find, service } = await reviewer(db);
  await call('decide', { id: (await find())[0], decision: 'excluded' });
  await service.close();
}

async function expectRefused(db, target, why) {
  const before = readFileSync(target);
  await expect(backUpTo(db, target)).rejects.toThrow(why);
  expect(readFileSync(target).equals(before)).toBe(true);
}

test('a backup never replaces a working audit, another audit’s backup or any other file', async () => {
  const at = await twoAudits();
  await backUpTo(at('b.db'), at('b.backup'));
  writeFileSync(at('notes'), 'Dear diary, '.repeat(50));
  await expectRefused(at('a.db'), at('b.backup'), 'is a backup of another audit');
  await expectRefused(at('a.db'), at('notes'), 'is not an Inkcheck database');
  await expectRefused(at('a.db'), at('b.db'), 'is a working audit');
  expect((await inkcheck('backup', at('b.db'), '--db', at('a.db'))).code).toBe(1);
});

test('a backup replaces an earlier one of the same audit, and never a later one', async () => {
  const at = await twoAudits();
  for (const name of ['monday', 'latest']) await backUpTo(at('a.db'), at(name));
  await excludeFirstPage(at('a.db'));
  await backUpTo(at('a.db'), at('latest'));
  expect((await statusesOf(at('latest')))[0]).toBe('excluded');
  await expectRefused(at('monday'), at('latest'), 'holds later work');
});

test('a backup of the first release is replaced only by an audit of its folder', async () => {
  const at = await twoAudits();
  copyFileSync(RELEASED, at('old'));
  await withDatabase(at('b.db'), 'write', (db) => db.run("UPDATE roots SET path = '/another'"));
  await expectRefused(at('b.db'), at('old'), 'is a backup of another audit');
  await excludeFirstPage(at('a.db'));
  await backUpTo(at('a.db'), at('old'));
  expect((await statusesOf(at('old')))[0]).toBe('excluded');
});

test('a backup ends while another connection goes on writing', async () => {
  const at = await twoAudits();
  const writer = openDatabase(at('a.db'), 'write');
  onTestFinished(() => writer.close());
  // Many more pages than SQLite copies in one step.
  writer.run("INSERT INTO drafts (fingerprint, blocks) VALUES ('large', zeroblob(4e6))");
  const { call } = await reviewer(at('a.db'));
  for (const start of [() => backUpTo(at('a.db'), at('backup')), () => call('backUp', { path: at('backup') })]) {
    let [ended, writes] = [false, 0];
    const done = start().finally(() => (ended = true));
    for (; !ended && writes < 2000; writes++) {
      writer.run('UPDATE identity SET revision = revision + 1');
      await setImmediate();
      if (!readdirSync(at()).some((name) => name.endsWith('.tmp'))) writes = 0;
    }
    await done;
    expect(writes).toBeLessThan(2000);
    expect(await withDatabase(at('backup'), 'peek', (db) => db.column('PRAGMA integrity_check'))).toEqual(['ok']);
  }
});

test('what a killed backup left goes with the next one', async () => {
  const at = await twoAudits();
  const gone = start(['--version']);
  await finished(gone);
  writeFileSync(at(`kept.${gone.pid}-1.tmp`), 'half');
  await backUpTo(at('a.db'), at('kept'));
  expect(readdirSync(at()).filter((name) => name.startsWith('kept'))).toEqual(['kept']);
});

test('reading, listing, merging from and restoring an old database leave its bytes as they are', async () => {
  const { at } = await workspace();
  const old = join(process.env.INKCHECK_HOME, 'audits', 'old.db');
  mkdirSync(join(old, '..'), { recursive: true });
  copyFileSync(RELEASED, old);
  expect(knownAudits()).toMatchObject([{ database: old, reviews: 6 }]);
  await output('merge', old, '--db', at('merged.db'));
  const { call } = await reviewer(at('merged.db'));
  await call('openBackup', { path: old });
  expect(await recordsOf((await call('state')).audit.database)).toEqual(await recordsOf(old));
  expect(await recordsOf(at('merged.db'))).toEqual(await recordsOf(old));
  expect(readFileSync(old).equals(readFileSync(RELEASED))).toBe(true);
});

test.runIf(hasOrdinaryUser)('status and merge read a working audit on a read-only disk', async () => {
  const at = await twoAudits();
  await excludeFirstPage(at('a.db'));
  mkdirSync(at('fixed'));
  renameSync(at('a.db'), at('fixed', 'a.db'));
  chmodSync(at('fixed', 'a.db'), 0o444);
  chmodSync(at('fixed'), 0o555);
  const status = await asOrdinaryUser('status', '--json', '--db', at('fixed', 'a.db'));
  const merged = await asOrdinaryUser('merge', at('fixed', 'a.db'), '--json', '--db', at('merged.db'));
  chmodSync(at('fixed'), 0o755);
  for (const { stdout } of [status, merged]) expect(JSON.parse(stdout).statuses.excluded).toBe(2);
  expect(readdirSync(at('fixed'))).toEqual(['a.db']);
});

test('writes ask macOS to flush the drive’s cache', async () => {
  const { db } = await workspace();
  expect(await withDatabase(db, 'create', (store) => store.column('PRAGMA fullfsync'))).toEqual([1]);
});

test('the app answers while another program writes, and stores a decision once that has finished', async () => {
  const at = await twoAudits();
  const { call, find } = await reviewer(at('a.db'));
  const [id] = await find();
  // In this thread, so a wait that blocked it could never end.
  const other = openDatabase(at('a.db'), 'write');
  other.run('BEGIN IMMEDIATE');
  const deciding = call('decide', { id, decision: 'excluded' });
  expect((await call('page', { id })).status).toBe('repaired');
  other.close();
  await deciding;
  expect((await call('page', { id })).status).toBe('excluded');
});

test('a shard that is audited again replaces its backup, unless that holds reviews', async () => {
  const at = await twoAudits();
  const asShard = (name, sql) =>
    withDatabase(at(name), 'write', (db) => [`UPDATE roots SET shards = '["1/2"]'`, sql].forEach((one) => db.run(one)));
  await asShard('a.db', 'DELETE FROM reviews');
  await asShard('b.db', 'DELETE FROM drafts');
  await backUpTo(at('a.db'), at('shard'));
  await backUpTo(at('b.db'), at('shard'));
  await expectRefused(at('a.db'), at('shard'), 'is a backup of another audit');
});

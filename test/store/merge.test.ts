import { execFileSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { audit } from '../../electron/library/index.ts';
import { withDatabase } from '../../electron/store/open-database.ts';
import { toPlainText } from '../../shared/plain-text.ts';
import { recordsOf, reviewer, textsOf, typed } from '../support/audits.ts';
import { BIN, exported, inkcheck, output } from '../support/command.ts';
import { pdfOf, workspace } from '../support/folders.ts';
import { onPath } from '../../build/programs.ts';

const tenFiles = () =>
  workspace(
    Object.fromEntries(Array.from({ length: 10 }, (_, n) => [`part ${n % 3}/${n}.pdf`, pdfOf(`Number ${n}.`)])),
  );

test.runIf(onPath('parallel'))(
  'shards run by GNU parallel merge into the bytes of one run, once or twice',
  async () => {
    const { docs, db, at } = await tenFiles();
    const command = [process.execPath, BIN, 'audit', docs, '--shard', '{}/3', '--db', at('{}.db')];
    execFileSync('parallel', ['-q', ...command, ':::', '1', '2', '3'], { stdio: 'ignore' });
    await audit(docs, { db: at('whole.db') });
    expect((await inkcheck('merge', at('1.db'), at('3.db'), '--db', db)).stderr).toContain('Still to merge: shard 2/3');
    for (const _ of [1, 2]) {
      await output('merge', at('3.db'), at('2.db'), at('1.db'), '--db', db);
      expect(await exported(db)).toBe(await exported(at('whole.db')));
    }
    expect((await audit(docs, { db })).pagesRead).toBe(0);
  },
);

test('two different reviews of a page are both kept and reported, and the later one holds', async () => {
  const { docs, db, at } = await workspace({ 'a.pdf': pdfOf('One.', 'Two.') });
  for (const [name, first] of [
    ['early.db', 'Early.'],
    ['late.db', 'Late.'],
  ]) {
    await audit(docs, { db: at(name) });
    const { find, correct } = await reviewer(at(name));
    const ids = await find();
    await correct(ids[0], first);
    await correct(ids[1], 'Agreed.');
  }
  const merge = async () => JSON.parse(await output('merge', at('late.db'), at('early.db'), '--db', db, '--json'));
  const merged = await merge();
  expect(merged.conflicts).toMatchObject([{ file: 'a.pdf', page: 1, text: 'Early.' }]);
  expect(Object.values(await textsOf(db))).toEqual(['Late.', 'Agreed.']);
  expect(await merge()).toEqual(merged);
});

test('what was done to pages that failed to load follows them once they are read, by a retry or a merge', async () => {
  const { docs, at } = await workspace({ 'a.pdf': pdfOf('Secret.', 'Plain.') });
  const [failed, read] = [at('failed.db'), at('read.db')];
  await audit(docs, { db: read, jobs: 1 });
  copyFileSync(read, failed);
  const asFailed = "UPDATE pages SET fingerprint = 'file:' || page, codes = 'unreadable', reader = 0";
  await withDatabase(failed, 'write', (store) => store.run(asFailed));
  const { call, find, service } = await reviewer(failed);
  const [secret, plain] = await find();
  await call('decide', { id: secret, decision: 'excluded' });
  await call('saveDraft', { id: plain, blocks: typed('Typed in') });
  await service.close();

  await output('merge', failed, read, '--db', at('failed-first.db'));
  await output('merge', read, failed, '--db', at('read-first.db'));
  await audit(docs, { db: failed, jobs: 1 });
  for (const db of [failed, at('failed-first.db'), at('read-first.db')]) {
    expect(await recordsOf(db), db).toMatchObject([{ status: 'flagged', text: '' }, { text: 'Plain.' }]);
    const app = await reviewer(db);
    expect(toPlainText((await app.call('page', { id: (await app.find())[1] })).draft)).toBe('Typed in');
  }
});

test('a database refuses a shard other than its own', async () => {
  const { docs, db } = await tenFiles();
  await output('audit', docs, '--db', db, '--shard', '1/2');
  expect((await inkcheck('audit', docs, '--db', db, '--shard', '2/2')).stderr).toContain('holds shard 1/2');
});

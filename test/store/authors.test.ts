import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { audit } from '../../electron/library/index.ts';
import { exportTo } from '../export/exports.ts';
import { recordsOf, reviewer, textsOf } from '../support/audits.ts';
import { output } from '../support/command.ts';
import { pdfOf, put, workspace } from '../support/folders.ts';
import { stamped } from '../support/stamped.ts';

const LINES = ['Red apples are sold by the crate.', 'Green pears come in autumn.', 'Blue plums keep badly.'];

async function reviewing() {
  const place = await workspace({ 'a.pdf': pdfOf(...LINES) });
  await audit(place.docs, { db: place.db, jobs: 1 });
  const session = await reviewer(place.db);
  await session.call('setReviewer', { name: ' Clerk\n1 ' });
  return { ...place, ...session, ids: await session.find() };
}

const reviewsOf = async (db) => (await recordsOf(db)).map(({ review }) => review);

test('a decision keeps its author, time and note through undo, a moved file and a backup', async () => {
  const { db, docs, at, call, ids } = await reviewing();
  await call('decide', { id: ids[0], decision: 'excluded', note: '=Private' });
  await call('decideInBulk', { ids: [ids[1]], decision: 'accepted' });
  const reviews = await reviewsOf(db);
  expect(reviews).toEqual([
    { decision: 'excluded', by: 'Clerk 1', at: expect.stringMatching(/^\d{4}-.*Z$/), note: '=Private', bulk: false },
    { decision: 'accepted', by: 'Clerk 1', at: expect.any(String), note: null, bulk: true },
    undefined,
  ]);
  await call('setReviewer', { name: 'Clerk 2' });
  await call('decide', { id: ids[0], decision: 'accepted' });
  expect((await reviewsOf(db))[0]).toMatchObject({ by: 'Clerk 2', note: null });
  await call('undo');
  renameSync(join(docs, 'a.pdf'), join(docs, 'b.pdf'));
  await audit(docs, { db });
  await call('backUp', { path: at('backup') });
  expect(await reviewsOf(at('backup'))).toEqual(reviews);

  await exportTo(db, 'csv', at('out'));
  const rows = readFileSync(at('out', 'pages.csv'), 'utf8').split(/\r?\n/);
  expect(rows[0]).toMatch(/,notes,decision,decided_by,decided_at,decided_in_bulk,reviewer_note$/);
  expect(rows[1]).toContain(`,excluded,Clerk 1,${reviews[0].at},no,'=Private`);
  expect(rows[2]).toContain(',yes,');
});

test('a page that is known to be wrong leaves the queue, and is flagged in every export', async () => {
  const { db, at, call, find, ids } = await reviewing();
  await call('decide', { id: ids[0], decision: 'wrong' });
  expect([await find({ statuses: ['flagged'] }), await find({ statuses: ['wrong'] })]).toEqual([[], [ids[0]]]);
  expect((await recordsOf(db))[0]).toMatchObject({ status: 'flagged', text: LINES[0], review: { decision: 'wrong' } });
  const summary = JSON.parse(await output('status', '--db', db, '--json'));
  expect(summary.statuses).toEqual({ clean: 2, repaired: 0, flagged: 1, accepted: 0, corrected: 0, excluded: 0 });
  expect(summary.knownWrong).toBe(1);
  await exportTo(db, 'md', at('md'));
  expect(readFileSync(at('md', 'a.pdf.md'), 'utf8')).toContain('page 1 is flagged and known to be wrong');
  expect(await exportTo(db, 'txt', at('out'), { flagged: 'skip' })).toMatchObject({ wrongSkipped: 1 });
  expect(readFileSync(at('out', 'a.pdf.txt'), 'utf8')).not.toContain('apples');
  await expect(exportTo(db, 'txt', at('out'), { flagged: 'fail' })).rejects.toThrow('1 page known to be wrong');
  expect(await call('decideInBulk', { ids, decision: 'accepted' })).toBe(2);
});

test('marking a page as wrong keeps its correction, and the page returns to the queue when it is stamped', async () => {
  const { db, docs, call, correct, find, ids } = await reviewing();
  await correct(ids[0], 'Half mended.');
  for (const id of ids.slice(0, 2)) await call('decide', { id, decision: 'wrong' });
  expect((await textsOf(db))['a.pdf#1']).toBe('Half mended.');
  expect(await call('reopen', { id: ids[0] })).toMatchObject({ status: 'corrected' });
  await put(docs, { 'a.pdf': stamped('Received', ...LINES) });
  await audit(docs, { db });
  const [, second, third] = await Promise.all((await find()).map((id) => call('page', { id })));
  expect([second.status, second.earlierReview.decision, third.status]).toEqual(['flagged', 'wrong', 'clean']);
});

test('a merge in either order prefers the person who saw a page, and loses no note', async () => {
  const { db, at, call, ids } = await reviewing();
  await call('backUp', { path: at('other') });
  await call('decide', { id: ids[0], decision: 'excluded' });
  await call('decide', { id: ids[1], decision: 'wrong', note: 'The total.' });
  const other = await reviewer(at('other'));
  await other.call('setReviewer', { name: 'Clerk 2' });
  await other.call('decideInBulk', { ids: [ids[0]], decision: 'excluded', note: 'Private.' });
  await other.call('decide', { id: ids[1], decision: 'wrong', note: 'The date.' });
  for (const [name, sources] of Object.entries({ one: [db, at('other')], two: [at('other'), db, at('other')] })) {
    await output('merge', ...sources, '--db', at(name));
    const { conflicts } = JSON.parse(await output('status', '--db', at(name), '--json'));
    expect(await reviewsOf(at(name))).toMatchObject([
      { by: 'Clerk 1', bulk: false, note: 'Private.' },
      { by: 'Clerk 2', note: 'The date.' },
      undefined,
    ]);
    expect(conflicts).toMatchObject([{ page: 2, by: 'Clerk 1', note: 'The total.' }]);
  }
});

import { copyFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { groupOf } from '../../shared/spot-check/groups.ts';
import { recordsOf } from '../support/audits.ts';
import { output } from '../support/command.ts';
import { pdfOf, put, workspace } from '../support/folders.ts';
import { dejaVu, linesPage, writePdf } from '../support/make-pdf.ts';
import { checker, LOOSE_GOAL, mixedAudit } from '../support/mixed-folder.ts';

test('a sample is drawn from each group, apart from flagged and seen pages, and ends in a pass', async () => {
  const { db, call, find, draw, decideAll, latest } = await mixedAudit();
  const [seen, inBulk] = await find({ path: 'letters' });
  await call('decide', { id: seen, decision: 'accepted' });
  await call('decideInBulk', { ids: [inBulk], decision: 'accepted' });
  const sample = await draw();
  expect((await latest()).groups).toMatchObject([
    { group: 'table', pages: 3, sampled: 3 },
    { group: 'plain', pages: 39, sampled: 30 },
  ]);
  expect(sample).toHaveLength(33);
  expect(sample).not.toContain(seen);
  expect(sample).not.toEqual(sample.toSorted((a, b) => a - b));

  await call('decideInBulk', { ids: sample, decision: 'accepted' });
  expect(await latest()).toMatchObject({ checked: 0, outcome: 'open', bound: null });
  await decideAll(sample, 'accepted');
  const { spotCheck } = JSON.parse(await output('status', '--db', db, '--json'));
  expect(spotCheck).toMatchObject({ outcome: 'passed', checked: 33, wrong: 0, bound: 1 / 42, outOfDate: [] });
  expect(await find({ spotCheck: 'open' })).toEqual([]);
  expect((await draw()).filter((id) => sample.includes(id))).toEqual([]);
});

test('a page read by OCR is a scan, even with a table on it', () => {
  const page = (source, code) => ({ source, diagnoses: [{ code }], blocks: [{ kind: 'table' }] });
  const pages = [page('ocr'), page('mixed'), page('text-layer', 'scanned'), page('shapes', 'ligatures')];
  expect(pages.map(groupOf)).toEqual(['scan', 'scan', 'scan', 'table']);
});

test('a verdict follows its decision and the undo of it, and outlasts a fix or an exclusion', async () => {
  const { call, correct, draw, find, latest, service } = await mixedAudit();
  const [one, two, three, four, five] = await draw();
  const counts = () => latest().then(({ checked, wrong }) => [checked, wrong]);
  await call('decide', { id: one, decision: 'wrong' });
  await correct(one, 'Fixed since.');
  await call('decide', { id: two, decision: 'accepted' });
  await call('decide', { id: two, decision: 'excluded' });
  expect(await counts()).toEqual([2, 1]);
  await call('decide', { id: three, decision: 'excluded' });
  service.session.db.run("UPDATE pages SET text_hash = 'after a font fix' WHERE id = ?", four);
  await call('decide', { id: four, decision: 'accepted' });
  expect(await counts()).toEqual([4, 3]);
  await call('reopen', { id: one });
  expect(await counts()).toEqual([3, 2]);
  await call('undo');
  expect(await counts()).toEqual([4, 3]);
  await call('decideInBulk', { ids: [five], decision: 'excluded' });
  expect(await counts()).toEqual([5, 4]);
  expect(await find({ spotCheck: 'open' })).not.toContain(five);
  while (await call('undo'));
  expect(await counts()).toEqual([0, 0]);
});

test('a group that fails can be sent to the queue, and called back', async () => {
  const { db, call, find, draw, latest } = await mixedAudit();
  const [wrong, inBulk] = await find({ path: 'prices' });
  await call('decideInBulk', { ids: [inBulk], decision: 'accepted' });
  await draw();
  await call('decide', { id: wrong, decision: 'wrong' });
  const before = await recordsOf(db);
  await expect(call('recallGroup', { group: 'plain' })).rejects.toThrow('has not failed');
  expect(await call('recallGroup', { group: 'table' })).toBe(2);
  expect(await find({ statuses: ['flagged'] })).toHaveLength(3);
  expect((await call('overview')).statuses).toMatchObject({ flagged: 3, wrong: 1, accepted: 0, clean: 40 });
  expect((await recordsOf(db)).slice(-3).map(({ status }) => status)).toEqual(Array(3).fill('flagged'));
  expect(await latest()).toMatchObject({ recalled: ['table'], outOfDate: [] });
  await call('undo');
  expect(await recordsOf(db)).toEqual(before);
});

test('a sample needs a finished audit, and goes out of date with the threshold, the files and the reader', async () => {
  const { docs, call, find, draw, latest, again, service } = await mixedAudit();
  service.session.db.run('UPDATE documents SET finished = 0 WHERE page_count = 3');
  await expect(draw()).rejects.toThrow('Finish reading first');
  await again();
  await draw();
  const stale = async () => (await latest()).outOfDate;
  renameSync(join(docs, 'letters.pdf'), join(docs, 'moved.pdf'));
  await again();
  expect(await stale()).toEqual([]);

  await call('decideInBulk', { ids: await find({ statuses: ['flagged'] }), decision: 'accepted' });
  expect(await stale()).toEqual(['pages']);
  await call('undo');
  await again({ threshold: 0.9 });
  expect(await stale()).toEqual(['threshold']);
  await put(docs, { 'new.pdf': pdfOf('A newcomer.') });
  await again({ threshold: 0.8 });
  expect(await stale()).toEqual(['files']);
  rmSync(join(docs, 'new.pdf'));
  await again();
  expect(await stale()).toEqual([]);
  await again({ ocr: 'auto' });
  expect(await stale()).toEqual(['reader']);
});

test('a check that passed is out of date while a rejected repair changes pages that nobody saw', async () => {
  const lines = Array.from(
    { length: 34 },
    (_, at) => `Room 77 holds the ${'very '.repeat(at % 6)}old box ${at + 100}.`,
  );
  const font = { file: dejaVu('DejaVuSerif'), claim: (character) => (character === '7' ? '3' : character) };
  const pdf = writePdf(
    lines.map((line) => linesPage([line])),
    { regular: font },
  );
  const { call, draw, decideAll, latest } = await mixedAudit({ 'rooms.pdf': pdf });
  await decideAll(await draw(), 'accepted');
  expect(await latest()).toMatchObject({ outcome: 'passed', pages: 34, sampled: 30, outOfDate: [] });
  const [{ example, glyph }] = (await call('glyphRepairs', { most: 1 })).repairs;
  await call('judgeRepairs', { id: example.id, glyphs: [glyph], verdict: 'rejected' });
  expect((await latest()).outOfDate).toEqual(['reader']);
  await call('undo');
  expect((await latest()).outOfDate).toEqual([]);
});

test('two people share a sample through a backup, and a merge keeps a sample that was replaced', async () => {
  const { db, at, call, draw, decideAll } = await mixedAudit();
  const sample = await draw();
  await call('backUp', { path: at('other') });
  await decideAll(sample.slice(0, 20), 'accepted');
  const other = await checker(at('other'));
  await other.decideAll(sample.slice(20), 'accepted');
  await other.decideAll([sample[0]], 'wrong');
  async function merged(name, ...sources) {
    await output('merge', ...sources, '--db', at(name));
    return JSON.parse(await output('status', '--db', at(name), '--json'));
  }
  const { spotCheck } = await merged('pooled', at('other'), db);
  expect(spotCheck).toMatchObject({ checked: 33, wrong: 1, outOfDate: [], goal: LOOSE_GOAL });

  await draw();
  for (const [name, sources] of Object.entries({ one: [db, at('pooled')], two: [at('pooled'), db] })) {
    expect(await merged(name, ...sources)).toMatchObject({
      spotCheck: { checked: 0 },
      earlierSpotChecks: [{ drawnAt: spotCheck.drawnAt, checked: 33, wrong: 1 }],
    });
  }
});

test('the sample of format 4 is kept among the earlier ones, with its decisions', async () => {
  const { db } = await workspace();
  copyFileSync(join(import.meta.dirname, 'formats', 'version-4.db'), db);
  new Sqlite(db).exec('INSERT INTO spot_check SELECT fingerprint FROM pages WHERE page > 1').close();
  expect(JSON.parse(await output('status', '--db', db, '--json'))).toMatchObject({
    spotCheck: null,
    earlierSpotChecks: [{ sampled: 4, checked: 2, wrong: 2, outcome: null }],
  });
});

import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { inShard } from '../../electron/audit/shard.ts';
import { audit } from '../../electron/library/index.ts';
import { backUp } from '../../electron/service/audits/backup.ts';
import { mergeAudits } from '../../electron/service/audits/merge-audits.ts';
import { withDatabase } from '../../electron/store/open-database.ts';
import { toPlainText } from '../../shared/plain-text.ts';
import { recordsOf, reviewer, typed } from '../support/audits.ts';
import { put, workspace } from '../support/folders.ts';
import { linesPage, writePdf } from '../support/make-pdf.ts';
import { payslip, payslipLines, payslips, whoIsIn } from '../support/payslips.ts';

const STAMP = 'Received 12 June 2026';
const edited = () => writePdf([linesPage(payslipLines(0).with(1, 'Payslip for the month of June 2026'))]);
const exportOf = async (db) => whoIsIn(await recordsOf(db));

/** The first page of the first file is excluded. `change` writes files, removes those that are null, and audits. */
async function excluded(files = { 'a.pdf': payslips([0]), 'b.pdf': payslips([1]) }) {
  const { docs, db, at } = await workspace(files);
  const again = (options) => audit(docs, { db, jobs: 1, ocr: 'never', ...options });
  await again();
  const app = await reviewer(db);
  const ids = await app.find();
  await app.call('decide', { id: ids[0], decision: 'excluded' });
  async function write(changes) {
    for (const [name, content] of Object.entries(changes)) {
      if (content) await put(docs, { [name]: content });
      else rmSync(join(docs, name));
    }
  }
  async function change(changes) {
    await write(changes);
    await again();
    return exportOf(db);
  }
  return { ...app, db, at, ids, again, write, change };
}

test.each(['0.pdf', 'z.pdf'])(
  'a page stays out as a stamped %s, and the one that takes its name goes',
  async (name) => {
    const { change } = await excluded();
    expect(await change({ [name]: payslips([0], STAMP), 'a.pdf': payslips([2]) })).toEqual({
      [`${name}#1`]: 'flagged',
      'a.pdf#1': 'Cooper',
      'b.pdf#1': 'Baker',
    });
  },
);

test('stamped files that swap names keep their own exclusion, correction and draft', async () => {
  const { change, call, find, correct, ids } = await excluded({ 'a.pdf': payslips([0, 2]), 'b.pdf': payslips([1, 3]) });
  await correct(ids[2], 'Corrected.');
  await call('saveDraft', { id: ids[1], blocks: typed('Of Cooper') });
  await call('saveDraft', { id: ids[3], blocks: typed('Of Draper') });
  const swapped = await change({ 'a.pdf': payslips([1, 3], STAMP), 'b.pdf': payslips([0, 2], STAMP) });
  expect(Object.values(swapped)).toEqual(['Baker', 'Draper', 'flagged', 'Cooper']);
  const pages = await Promise.all((await find()).map((id) => call('page', { id })));
  const work = pages.map(({ earlierReview, draft }) => earlierReview?.decision ?? toPlainText(draft));
  expect(work).toEqual(['corrected', 'Of Draper', 'excluded', 'Of Cooper']);
});

test('a page stays out when it comes back stamped, runs later and in a longer file', async () => {
  const { change } = await excluded();
  await change({ 'a.pdf': null });
  expect(Object.values(await change({ 'all.pdf': payslips([2, 0, 3], STAMP) }))).toEqual([
    'Cooper',
    'flagged',
    'Draper',
    'Baker',
  ]);
});

test('excluding a page withholds its stamped copy for as long as the exclusion holds', async () => {
  const { db, call, ids } = await excluded({ 'a.pdf': payslips([0]), 'b.pdf': payslips([0, 1], STAMP) });
  const shown = async () => Object.values(await exportOf(db));
  expect(await shown()).toEqual(['excluded', 'flagged', 'Baker']);
  await call('decide', { id: ids[0], decision: 'accepted' });
  expect(await shown()).toEqual(['Archer', 'Archer', 'Baker']);
  await call('undo');
  expect(await shown()).toEqual(['excluded', 'flagged', 'Baker']);
  await call('decide', { id: ids[1], decision: 'accepted' });
  expect(await shown()).toEqual(['excluded', 'Archer', 'Baker']);
});

test('excluding a page withholds its copies even if they are too many for any word to be rare', async () => {
  const copies = Array.from({ length: 25 }, (_, n) => payslip(0, `Copy ${n}`));
  const { db } = await excluded({ 'a.pdf': payslips([0]), 'b.pdf': writePdf([...copies, payslip(1)]) });
  expect(Object.values(await exportOf(db))).toEqual(['excluded', ...copies.map(() => 'flagged'), 'Baker']);
});

test('a page that is edited in place stays out beside its unchanged copy, and is followed from then on', async () => {
  const { change } = await excluded({ 'a.pdf': payslips([0]), 'copy.pdf': payslips([0]) });
  expect(await change({ 'a.pdf': edited() })).toEqual({ 'a.pdf#1': 'flagged', 'copy.pdf#1': 'excluded' });
  const stamped = writePdf([linesPage([...payslipLines(0).with(1, 'Payslip for the month of June 2026'), STAMP])]);
  expect(await change({ 'a.pdf': null, 'b.pdf': stamped })).toMatchObject({ 'b.pdf#1': 'flagged' });
});

test('an edited page stays out when its old version is kept under a new name, unlike one that only swaps names', async () => {
  const files = { 'a.pdf': await payslips([0]), 'b.pdf': await payslips([1]) };
  const { change } = await excluded(files);
  const swapped = { 'a.pdf#1': 'Baker', 'b.pdf#1': 'excluded' };
  expect(await change({ 'a.pdf': files['b.pdf'], 'b.pdf': files['a.pdf'] })).toEqual(swapped);
  expect(await change({ 'old.pdf': files['a.pdf'], 'b.pdf': edited() })).toMatchObject({ 'b.pdf#1': 'flagged' });
});

test('taking the page out of a stamped file withholds none of its neighbours', async () => {
  const { change } = await excluded({ 'a.pdf': payslips([0, 1, 2]) });
  expect(Object.values(await change({ 'a.pdf': payslips([1, 2], STAMP) }))).toEqual(['Baker', 'Cooper']);
});

test('a page without words stays out by its place, and takes no other such page along', async () => {
  const drawing = (width, stamp) => (page) => {
    page.raw(`72 600 m ${width} 700 l ${width} 500 l S`);
    if (stamp) page.text(stamp, 300, 400);
  };
  const { db, change } = await excluded({ 'a.pdf': writePdf([drawing(200), payslip(1)]) });
  await change({
    'a.pdf': writePdf([drawing(200, STAMP), payslip(1, STAMP)]),
    'b.pdf': writePdf([drawing(300, STAMP), drawing(400)]),
  });
  expect(await withDatabase(db, 'read', (store) => store.column('SELECT count(earlier_review) FROM pages'))).toEqual([
    1,
  ]);
  expect(await exportOf(db)).toMatchObject({ 'a.pdf#1': 'flagged', 'a.pdf#2': 'Baker', 'b.pdf#1': STAMP });
});

describe('a merge', () => {
  const elsewhere = ['c', 'd', 'e', 'f']
    .map((name) => `${name}.pdf`)
    .find((name) => inShard('1/2', name) !== inShard('1/2', 'a.pdf'));
  const CHANGES = () => ({ [elsewhere]: payslips([0], STAMP), 'a.pdf': payslips([2]), 'b.pdf': null });
  const NOW = { [`${elsewhere}#1`]: 'flagged', 'a.pdf#1': 'Cooper' };

  test.each([[['1/2', '2/2']], [['2/2', '1/2']]])(
    'of new shards %s follows the page, and drops deleted files',
    async (shards) => {
      const { db, at, again, write } = await excluded();
      await write(CHANGES());
      for (const shard of shards) await again({ db: at(shard[0]), shard });
      for (const _ of [1, 2]) {
        await mergeAudits(
          db,
          shards.map((shard) => at(shard[0])),
        );
        expect(await exportOf(db)).toEqual(NOW);
      }
    },
  );

  test('with an older backup gives the newer text and the older exclusion, in either order', async () => {
    const { db, at, again, write } = await excluded({
      'a.pdf': payslips([0]),
      'b.pdf': payslips([1]),
      'x.pdf': payslips([3]),
      'y.pdf': payslips([3]),
    });
    await withDatabase(db, 'peek', (store) => backUp(store, at('older')));
    await write({ ...CHANGES(), 'x.pdf': payslips([4]), 'y.pdf': '%PDF-1.7' });
    await again({ db: at('newer') });
    for (const order of [
      ['older', 'newer'],
      ['newer', 'older'],
    ]) {
      for (const _ of [1, 2]) {
        await mergeAudits(
          at(order.join()),
          order.map((name) => at(name)),
        );
        expect(await exportOf(at(order.join())), order.join()).toEqual({
          ...NOW,
          'x.pdf#1': 'Fisher',
          'y.pdf#1': 'Draper',
        });
      }
    }
  });

  test('keeps out a page that was edited in place, in either order', async () => {
    const { db, at, again, write } = await excluded();
    await write({ 'a.pdf': edited() });
    await again({ db: at('newer') });
    await mergeAudits(at('merged'), [at('newer'), db]);
    await mergeAudits(db, [at('newer')]);
    for (const one of [db, at('merged')])
      expect(await exportOf(one)).toEqual({ 'a.pdf#1': 'flagged', 'b.pdf#1': 'Baker' });
  });

  test('of an audit’s own older backup does not put in doubt a page that took an old name', async () => {
    const { db, at, change, call, find } = await excluded();
    await withDatabase(db, 'peek', (store) => backUp(store, at('older')));
    await change(CHANGES());
    await call('decide', { id: (await find({ statuses: ['flagged'] }))[0], decision: 'excluded' });
    await change({ [elsewhere]: null });
    await mergeAudits(db, [at('older')]);
    expect(await exportOf(db)).toEqual({ 'a.pdf#1': 'Cooper' });
  });

  test('drops no file that the later audit did not look for', async () => {
    const { at, again } = await excluded();
    await again({ db: at('a'), include: ['a*'] });
    await again({ db: at('b'), exclude: ['a*'] });
    for (const order of [
      ['a', 'b'],
      ['b', 'a'],
    ]) {
      await mergeAudits(
        at(order.join()),
        order.map((name) => at(name)),
      );
      expect(await exportOf(at(order.join()))).toEqual({ 'a.pdf#1': 'Archer', 'b.pdf#1': 'Baker' });
    }
  });
});

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { audit } from '../../electron/library/index.ts';
import { recordsOf, reviewer, statusesOf, textsOf, typed } from '../support/audits.ts';
import { pdfOf, workspace } from '../support/folders.ts';
import { linesPage, scanOf, writePdf } from '../support/make-pdf.ts';

async function reviewing(pdf, options = {}) {
  const { docs, db } = await workspace({ 'a.pdf': pdf });
  await audit(docs, { db, ...options });
  const session = await reviewer(db);
  return { docs, db, ...session, ids: await session.find() };
}

const fruit = () => reviewing(pdfOf('Red apples.', 'Café crème.', 'Green pears and red plums.'));

test('undoing any run of decisions goes back through every state', async () => {
  const { db, call, correct, ids } = await fruit();
  const [id, decision] = [fc.constantFrom(...ids), fc.constantFrom('accepted', 'excluded')];
  const step = fc.oneof(
    fc
      .record({ id, decision: fc.oneof(decision, fc.constant('wrong')), note: fc.lorem() })
      .map((input) => () => call('decide', input)),
    fc.record({ ids: fc.subarray(ids), decision }).map((input) => () => call('decideInBulk', input)),
    fc.tuple(id, fc.lorem()).map((input) => () => correct(...input)),
    id.map((one) => () => call('reopen', { id: one })),
  );
  const property = fc.asyncProperty(fc.array(step, { maxLength: 8 }), async (steps) => {
    const states = [];
    for (const take of steps) {
      const before = await recordsOf(db);
      if ((await take()) !== 0) states.push(before);
    }
    for (const state of states.toReversed()) {
      await call('undo');
      expect(await recordsOf(db)).toEqual(state);
    }
    expect(await call('undo')).toBeNull();
  });
  await fc.assert(property, { seed: 6, numRuns: 25 });
});

test('an undone correction comes back as a draft', async () => {
  const { call, correct, ids } = await fruit();
  await correct(ids[0], 'An hour of typing.');
  await call('undo');
  expect(await call('page', { id: ids[0] })).toMatchObject({ status: 'clean', draft: typed('An hour of typing.') });
});

test('a bulk decision passes over decided pages and drafts', async () => {
  const { db, call, correct, ids } = await fruit();
  await correct(ids[0], 'Mine.');
  await call('saveDraft', { id: ids[1], blocks: typed('Half done') });
  expect(await call('decideInBulk', { ids, decision: 'excluded' })).toBe(1);
  expect(await statusesOf(db)).toEqual(['corrected', 'clean', 'excluded']);
});

test('a new reading reopens a page accepted in bulk, but not one that a person saw', async () => {
  const scans = ['The first scanned sheet', 'The second scanned sheet'].map((line) =>
    scanOf(linesPage([line], { size: 16 })),
  );
  const { docs, db, call, ids } = await reviewing(writePdf(scans), { ocr: 'never' });
  await call('decide', { id: ids[0], decision: 'accepted' });
  await call('decideInBulk', { ids: [ids[1]], decision: 'accepted' });
  await audit(docs, { db, ocr: 'auto' });
  expect(await statusesOf(db)).toEqual(['accepted', 'repaired']);
  expect(Object.values(await textsOf(db))).toEqual(['', 'The second scanned sheet']);
});

test('taking back an exclusion brings back the correction under it', async () => {
  const { db, call, correct, ids } = await fruit();
  await correct(ids[0], 'Mine.');
  await call('decide', { id: ids[0], decision: 'excluded' });
  await call('reopen', { id: ids[0] });
  expect((await recordsOf(db))[0]).toMatchObject({ status: 'corrected', text: 'Mine.' });
});

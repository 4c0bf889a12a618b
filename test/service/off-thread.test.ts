import { expect, test } from 'vitest';
import { offThread } from '../../electron/service/queries/off-thread.ts';
import { overviewOf } from '../../electron/store/overview.ts';
import { audited } from '../export/exports.ts';
import { reviewer } from '../support/audits.ts';

test('a query on the thread sees the last decision, and one that fails stops no other', async () => {
  const { db, at } = await audited({ 'a.pdf': ['One.', 'Two.'] });
  const { service, call, find } = await reviewer(db);
  const [id, other] = await find();
  await call('decide', { id, decision: 'excluded' });
  const answers = await Promise.allSettled([
    offThread({ path: at('gone.db') }, 'overviewOf'),
    offThread(service.session.db, 'findPages', { statuses: ['excluded'] }, 'worst'),
    offThread(service.session.db, 'overviewOf'),
  ]);
  expect(answers).toMatchObject([
    { reason: { message: expect.stringContaining('no database') } },
    { value: [id] },
    { value: overviewOf(service.session.db) },
  ]);
  expect(await offThread(service.session.db, 'decideInBulk', [id, other], 'accepted')).toBe(1);
  expect(await call('undo')).toMatchObject({ label: 'Accept 1 page' });
});

import { renameSync } from 'node:fs';
import { expect, test } from 'vitest';
import { audit } from '../../electron/library/index.ts';
import { reviewer, statusesOf } from '../support/audits.ts';
import { inkcheck } from '../support/command.ts';
import { pdfOf, workspace } from '../support/folders.ts';

async function audited() {
  const place = await workspace({ 'a.pdf': pdfOf('One.', 'Two.') });
  const { database } = await audit(place.docs, { jobs: 1 });
  const app = await reviewer(database);
  await app.call('backUp', { path: place.at('backup') });
  await app.call('decide', { id: (await app.find())[0], decision: 'excluded' });
  const opened = async () => (await app.call('state')).audit?.database;
  return { ...place, ...app, database, opened };
}

test('a folder with a restored backup offers both audits, and the command takes the working one', async () => {
  const { docs, at, call, database, opened } = await audited();
  await call('openBackup', { path: at('backup') });
  await call('closeAudit');
  await call('openFolder', { path: docs });
  expect(await call('state')).toMatchObject({
    audit: null,
    choice: {
      audits: [
        { database, restored: false, reviews: 1, lastReviewAt: expect.any(String) },
        { restored: true, reviews: 0 },
      ],
    },
  });
  await call('chooseAudit', { database });
  expect(await opened()).toBe(database);
  await call('closeAudit');
  expect((await audit(docs)).database).toBe(database);
});

test('a folder that has moved and has a new name is recognised', async () => {
  const { docs, at, call, service, database, opened } = await audited();
  await call('closeAudit');
  renameSync(docs, at('archive'));
  await call('openFolder', { path: at('archive') });
  expect((await call('state')).choice.audits).toMatchObject([{ database, movedFrom: { path: docs } }]);
  await call('chooseAudit', { database });
  await service.session.idle();
  expect([await opened(), await statusesOf(database)]).toEqual([database, ['excluded', 'clean']]);

  await call('closeAudit');
  renameSync(at('archive'), at('attic'));
  expect((await inkcheck('audit', at('attic'), '--jobs=1')).stderr).toContain(`inkcheck locate "${at('attic')}"`);
  await call('openFolder', { path: at('attic') });
  await call('chooseAudit', { database: null });
  await service.session.idle();
  expect((await call('recentAudits')).map(({ reviews }) => reviews).sort()).toEqual([0, 0, 1]);
});

test('saving settings leaves a paused audit paused, and a failure of the system has no raw code', async () => {
  const { at, call } = await audited();
  await call('saveSettings', { settings: { ocr: 'never' } });
  await call('pauseAudit', { paused: true });
  await call('saveSettings', { settings: { jobs: 2 } });
  expect((await call('state')).audit.run).toMatchObject({ paused: true });
  await expect(call('addLanguage', { code: 'deu', file: at('missing') })).rejects.toThrow('it does not exist');
  await expect(call('backUp', { path: at('docs', 'a.pdf', 'inside') })).rejects.not.toThrow(/\bE[A-Z]{4,}/);
});

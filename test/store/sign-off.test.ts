import { hash } from 'node:crypto';
import { readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportTo, optionsOf } from '../export/exports.ts';
import { recordsOf } from '../support/audits.ts';
import { output } from '../support/command.ts';
import { pdfOf, put, workspace } from '../support/folders.ts';
import { checker, mixedAudit, mixedFiles } from '../support/mixed-folder.ts';

const statusOf = async (db) => JSON.parse(await output('status', '--db', db, '--json'));

async function signedAudit() {
  const audit = await mixedAudit({ ...mixedFiles(4), 'broken.pdf': 'No PDF.', 'notes.docx': 'Words.' });
  const sample = await audit.draw();
  await audit.decideAll(sample.slice(1), 'accepted');
  await audit.correct(sample[0], 'Typed in Zürich.');
  await audit.decideAll(await audit.find({ statuses: ['flagged'] }), 'excluded', 'Private.');
  await audit.call('sign', { name: 'Records officer' });
  return { ...audit, sample, changed: async () => (await audit.call('signOff')).changedSince };
}

test('a sign-off holds the hash of the exported text, and shows each later change until it is taken back', async () => {
  const { db, docs, call, correct, draw, again, sample, changed } = await signedAudit();
  const text = (await recordsOf(db)).map((record) => `${record.text}\f`).join('');
  expect((await again()).signOff).toMatchObject({
    name: 'Records officer',
    textSha256: hash('sha256', text),
    changedSince: [],
  });

  await correct(sample[0], 'Typed again.');
  expect(await changed()).toEqual(['decisions']);
  await call('undo');
  expect(await changed()).toEqual([]);
  await call('saveSettings', { settings: { threshold: 0.7 } });
  expect(await changed()).toEqual(['settings']);
  await put(docs, { 'new.pdf': pdfOf('A newcomer.') });
  await again({ threshold: 0.8 });
  expect(await changed()).toEqual(['files', 'readings']);
  await draw();
  rmSync(join(docs, 'new.pdf'));
  await again();
  expect(await changed()).toEqual(['spotCheck']);
  await call('sign', { name: 'Deputy' });
  expect(await call('signOff')).toMatchObject({ name: 'Deputy', changedSince: [] });
});

test('a signed report has the same bytes after a restore, a merge and a move of the folder', async () => {
  const { db, docs, at, call, service, again, changed } = await signedAudit();
  const reportOf = (path) =>
    exportTo(path, 'report', at('report.html')).then(() => readFileSync(at('report.html'), 'utf8'));
  const report = await reportOf(db);
  expect(report).toContain('Nothing had changed since');
  await call('backUp', { path: at('backup') });
  await output('merge', at('backup'), db, '--db', at('merged'));
  expect(await reportOf(at('merged'))).toBe(report);

  renameSync(join(docs, 'letters.pdf'), join(docs, 'renamed.pdf'));
  await again();
  expect(await changed()).toEqual(['files']);
  expect(await reportOf(db)).toContain('Changed since it was signed: the files.');
  renameSync(join(docs, 'renamed.pdf'), join(docs, 'letters.pdf'));

  renameSync(docs, at('elsewhere'));
  await call('openBackup', { path: at('backup') });
  await call('locate', { root: 'docs', path: at('elsewhere') });
  await service.session.idle();
  expect(await reportOf(service.session.db.path)).toBe(report);
});

test('a shard’s sign-off and spot check outlast a merge, and do not speak for the whole', async () => {
  const { docs, at } = await workspace(
    Object.fromEntries([...'abcdef'].map((name) => [`${name}.pdf`, pdfOf(`Sheet ${name}.`)])),
  );
  for (const shard of [1, 2])
    await output('audit', docs, '--db', at(`${shard}.db`), '--shard', `${shard}/2`, '--ocr', 'never');
  const { call, draw, decideAll } = await checker(at('1.db'));
  await decideAll(await draw(), 'accepted');
  await call('sign', { name: 'Records officer' });
  await exportTo(at('1.db'), 'report', at('report.html'));
  expect(readFileSync(at('report.html'), 'utf8')).toContain('1 shard of the folder is not merged.');
  await output('merge', at('2.db'), at('1.db'), '--db', at('all.db'));
  expect(await statusOf(at('all.db'))).toMatchObject({
    signOff: { name: 'Records officer', changedSince: ['files', 'readings'] },
    spotCheck: { outcome: 'passed', outOfDate: ['files'] },
  });
});

test('an unfinished audit is not signed, and an export goes out of date with a decision', async () => {
  const { at, call, find, service } = await mixedAudit(mixedFiles(1));
  await call('export', optionsOf('report', at('report.html')));
  expect(await call('lastExport')).toBeNull();
  await call('export', optionsOf('txt', at('out')));
  expect(await call('lastExport')).toMatchObject({ out: at('out'), files: 3, outOfDate: false });
  await call('decide', { id: (await find())[0], decision: 'excluded' });
  expect((await call('lastExport')).outOfDate).toBe(true);
  await expect(call('sign', { name: ' ' })).rejects.toThrow();
  service.session.db.run('UPDATE documents SET finished = 0');
  await expect(call('sign', { name: 'Too early' })).rejects.toThrow('Finish reading first');
});

import { chmodSync, existsSync, rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { AuditRun } from '../../electron/audit/audit-run.ts';
import { audit } from '../../electron/library/index.ts';
import { withDatabase } from '../../electron/store/open-database.ts';
import { failedFiles } from '../../electron/store/file-fates.ts';
import { recordsOf, textsOf } from '../support/audits.ts';
import { asOrdinaryUser, hasOrdinaryUser, output } from '../support/command.ts';
import { contentsOf, pdfOf, put, workspace } from '../support/folders.ts';

const unix = process.platform !== 'win32';
const causesOf = ({ failed }) => Object.fromEntries(failed.map(({ file, cause }) => [file, cause]));

test('takes names as people make them, and mirrors them in an export', async () => {
  const names = [
    'UPPER.PDF',
    'with spaces & signs (1) [a] 50%.pdf',
    '契約/Договор عقد.pdf',
    'de\u0301compose\u0301.pdf',
    `${'long folder name/'.repeat(20)}end.pdf`,
    '-dash.pdf',
  ];
  const files = Object.fromEntries(names.map((name, index) => [name, pdfOf(`File number ${index}.`)]));
  const { docs, db, at } = await workspace({ ...files, '._UPPER.PDF': 'junk', 'notes.txt': '', 'photo.JPG': '' });
  expect(await audit(docs, { db })).toMatchObject({ files: 6, failed: [], skipped: { txt: 1, jpg: 1 } });
  await output('export', '--format', 'txt', '--out', at('out'), '--db', db);
  expect(contentsOf(at('out'))).toMatchObject(
    Object.fromEntries(names.map((name, index) => [`${name}.txt`, `File number ${index}.\n`])),
  );
});

test('lists each bad file with its cause and goes on', async () => {
  const sound = await pdfOf('Sound.');
  const { docs, db } = await workspace({
    'empty.pdf': '',
    'page.pdf': '<html>Not found</html>',
    'cut.pdf': sound.subarray(0, 500),
    'huge.pdf': '',
    'sound.pdf': sound,
  });
  truncateSync(join(docs, 'huge.pdf'), 2.1e9);
  expect(causesOf(await audit(docs, { db }))).toEqual({
    'cut.pdf': expect.stringContaining('truncated'),
    'empty.pdf': expect.stringContaining('empty'),
    'huge.pdf': expect.stringContaining('limit of 2 GB'),
    'page.pdf': expect.stringContaining('not a PDF'),
  });
  expect(await textsOf(db)).toEqual({ 'sound.pdf#1': 'Sound.' });
  expect(await output('export', '--format', 'jsonl', '--out', `${db}.jsonl`, '--db', db)).toContain('cut.pdf is trunc');
});

test.runIf(unix)('follows links once, and names a broken one', async () => {
  const { docs, db, at } = await workspace({ 'inner/a.pdf': pdfOf('Inside.') });
  await put(at('outside'), { 'b.pdf': pdfOf('Outside.') });
  symlinkSync(docs, join(docs, 'inner', 'loop'));
  symlinkSync(at('outside'), join(docs, 'linked'));
  symlinkSync(at('outside'), at('outside', 'self'));
  symlinkSync(at('nowhere'), join(docs, 'broken.pdf'));
  expect(Object.keys(causesOf(await audit(docs, { db })))).toEqual(['broken.pdf']);
  expect(Object.keys(await textsOf(db))).toEqual(['inner/a.pdf#1', 'linked/b.pdf#1']);
});

test.runIf(hasOrdinaryUser)(
  'an unreadable subfolder is named and keeps its pages, and a read-only place for the database is refused',
  async () => {
    const { docs, db, at } = await workspace({ 'shut/a.pdf': pdfOf('Shut.'), 'b.pdf': pdfOf('Open.') });
    await audit(docs, { db });
    await put(at('fixed'), { note: '' });
    chmodSync(join(docs, 'shut'), 0o000);
    chmodSync(at('fixed'), 0o555);
    const listed = await asOrdinaryUser('audit', docs, '--db', db, '--json');
    const refused = await asOrdinaryUser('audit', docs, '--db', at('fixed', 'audit.db'));
    for (const folder of [join(docs, 'shut'), at('fixed')]) chmodSync(folder, 0o755);
    expect(causesOf(JSON.parse(listed.stdout))).toEqual({ 'shut/': expect.stringContaining('permission denied') });
    expect(Object.values(await textsOf(db))).toEqual(['Open.', 'Shut.']);
    expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('read-only') });
    expect(existsSync(at('fixed', 'audit.db'))).toBe(false);
  },
);

test('a file that vanishes or changes during the run is named, and the next run reads the new one', async () => {
  const { docs, db } = await workspace({ 'a.pdf': pdfOf('Goes.'), 'b.pdf': pdfOf('Old.'), 'c.pdf': pdfOf('Stays.') });
  const replacement = await pdfOf('New.');
  await withDatabase(db, 'create', async (store) => {
    const run = new AuditRun(store, { paths: [docs] });
    while (run.progress().stage === 'listing') await new Promise(setImmediate);
    run.setPaused(true);
    rmSync(join(docs, 'a.pdf'));
    writeFileSync(join(docs, 'b.pdf'), replacement);
    run.setPaused(false);
    await run.done;
    expect(causesOf({ failed: failedFiles(store) })).toEqual({
      'a.pdf': expect.stringContaining('moved or deleted'),
      'b.pdf': expect.stringContaining('has changed'),
    });
  });
  expect((await audit(docs, { db })).failed).toEqual([]);
  expect(Object.values(await textsOf(db))).toEqual(['New.', 'Stays.']);
});

test('keeps apart two folders with the same name and the same file names', async () => {
  const { db, at } = await workspace();
  const folders = [at('north', 'files'), at('south', 'files')];
  await put(folders[0], { 'a.pdf': pdfOf('North.') });
  await put(folders[1], { 'a.pdf': pdfOf('South.') });
  await audit(folders, { db });
  const [north, south] = await recordsOf(db);
  expect(north.root).not.toBe(south.root);
  await output('export', '--format', 'txt', '--out', at('out'), '--db', db);
  expect(contentsOf(at('out'))).toMatchObject({
    [`${north.root}/a.pdf.txt`]: `${north.text}\n`,
    [`${south.root}/a.pdf.txt`]: `${south.text}\n`,
  });
});

test.each([
  [{ include: ['2024/**'] }, ['2024/a.pdf', '2024/drafts/b.pdf']],
  [{ exclude: ['drafts'] }, ['2024/a.pdf', 'c.PDF']],
  [{ include: ['*.pdf'], exclude: ['a.*'] }, ['2024/drafts/b.pdf', 'c.PDF']],
])('%j chooses %j', async (options, chosen) => {
  const { docs, db } = await workspace({ '2024/a.pdf': '', '2024/drafts/b.pdf': '', 'c.PDF': '' });
  expect(Object.keys(causesOf(await audit(docs, { db, ...options })))).toEqual(chosen);
});

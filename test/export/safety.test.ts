import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withStaging } from '../../electron/export/staging.ts';
import { MANIFEST_NAME } from '../../electron/system/export-manifest.ts';
import { reviewer, typed } from '../support/audits.ts';
import { inkcheck, output } from '../support/command.ts';
import { contentsOf, put } from '../support/folders.ts';
import { audited, exportTo, optionsOf, visible } from './exports.ts';

test('no export lands on a source, a database or a backup', async () => {
  const { docs, db, at } = await audited({ 'a.pdf': 'One.' });
  await output('backup', at('backup.txt'), '--db', db);
  const snapshot = () => [contentsOf(docs, 'base64'), readFileSync(at('backup.txt'), 'base64')];
  const before = snapshot();
  for (const [format, out, more, cause] of [
    ['pdf', docs, {}, 'holds audited files'],
    ['jsonl', join(docs, 'a.pdf'), {}, 'is a document'],
    ['report', db, {}, 'database'],
    ['jsonl', at('backup.txt'), {}, 'backup'],
    ['chunks', at('backup.txt-wal'), {}, 'backup'],
    ['chunks', at('delta.jsonl'), { saveState: at('backup.txt') }, 'backup'],
    ['jsonl', at(MANIFEST_NAME), {}, 'Inkcheck uses'],
  ]) {
    await expect(exportTo(db, format, out, more)).rejects.toThrow(cause);
  }
  expect(snapshot()).toEqual(before);
});

test('an audit of which no file could be read leaves the earlier export', async () => {
  const { docs, db, at, again } = await audited({ 'a.pdf': 'One.' });
  await exportTo(db, 'jsonl', at('pages.jsonl'));
  await put(docs, { 'a.pdf': '' });
  await again(at('new.db'));
  await expect(exportTo(at('new.db'), 'jsonl', at('pages.jsonl'))).rejects.toThrow(/Nothing could be.*a\.pdf/);
  expect(readFileSync(at('pages.jsonl'), 'utf8')).toContain('One.');
});

test.each(['txt', 'pdf', 'jsonl'])(
  'a %s export reports progress, and when cancelled leaves nothing',
  async (format) => {
    const { db, out } = await audited({ 'a.pdf': 'One.', 'b.pdf': 'Two.' });
    const cancel = new AbortController();
    const onProgress = ({ filesDone, files, at }) =>
      filesDone === 1 && files === 2 && at.file === 'b.pdf' && cancel.abort();
    const target = format === 'jsonl' ? join(out, 'pages.jsonl') : out;
    await expect(exportTo(db, format, target, {}, { signal: cancel.signal, onProgress })).rejects.toMatchObject({
      name: 'AbortError',
    });
    expect(readdirSync(out)).toEqual([]);
  },
);

test('what a killed export left goes with the next one, and a running one is left alone', async () => {
  const { db, out } = await audited({ 'a.pdf': 'One.' });
  const script = `import { withStaging } from ${JSON.stringify(import.meta.resolve('../../electron/export/staging.ts'))};
    await withStaging(process.argv[1], 'pages.jsonl', {}, () => new Promise(() => setInterval(() => console.log('in'), 50)));`;
  const child = spawn(process.execPath, ['--input-type=module', '-e', script, out]);
  await once(child.stdout, 'data');
  await put(out, { '.inkcheck-staging-txt-4242/0': 'left by a killed export' });
  await exportTo(db, 'txt', out);
  expect(readdirSync(out).filter((name) => name.includes('staging'))).toHaveLength(1);
  await (child.kill('SIGKILL'), once(child, 'exit'));
  await exportTo(db, 'txt', out);
  expect(readdirSync(out)).toEqual([MANIFEST_NAME, 'a.pdf.txt']);
});

test('the app asks before it replaces a file that it did not write, or that has changed since', async () => {
  const { db, at } = await audited({ 'a.pdf': 'One.' });
  const { call } = await reviewer(db);
  const options = optionsOf('jsonl', at('notes.txt'));
  writeFileSync(options.out, 'mine');
  expect(await call('export', options)).toEqual({ inTheWay: options.out });
  expect(readFileSync(options.out, 'utf8')).toBe('mine');
  expect(await call('export', { ...options, replace: true })).toMatchObject({ pages: 1 });
  expect(await call('export', options)).toMatchObject({ pages: 1 });
  writeFileSync(options.out, 'mine again');
  expect(await call('export', options)).toEqual({ inTheWay: options.out });
});

test('the app answers while an export is under way, and a cancel ends it', async () => {
  const { db, out } = await audited({ 'a.pdf': 'One.' });
  const { call } = await reviewer(db);
  const options = optionsOf('txt', out);
  await withStaging(out, MANIFEST_NAME, {}, async () => {
    const exporting = call('export', { ...options, job: 'first' }).catch(({ message }) => message);
    await expect.poll(() => call('exportProgress', options), { timeout: 60_000 }).toMatchObject({ stage: 'waiting' });
    await call('cancel', { job: 'first' });
    expect(await exporting).toBe('Cancelled.');
  });
  expect(await call('exportProgress', options)).toBeNull();
  expect(readdirSync(out)).toEqual([]);
});

test('the command counts drafts, which do not go out', async () => {
  const { db, out } = await audited({ 'a.pdf': 'One.' });
  const { call, find } = await reviewer(db);
  await call('saveDraft', { id: (await find())[0], blocks: typed('Half done') });
  expect((await inkcheck('export', '--db', db, '--format', 'txt', '--out', out)).stderr).toContain(
    '1 page has a draft',
  );
  expect(visible(out)).toEqual({ 'a.pdf.txt': 'One.\n' });
});

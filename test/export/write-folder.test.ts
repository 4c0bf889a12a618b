import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { audit } from '../../electron/library/index.ts';
import { MANIFEST_NAME, readManifest } from '../../electron/system/export-manifest.ts';
import { inkcheck, output } from '../support/command.ts';
import { contentsOf, pdfOf, put, workspace } from '../support/folders.ts';
import { audited, exportTo, visible } from './exports.ts';

vi.mock('node:fs/promises', { spy: true });
afterEach(() => vi.mocked(rename).mockReset());

/** As on Windows, while another program has the file open. */
function holdOpen(name, times = Infinity) {
  vi.mocked(rename).mockImplementation(async (from, to) => {
    if (to.endsWith(name) && times-- > 0) throw Object.assign(new Error('in use'), { code: 'EBUSY' });
    renameSync(from, to);
  });
}

test('a second export replaces or removes only its own unmodified files, and counts them', async () => {
  const names = ['changed', 'deleted', 'edited', 'edited and deleted'];
  const { docs, db, out, again } = await audited(Object.fromEntries(names.map((name) => [`${name}.pdf`, name])));
  await exportTo(db, 'txt', out);
  await put(out, { 'edited.pdf.txt': 'mine', 'edited and deleted.pdf.txt': 'mine', 'notes.txt': 'mine' });
  await put(docs, { 'changed.pdf': pdfOf('new') });
  for (const name of ['deleted.pdf', 'edited and deleted.pdf']) rmSync(join(docs, name));
  await again();
  expect(await output('export', '--db', db, '--format', 'txt', '--out', out)).toMatch(
    /1 page of 1 file[^]*Wrote 1 file, kept 0 earlier copies and removed 1\.[^]*Left as they are[^]*edited\.pdf\.txt/,
  );
  expect(visible(out)).toEqual({
    'changed.pdf.txt': 'new\n',
    'edited.pdf.txt': 'mine',
    'edited and deleted.pdf.txt': 'mine',
    'notes.txt': 'mine',
  });
});

test('a source that cannot be copied keeps its earlier copy, and with none to copy the export fails', async () => {
  const { docs, db, out, at } = await audited({ 'a.pdf': 'One.', 'b.pdf': 'Two.' });
  await exportTo(db, 'pdf', out);
  const before = visible(out, 'base64');
  rmSync(join(docs, 'b.pdf'));
  expect(await exportTo(db, 'pdf', out)).toMatchObject({
    files: 1,
    pages: 1,
    failed: [{ file: 'b.pdf' }],
    folder: { written: 1, removed: 0, earlier: ['b.pdf'] },
  });
  expect((await readManifest(out)).get('pdf').get('b.pdf').origin.outOfDate).toBe(true);
  renameSync(docs, at('away'));
  expect(await inkcheck('export', '--db', db, '--format', 'pdf', '--out', out)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Nothing could be exported.*a\.pdf/),
  });
  expect(visible(out, 'base64')).toEqual(before);
});

test('a renamed source keeps the copy under its old name until the new one is written', async () => {
  const { docs, db, out, again, at } = await audited({ 'a.pdf': 'One.', 'b.pdf': 'Two.' });
  await exportTo(db, 'pdf', out);
  renameSync(join(docs, 'b.pdf'), join(docs, 'c.pdf'));
  await again();
  renameSync(join(docs, 'c.pdf'), at('away.pdf'));
  await exportTo(db, 'pdf', out);
  expect(Object.keys(visible(out))).toEqual(['a.pdf', 'b.pdf']);
  renameSync(at('away.pdf'), join(docs, 'c.pdf'));
  await exportTo(db, 'pdf', out);
  expect(Object.keys(visible(out))).toEqual(['a.pdf', 'c.pdf']);
});

test('the files of another audited folder stay, and a clash of names is refused', async () => {
  const first = await audited({ 'a.pdf': 'One.' });
  const second = await audited({ 'b.pdf': 'Two.' });
  const { out } = first;
  await exportTo(first.db, 'txt', out);
  await exportTo(second.db, 'txt', out);
  await exportTo(first.db, 'txt', out);
  await exportTo(first.db, 'csv', out);
  const before = contentsOf(out);
  expect(before).toMatchObject({ 'a.pdf.txt': 'One.\n', 'b.pdf.txt': 'Two.\n' });
  await put(second.docs, { 'a.pdf': pdfOf('Another.'), 'b.pdf': pdfOf('Changed.') });
  await second.again();
  await expect(exportTo(second.db, 'txt', out)).rejects.toThrow(`a.pdf.txt from an audit of ${first.docs}`);
  await expect(exportTo(second.db, 'csv', out)).rejects.toThrow('pages.csv');
  expect(contentsOf(out)).toEqual(before);
});

test('a new database for the same folder replaces the earlier output, except that of a file it cannot read', async () => {
  const { docs, db, out, at, again } = await audited({ 'a.pdf': 'One.', 'b.pdf': 'Two.', 'c.pdf': 'Three.' });
  await exportTo(db, 'txt', out);
  rmSync(join(docs, 'b.pdf'));
  await put(docs, { 'a.pdf': pdfOf('New.'), 'c.pdf': readFileSync(join(docs, 'c.pdf')).subarray(0, 200) });
  await again(at('new.db'));
  expect((await exportTo(at('new.db'), 'txt', out)).folder).toEqual({ written: 1, removed: 1, earlier: ['c.pdf.txt'] });
  expect(visible(out)).toEqual({ 'a.pdf.txt': 'New.\n', 'c.pdf.txt': 'Three.\n' });
});

test('an audit still owns its output after its folder has moved', async () => {
  const { docs, db, out, at } = await audited({ 'a.pdf': 'One.', 'b.pdf': 'Two.' });
  await exportTo(db, 'txt', out);
  renameSync(docs, at('moved'));
  await output('locate', at('moved'), '--db', db);
  rmSync(at('moved', 'b.pdf'));
  await audit(at('moved'), { db });
  expect((await exportTo(db, 'txt', out)).folder).toEqual({ written: 1, removed: 1, earlier: [] });
});

test('the shards of one folder export side by side', async () => {
  const names = ['a.pdf', 'b.pdf', 'c.pdf', 'd.pdf', 'e.pdf'];
  const { docs, at } = await workspace(Object.fromEntries(names.map((name) => [name, pdfOf('Same.')])));
  const out = at('out');
  for (const share of [1, 2]) {
    await output('audit', docs, '--db', at(`${share}.db`), '--shard', `${share}/2`, '--jobs', 1);
    expect((await exportTo(at(`${share}.db`), 'txt', out)).files).toBeGreaterThan(0);
  }
  expect(Object.keys(visible(out))).toEqual(names.map((name) => `${name}.txt`));
});

test('exports into one folder at once take turns, and the manifest holds them all', async () => {
  const { db, out } = await audited({ 'a.pdf': 'One.', 'b.pdf': 'Two.' });
  let holding;
  const held = new Promise((resolve) => (holding = resolve));
  let waiting;
  const waited = new Promise((resolve) => (waiting = resolve));
  const first = exportTo(db, 'txt', out, {}, { beforePlacing: () => (holding(), waited) });
  await held;
  const onProgress = ({ stage }) => stage === 'waiting' && waiting();
  const others = ['md', 'txt'].map((format) => output('export', '--db', db, '--format', format, '--out', out));
  await Promise.all([first, exportTo(db, 'csv', out, {}, { onProgress }), ...others]);
  const listed = [...(await readManifest(out)).values()].flatMap((entries) => [...entries.keys()]);
  expect(listed.sort()).toEqual(['a.pdf.md', 'a.pdf.txt', 'b.pdf.md', 'b.pdf.txt', 'pages.csv']);
  expect(readdirSync(out)).toEqual([MANIFEST_NAME, ...listed]);
});

test('a rename is retried, and a file that stays in use is replaced by a later export', async () => {
  const { docs, db, out, again } = await audited({ 'a.pdf': 'One.', 'b.pdf': 'Two.' });
  holdOpen('a.pdf.txt', 2);
  expect((await exportTo(db, 'txt', out)).failed).toEqual([]);
  await put(docs, { 'a.pdf': pdfOf('New.') });
  await again();
  holdOpen('a.pdf.txt');
  expect(await exportTo(db, 'txt', out)).toMatchObject({
    files: 1,
    failed: [{ file: 'a.pdf.txt', cause: expect.stringContaining('another program') }],
    folder: { earlier: ['a.pdf.txt'] },
  });
  expect(visible(out)['a.pdf.txt']).toBe('One.\n');
  vi.mocked(rename).mockReset();
  await exportTo(db, 'txt', out);
  expect(visible(out)['a.pdf.txt']).toBe('New.\n');
});

test('names that are too long for their suffix are shortened, and stay apart', async () => {
  const [first, second] = ['1', '2'].map((end) => `${'é'.repeat(100)}${'x'.repeat(50)}${end}.pdf`);
  const { db, out } = await audited({ [first]: 'One.', [second]: 'Two.' });
  await exportTo(db, 'txt', out);
  expect((await exportTo(db, 'txt', out)).folder).toEqual({ written: 2, removed: 0, earlier: [] });
  expect(Object.values(visible(out)).sort()).toEqual(['One.\n', 'Two.\n']);
  for (const name of Object.keys(visible(out))) expect(name).toMatch(/^é+x+.*\.pdf\.txt$/);
});

test('in a subfolder of the audited one, an audit skips only what the export wrote', async () => {
  const { docs, db, again } = await audited({ 'a.pdf': 'One.', 'b.pdf': 'Two.', 'c.pdf': 'Three.' });
  const out = join(docs, 'clean');
  mkdirSync(out);
  cpSync(join(docs, 'c.pdf'), join(out, 'c.pdf'));
  await exportTo(db, 'pdf', out);
  await put(out, { 'later.pdf': pdfOf('Later.'), 'b.pdf': pdfOf('Saved over.') });
  rmSync(join(docs, 'c.pdf'));
  expect((await again()).files).toBe(5);
  await exportTo(db, 'pdf', out);
  expect(readdirSync(out).slice(1)).toEqual(['a.pdf', 'b.pdf', 'c.pdf', 'clean', 'later.pdf']);
  expect((await audit(docs, { db })).files).toBe(5);
});

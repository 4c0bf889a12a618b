import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeFolder } from '../../electron/export/write-folder.ts';
import { audit } from '../../electron/library/index.ts';
import { inkcheck, output } from '../support/command.ts';
import { contentsOf, pdfOf, put, scratch, workspace } from '../support/folders.ts';

const visible = (folder) => Object.fromEntries(Object.entries(contentsOf(folder)).filter(([name]) => name[0] !== '.'));

test('a second export replaces or removes only its own unmodified files', async () => {
  const names = ['changed', 'deleted', 'edited', 'edited and deleted'];
  const { docs, db, at } = await workspace(Object.fromEntries(names.map((name) => [`${name}.pdf`, pdfOf(name)])));
  const exportAll = async () => {
    await audit(docs, { db });
    return output('export', '--db', db, '--format', 'txt', '--out', at('out'));
  };
  await exportAll();
  await put(at('out'), { 'edited.pdf.txt': 'mine', 'edited and deleted.pdf.txt': 'mine', 'notes.txt': 'mine' });
  await put(docs, { 'changed.pdf': pdfOf('new') });
  for (const name of ['deleted.pdf', 'edited and deleted.pdf']) rmSync(join(docs, name));
  expect(await exportAll()).toMatch(/Left as they are[^]*edited\.pdf\.txt/);
  expect(visible(at('out'))).toEqual({
    'changed.pdf.txt': 'new\n',
    'edited.pdf.txt': 'mine',
    'edited and deleted.pdf.txt': 'mine',
    'notes.txt': 'mine',
  });
});

test('an export that fails half way leaves the folder as it was', async () => {
  const folder = scratch();
  await writeFolder(folder, 'txt', [{ path: 'a.txt', content: ['old'] }]);
  const before = contentsOf(folder);
  function* failing() {
    yield { path: 'a.txt', content: ['new'] };
    throw new Error('no room');
  }
  await expect(writeFolder(folder, 'txt', failing())).rejects.toThrow('no room');
  expect(contentsOf(folder)).toEqual(before);
});

test('an audit skips an export inside its folder, and no export lands on a source', async () => {
  const { docs, db } = await workspace({ 'a.pdf': pdfOf('One.') });
  await audit(docs, { db });
  await output('export', '--db', db, '--format', 'pdf', '--out', join(docs, 'clean'));
  expect((await audit(docs, { db })).files).toBe(1);
  const before = contentsOf(docs, 'base64');
  for (const [format, out] of [
    ['pdf', docs],
    ['jsonl', join(docs, 'a.pdf')],
    ['report', db],
  ]) {
    expect((await inkcheck('export', '--db', db, '--format', format, '--out', out)).code).toBe(1);
  }
  expect(contentsOf(docs, 'base64')).toEqual(before);
});

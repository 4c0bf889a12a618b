import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { audit } from '../../electron/library/index.ts';
import { MANIFEST_NAME } from '../../electron/system/export-manifest.ts';
import { documents } from '../store/formats/documents.ts';
import { jsonLines, output } from '../support/command.ts';
import { pdfOf, put, workspace } from '../support/folders.ts';
import { audited, exportTo, visible } from './exports.ts';

const fixture = (name) => join(import.meta.dirname, 'format-1', name);

/** After a `txt` and an `md` export. */
async function exportWithHashesOnly(out) {
  const texts = Object.entries({ a: 'One.\n', b: 'Two.\n', c: 'Three.\n' });
  await put(
    out,
    Object.fromEntries(texts.flatMap(([name, text]) => ['txt', 'md'].map((type) => [`${name}.pdf.${type}`, text]))),
  );
  cpSync(fixture('hashes-only.manifest'), join(out, MANIFEST_NAME));
  return visible(out);
}

/** The audit that the other fixtures were exported from. Since then its folder has moved, and lost a file. */
async function movedAudit() {
  const place = await workspace(documents());
  cpSync(join(import.meta.dirname, '../store/formats/version-3.db'), place.db);
  await output('locate', place.docs, '--db', place.db);
  rmSync(join(place.docs, 'picture.pdf'));
  await audit(place.docs, { db: place.db, jobs: 1, ocr: 'never' });
  return place;
}

test('a manifest without sources serves the same folder, one format at a time', async () => {
  const { db, out } = await audited({ 'a.pdf': 'One.', 'b.pdf': 'Changed.' });
  await exportWithHashesOnly(out);
  expect((await exportTo(db, 'txt', out)).folder).toEqual({ written: 2, removed: 1, earlier: [] });
  expect(visible(out)).toMatchObject({ 'b.pdf.txt': 'Changed.\n', 'b.pdf.md': 'Two.\n', 'c.pdf.md': 'Three.\n' });
  await exportTo(db, 'md', out);
  expect(Object.keys(visible(out))).toEqual(['a.pdf.md', 'a.pdf.txt', 'b.pdf.md', 'b.pdf.txt']);
});

test('a manifest without sources protects its files from an audit of other documents', async () => {
  const { docs, db, out, again } = await audited({ 'x.pdf': 'Other.' });
  const before = await exportWithHashesOnly(out);
  await exportTo(db, 'txt', out);
  await put(docs, { 'a.pdf': pdfOf('Another.') });
  await again();
  await expect(exportTo(db, 'txt', out)).rejects.toThrow('a.pdf.txt');
  expect(visible(out)).toEqual({ ...before, 'x.pdf.txt': 'Other.\n' });
});

test('a manifest with sources still belongs to its audit, and is stored in the current format', async () => {
  const { db, at } = await movedAudit();
  await put(at('out'), { 'picture.pdf.txt': 'Beside a picture.\n', 'notes/ruled.pdf.txt': 'Asked of a model.\n' });
  cpSync(fixture('with-sources.manifest'), at(`out/${MANIFEST_NAME}`));
  expect(await exportTo(db, 'txt', at('out'))).toMatchObject({ kept: [], folder: { written: 3, removed: 1 } });
  expect(JSON.parse(readFileSync(at(`out/${MANIFEST_NAME}`), 'utf8')).version).toBe(2);
});

test('a delta state still yields the deletes, and is stored in the current format', async () => {
  const { db, at } = await movedAudit();
  cpSync(fixture('delta.state'), at('state'));
  const delta = { since: at('state'), saveState: at('state') };
  await exportTo(db, 'jsonl', at('delta'), delta);
  const deletes = jsonLines(readFileSync(at('delta'), 'utf8')).filter(({ op }) => op === 'delete');
  expect(deletes).toMatchObject([{ file: 'picture.pdf', page: 1 }]);
  expect(jsonLines(readFileSync(at('state'), 'utf8'))[0].version).toBe(2);
  expect(await exportTo(db, 'jsonl', at('delta'), delta)).toMatchObject({ delta: { upserts: 0, deletes: 0 } });
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { audit } from '../../electron/library/index.ts';
import { listContents, openHolder } from '../../electron/reading/index.ts';
import { reviewer } from '../support/audits.ts';
import { jsonLines, output } from '../support/command.ts';
import { mailOf, pdfWith, zipOf } from '../support/containers.ts';
import { pdfOf, put, workspace } from '../support/folders.ts';
import { writePdf } from '../support/make-pdf.ts';
import { exportTo, visible } from './exports.ts';

async function audited(files, options) {
  const place = await workspace(files);
  const again = (more) => audit(place.docs, { db: place.db, jobs: 1, ocr: 'never', ...more });
  await again(options);
  return { ...place, again, out: place.at('out') };
}

const attachedTo = async (path) =>
  (await listContents(await openHolder(path, 'a.pdf', []), 0)).members.map(({ name }) => name);

test('folder exports name inner files under their holder, and a copy has the inner file’s bytes', async () => {
  const pdf = await pdfOf('Escaped?');
  const { db, at } = await audited({ 'box.zip': zipOf({ '../../up.pdf': pdf, 'UP.pdf': pdfOf('Another.') }) });
  await exportTo(db, 'txt', at('txt'));
  expect(visible(at('txt'))).toEqual({ 'box.zip!/up.pdf.txt': 'Escaped?\n', 'box.zip!/UP (2).pdf.txt': 'Another.\n' });
  await exportTo(db, 'pdf', at('pdf'));
  expect(readFileSync(at('pdf', 'box.zip!', 'up.pdf'))).toEqual(Buffer.from(pdf));
});

test('a delta follows the files in a ZIP, and nothing is removed for one that cannot be opened', async () => {
  const kept = await pdfOf('Kept.');
  const { db, docs, at, out, again } = await audited({
    'box.zip': zipOf({ 'a.pdf': kept, 'b.pdf': pdfOf('Gone.') }),
    'loose.pdf': pdfOf('Loose.'),
  });
  const delta = async (from = db) => {
    await exportTo(from, 'jsonl', at('delta'), { since: at('state'), saveState: at('state') });
    return jsonLines(readFileSync(at('delta'), 'utf8')).map(({ op, file }) => `${op} ${file}`);
  };
  await delta();
  await put(docs, { 'box.zip': zipOf({ 'a.pdf': kept, 'c.pdf': pdfOf('New.') }) });
  await again();
  expect((await delta()).sort()).toEqual(['delete box.zip!/b.pdf', 'upsert box.zip!/c.pdf']);

  await exportTo(db, 'txt', out);
  await put(docs, { 'box.zip': 'PK, and no more' });
  expect((await exportTo(db, 'pdf', at('pdf'))).failed).toHaveLength(2);
  await again({ db: at('fresh.db') });
  await exportTo(at('fresh.db'), 'txt', out);
  expect(Object.keys(visible(out))).toContain('box.zip!/c.pdf.txt');
  expect(await delta(at('fresh.db'))).toEqual([]);
});

test('a copy of a PDF loses its attachments if they hold anything that stays out', async () => {
  const hidden = writePdf([
    (page) => {
      page.text('What shows.', 72, 100);
      page.text('Quimby is to go.', 72, 200);
      page.raw('1 g 0 500 600 150 re f');
    },
  ]);
  const files = {
    'excluded.pdf': pdfWith('First memo.', { 'deep.zip': zipOf({ 'a.pdf': pdfOf('Public.', 'Private.') }) }),
    'hidden.pdf': pdfWith('Second memo.', [['b.pdf', hidden, { pinned: true }]]),
    'pattern.pdf': pdfWith('Third memo.', { 'secret.pdf': pdfOf('Left out by a pattern.') }),
    'whole.pdf': pdfWith('Fourth memo.', { 'c.pdf': pdfOf('All of it.'), 'data.xml': '<a/>' }),
  };
  const { db, docs, at, out } = await audited(files, { exclude: ['secret.pdf'] });
  await exportTo(db, 'pdf', at('earlier'));
  const { call, find } = await reviewer(db);
  await call('decide', { id: (await find({ search: 'private' }))[0], decision: 'excluded' });
  const { stripped } = await exportTo(db, 'pdf', out);
  expect(stripped.map(({ file, cause }) => `${file} ${cause}`)).toEqual(
    ['excluded', 'hidden', 'pattern'].map((name) => `${name}.pdf lost its attachments.`),
  );
  expect(await Promise.all(Object.keys(files).map((name) => attachedTo(at('out', name))))).toEqual([
    [],
    [],
    [],
    ['c.pdf', 'data.xml'],
  ]);
  expect(readFileSync(at('out', 'excluded.pdf')).length).toBeLessThan((await files['excluded.pdf']).length / 2);

  await put(docs, { 'excluded.pdf': 'Half copied.' });
  expect((await exportTo(db, 'pdf', at('earlier'))).withdrawn).toContain('excluded.pdf');
});

test('every skipped file and container is named in the status, the sheet and the report', async () => {
  const notes = Array.from({ length: 1001 }, (_, index) => `notes/${index}.txt`);
  const { db, at, out } = await audited({
    ...Object.fromEntries(notes.map((name) => [name, ''])),
    'a.eml': mailOf({ 'a.pdf': pdfOf('One.'), '<b>costs.xlsx': 'x' }),
  });
  const skipped = ['a.eml!/_b_costs.xlsx', ...notes.sort()];
  const { filesOfNote } = JSON.parse(await output('status', '--db', db, '--json'));
  expect(filesOfNote).toEqual([
    { root: 'docs', file: 'a.eml', fate: 'opened', cause: 'holds 2 files. The message’s own text is not read.' },
    ...skipped.map((file) => ({ root: 'docs', file, fate: 'skipped', cause: '' })),
  ]);
  await exportTo(db, 'csv', out);
  const rows = visible(out)
    ['pages.csv'].trim()
    .split('\r\n')
    .slice(2)
    .map((row) => row.split(',').slice(1, 4).join());
  expect(rows).toEqual(['a.eml,,opened', ...skipped.map((file) => `${file},,skipped`)]);
  await exportTo(db, 'report', at('report.html'));
  const report = readFileSync(at('report.html'), 'utf8');
  expect(skipped.filter((file) => !report.includes(`>${file}<`))).toEqual([]);
});

test('an export never writes over a container', async () => {
  const { db, at } = await audited({ 'a.pdf': pdfOf('One.'), 'b.eml': mailOf({}) });
  await expect(exportTo(db, 'jsonl', at('docs', 'b.eml'), {}, { replaces: 'any' })).rejects.toThrow('is a document');
});

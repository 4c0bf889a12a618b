import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withDatabase } from '../../electron/store/open-database.ts';
import { reviewer } from '../support/audits.ts';
import { inkcheck, jsonLines, output } from '../support/command.ts';
import { audited, exportTo, optionsOf, visible } from './exports.ts';

/** A finished audit, and a new one of the same folder that stopped with all of a.pdf, half of b.pdf and none of c.pdf. */
async function stoppedHalfway() {
  const place = await audited({ 'a.pdf': 'One.', 'b.pdf': ['Two.', 'Three.'], 'c.pdf': 'Four.' });
  const stopped = place.at('stopped.db');
  await place.again(stopped);
  await withDatabase(stopped, 'write', async (db) => {
    const documentOf = '(SELECT document_id FROM files WHERE path = ?)';
    for (const [file, read] of Object.entries({ 'b.pdf': 1, 'c.pdf': 0 })) {
      db.run(`DELETE FROM pages WHERE document_id = ${documentOf} AND page > ?`, file, read);
      db.run(`UPDATE documents SET finished = 0 WHERE id = ${documentOf}`, file);
    }
  });
  return { ...place, stopped };
}

test('in a folder, a document that is not wholly read keeps its earlier output, and gets no new one', async () => {
  const { db, stopped, out, at } = await stoppedHalfway();
  const { correct, find } = await reviewer(db);
  for (const id of (await find()).slice(2)) await correct(id, 'Mended.');
  for (const format of ['txt', 'md', 'pdf']) await exportTo(db, format, out);
  const before = visible(out, 'base64');

  for (const [format, suffix] of Object.entries({ txt: '.txt', md: '.md', pdf: '' })) {
    expect(await exportTo(stopped, format, out, { partial: true })).toMatchObject({
      files: 1,
      unfinished: 2,
      folder: { written: 1, removed: 0, earlier: [`b.pdf${suffix}`, `c.pdf${suffix}`] },
    });
    await exportTo(stopped, format, at('new'), { partial: true });
  }
  expect(visible(out, 'base64')).toEqual(before);
  expect(Object.keys(visible(at('new'))).sort()).toEqual(['a.pdf', 'a.pdf.md', 'a.pdf.txt']);

  expect(await output('export', '--db', stopped, '--format', 'csv', '--out', out, '--partial')).toContain(
    'Left out 2 files that the audit has not finished reading.',
  );
  expect(visible(out)['pages.csv']).toMatch(/a\.pdf,1,clean.*\r\n.*b\.pdf,,unread.*\r\n.*c\.pdf,,unread/);
});

test.each(['jsonl', 'chunks'])('%s of an unfinished audit replaces no file that holds more', async (format) => {
  const { db, stopped, at } = await stoppedHalfway();
  const partly = (name, more) => exportTo(stopped, format, at(name), { partial: true, ...more });
  const lines = (name) => jsonLines(readFileSync(at(name), 'utf8'));
  await exportTo(db, format, at('whole'));
  const before = lines('whole');
  await expect(partly('whole')).rejects.toThrow('holds pages of b.pdf that this audit has not read yet');
  expect(lines('whole')).toEqual(before);

  await partly('part');
  expect(await partly('part')).toMatchObject({ files: 2, pages: 2, unfinished: 1 });
  expect(lines('part').map(({ text }) => text)).toEqual(['One.', 'Two.']);

  await exportTo(db, format, at('delta'), { saveState: at('state') });
  expect((await partly('delta', { since: at('state') })).delta.deletes).toBe(0);
});

test('the app and the command say which document would lose text', async () => {
  const { stopped, at, again } = await stoppedHalfway();
  const options = optionsOf('jsonl', at('pages.jsonl'), { partial: true });
  const { call } = await reviewer(stopped);
  await again(stopped);
  await call('export', options);
  await withDatabase(stopped, 'write', async (db) => {
    db.run('DELETE FROM pages WHERE page = 2');
    db.run('UPDATE documents SET finished = 0 WHERE page_count = 2');
  });
  expect(await call('export', options)).toEqual({ inTheWay: options.out, unread: 'b.pdf' });
  expect(
    await inkcheck('export', '--db', stopped, '--format', 'jsonl', '--out', options.out, '--partial'),
  ).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/b\.pdf.*--overwrite/),
  });
});

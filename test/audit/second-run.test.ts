import { copyFileSync, mkdirSync, renameSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { audit } from '../../electron/library/index.ts';
import { withDatabase } from '../../electron/store/open-database.ts';
import { recordsOf, reviewer, statusesOf, textsOf } from '../support/audits.ts';
import { contentsOf, pdfOf, put, workspace } from '../support/folders.ts';
import { liberationSans, linesPage, writePdf } from '../support/make-pdf.ts';

async function audited(files) {
  const place = await workspace(files);
  await audit(place.docs, { db: place.db });
  return { ...place, again: (options) => audit(place.docs, { db: place.db, ...options }) };
}

const twoFiles = () => audited({ 'a.pdf': pdfOf('Apples.', 'Apricots.'), 'b.pdf': pdfOf('Beans.') });

test('reads only what is new or changed', async () => {
  const { docs, db, again } = await twoFiles();
  utimesSync(join(docs, 'a.pdf'), 1, 1);
  expect((await again()).pagesRead).toBe(0);
  await put(docs, { 'b.pdf': pdfOf('Beets.'), 'c.pdf': pdfOf('Corn.') });
  expect((await again()).pagesRead).toBe(2);
  expect(Object.values(await textsOf(db))).toEqual(['Apples.', 'Apricots.', 'Beets.', 'Corn.']);
});

test('reads again after a change of OCR mode or reader, but not of threshold', async () => {
  const { db, again } = await twoFiles();
  expect(await again({ threshold: 0.5 })).toMatchObject({ pagesRead: 0, threshold: 0.5 });
  expect(await again({ ocr: 'never' })).toMatchObject({ pagesRead: 3, threshold: 0.5 });
  expect((await again()).pagesRead).toBe(0);
  await withDatabase(db, 'write', (store) => store.run('UPDATE pages SET reader = reader - 1 WHERE page = 2'));
  expect((await again()).pagesRead).toBe(1);
});

test('reads copies once and lists each path', async () => {
  const { docs, db, again } = await twoFiles();
  copyFileSync(join(docs, 'b.pdf'), join(docs, 'copy.pdf'));
  expect(await again()).toMatchObject({ pagesRead: 0, files: 3, documents: 2 });
  expect(await textsOf(db)).toMatchObject({ 'b.pdf#1': 'Beans.', 'copy.pdf#1': 'Beans.' });
});

test('a review follows its file through a rename, a deletion and its return', async () => {
  const { docs, db, at, again } = await twoFiles();
  const { find, correct } = await reviewer(db);
  await correct((await find())[2], 'Broad beans.');
  renameSync(join(docs, 'b.pdf'), join(docs, 'renamed.pdf'));
  expect((await again()).pagesRead).toBe(0);
  expect((await textsOf(db))['renamed.pdf#1']).toBe('Broad beans.');
  renameSync(join(docs, 'renamed.pdf'), at('away.pdf'));
  expect((await again()).setAside).toMatchObject([{ decision: 'corrected', text: 'Broad beans.' }]);
  expect(Object.keys(await textsOf(db))).toEqual(['a.pdf#1', 'a.pdf#2']);
  renameSync(at('away.pdf'), join(docs, 'back.pdf'));
  expect((await again()).setAside).toEqual([]);
  expect((await textsOf(db))['back.pdf#1']).toBe('Broad beans.');
});

test('a changed file keeps the reviews of its unchanged pages and sets the others aside', async () => {
  const { docs, db, again } = await twoFiles();
  const { find, correct } = await reviewer(db);
  const [first, second] = await find();
  await correct(first, 'Crab apples.');
  await correct(second, 'Dried apricots.');
  await put(docs, { 'a.pdf': pdfOf('A new title page.', 'Apples.', 'Avocados.') });
  expect((await again()).setAside).toMatchObject([{ file: 'a.pdf', page: 2, text: 'Dried apricots.' }]);
  expect(Object.values(await textsOf(db))).toEqual(['A new title page.', 'Crab apples.', 'Avocados.', 'Beans.']);
});

test('pages that make the same claims with different ink do not share a review', async () => {
  const unmapped = (line) =>
    writePdf([linesPage([line])], { regular: { file: liberationSans('Regular'), claim: () => '' } });
  const { db } = await audited({ 'a.pdf': unmapped('1234'), 'b.pdf': unmapped('5678') });
  const { find, call } = await reviewer(db);
  await call('decide', { id: (await find())[0], decision: 'excluded' });
  expect(await statusesOf(db)).toEqual(['excluded', 'repaired']);
});

test.each([
  ['unreachable', () => undefined, 'cannot be reached'],
  ['suddenly empty', (docs) => mkdirSync(docs), 'is now empty'],
])('a folder that is %s is an error and changes nothing', async (_, replace, message) => {
  const { docs, db, again } = await twoFiles();
  const before = await recordsOf(db);
  rmSync(docs, { recursive: true });
  replace(docs);
  await expect(again()).rejects.toThrow(message);
  expect(await recordsOf(db)).toEqual(before);
});

test('never changes a source file or adds one beside it', async () => {
  const { docs, db } = await workspace({ 'a.pdf': pdfOf('Apples.'), 'bad.pdf': 'not a PDF' });
  const before = contentsOf(docs, 'base64');
  await audit(docs, { db });
  expect(contentsOf(docs, 'base64')).toEqual(before);
});

import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { audit } from '../../electron/library/index.ts';
import { withDatabase } from '../../electron/store/open-database.ts';
import { MANIFEST_NAME } from '../../electron/system/export-manifest.ts';
import { EXPORT_FILE_NAMES, EXPORT_FORMATS } from '../../shared/export-options.ts';
import { recordsOf, reviewer } from '../support/audits.ts';
import { jsonLines, output } from '../support/command.ts';
import { withDoubtfulGlyph, RARE_LETTER } from '../support/faulty-pages.ts';
import { pdfOf, put, workspace } from '../support/folders.ts';
import { linesPage, writePdf } from '../support/make-pdf.ts';
import { audited, exportTo, visible } from './exports.ts';

async function auditOf(pages) {
  const place = await workspace({ 'a.pdf': writePdf(pages) });
  await audit(place.docs, { db: place.db, jobs: 1, ocr: 'never' });
  return place;
}

/** `index` counts the audit's pages from 0. */
async function exclude(db, index) {
  const { call, find } = await reviewer(db);
  await call('decide', { id: (await find())[index], decision: 'excluded' });
}

test('no format quotes an excluded page in its diagnoses, furniture or headings', async () => {
  const { db, at } = await auditOf([
    async (page) => {
      await page.page.doc.attach(Buffer.from('x'), 'dismissal-of-Quimby.txt');
      page.text('The dismissal of Quimby', 72, 80, { size: 18, font: 'bold' });
      page.text('Quimby in white', 72, 300, { state: '1 1 1 rg' });
      linesPage(['The reasons why Quimby had to go are in the file that is attached.'])(page);
    },
    linesPage(['This page is for anyone to read.']),
  ]);
  expect(JSON.stringify((await recordsOf(db))[0].diagnoses)).toContain('Quimby');
  await exclude(db, 0);
  for (const format of EXPORT_FORMATS) {
    await exportTo(db, format, at('out', EXPORT_FILE_NAMES[format] ?? ''), { blocks: true, keepFurniture: true });
  }
  const records = await recordsOf(db);
  expect(records[0].diagnoses.map(({ code }) => code)).toContain('attachment');
  expect(JSON.stringify([visible(at('out')), records])).not.toContain('Quimby');
});

test.each([
  ['is blacked out', 'Zebedee', (page) => page.fill(70, 188, 80, 16, '0 0 0')],
  ['is a number that is blacked out', '4471', (page) => page.fill(70, 188, 80, 16, '0 0 0')],
  ['is only on an excluded page', 'Zebedee', undefined],
])('a chunk’s title has no word from the metadata that %s', async (_, secret, cover) => {
  const { db, at } = await auditOf([
    (page) => {
      page.page.doc.setTitle(`Yearly review of the work of ${secret}`);
      page.text('Yearly review of the work', 72, 80, { size: 18, font: 'bold' });
      linesPage(['The work of the year was sound, and all of it was done on time.'])(page);
      if (cover) page.text(secret, 72, 200);
      cover?.(page);
    },
    linesPage([cover ? 'Nothing more was said.' : `It was done by ${secret}.`]),
  ]);
  if (!cover) await exclude(db, 1);
  await exportTo(db, 'chunks', at('chunks'));
  const chunks = readFileSync(at('chunks'), 'utf8');
  expect(jsonLines(chunks)[0].title).toBe('Yearly review of the work');
  expect(jsonLines(chunks).flatMap(({ title, text }) => [title, text])).not.toContainEqual(
    expect.stringContaining(secret),
  );
});

const TEXTS = { 'a.pdf': 'One.', 'b.pdf': ['Two.', 'Secret.', 'Three.'] };

/** As if the audit had stopped before the last page of b.pdf. */
const stopShort = (db) =>
  withDatabase(db, 'write', async (store) => {
    store.run('DELETE FROM pages WHERE page = 3');
    store.run('UPDATE documents SET finished = 0 WHERE page_count = 3');
  });

test.each(['txt', 'md', 'pdf'])('--partial keeps no earlier %s file with a page excluded since', async (format) => {
  const { db, out } = await audited(TEXTS);
  await exportTo(db, format, out);
  await exclude(db, 2);
  await stopShort(db);
  expect(await output('export', '--db', db, '--format', format, '--out', out, '--partial')).toMatch(
    /kept 0 earlier copies and removed 1[^]*were removed.*\n {2}b\.pdf/,
  );
  expect(Object.keys(visible(out))).toEqual([expect.stringMatching(/^a\.pdf/)]);
});

test('an earlier file that already lacks the excluded page is kept, unless its manifest does not say so', async () => {
  const { db, out } = await audited(TEXTS);
  await exclude(db, 2);
  await exportTo(db, 'txt', out);
  await stopShort(db);
  const partly = () => exportTo(db, 'txt', out, { partial: true });
  for (const _ of ['once', 'twice']) expect((await partly()).folder.earlier).toEqual(['b.pdf.txt']);
  const manifest = JSON.parse(readFileSync(join(out, MANIFEST_NAME), 'utf8'));
  delete manifest.details.txt['b.pdf.txt'].omittedPages;
  writeFileSync(join(out, MANIFEST_NAME), JSON.stringify(manifest));
  expect((await partly()).withdrawn).toEqual(['b.pdf.txt']);
});

test('an earlier copy is kept if the excluded page was skipped in it as flagged', async () => {
  const { docs, db, out, again } = await audited({ 'a.pdf': 'One.' });
  await put(docs, { 'b.pdf': withDoubtfulGlyph('Plain.', `Odd ${RARE_LETTER} sign.`) });
  await again();
  expect((await exportTo(db, 'pdf', out, { flagged: 'skip' })).flaggedSkipped).toBe(1);
  await exclude(db, 2);
  rmSync(join(docs, 'b.pdf'));
  expect((await exportTo(db, 'pdf', out)).folder.earlier).toEqual(['b.pdf']);
});

test('a PDF copy that cannot be made anew goes if it holds an excluded page, also of an earlier version', async () => {
  const { docs, db, out, again } = await audited(TEXTS);
  await exportTo(db, 'pdf', out);
  await put(docs, { 'b.pdf': pdfOf('Two.', 'Secret. Paid.', 'Three.') });
  await again();
  await exclude(db, 2);
  rmSync(join(docs, 'b.pdf'));
  expect(await exportTo(db, 'pdf', out)).toMatchObject({ failed: [{ file: 'b.pdf' }], withdrawn: ['b.pdf'] });
  expect(Object.keys(visible(out))).toEqual(['a.pdf']);
});

test('an earlier file that someone has changed is named and never removed', async () => {
  const { db, out } = await audited(TEXTS);
  await exportTo(db, 'txt', out);
  await put(out, { 'b.pdf.txt': 'My notes.' });
  await exclude(db, 2);
  await stopShort(db);
  expect(await exportTo(db, 'txt', out, { partial: true })).toMatchObject({ kept: ['b.pdf.txt'], withdrawn: [] });
  expect(visible(out)['b.pdf.txt']).toBe('My notes.');
});

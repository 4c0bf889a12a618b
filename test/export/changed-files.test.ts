import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readManifest } from '../../electron/system/export-manifest.ts';
import { EXPORT_FILE_NAMES, EXPORT_FORMATS } from '../../shared/export-options.ts';
import { reviewer } from '../support/audits.ts';
import { jsonLines, output } from '../support/command.ts';
import { pdfOf, put } from '../support/folders.ts';
import { audited, exportTo, visible } from './exports.ts';
import { hasPdfTools, pageTexts } from './formats/pdf-tools.ts';

test('a half-copied file keeps its last good text in every format, marked as out of date', async () => {
  const { docs, db, at, out, again } = await audited({ 'a.pdf': 'One.', 'b.pdf': 'Two.' });
  await exportTo(db, 'pdf', out);
  const whole = readFileSync(join(docs, 'b.pdf'));
  await put(docs, { 'b.pdf': whole.subarray(0, whole.length / 2) });
  await again();
  expect(await output('export', '--db', db, '--format', 'txt', '--out', out)).toMatch(/Out of date.*\n {2}b\.pdf is/);
  for (const format of ['pdf', 'csv']) await exportTo(db, format, out);
  expect(visible(out)).toMatchObject({
    'b.pdf.txt': 'Two.\n',
    'b.pdf': String(whole),
    'pages.csv': expect.stringMatching(/b\.pdf.*Out of date/),
  });
  expect((await readManifest(out)).get('txt').get('b.pdf.txt').origin.outOfDate).toBe(true);
  for (const format of ['jsonl', 'chunks']) {
    expect(await exportTo(db, format, at(format))).toMatchObject({ failed: [], outOfDate: [{ file: 'b.pdf' }] });
    expect(jsonLines(readFileSync(at(format), 'utf8'))).toMatchObject([
      { outOfDate: false },
      { text: 'Two.', outOfDate: true },
    ]);
  }
});

test('an excluded page stays out of every format after its file has changed', async () => {
  const { docs, db, at, out, again } = await audited({ 'a.pdf': ['Public.', 'Secret.'] });
  const { call, find } = await reviewer(db);
  await call('decide', { id: (await find())[1], decision: 'excluded' });
  await put(docs, { 'a.pdf': pdfOf('Public.', 'Secret. Paid.') });
  await again();
  await expect(exportTo(db, 'txt', out, { flagged: 'fail' })).rejects.toThrow('1 flagged page still to review');
  for (const format of EXPORT_FORMATS) {
    const target = at('out', EXPORT_FILE_NAMES[format] ?? '');
    expect(await exportTo(db, format, target, { blocks: true })).toMatchObject({
      pages: 2,
      withheld: 1,
      flaggedIncluded: 0,
    });
  }
  expect(visible(out)['a.pdf.txt']).toBe('Public.\n\f');
  expect(visible(out)['report.html']).toContain('has changed since its review');
  expect(Object.values(visible(out)).join()).not.toContain('Secret');
  if (hasPdfTools) expect(pageTexts(join(out, 'a.pdf'))).toEqual(['Public.', '']);
});

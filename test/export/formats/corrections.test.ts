// From a real audit, through the store, to each format.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { runExport } from '../../../electron/export/run-export.ts';
import { withDatabase } from '../../../electron/store/open-database.ts';
import { findPages, pageDetail } from '../../../electron/store/queue.ts';
import { correctPage, decidePage } from '../../../electron/store/reviews.ts';
import { EXPORT_FORMATS } from '../../../shared/export-options.ts';
import { linesPage, writePdf } from '../../support/make-pdf.ts';
import { jobOf } from './jobs.ts';
import { hasPdfTools, pageTexts, run } from './pdf-tools.ts';

const folder = mkdtempSync(join(tmpdir(), 'inkcheck-corrections-'));
const database = join(folder, 'audit.db');
afterAll(() => rmSync(folder, { recursive: true }));

const GRID = [
  ['Part', 'Price', 'Stock'],
  ['Bolt', '0.12', '4041'],
  ['Nut', '0.03', '75'],
];

function invoice(page) {
  linesPage(['The goods were sent to the harbour on the first day of the month.'])(page);
  GRID.forEach((row, y) => row.forEach((text, x) => page.text(text, 78 + x * 100, 214 + y * 20)));
  for (let line = 0; line <= 3; line++) {
    page.line(72, 200 + line * 20, 372, 200 + line * 20);
    page.line(72 + line * 100, 200, 72 + line * 100, 260);
  }
}

beforeAll(async () => {
  mkdirSync(join(folder, 'in'));
  writeFileSync(join(folder, 'in', 'a.pdf'), await writePdf([invoice, linesPage(['This page is confidential.'])]));
  run(process.execPath, 'build/launcher/inkcheck.js', 'audit', join(folder, 'in'), '--db', database, '--jobs', '1');
  await withDatabase(database, 'write', (db) => {
    const [first, second] = findPages(db, {}, 'document');
    const edited = JSON.stringify(pageDetail(db, first).blocks).replace('harbour', 'Zürich').replace('4041', '-9876');
    correctPage(db, first, JSON.parse(edited), 'reviewer');
    decidePage(db, second, 'excluded');
  });
});

function textAt(path) {
  if (statSync(path).isDirectory())
    return readdirSync(path)
      .map((name) => textAt(join(path, name)))
      .join('\n');
  if (path.endsWith('.inkcheck-export.json')) return '';
  return path.endsWith('.pdf') ? pageTexts(path).join('\n') : readFileSync(path, 'utf8');
}

// The report quotes flagged pages only.
const FORMATS = EXPORT_FORMATS.filter((format) => format !== 'report' && (format !== 'pdf' || hasPdfTools));

test.each(FORMATS)('%s holds the corrected word and cell, and nothing of an excluded page', async (format) => {
  const { options } = jobOf([], { format, out: join(folder, format) });
  await withDatabase(database, 'read', (db) => runExport(db, options));
  const text = textAt(options.out);
  expect(text).toContain('-9876');
  if (format !== 'csv') expect(text).toContain('Zürich');
  expect(text).not.toMatch(/harbour|\b4041\b|confidential/);
});

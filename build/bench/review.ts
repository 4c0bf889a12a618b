// `npm run bench:review -- <folder>`: how quickly the review answers on a store of 100,000 pages, during an audit
// and a PDF export.
// The folder is audited once, and its pages are stored again under the names of further copies of its files.
import { spawn } from 'node:child_process';
import { hash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { recipeOf } from '../../electron/audit/read-documents.ts';
import { median } from '../../electron/reading/model/statistics.ts';
import type { Database } from '../../electron/store/database.ts';
import { openDatabase } from '../../electron/store/open-database.ts';
import { readableCopies, saveFiles } from '../../electron/store/files.ts';
import { packPage } from '../../electron/store/packing.ts';
import { findPages } from '../../electron/store/queue.ts';
import { beginDocument, finishDocument, savePages } from '../../electron/store/readings.ts';
import { rootsOf } from '../../electron/store/roots.ts';
import { readingOf } from '../../electron/store/search-index.ts';
import { settingsOf } from '../../electron/store/settings.ts';
import { DEFAULT_CHUNK_TOKENS } from '../../shared/export-options.ts';
import { launchChromium } from '../programs.ts';
import { folderOf } from './copies.ts';
import { BIN, folderArgument, inkcheck, newDatabase, pdfsIn } from './measure.ts';

const PAGES = 100_000;
const KEY_PRESSES = 30;
/** A very quick reviewer. */
const LOOK_MS = 1000;
const EXPORT_MS = 30_000;
/** The host may have been blocked for this much longer than a call shows. */
const PING_MS = 5;

const folder = folderArgument(process.argv[2]);
const path = newDatabase();
await inkcheck('audit', folder, '--db', path, '--ocr', 'never');

/** The copies have the stamp of the real file that they name, so their pictures can be drawn. */
function multiply(db: Database): void {
  const recipe = recipeOf(db, settingsOf(db));
  const documents = readableCopies(db).map((copy) => ({
    copy,
    pages: findPages(db, { document: copy.document }, 'document').map((id) => packPage(readingOf(db, id))),
  }));
  for (let round = 0, stored = findPages(db, {}, 'document').length; stored < PAGES; round++) {
    for (const { copy, pages } of documents) {
      const sha256 = hash('sha256', copy.sha256 + round);
      saveFiles(db, rootsOf(db)[0]!.id, [{ ...copy, path: `${round}/../${copy.file}`, sha256, problem: null }]);
      const [document] = db.column<number>('SELECT id FROM documents WHERE sha256 = ?', sha256);
      beginDocument(db, document!, pages.length, recipe);
      const distinct = pages.map((page) => ({ ...page, fingerprint: hash('md5', page.fingerprint + round) }));
      savePages(db, document!, distinct, recipe);
      finishDocument(db, document!);
      stored += pages.length;
    }
  }
}

const db = openDatabase(path, 'write');
multiply(db);
db.close();

const more = folderOf(
  pdfsIn(folder).map((file) => readFileSync(file)),
  20,
);
const host = spawn(process.execPath, [BIN, 'review', more, '--db', path, '--no-open'], {
  stdio: [0, 'pipe', 'ignore'],
});
const url = String((await once(host.stdout!, 'data'))[0]).trim();
const call = async (name: string, input: object): Promise<string> =>
  (await fetch(`${url}call/${name}`, { method: 'POST', body: JSON.stringify(input) })).text();
while (!(await call('state', {})).includes('"stage":"reading"')) await sleep(500);

const rows: Record<string, object> = {};
function note(name: string, times: readonly number[]): void {
  rows[name] = { 'median ms': Math.round(median(times)), 'worst ms': Math.round(Math.max(...times)) };
}

const QUERIES: Record<string, [string, object]> = {
  overview: ['overview', {}],
  'flagged pages': ['findPages', { filter: { statuses: ['flagged'] }, order: 'worst' }],
  'one diagnosis': ['findPages', { filter: { diagnosis: 'ligatures' }, order: 'document' }],
  'every page': ['findPages', { filter: {}, order: 'worst' }],
  'search: "energy"': ['findPages', { filter: { search: 'energy' }, order: 'worst' }],
  'search: "the"': ['findPages', { filter: { search: 'the' }, order: 'worst' }],
};
for (const [name, query] of Object.entries(QUERIES)) {
  const times: number[] = [];
  for (let round = 0; round < 9; round++) {
    const start = performance.now();
    await call(...query);
    times.push(performance.now() - start);
  }
  note(name, times);
}

const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
await page.goto(url);
await page.getByRole('button', { name: 'Review flagged pages' }).click();
await page.getByLabel('Order', { exact: true }).selectOption('document');
await page.locator('.page-scroller image').waitFor();

/** From the key to the first frame that has the next page's text and picture. */
const timeAccept = (): Promise<number> =>
  page.evaluate(async () => {
    const [start, before] = [performance.now(), document.querySelector('.bench')];
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'a', bubbles: true }));
    do await new Promise(requestAnimationFrame);
    while (before?.isConnected || !document.querySelector('.page-scroller image'));
    return performance.now() - start;
  });
const presses: number[] = [];
while (presses.length < KEY_PRESSES) presses.push(await sleep(LOOK_MS).then(timeAccept));
note('accept, to the next page', presses);

if ((await call('state', {})).includes('"run":null')) throw new Error('The audit ended early. Name a larger folder.');
await browser.close();

/** How long a call that does no work waits for the host, again and again until `work` ends. */
async function waitsDuring(work: Promise<unknown>): Promise<number[]> {
  const waits: number[] = [];
  const ended = work.then(() => true);
  do {
    const start = performance.now();
    await call('cancel', { job: 'none' });
    waits.push(performance.now() - start);
  } while (!(await Promise.race([ended, sleep(PING_MS, false)])));
  return waits;
}

async function queryAll(): Promise<void> {
  for (const query of Object.values(QUERIES)) await call(...query);
}
note('host blocked, during those queries', await waitsDuring(queryAll()));

async function exportForAWhile(): Promise<void> {
  const target = { format: 'pdf', out: join(dirname(path), 'searchable') };
  const sizes = { chunkTokens: DEFAULT_CHUNK_TOKENS, overlapTokens: 0 };
  const options = { ...target, ...sizes, keepFurniture: false, flagged: 'include', partial: true };
  const reply = call('export', { ...options, job: 'export' });
  await sleep(EXPORT_MS);
  const progress = await call('exportProgress', target);
  const start = performance.now();
  await call('cancel', { job: 'export' });
  const ending = await reply;
  if (!progress.includes('"writing"')) throw new Error(`The export was not under way: ${ending}`);
  note('cancel, until the export has ended', [performance.now() - start]);
}
note('host blocked, during a PDF export', await waitsDuring(exportForAWhile()));

console.table(rows);
host.kill();
await once(host, 'exit');

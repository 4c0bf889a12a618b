import { decodePDFRawStream, PDFDocument, PDFName, PDFRawStream } from '@cantoo/pdf-lib';
import * as fc from 'fast-check';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { audit } from '../../electron/library/index.ts';
import { auditFolders } from '../../electron/service/audits/audit-folders.ts';
import { doseTable, minutes } from '../../electron/service/sample/sample-pages.ts';
import { recordsOf } from '../support/audits.ts';
import { exported, inkcheck, output, start } from '../support/command.ts';
import { endlessPage } from '../support/faulty-pages.ts';
import { pdfOf, workspace } from '../support/folders.ts';
import { linesPage, writePdf } from '../support/make-pdf.ts';

const PATIENCE = { timeout: 120_000, interval: 20 };
const around = (page) => writePdf([linesPage(['Before.']), page, linesPage(['After.'])]);

async function expectOnlyMiddlePageLost(page, limits, cause, settings) {
  const { docs, db } = await workspace({ 'a.pdf': around(page), 'b.pdf': pdfOf('Next file.') });
  await auditFolders(db, { paths: [docs], limits, settings });
  expect(await recordsOf(db)).toMatchObject([
    { text: 'Before.' },
    { status: 'flagged', diagnoses: [{ code: 'unreadable', message: expect.stringMatching(cause) }] },
    { text: 'After.' },
    { text: 'Next file.' },
  ]);
}

test('a page that hangs becomes unreadable, its neighbours are read, and none of several processes is left', async () => {
  const children = [];
  const note = ({ process: child }) => children.push(child);
  subscribe('child_process', note);
  onTestFinished(() => void unsubscribe('child_process', note));
  const limits = { pageSeconds: 6, threadsPerProcess: 1 };
  await expectOnlyMiddlePageLost(endlessPage, limits, /took longer than the limit|more memory/, { jobs: 2 });
  expect(children.length).toBeGreaterThan(3);
  expect(children.filter(({ signalCode }) => signalCode === null)).toEqual([]);
});

test('a page that passes the memory limit becomes unreadable, and its neighbours are read', () => {
  const bomb = deflateSync(Buffer.alloc(600e6, ' '), { level: 1 });
  const swelling = ({ page }) =>
    page.node.addContentStream(page.doc.context.register(page.doc.context.stream(bomb, { Filter: 'FlateDecode' })));
  return expectOnlyMiddlePageLost(swelling, { memoryBytes: 700e6 }, /more memory than the limit of 0.7 GB/);
});

const manyFiles = (files, pages) =>
  workspace(
    Object.fromEntries(
      Array.from({ length: files }, (_, file) => [
        `${file}.pdf`,
        pdfOf(...Array.from({ length: pages }, (_, page) => `This is page ${page} of file ${file}.`)),
      ]),
    ),
  );

test('a reader that dies is replaced, and no page is blamed', async () => {
  const { docs, db } = await manyFiles(3, 40);
  const readers = [];
  const killOnce = ({ process: child }) => readers.push(child) === 1 && child.once('message', () => child.kill());
  subscribe('child_process', killOnce);
  onTestFinished(() => unsubscribe('child_process', killOnce));
  expect(await audit(docs, { db })).toMatchObject({ statuses: { clean: 120, flagged: 0 }, failed: [] });
  expect(readers).toHaveLength(2);
});

test.each(['SIGKILL', 'SIGINT'])('after %s an audit carries on and exports the same bytes', async (signal) => {
  const { docs, db, at } = await manyFiles(12, 100);
  const child = start(['audit', docs, '--db', db, '--jobs', 1], { stdio: 'ignore' });
  const exited = once(child, 'exit');
  const stored = async () => (existsSync(db) ? (await recordsOf(db, { partial: true }).catch(() => [])).length : 0);
  await expect.poll(stored, PATIENCE).toBeGreaterThan(0);
  child.kill(signal);
  await exited;
  const done = await stored();
  expect(await inkcheck('export', '--format', 'jsonl', '--out', '-', '--db', db)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--partial'),
  });
  expect((await audit(docs, { db })).pagesRead).toBe(1200 - done);
  await audit(docs, { db: at('unbroken.db'), jobs: 2 });
  expect(await exported(db)).toBe(await exported(at('unbroken.db')));
});

test('a second audit on one database is refused, while status and a partial export work', async () => {
  const { docs, db } = await workspace({ 'a.pdf': pdfOf('One.') });
  let running;
  const first = auditFolders(db, { paths: [docs] }, (run) => {
    (running = run).setPaused(true);
    return () => undefined;
  });
  await expect.poll(() => running, PATIENCE).toBeDefined();
  expect(await inkcheck('audit', docs, '--db', db)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Another audit is running'),
  });
  expect(JSON.parse(await output('status', '--db', db, '--json')).finished).toBe(false);
  expect(await exported(db, '--partial')).toBe('');
  running.setPaused(false);
  expect((await first).summary.pages).toBe(1);
});

test('mutated PDFs never stop a run: each is read or named', async () => {
  const plain = async (draw) => {
    const document = await PDFDocument.load(await writePdf([draw]));
    for (const [ref, object] of document.context.enumerateIndirectObjects()) {
      if (!(object instanceof PDFRawStream)) continue;
      const bytes = decodePDFRawStream(object).decode();
      object.dict.delete(PDFName.of('Filter'));
      document.context.assign(ref, PDFRawStream.of(object.dict, bytes));
    }
    return document.save({ useObjectStreams: false });
  };
  const originals = [await plain(minutes), await plain(doseTable), await writePdf([minutes])];
  const change = fc.tuple(fc.nat(1e6), fc.nat(40), fc.constantFrom('', '0', '9999999999', '-', '>>', '[', '(', '\xff'));
  const mutation = fc.tuple(fc.constantFrom(...originals), fc.array(change, { minLength: 1, maxLength: 12 }));
  const mutants = Array.from(await fc.sample(mutation, { seed: 8, numRuns: 120 }), ([original, changes]) =>
    changes.reduce((bytes, [place, cut, added]) => {
      const at = (place * 7919) % bytes.length;
      return Buffer.concat([bytes.subarray(0, at), Buffer.from(added, 'latin1'), bytes.subarray(at + cut)]);
    }, original),
  );
  const { docs, db } = await workspace(Object.fromEntries(mutants.map((bytes, index) => [`${index}.pdf`, bytes])));
  const { failed, finished } = await audit(docs, { db, ocr: 'never' });
  const read = new Set((await recordsOf(db)).map(({ file }) => file));
  expect(finished).toBe(true);
  expect(read.size + failed.length).toBe(mutants.length);
  expect(Math.min(read.size, failed.length)).toBeGreaterThan(0);
});

import { execFileSync } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { onPath } from '../../build/programs.ts';
import { withPool } from '../../electron/audit/pool/reader-pool.ts';
import { withSourceFile } from '../../electron/audit/read-one.ts';
import { audit } from '../../electron/library/index.ts';
import { recordsOf, reviewer } from '../support/audits.ts';
import { endlessPage } from '../support/faulty-pages.ts';
import { pdfOf, workspace } from '../support/folders.ts';
import { linesPage, writePdf } from '../support/make-pdf.ts';

afterEach(() => vi.unstubAllEnvs());

test('a reader that cannot start stops the audit with its own error, and no file is blamed', async () => {
  const { docs, db } = await workspace({ 'a.pdf': pdfOf('One.') });
  vi.stubEnv('NODE_OPTIONS', '--no-such-flag');
  await expect(audit(docs, { db })).rejects.toThrow(/reader could not start.*--no-such-flag/);
  const { call } = await reviewer(db);
  expect(await call('overview')).toMatchObject({ finished: false, failed: [], pages: 0 });
});

/** Once a reader has started, leaves it only this much more memory, as a crowded machine would. */
function starveReaders(spareBytes) {
  const starve = ({ process: child }) =>
    child.once('message', () => {
      const used = 1024 * Number(/VmData:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))[1]);
      execFileSync('prlimit', ['--pid', String(child.pid), `--data=${used + spareBytes}`]);
    });
  subscribe('child_process', starve);
  const stop = () => void unsubscribe('child_process', starve);
  onTestFinished(stop);
  return stop;
}

test.runIf(onPath('prlimit'))('a page that ran out of memory says so, and the next audit reads it', async () => {
  const padding = deflateSync(Buffer.alloc(140e6, ' '), { level: 1 });
  const large = (drawing) => {
    linesPage(['A large page.'])(drawing);
    const { node, doc } = drawing.page;
    node.addContentStream(doc.context.register(doc.context.stream(padding, { Filter: 'FlateDecode' })));
  };
  const { docs, db } = await workspace({ 'a.pdf': writePdf([large]) });
  const relieve = starveReaders(250e6);
  await audit(docs, { db, jobs: 1, ocr: 'never' });
  expect((await recordsOf(db))[0].diagnoses).toContainEqual(
    expect.objectContaining({ code: 'unreadable', message: expect.stringContaining('more memory than was free') }),
  );
  relieve();
  await audit(docs, { db });
  expect(await recordsOf(db)).toMatchObject([{ status: 'clean', text: 'A large page.' }]);
});

test('cancelling ends a task that runs and one that waits, and the others are done', async () => {
  const { docs } = await workspace({ 'a.pdf': writePdf([endlessPage]) });
  await withPool(1, (pool) =>
    withSourceFile(join(docs, 'a.pdf'), 'a.pdf', [], async (file) => {
      const cancelling = new AbortController();
      const endless = () => pool.run({ kind: 'gather', file, input: { pages: [1] } }, { signal: cancelling.signal });
      const cancelled = Promise.allSettled([endless(), endless()]);
      const other = pool.run({ kind: 'open', file, input: {} });
      await new Promise(setImmediate);
      cancelling.abort('Cancelled.');
      expect((await cancelled).map(({ reason }) => reason)).toEqual(['Cancelled.', 'Cancelled.']);
      expect((await other).output).toBe(1);
    }),
  );
});

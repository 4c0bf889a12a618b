import Ajv from 'ajv';
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pageRecordSchema } from '../../build/page-record-shape.ts';
import schema from '../../docs/page-record.schema.json' with { type: 'json' };
import { audit, InkcheckError, readPdf } from '../../electron/library/index.ts';
import { writeSampleFolder } from '../../electron/service/sample/sample-folder.ts';
import { packagePath } from '../../electron/system/paths.ts';
import { recordsOf, reviewer } from '../support/audits.ts';
import { exported, finished, jsonLines } from '../support/command.ts';
import { pdfOf, workspace } from '../support/folders.ts';

test('reads a PDF from its path or its bytes, and leaves the bytes whole', async () => {
  const { docs } = await workspace({ 'a.pdf': pdfOf('One.', 'Two.') });
  const bytes = readFileSync(join(docs, 'a.pdf'));
  const pages = [
    { page: 1, status: 'clean', text: 'One.' },
    { page: 2, status: 'clean', text: 'Two.' },
  ];
  expect(await readPdf(join(docs, 'a.pdf'))).toMatchObject(pages);
  expect(await readPdf(bytes)).toMatchObject(pages);
  expect(bytes.equals(readFileSync(join(docs, 'a.pdf')))).toBe(true);
});

test('names the cause of a bad file or option', async () => {
  await expect(readPdf(Buffer.from('Dear diary'))).rejects.toThrow(/not a PDF/);
  await expect(readPdf(await pdfOf('One.'), { threshold: 80 })).rejects.toThrow(/threshold/);
  await expect(audit([])).rejects.toBeInstanceOf(InkcheckError);
});

test('an aborted audit rejects, and the next one finishes it', async () => {
  const { docs, db } = await workspace({ 'a.pdf': pdfOf('One.') });
  await expect(audit(docs, { db, signal: AbortSignal.abort() })).rejects.toMatchObject({ name: 'AbortError' });
  expect(await audit(docs, { db })).toMatchObject({ finished: true, pages: 1 });
});

test('the built package has a small surface, works in plain Node, and lets the process end', async () => {
  const script = `import * as inkcheck from 'inkcheck';
    import { buffer } from 'node:stream/consumers';
    const [{ text }] = await inkcheck.readPdf(await buffer(process.stdin));
    console.log(JSON.stringify([Object.keys(inkcheck), text]));`;
  const child = spawn(process.execPath, ['--input-type=module', '-e', script], { cwd: packagePath('inkcheck') });
  const { stdout } = await finished(child, await pdfOf('One.'));
  expect(JSON.parse(stdout)).toEqual([['InkcheckError', 'audit', 'compare', 'readPdf', 'records'], 'One.']);
});

const OF_SOME_FILES = new Set(['duplicateOf', 'group']);

test('records are what the export writes, and fit the published schema', async () => {
  const { docs, db } = await workspace();
  await writeSampleFolder(docs);
  await audit(docs, { db, ocr: 'never' });
  const { call, find } = await reviewer(db);
  await call('decide', { id: (await find())[0], decision: 'wrong', note: 'A note.' });
  const pages = await recordsOf(db, { blocks: true });
  expect(pages).toEqual(jsonLines(await exported(db, '--blocks')));
  expect(new Set(pages.map(({ status }) => status))).toEqual(new Set(['clean', 'repaired', 'flagged']));
  const validate = new Ajv().compile(schema);
  expect(pages.flatMap((page) => (validate(page) ? [] : validate.errors))).toEqual([]);
  expect(Object.keys(pages[0])).toEqual(Object.keys(schema.properties).filter((key) => !OF_SOME_FILES.has(key)));
  expect((await recordsOf(db))[0]).not.toHaveProperty('blocks');
  for (const { blocks, text } of pages) expect(blocks.map((block) => block.text).join('\n')).toBe(text);
});

test('the published schema is current: if not, run `npm run schema`', () => {
  expect(schema).toEqual(pageRecordSchema());
});

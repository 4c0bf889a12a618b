import * as fc from 'fast-check';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { changesSince } from '../../electron/export/delta/changes.ts';
import { chunks } from '../../electron/export/formats/chunks.ts';
import { jsonl } from '../../electron/export/formats/jsonl.ts';
import { withDatabase } from '../../electron/store/open-database.ts';
import { reviewer } from '../support/audits.ts';
import { BIN, finished, inkcheck, jsonLines, output, start } from '../support/command.ts';
import { pdfOf, put } from '../support/folders.ts';
import { audited, exportTo } from './exports.ts';
import { fileOf, heading, jobOf, OMITTED, paragraph } from './formats/jobs.ts';

const keyOf = ({ id, root, file, page }) => id ?? `${root}/${file}#${page}`;
const indexOf = (records) => new Map(records.map((record) => [keyOf(record), record]));

/** Also fails on a line that changes nothing. */
function apply(index, lines) {
  const moved = [];
  for (const { op, formerId, ...record } of lines) {
    if (formerId) {
      expect(index.get(formerId).text).toBe(record.text);
      moved.push(formerId);
    }
    if (op === 'delete') expect(index.delete(keyOf(record))).toBe(true);
    else {
      expect(op).toBe('upsert');
      expect(index.get(keyOf(record))).not.toEqual(record);
      index.set(keyOf(record), record);
    }
  }
  expect([...new Set(moved)].filter((id) => !index.has(id))).toEqual(moved);
}

const anyPage = fc.oneof(
  fc.constant(OMITTED),
  fc.record({
    status: fc.constantFrom('clean', 'flagged', 'corrected'),
    blocks: fc.array(
      fc.constantFrom(heading(1, 'Rent'), paragraph('Pay.'), paragraph('It goes'), paragraph('on here.')),
      { maxLength: 3 },
    ),
  }),
);
const anyChange = fc.record({
  file: fc.constantFrom('a.pdf', 'b.pdf', 'c.pdf'),
  to: fc.oneof(fc.array(anyPage, { maxLength: 3 }), fc.constantFrom('gone', 'unreachable')),
});

test.each([
  ['jsonl', jsonl],
  ['chunks', chunks],
])('any series of %s deltas gives the full export, and keeps what is unreachable', async (_, format) => {
  const property = fc.property(fc.array(fc.array(anyChange, { maxLength: 3 })), (nights) => {
    const [lastGood, unreachable, index] = [new Map(), new Set(), new Map()];
    const jobOfFiles = (files) =>
      jobOf(
        files.map(([file, pages]) => fileOf(pages, { file })),
        { minTokens: 3 },
      );
    let state = [];
    for (const night of nights) {
      for (const { file, to } of new Map(night.map((change) => [change.file, change])).values()) {
        unreachable[to === 'unreachable' ? 'add' : 'delete'](file);
        if (to === 'gone') lastGood.delete(file);
        else if (to !== 'unreachable') lastGood.set(file, to);
      }
      const job = jobOfFiles([...lastGood].filter(([file]) => !unreachable.has(file)));
      const changes = changesSince(state, job, format, ({ file }) => !unreachable.has(file));
      apply(index, changes.lines);
      state = changes.after;
      const full = jobOfFiles([...lastGood]).files.flatMap((file) => [...format.recordsOf(file, job.options)]);
      expect(index).toEqual(indexOf(full));
    }
  });
  await fc.assert(property, { seed: 17, numRuns: 150 });
});

const linesOf = (path) => jsonLines(readFileSync(path, 'utf8'));

const STEPS = ['write', 'move', 'delete', 'cut', 'accepted', 'correct', 'excluded'];

test('the deltas of real file changes and reviews give the full export', async () => {
  const anyStep = fc.record({
    file: fc.constantFrom('a.pdf', 'b.pdf'),
    pages: fc.shuffledSubarray(['One.', 'Two.', 'Three.'], { minLength: 1 }),
  });
  const anySeries = fc.tuple(
    fc.shuffledSubarray(STEPS, { minLength: STEPS.length }),
    fc.array(anyStep, { minLength: STEPS.length, maxLength: STEPS.length }),
  );
  const property = fc.property(anySeries, async ([kinds, steps]) => {
    const { docs, db, at, again } = await audited({ 'a.pdf': ['One.', 'Two.'], 'b.pdf': 'Three.', 'c.pdf': 'Four.' });
    const { call, find, correct } = await reviewer(db);
    const indexes = { jsonl: new Map(), chunks: new Map() };
    for (const [night, kind] of ['nothing', ...kinds].entries()) {
      const { file, pages } = steps.at(night - 1);
      const path = join(docs, file);
      const ids = await find();
      const id = ids[pages.length % ids.length];
      if (kind === 'write') await put(docs, { [file]: pdfOf(...pages) });
      if (kind === 'delete') rmSync(path, { force: true });
      if (kind === 'move' && existsSync(path)) renameSync(path, join(docs, `moved ${file}`));
      if (kind === 'cut') writeFileSync(join(docs, 'c.pdf'), readFileSync(join(docs, 'c.pdf')).subarray(0, 300));
      if (kind === 'correct') await correct(id, 'Mended.');
      else if (kind === 'accepted' || kind === 'excluded') await call('decide', { id, decision: kind });
      else if (kind !== 'nothing') await again();
      for (const [format, index] of Object.entries(indexes)) {
        const [state, delta, full] = ['state', 'delta', 'full'].map((part) => at(`${format}.${part}`));
        await exportTo(db, format, delta, { since: state, saveState: state });
        await exportTo(db, format, full);
        if (kind === 'cut') expect(linesOf(delta).filter(({ op }) => op === 'delete')).toEqual([]);
        apply(index, linesOf(delta));
        expect(index).toEqual(indexOf(linesOf(full)));
      }
    }
  });
  await fc.assert(property, { seed: 17, numRuns: 1, endOnFailure: true });
});

const asOfFirstRelease = ({ records, ...line }) => ({
  ...line,
  pages: undefined,
  records: records?.map((record) => record.slice(0, 2)),
});

test.each([
  ['a state of today', (line) => line],
  ['a state that knows no pages', asOfFirstRelease],
])('with %s, an excluded page leaves the index though its file cannot be exported', async (_, asSaved) => {
  const files = { 'gone.pdf': ['Secret one.', 'Plain.'], 'cut.pdf': ['Secret two.'], 'other.pdf': 'Other.' };
  const { docs, db, at, again } = await audited({ ...files, 'stays.pdf': 'Stays.' });
  const indexes = { jsonl: new Map(), chunks: new Map() };
  async function night() {
    for (const [format, index] of Object.entries(indexes)) {
      await exportTo(db, format, at(`${format}.delta`), { since: at(format), saveState: at(format), partial: true });
      apply(index, linesOf(at(`${format}.delta`)));
      writeFileSync(
        at(format),
        linesOf(at(format))
          .map((line) => `${JSON.stringify(asSaved(line))}\n`)
          .join(''),
      );
    }
    return Object.values(indexes).map((index) => [...index.values()].map(({ text }) => text));
  }
  await night();
  const { call, find } = await reviewer(db);
  await call('decideInBulk', { ids: await find({ search: 'secret' }), decision: 'excluded' });
  for (const name of Object.keys(files)) rmSync(join(docs, name));
  await again();
  await put(docs, { 'cut.pdf': '%PDF-1.7', 'other.pdf': '%PDF-1.7' });
  await again();
  // Until an audit has ended, a file that is missing may yet be listed.
  await withDatabase(db, 'write', (store) => store.run('UPDATE roots SET listed = 0'));
  for (const _ of [1, 2]) {
    expect(await night()).toEqual([
      ['Plain.', 'Other.', 'Stays.'],
      ['Other.', 'Stays.'],
    ]);
  }
});

test('the command writes everything once, and saves no state for a delta that did not get through', async () => {
  const { db, at } = await audited({ 'a.pdf': 'One.' });
  const args = [
    'export',
    '--db',
    db,
    '--format',
    'chunks',
    '--since',
    at('state'),
    '--save-state',
    at('state'),
    '--out',
  ];
  const unread = start([...args, '-']);
  unread.stdout.destroy();
  expect((await once(unread, 'exit'))[0]).toBe(1);
  expect((await inkcheck(...args, at('docs'))).code).toBe(1);
  expect(existsSync(at('state'))).toBe(false);
  expect(jsonLines(await output(...args, '-'))).toMatchObject([{ op: 'upsert', text: 'One.' }]);
  expect(await output(...args, '-')).toBe('');
});

test.skipIf(process.platform === 'win32')(
  'the documented nightly script loses no change to a loader that fails',
  async () => {
    const { docs, at } = await audited({ 'a.pdf': 'One.', 'b.pdf': 'Two.' });
    const [script] = /#!\/bin\/sh[^`]+/.exec(readFileSync('docs/deltas.md', 'utf8'));
    const command = `inkcheck() { "${process.execPath}" "${BIN}" "$@"; }\n${script}`;
    const night = (loader) =>
      finished(spawn('sh', ['-c', command, 'nightly.sh', docs, 'sh', '-c', loader], { cwd: at() }));
    expect((await night('exit 1')).code).toBe(1);
    rmSync(join(docs, 'b.pdf'));
    expect((await night('cat >>loaded')).code).toBe(0);
    expect(linesOf(at('loaded')).map(({ op, file }) => `${op} ${file}`)).toEqual([
      'upsert a.pdf',
      'upsert b.pdf',
      'delete b.pdf',
    ]);
  },
);

test('a state that is damaged, or is for another audit or format, is refused and left', async () => {
  const { db, at } = await audited({ 'a.pdf': 'One.' });
  const other = await audited({ 'b.pdf': 'Two.' });
  const state = at('state');
  await exportTo(db, 'chunks', at('delta'), { saveState: state });
  const whole = readFileSync(state, 'utf8');
  await expect(exportTo(other.db, 'chunks', at('delta'), { since: state })).rejects.toThrow('for an audit of');
  await expect(exportTo(db, 'jsonl', at('delta'), { saveState: state })).rejects.toThrow('for the format chunks');
  await expect(exportTo(db, 'chunks', state, { since: state })).rejects.toThrow('cannot be both');
  for (const text of [whole.split('\n')[0], whole.slice(0, -9), 'Dear diary']) {
    writeFileSync(state, text);
    await expect(exportTo(db, 'chunks', at('delta'), { saveState: state })).rejects.toThrow('not the state of a delta');
    expect(readFileSync(state, 'utf8')).toBe(text);
  }
  writeFileSync(state, `\uFEFF${whole.replaceAll('\n', '\r\n')}`);
  expect((await exportTo(db, 'chunks', at('delta'), { since: state })).delta).toEqual({ upserts: 0, deletes: 0 });
});

import * as fc from 'fast-check';
import { spawnSync } from 'node:child_process';
import { copyFileSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { groupsOf } from '../../electron/export/copies/groups.ts';
import { resemblance, Sketcher } from '../../electron/export/copies/sketch.ts';
import { recordsOf, reviewer } from '../support/audits.ts';
import { jsonLines } from '../support/command.ts';
import { put } from '../support/folders.ts';
import { linesPage, writePdf } from '../support/make-pdf.ts';
import { audited, exportTo } from './exports.ts';

const LETTER = [
  'We write to tell you that the rent of the workshop rises in spring.',
  'The new sum is due on the first working day of every month, and it',
  'covers water, heating and the cleaning of the shared stairs. Please',
  'change your standing order in good time, and keep this letter with',
  'your lease. If you wish to object, you have six weeks to do so in',
  'writing. Our office is open on weekday mornings for any questions.',
];
const MINUTES = [
  'The committee met in the library and approved the accounts of last',
  'year without changes. Two members asked about the broken fence, for',
  'which three offers will be sought before the next meeting is held.',
];
const version = (season) => LETTER.with(0, LETTER[0].replace('spring', season));
const pdf = (...pages) => writePdf(pages.map((lines) => linesPage(lines)));

async function drive(files) {
  const place = await audited({});
  await put(place.docs, files);
  await place.again();
  const lines = async (format, more) => {
    await exportTo(place.db, format, place.at(format), more);
    return jsonLines(readFileSync(place.at(format), 'utf8'));
  };
  const delta = () => lines('chunks', { since: place.at('state'), saveState: place.at('state') });
  return { ...place, lines, delta };
}

test('an exact copy names its original, and versions share a group', async () => {
  const { db, lines } = await drive({
    'Copy of rent.pdf': pdf(LETTER),
    'minutes.pdf': pdf(MINUTES),
    'old/rent 1.pdf': pdf(version('summer')),
    'old/rent 2.pdf': pdf(version('autumn').slice(0, 3), LETTER.slice(3)),
    'rent.pdf': pdf(LETTER),
  });
  // The second time, each export replaces its own output.
  for (const format of ['jsonl', 'chunks', 'jsonl', 'chunks']) {
    const records = await lines(format);
    const [group] = records.flatMap(({ file, sha256 }) => (file === 'minutes.pdf' ? [] : sha256)).sort();
    expect(Object.fromEntries(records.map((one) => [one.file, [one.duplicateOf, one.group]]))).toEqual({
      'Copy of rent.pdf': [{ root: 'docs', file: 'rent.pdf' }, group],
      'minutes.pdf': [undefined, undefined],
      'old/rent 1.pdf': [undefined, group],
      'old/rent 2.pdf': [undefined, group],
      'rent.pdf': [undefined, group],
    });
  }
  expect(await recordsOf(db)).toEqual(await lines('jsonl'));
});

test('an excluded page joins no group, and gives no chunk its former id', async () => {
  const { db, docs, again, lines, delta } = await drive({
    'a.pdf': pdf(LETTER, ['Filed.']),
    'b.pdf': pdf(version('summer').map((line) => line.replace('Please', 'Kindly').replace('six', 'ten'))),
  });
  const before = await delta();
  expect(before.map(({ group }) => group)).not.toContain(undefined);
  const { call, find } = await reviewer(db);
  await call('decide', { id: (await find({ search: 'spring' }))[0], decision: 'excluded' });
  renameSync(join(docs, 'a.pdf'), join(docs, 'c.pdf'));
  await again();
  const after = await delta();
  expect(after).toContainEqual({ op: 'delete', root: 'docs', file: 'a.pdf', id: before[0].id });
  expect(JSON.stringify([after, await lines('jsonl')])).not.toMatch(/spring|"group"|formerId/);
});

test('after a folder is renamed, each upsert has its former id, and a new copy has none', async () => {
  const { docs, again, delta } = await drive({
    'in/a.pdf': pdf(LETTER),
    'in/b.pdf': pdf(LETTER),
    'm.pdf': pdf(MINUTES),
  });
  const [a, b] = await delta();
  renameSync(join(docs, 'in'), join(docs, 'out'));
  copyFileSync(join(docs, 'm.pdf'), join(docs, 'z.pdf'));
  await again();
  expect((await delta()).map(({ op, file, id, formerId }) => [file, op === 'delete' ? id : formerId])).toEqual([
    ['out/a.pdf', a.id],
    ['out/b.pdf', b.id],
    ['z.pdf', undefined],
    ['in/a.pdf', a.id],
    ['in/b.pdf', b.id],
  ]);
  expect(await delta()).toEqual([]);
});

const python = (code, options) => spawnSync('python3', ['-c', code], { encoding: 'utf8', ...options });

test.skipIf(python('import sqlite3').status !== 0)(
  'the documented loader keeps one copy, and embeds nothing again after a rename',
  async () => {
    const { docs, at, again, delta } = await drive({ 'in/a.pdf': pdf(LETTER), 'in/a (1).pdf': pdf(LETTER) });
    const [loader] = /import json, sqlite3[^`]+/.exec(readFileSync('docs/deltas.md', 'utf8'));
    writeFileSync(at('my_model.py'), 'def embed(text):\n    print("embedded")\n    return text.encode()\n');
    const listing = 'for row in index.execute("SELECT file FROM chunks WHERE embedding NOT NULL"): print(*row)';
    function load() {
      const { stdout, stderr } = python(loader + listing, { cwd: at(), input: readFileSync(at('chunks')) });
      return (stdout + stderr).trim().split(/\r?\n/);
    }
    await delta();
    expect(load()).toEqual(['embedded', 'in/a.pdf']);
    renameSync(join(docs, 'in'), join(docs, 'out'));
    await again();
    await delta();
    expect([load(), load()]).toEqual([['out/a.pdf'], ['out/a.pdf']]);
    rmSync(join(docs, 'out/a.pdf'));
    await again();
    await delta();
    expect(load().at(-1)).toBe('out/a (1).pdf');
  },
);

function sketchOf(...texts) {
  const sketcher = new Sketcher();
  for (const text of texts) sketcher.add(text);
  return sketcher.sketch();
}
const numbers = (from, length) => Array.from({ length }, (_, at) => from + at).join(' ');

test('a resemblance is near the true share of common runs, wherever the pages break', () => {
  const property = fc.property(
    fc.integer({ min: 30, max: 3000 }),
    fc.nat(100),
    fc.nat(1e6),
    (length, percent, from) => {
      const shift = Math.round((length * percent) / 100);
      const whole = sketchOf(numbers(from, length));
      expect(sketchOf(numbers(from, shift), numbers(from + shift, length - shift))).toEqual(whole);
      const both = Math.max(0, length - 2 - shift);
      const estimate = resemblance(whole, sketchOf(numbers(from + shift, length)));
      expect(Math.abs(estimate - both / (2 * (length - 2) - both))).toBeLessThan(0.1);
    },
  );
  fc.assert(property, { seed: 17, numRuns: 60 });
});

test('a group holds versions that only others link, and no text that is short or half another', () => {
  const texts = { c: [0, 100], a: [24, 100], b: [12, 100], half: [70, 100], short: [900, 21], same: [900, 21] };
  const sketches = new Map(Object.entries(texts).map(([name, range]) => [name, sketchOf(numbers(...range))]));
  expect(Object.fromEntries(groupsOf(sketches))).toEqual({ a: 'a', b: 'a', c: 'a' });
});

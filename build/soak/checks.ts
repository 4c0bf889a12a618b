// Holds what is on the disk against the model.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type PageRecord, records } from '../../electron/library/index.ts';
import { withDatabase } from '../../electron/store/open-database.ts';
import { unpack } from '../../electron/store/packing.ts';
import type { Block } from '../../shared/blocks.ts';
import { toPlainText } from '../../shared/plain-text.ts';
import { keyOf, lineOf, type Model, type Page, type Review } from './model.ts';

async function recordsOf(db: string, partial = false): Promise<PageRecord[]> {
  const pages: PageRecord[] = [];
  for await (const page of records(db, { keepFurniture: true, partial })) pages.push(page);
  return pages;
}

/** Every review is in the database, whether or not it applies to a page. `unsure` more may be. */
export async function checkReviews(db: string, reviews: Iterable<Review>, unsure = 0): Promise<void> {
  const stored = await withDatabase(db, 'read', (store) => {
    assert.deepEqual(store.column('PRAGMA quick_check'), ['ok']);
    return store.all<{ decision: string; source: string; blocks: Buffer }>('SELECT * FROM reviews');
  });
  const found = stored.map(
    ({ decision, source, blocks }) =>
      `${decision} ${source === 'reviewer' ? toPlainText(unpack<Block[]>(blocks)) : ''}`,
  );
  const missing = [...reviews].filter(({ decision, typed }) => {
    const at = found.indexOf(`${decision} ${typed ?? ''}`);
    return at < 0 || !found.splice(at, 1);
  });
  assert.ok(
    missing.length <= unsure && found.length <= unsure,
    `Reviews differ: ${JSON.stringify({ missing, found })}`,
  );
}

export async function checkRecords(db: string, model: Model): Promise<void> {
  const pages = await recordsOf(db);
  assert.deepEqual([...new Set(pages.map(({ file }) => file))].sort(), [...model.served.keys()].sort());
  for (const [path, version] of model.served) {
    const own = pages.filter(({ file }) => file === path);
    assert.equal(own.length, version.pages.length, path);
    for (const [index, page] of version.pages.entries()) {
      const { status, text } = own[index]!;
      const [review, where] = [model.reviews.get(keyOf(page)), `${path}, page ${index + 1}: ${status} "${text}"`];
      if (review || model.standing(version, page)) assert.equal(status, review?.decision ?? 'flagged', where);
      if (model.staysOut(version, page)) assert.equal(text, '', where);
      else if (review?.typed) assert.equal(text, review.typed, where);
      // Inkcheck may know of an exclusion by more ways than the model does.
      else if (text === '') assert.ok(status === 'flagged' && model.suspects.has(page.id), where);
      else assert.ok(text.includes(lineOf(page)), where);
    }
  }
}

/** In the middle of an audit, a path that stays has an old text or a new one, and neither lets out an excluded page. */
export async function checkUnfinished(db: string, model: Model): Promise<void> {
  const pages = await recordsOf(db, true);
  for (const [path, version] of model.served) {
    const text = pages.flatMap((page) => (page.file === path ? page.text : []));
    assert.ok(!model.disk.has(path) || text.length >= version.pages.length, `${path} lost pages.`);
    for (const page of version.pages.filter((one) => model.staysOut(version, one))) {
      assert.ok(!text.join().includes(lineOf(page)), `${path} lets out an excluded page.`);
    }
  }
}

export const outputsIn = (folder: string, extension: string): string[] =>
  existsSync(folder) ? readdirSync(folder).filter((name) => name.startsWith('file') && name.endsWith(extension)) : [];

/** `checkRecords` vouches for the records, so the files need only agree with them. */
export async function checkTextExport(db: string, out: string, model: Model): Promise<void> {
  // A file that has no good text keeps any earlier output.
  const unread = [...model.halfCopied].filter((path) => !model.served.has(path)).map((path) => `${path}.txt`);
  assert.deepEqual(
    outputsIn(out, '.txt')
      .filter((name) => !unread.includes(name))
      .sort(),
    [...model.served.keys()].map((path) => `${path}.txt`).sort(),
  );
  const pages = await recordsOf(db);
  const words = (text: string): string[] => text.split(/\s+/).filter(Boolean);
  for (const path of model.served.keys()) {
    const expected = pages.flatMap(({ file, text }) => (file === path ? words(text) : []));
    assert.deepEqual(words(readFileSync(join(out, `${path}.txt`), 'utf8')), expected, path);
  }
}

/** What a loader of deltas holds, by file and page number. */
export type Index = Map<string, { text: string; page: Page }>;

/** Applies the delta. The index then agrees with the records, and has no excluded page even of a file that has none. */
export async function checkDelta(db: string, delta: string, index: Index, model: Model): Promise<void> {
  for (const line of readFileSync(delta, 'utf8').split('\n').filter(Boolean)) {
    const { op, file, page, text } = JSON.parse(line) as PageRecord & { op: string };
    if (op === 'delete') index.delete(`${file}#${page}`);
    else index.set(`${file}#${page}`, { text, page: model.served.get(file)!.pages[page - 1]! });
  }
  const current = new Map((await recordsOf(db)).map(({ file, page, text }) => [`${file}#${page}`, text]));
  for (const [key, text] of current) assert.equal(index.get(key)?.text, text, key);
  for (const [key, { text, page }] of index) {
    assert.ok(current.has(key) || model.disk.has(key.split('#')[0]!), `${key} is still in the index.`);
    assert.ok(
      text === '' || model.reviews.get(keyOf(page))?.decision !== 'excluded',
      `${key} is excluded, and indexed.`,
    );
  }
}

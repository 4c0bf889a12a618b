import type { Block } from '../../shared/blocks.ts';
import { type PageIndex, pageIndexOf } from '../../shared/page-index.ts';
import type { PageReading } from '../../shared/page.ts';
import type { Database } from './database.ts';
import { searchable, searchTextOf, unpack } from './packing.ts';
import { REVIEWED_PAGES } from './status-sql.ts';

/** Indexes the text that the page would export: the reviewer's, or else `readText`, which spares unpacking it. */
export function indexPage(db: Database, id: number, index?: PageIndex | string): void {
  const [reviewed] = db.column<Buffer | null>(`SELECT r.blocks FROM ${REVIEWED_PAGES} WHERE p.id = ?`, id);
  const text = reviewed
    ? searchTextOf(unpack<Block[]>(reviewed))
    : typeof index === 'string'
      ? index
      : searchable((index ?? pageIndexOf(readingOf(db, id))).text);
  db.run('REPLACE INTO page_search (rowid, text) VALUES (?, ?)', id, text);
}

export function indexPagesLike(db: Database, fingerprint: string): void {
  for (const id of db.column<number>('SELECT id FROM pages WHERE fingerprint = ?', fingerprint)) indexPage(db, id);
}

export const readingOf = (db: Database, id: number): PageReading =>
  unpack(db.column<Buffer>('SELECT body FROM readings WHERE page_id = ?', id)[0]!);

/** Every word must occur, and the last may be unfinished. Quotes make a phrase; nothing else is syntax. */
export function matchExpression(query: string): string {
  const terms = searchable(query.replace(/\p{Cc}/gu, ' ').replace(/"[^"]*"|[^\s"]+/g, '$&\0'))
    .split('\0')
    .filter((term) => /[\p{L}\p{N}]/u.test(term))
    .map((term) => `"${term.replaceAll('"', ' ')}"`);
  const unfinished = /[\p{L}\p{N}]{3}$/u.test(query);
  return terms.length === 0 ? '""' : terms.join(' ') + (unfinished ? '*' : '');
}

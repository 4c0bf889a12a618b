// A path serves its last good document until what is on the disk now has been read.
import type { FileName } from '../../shared/audit.ts';
import type { Within } from '../../shared/inner-files.ts';
import type { Database } from './database.ts';
import { dropDocument, inheritFromDocument, inheritFromFormerPages, rememberPages } from './earlier-reviews.ts';
import { pathIn } from './roots.ts';
import { HOLDS_FILES, READABLE, WHOLE } from './status-sql.ts';

/** A file as a walk found it: with its hash, or with the problem that kept it from being read. */
export interface ListedFile {
  path: string;
  size: number;
  /** Changes whenever the file may have. */
  stamp: string;
  sha256: string | null;
  problem: string | null;
  /** For an inner file: the path of the one on the disk, whose stamp it has. */
  outer?: string;
  within?: Within;
}

/** One path to a document. */
export interface Copy extends FileName {
  document: number;
  sha256: string;
  /** Absolute. For an inner file it is the outer one's, as is the stamp. */
  path: string;
  size: number;
  stamp: string;
  within?: Within;
  /** Why the document may not be what the path holds now. It completes a sentence that starts with the name. */
  outOfDate?: string;
}

/** What the file held when it was last listed. */
const ON_DISK = 'iif(problem IS NULL, coalesce(next_document_id, document_id), NULL)';

const INNER = 'outer_path AS "outer", within';

interface InnerColumns {
  outer: string | null;
  within: string | null;
}

type FileRow = Omit<ListedFile, keyof InnerColumns> & InnerColumns;

const toFile = ({ outer, within, ...file }: FileRow): ListedFile =>
  outer === null ? file : { ...file, outer, within: JSON.parse(within!) as Within };

const filesWhere = (db: Database, rootId: number, test: string): ListedFile[] =>
  db
    .all<FileRow>(
      `SELECT path, size, stamp, sha256, problem, ${INNER} FROM files LEFT JOIN documents ON documents.id = ${ON_DISK}
       WHERE root_id = ? AND ${test}`,
      rootId,
    )
    .map(toFile);

export const filesOf = (db: Database, rootId: number): ListedFile[] => filesWhere(db, rootId, 'true');

export const looseFilesOf = (db: Database, rootId: number): ListedFile[] => filesWhere(db, rootId, 'within IS NULL');

/** The files that serve another document than they hold, each with that document's hash. */
export const lastGoodFiles = (db: Database, rootId: number): ListedFile[] =>
  db
    .all<FileRow>(
      `SELECT path, size, '' AS stamp, sha256, NULL AS problem, ${INNER}
       FROM files JOIN documents ON documents.id = document_id WHERE root_id = ? AND document_id IS NOT ${ON_DISK}`,
      rootId,
    )
    .map(toFile);

export function saveFiles(db: Database, rootId: number, files: readonly ListedFile[]): void {
  db.transaction(() => {
    for (const { path, size, stamp, sha256, problem, outer = null, within } of files) {
      if (sha256) db.run('INSERT OR IGNORE INTO documents (sha256) VALUES (?)', sha256);
      const [found = null] = db.column<number>('SELECT id FROM documents WHERE sha256 = ?', sha256);
      const left = db.get<{ id: number; whole: number }>(
        `SELECT id, ${WHOLE} AS whole FROM files JOIN documents ON id = document_id
         WHERE root_id = ? AND path = ? AND id IS NOT ?`,
        rootId,
        path,
        found,
      );
      if (left && !left.whole) rememberPages(db, rootId, path, left.id);
      const [served, next] = left?.whole ? [left.id, found] : [found, null];
      const row = [rootId, path, size, stamp, served, problem, next, outer, within ? JSON.stringify(within) : null];
      db.run('REPLACE INTO files VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)', ...row);
    }
  });
}

export function forgetFiles(db: Database, rootId: number, gone: readonly string[]): void {
  for (const path of gone) {
    const [document] = db.column<number | null>(
      'DELETE FROM files WHERE root_id = ? AND path = ? RETURNING document_id',
      rootId,
      path,
    );
    if (document) rememberPages(db, rootId, path, document);
  }
}

const UNLISTED = `NOT EXISTS (SELECT 1 FROM files WHERE document_id = documents.id)
  AND NOT EXISTS (SELECT 1 FROM files WHERE next_document_id = documents.id)`;

/** A document that has been read takes over the paths that hold it, with what people did to the pages it replaces. */
export function serveDocument(db: Database, document: number): void {
  const replaced = db.column<number>('SELECT DISTINCT document_id FROM files WHERE next_document_id = ?', document);
  for (const old of replaced) inheritFromDocument(db, document, old);
  db.run(
    'UPDATE files SET document_id = next_document_id, next_document_id = NULL WHERE next_document_id = ?',
    document,
  );
  inheritFromFormerPages(db, document);
  for (const old of replaced)
    if (db.get(`SELECT 1 FROM documents WHERE id = ? AND ${UNLISTED}`, old)) dropDocument(db, old);
}

/** After a listing: serves what needs no reading, and drops what no path holds. Reviews stay, whatever is dropped. */
export function settleListing(db: Database): void {
  db.transaction(() => {
    const known = db.column<number>(
      `SELECT id FROM documents WHERE finished AND failure IS NULL AND id IN (
         SELECT next_document_id FROM files WHERE next_document_id IS NOT NULL
         UNION SELECT document_id FROM former_pages JOIN files USING (root_id, path))`,
    );
    for (const document of known) serveDocument(db, document);
    for (const document of db.column<number>(`SELECT id FROM documents WHERE ${UNLISTED}`)) dropDocument(db, document);
  });
}

/** A stamp that matches would vouch for a document that the path no longer holds. */
const SERVED_COPIES = `SELECT label AS root, files.path AS file, document_id AS document, sha256, size,
    iif(document_id IS ${ON_DISK}, stamp, '') AS stamp, roots.path AS rootPath, is_file AS isFile, ${INNER},
    coalesce(problem, iif(next_document_id IS NULL, iif(locked, NULL, failure), coalesce(
      (SELECT failure FROM documents WHERE id = next_document_id), 'has changed, and has not been read again yet.'
    ))) AS outOfDate
  FROM files JOIN roots ON roots.id = root_id JOIN documents ON documents.id = document_id`;

type CopyRow = Omit<Copy, 'path' | 'outOfDate' | 'within'> &
  InnerColumns & { rootPath: string; isFile: number; outOfDate?: string | null };

const toCopy = ({ rootPath, isFile, outOfDate, outer, within, ...copy }: CopyRow): Copy => ({
  ...copy,
  path: pathIn({ path: rootPath, isFile: isFile === 1 }, outer ?? copy.file),
  ...(within && { within: JSON.parse(within) as Within }),
  ...(outOfDate && { outOfDate }),
});

/** In export order. */
export function readableCopies(db: Database): Copy[] {
  const shut = db.all<FileName>(
    "SELECT label AS root, files.path AS file FROM files JOIN roots ON roots.id = root_id WHERE files.path LIKE '%/' AND within IS NULL",
  );
  return db
    .all<CopyRow>(`${SERVED_COPIES} WHERE ${READABLE} AND page_count > 0 ORDER BY label, files.path`)
    .map((row) => {
      const hidden = shut.some(({ root, file }) => row.root === root && row.file.startsWith(file));
      return toCopy(hidden ? { ...row, outOfDate: 'is in a folder that cannot be listed.' } : row);
    });
}

export const copiesOf = (db: Database, document: number): Copy[] =>
  db.all<CopyRow>(`${SERVED_COPIES} WHERE document_id = ? ORDER BY label, files.path`, document).map(toCopy);

/** Each path with the document that it holds now, served or not, where that passes the test. */
const copiesOnDisk = (db: Database, test: string, ...values: unknown[]): Copy[] =>
  db
    .all<CopyRow>(
      `SELECT label AS root, files.path AS file, documents.id AS document, sha256, size, stamp,
         roots.path AS rootPath, is_file AS isFile, ${INNER}
       FROM files JOIN roots ON roots.id = root_id JOIN documents ON documents.id = ${ON_DISK}
       WHERE ${test} ORDER BY label, files.path`,
      ...values,
    )
    .map(toCopy);

export const unfinishedCopies = (db: Database): Copy[] => copiesOnDisk(db, 'NOT finished');

export const unsettledCopies = (db: Database): Copy[] => copiesOnDisk(db, 'NOT finished OR failure IS NOT NULL');

export const outerSize = (db: Database, { root, file }: FileName): number =>
  db.column<number>(
    `SELECT o.size FROM files f JOIN roots ON id = f.root_id JOIN files o ON (o.root_id, o.path) = (id, f.outer_path)
     WHERE label = ? AND f.path = ?`,
    root,
    file,
  )[0] ?? 0;

export const lockedCopies = (db: Database): Copy[] => copiesOnDisk(db, 'locked');

export const copiesAt = (db: Database, { root, file }: FileName): Copy[] =>
  copiesOnDisk(db, 'label = ? AND files.path = ?', root, file);

/** Every file with the hash that it was last seen with, if it has ever been read. */
export const fileHashes = (db: Database): (FileName & { sha256: string | null })[] =>
  db.all(
    `SELECT label AS root, files.path AS file, sha256
     FROM files JOIN roots ON roots.id = root_id LEFT JOIN documents ON documents.id = coalesce(next_document_id, document_id)
     WHERE files.path NOT LIKE '%/' ORDER BY label, files.path`,
  );

/** Whether a path could lose pages or attachments, or gain unreadable ones, if this document took it over. */
export const isWorseThanServed = (db: Database, document: number): boolean =>
  db.get(
    `SELECT 1 FROM files JOIN documents old ON old.id = document_id JOIN documents new ON new.id = next_document_id
     WHERE next_document_id = ? AND (new.page_count < old.page_count
       OR (SELECT ${HOLDS_FILES} FROM documents WHERE id = old.id) OR EXISTS (
       SELECT 1 FROM pages WHERE document_id = new.id AND fingerprint NOT IN (
         SELECT fingerprint FROM pages WHERE document_id = old.id
       ) AND (instr(codes, 'unreadable') OR instr(codes, 'blank'))))`,
    document,
  ) !== undefined;

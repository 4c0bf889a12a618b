import type { FileName } from '../../shared/audit.ts';
import type { Database } from './database.ts';
import { pathIn } from './roots.ts';

/** A file as a walk found it: with its hash, or with the problem that kept it from being read. */
export interface ListedFile {
  path: string;
  size: number;
  /** Changes whenever the file may have. */
  stamp: string;
  sha256: string | null;
  problem: string | null;
}

/** One path to a document. */
export interface Copy extends FileName {
  document: number;
  sha256: string;
  /** Absolute. */
  path: string;
  size: number;
  stamp: string;
}

export function filesOf(db: Database, rootId: number): ListedFile[] {
  return db.all(
    `SELECT path, size, stamp, sha256, problem FROM files LEFT JOIN documents ON documents.id = document_id
     WHERE root_id = ?`,
    rootId,
  );
}

export function beginListing(db: Database, rootId: number): void {
  db.run('UPDATE roots SET listed = 0 WHERE id = ?', rootId);
}

export function saveFiles(db: Database, rootId: number, files: readonly ListedFile[]): void {
  db.transaction(() => {
    for (const { path, size, stamp, sha256, problem } of files) {
      if (sha256) db.run('INSERT OR IGNORE INTO documents (sha256) VALUES (?)', sha256);
      db.run(
        'REPLACE INTO files VALUES (?, ?, ?, ?, (SELECT id FROM documents WHERE sha256 = ?), ?)',
        rootId,
        path,
        size,
        stamp,
        sha256,
        problem,
      );
    }
  });
}

export function endListing(db: Database, rootId: number, gone: readonly string[], skipped: object): void {
  db.transaction(() => {
    for (const path of gone) db.run('DELETE FROM files WHERE root_id = ? AND path = ?', rootId, path);
    db.run('UPDATE roots SET listed = 1, skipped = ? WHERE id = ?', JSON.stringify(skipped), rootId);
  });
}

/** Their reviews stay, since those are keyed by what a page shows. */
export function dropUnlistedDocuments(db: Database): void {
  db.run('DELETE FROM documents WHERE NOT EXISTS (SELECT 1 FROM files WHERE document_id = documents.id)');
}

const COPIES = `SELECT label AS root, files.path AS file, document_id AS document, sha256, size, stamp,
    roots.path AS rootPath, is_file AS isFile
  FROM files JOIN roots ON roots.id = root_id JOIN documents ON documents.id = document_id`;

type CopyRow = Omit<Copy, 'path'> & { rootPath: string; isFile: number };

const toCopy = ({ rootPath, isFile, ...copy }: CopyRow): Copy => ({
  ...copy,
  path: pathIn({ path: rootPath, isFile: isFile === 1 }, copy.file),
});

/** In export order. */
export const readableCopies = (db: Database): Copy[] =>
  db.all<CopyRow>(`${COPIES} WHERE failure IS NULL AND page_count > 0 ORDER BY label, files.path`).map(toCopy);

export const copiesOf = (db: Database, document: number): Copy[] =>
  db.all<CopyRow>(`${COPIES} WHERE document_id = ? ORDER BY label, files.path`, document).map(toCopy);

export const unfinishedCopies = (db: Database): Copy[] =>
  db.all<CopyRow>(`${COPIES} WHERE NOT finished ORDER BY label, files.path`).map(toCopy);

// What each holder contains is stored with its bytes' hash. The paths of inner files follow from that.
import type { Contents, Member } from '../../shared/inner-files.ts';
import type { Database } from './database.ts';
import { type ListedFile, saveFiles } from './files.ts';
import { HOLDS_FILES, NEVER_UNPACKED, WHOLE } from './status-sql.ts';

export interface HeldDocument {
  finished: boolean;
  failure: string | null;
  /** Null if it holds nothing, or has not been opened. */
  contents: Contents | null;
}

export function heldDocument(db: Database, sha256: string): HeldDocument | undefined {
  const row = db.get<{ finished: number; failure: string | null; contents: string | null }>(
    'SELECT finished, failure, contents FROM documents WHERE sha256 = ?',
    sha256,
  );
  return row && { finished: row.finished === 1, failure: row.failure, contents: JSON.parse(row.contents ?? 'null') };
}

export const isStored = (db: Database, sha256: string): boolean =>
  db.get('SELECT 1 FROM documents WHERE sha256 = ?', sha256) !== undefined;

export function saveContents(db: Database, document: number, contents: Contents): void {
  db.run('UPDATE documents SET contents = ? WHERE id = ?', JSON.stringify(contents), document);
}

/** It stays unfinished until its members have their paths. One that failed has no count of pages, like a PDF that did. */
export function saveContainer(db: Database, document: number, contents: Contents): void {
  const { failure = null, locked = false } = contents;
  db.run(
    'UPDATE documents SET contents = ?, page_count = ?, failure = ?, locked = ?, finished = 0 WHERE id = ?',
    JSON.stringify(contents),
    failure ? null : 0,
    failure,
    Number(locked),
    document,
  );
}

/** Its pages tell of attachments, or one that failed to load may, and they have not all been listed. */
export const awaitsUnpacking = (db: Database, document: number): boolean =>
  db.get(
    `SELECT 1 FROM documents WHERE id = ? AND (contents ->> 'failure' IS NOT NULL OR contents IS NULL AND EXISTS (
       SELECT 1 FROM pages WHERE document_id = documents.id AND (instr(codes, 'attachment') OR instr(codes, 'unreadable'))))`,
    document,
  ) !== undefined;

/** It holds files, or takes the place of a document that did. */
export const changesInnerFiles = (db: Database, document: number): boolean =>
  db.get(
    `SELECT 1 FROM documents WHERE ${HOLDS_FILES}
       AND id IN (SELECT :document UNION ALL SELECT document_id FROM files WHERE next_document_id = :document)`,
    { document },
  ) !== undefined;

export const holderHashes = (db: Database): string[] => db.column(`SELECT sha256 FROM documents WHERE ${HOLDS_FILES}`);

/** The paths that may hold more files than are listed. */
export const unopenedHolders = (db: Database, rootId: number): string[] =>
  db.column(
    `SELECT path FROM files LEFT JOIN documents ON id = coalesce(next_document_id, document_id)
     WHERE root_id = ? AND (problem IS NOT NULL OR failure IS NOT NULL OR NOT finished OR ${NEVER_UNPACKED})`,
    rootId,
  );

/** For an inner file whose holder cannot be opened now. False if it has no text to keep. */
export function keepLastGood(db: Database, rootId: number, file: ListedFile, problem: string): boolean {
  const hasText = db.get(
    `SELECT 1 FROM files JOIN documents ON id = document_id WHERE root_id = ? AND path = ? AND page_count > 0 AND ${WHOLE}`,
    rootId,
    file.path,
  );
  if (hasText && file.problem !== problem) saveFiles(db, rootId, [{ ...file, stamp: '', sha256: null, problem }]);
  return hasText !== undefined;
}

/** The members of a document that could be audited, at any depth. Copies count once. */
export function membersInside(db: Database, sha256: string): Member[] {
  const members: Member[] = [];
  const holders = new Set([sha256]);
  for (const holder of holders) {
    for (const member of heldDocument(db, holder)?.contents?.members ?? []) {
      if (member.sha256 ? !holders.has(member.sha256) : member.problem) members.push(member);
      if (member.sha256) holders.add(member.sha256);
    }
  }
  return members;
}

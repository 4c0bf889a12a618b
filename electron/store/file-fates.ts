// The one place that says what became of each file. The overview, the summary and the report all count from it.
import { type FailedFile, type FileName, nameKey } from '../../shared/audit.ts';
import { type FateCounts, FATES, type FileFate } from '../../shared/file-fates.ts';
import { count } from '../../shared/wording.ts';
import type { Database } from './database.ts';
import { WHOLE } from './status-sql.ts';

interface FileRow extends FileName {
  /** Of the document that it holds now. */
  document: number;
  finished: number;
}

/** In the order of their paths, with the skipped files last. Of those, only the first of each folder are named. */
export function fileFates(db: Database): FileFate[] {
  const failures = new Map(failedFiles(db).map((file) => [nameKey(file), file]));
  const unreadable = new Map(
    db
      .all<{ document: number; pages: number }>(
        "SELECT document_id AS document, count(*) AS pages FROM pages WHERE instr(codes, 'unreadable') GROUP BY 1",
      )
      .map(({ document, pages }) => [document, pages]),
  );
  const firstNames = new Map<number, string>();

  function fateOf(row: FileRow): Pick<FileFate, 'fate' | 'cause'> {
    const failure = failures.get(nameKey(row));
    if (failure)
      return { fate: failure.textKept ? 'outOfDate' : failure.locked ? 'locked' : 'failed', cause: failure.cause };
    if (!row.finished) return { fate: 'waiting', cause: '' };
    const first = firstNames.get(row.document);
    if (first !== undefined) return { fate: 'copy', cause: `is the same as ${first}.` };
    firstNames.set(row.document, row.file);
    const lost = unreadable.get(row.document);
    return lost
      ? { fate: 'partly', cause: `has ${count(lost, 'page')} that could not be read in full.` }
      : { fate: 'read', cause: '' };
  }

  const files = db.all<FileRow>(
    `SELECT label AS root, files.path AS file, documents.id AS document, finished
     FROM files JOIN roots ON roots.id = root_id LEFT JOIN documents ON documents.id = coalesce(next_document_id, document_id)
     ORDER BY label, files.path`,
  );
  const skipped = db.all<FileFate>(
    "SELECT label AS root, value AS file, 'skipped' AS fate, '' AS cause FROM roots, json_each(skipped_names) ORDER BY 1, 2",
  );
  return [...files.map((row) => ({ root: row.root, file: row.file, ...fateOf(row) })), ...skipped];
}

export const filesOfNote = (db: Database): FileFate[] => fileFates(db).filter(({ fate }) => fate !== 'read');

export function fateCounts(db: Database): FateCounts {
  const counts = Object.fromEntries(FATES.map((fate) => [fate, 0])) as FateCounts;
  for (const { fate } of fileFates(db)) counts[fate]++;
  return { ...counts, skipped: Object.values(skippedFiles(db)).reduce((sum, files) => sum + files, 0) };
}

export const failedFiles = (db: Database): FailedFile[] =>
  db
    .all<Pick<FailedFile, 'root' | 'file' | 'cause'> & { locked: number | null; kept: number }>(
      `SELECT label AS root, files.path AS file, coalesce(problem, held.failure) AS cause,
         problem IS NULL AND held.locked AS locked, ${WHOLE} AS kept
       FROM files JOIN roots ON roots.id = root_id LEFT JOIN documents ON documents.id = document_id
         LEFT JOIN (SELECT id, failure, locked FROM documents) held ON held.id = coalesce(next_document_id, document_id)
       WHERE cause IS NOT NULL ORDER BY label, files.path`,
    )
    .map(({ locked, kept, ...row }) => ({ ...row, locked: locked === 1, ...(kept === 1 && { textKept: true }) }));

export function skippedFiles(db: Database): Record<string, number> {
  const rows = db.all<{ type: string; files: number }>(
    'SELECT key AS type, sum(value) AS files FROM roots, json_each(skipped) GROUP BY key ORDER BY files DESC, key',
  );
  return Object.fromEntries(rows.map(({ type, files }) => [type, files]));
}

// The one place that says what became of each file. The overview, the summary and the report all count from it.
import { type FailedFile, type FileName, nameKey } from '../../shared/audit.ts';
import { type FateCounts, FATES, type FileFate } from '../../shared/file-fates.ts';
import { extensionOf } from '../../shared/file-types.ts';
import { holdersOf } from '../../shared/inner-files.ts';
import { count } from '../../shared/wording.ts';
import type { Database } from './database.ts';
import { filesWithExcludedAttachments } from './excluded-pages.ts';
import { skippedCounts, skippedNames } from './skipped-files.ts';
import { NEVER_UNPACKED, WHOLE } from './status-sql.ts';

/** What programs attach for each other, such as an invoice's data or a printer's settings. Nobody misses their text. */
const MACHINE_DATA: ReadonlySet<string> = new Set(['xml', 'xmp', 'json', 'joboptions', 'p7s']);
const MESSAGES: ReadonlySet<string> = new Set(['eml', 'msg']);

interface FileRow extends FileName {
  /** Of the document that it holds now. */
  document: number;
  finished: number;
  pageCount: number | null;
  members: number | null;
  isInner: number;
}

/** Of all but the skipped files, in the order of their paths. */
function auditedFates(db: Database): FileFate[] {
  const failures = new Map(failedFiles(db).map((file) => [nameKey(file), file]));
  const unreadable = new Map(
    db
      .all<{ document: number; pages: number }>(
        "SELECT document_id AS document, count(*) AS pages FROM pages WHERE instr(codes, 'unreadable') GROUP BY 1",
      )
      .map(({ document, pages }) => [document, pages]),
  );
  const neverUnpacked = new Set(db.column<number>(`SELECT id FROM documents WHERE ${NEVER_UNPACKED}`));
  const files = db.all<FileRow>(
    `SELECT label AS root, files.path AS file, documents.id AS document, finished, page_count AS pageCount,
       json_array_length(contents, '$.members') AS members, within IS NOT NULL AS isInner
     FROM files JOIN roots ON roots.id = root_id LEFT JOIN documents ON documents.id = coalesce(next_document_id, document_id)
     ORDER BY label, files.path`,
  );
  const unreadInside = unreadByHolder(
    db,
    files.filter((row) => row.isInner && (failures.has(nameKey(row)) || !row.finished)),
  );
  const firstNames = new Map<number, string>();

  function fateOf(row: FileRow): Pick<FileFate, 'fate' | 'cause'> {
    const failure = failures.get(nameKey(row));
    if (failure)
      return { fate: failure.textKept ? 'outOfDate' : failure.locked ? 'locked' : 'failed', cause: failure.cause };
    if (!row.finished) return { fate: 'waiting', cause: '' };
    if (row.pageCount === 0) {
      const rest = MESSAGES.has(extensionOf(row.file)) ? ' The message’s own text is not read.' : '';
      return { fate: 'opened', cause: `holds ${row.members ? count(row.members, 'file') : 'no file'}.${rest}` };
    }
    const first = firstNames.get(row.document);
    if (first !== undefined) return { fate: 'copy', cause: `is the same as ${first}.` };
    firstNames.set(row.document, row.file);
    const [lost, inside] = [unreadable.get(row.document), unreadInside.get(nameKey(row))];
    const cause =
      (inside && `has ${count(inside, 'attached file that was', 'attached files that were')} not read.`) ||
      (neverUnpacked.has(row.document) && 'has attachments that were not read. Audit it again.') ||
      (lost && `has ${count(lost, 'page')} that could not be read in full.`);
    return cause ? { fate: 'partly', cause } : { fate: 'read', cause: '' };
  }

  return files.map((row) => ({ root: row.root, file: row.file, ...fateOf(row) }));
}

/** For each holder, how many of these or of the skipped files lie in it, at any depth. */
function unreadByHolder(db: Database, unread: readonly FileName[]): Map<string, number> {
  const skipped = db
    .all<FileName>(
      "SELECT label AS root, s.path AS file FROM roots CROSS JOIN skipped_files s ON root_id = id AND outer_path > ''",
    )
    .filter(({ file }) => !MACHINE_DATA.has(extensionOf(file)));
  const counts = new Map<string, number>();
  for (const { root, file } of [...unread, ...skipped]) {
    for (const key of holdersOf(file).map((holder) => nameKey({ root, file: holder })))
      counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}

/** Every file that was not simply read, in the order of their paths, with the skipped files last. */
export const filesOfNote = (db: Database): FileFate[] => [
  ...auditedFates(db).filter(({ fate }) => fate !== 'read'),
  ...skippedNames(db).map((name): FileFate => ({ ...name, fate: 'skipped', cause: '' })),
];

/** The same for an export. The name of a skipped attachment is part of its page, and stays out with it. */
export function exportedFilesOfNote(db: Database): FileFate[] {
  const excluded = new Set(filesWithExcludedAttachments(db).map(nameKey));
  return filesOfNote(db).map((one) => {
    const holder = holdersOf(one.file).find((file) => excluded.has(nameKey({ root: one.root, file })));
    return one.fate === 'skipped' && holder ? { ...one, file: `${holder}!/[name withheld]` } : one;
  });
}

export function fateCounts(db: Database): FateCounts {
  const counts = Object.fromEntries(FATES.map((fate) => [fate, 0])) as FateCounts;
  for (const { fate } of auditedFates(db)) counts[fate]++;
  return { ...counts, skipped: Object.values(skippedCounts(db)).reduce((sum, files) => sum + files, 0) };
}

export const messageCount = (db: Database): number =>
  db
    .column<string>('SELECT path FROM files WHERE document_id IN (SELECT id FROM documents WHERE page_count = 0)')
    .filter((path) => MESSAGES.has(extensionOf(path))).length;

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

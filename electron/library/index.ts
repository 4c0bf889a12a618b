// The library: `import { readPdf, audit, records, compare } from 'inkcheck'`. Everything exported here is kept in later releases.
import { z } from 'zod';
import type { ComparedPage, Comparison, RecordFields } from '../../shared/comparison.ts';
import { settings } from '../../shared/contract/schemas.ts';
import { InkcheckError } from '../../shared/errors.ts';
import type { PageRecord } from '../../shared/page-record.ts';
import type { RecordBlock, RecordCell } from '../../shared/record-blocks.ts';
import type { RunSummary } from '../../shared/summary.ts';
import { markCopies } from '../export/copies/mark-copies.ts';
import { assertExportable, exportFiles } from '../export/export-files.ts';
import { pageRecords } from '../export/formats/jsonl.ts';
import { auditFolders } from '../service/audits/audit-folders.ts';
import { asSource, readOneFile } from '../service/pages/read-file.ts';
import { openDatabase } from '../store/open-database.ts';

export { InkcheckError };
export type { ComparedPage, Comparison, PageRecord, RecordBlock, RecordCell, RunSummary };

export interface ReadingOptions {
  /** Tesseract codes of installed languages. English unless given. */
  languages?: string[];
  ocr?: 'auto' | 'never' | 'always';
  /** A folder of other PP-OCR models for the second engine. Null goes back to Inkcheck's own. */
  ocrModels?: string | null;
  /** Pages below this confidence are flagged. 0.8 unless given. */
  threshold?: number;
  /** Pages to read at once. One a core unless given. */
  jobs?: number;
  passwords?: string[];
}

export interface ReadPdfOptions extends ReadingOptions {
  keepFurniture?: boolean;
  /** Adds `blocks` to each record. */
  blocks?: boolean;
}

export interface AuditOptions extends ReadingOptions {
  /** The database. The folder's own, in the user's data folder, unless given. It remembers the other options. */
  db?: string;
  images?: boolean;
  include?: string[];
  exclude?: string[];
  /** Stops the audit and rejects. The next one carries on. */
  signal?: AbortSignal;
}

export interface RecordsOptions {
  keepFurniture?: boolean;
  /** Adds `blocks` to each record. */
  blocks?: boolean;
  /** Allow an unfinished audit. */
  partial?: boolean;
}

export interface CompareOptions extends RecordFields {
  /** The audit's database. */
  db: string;
  /** Stops the comparison and rejects. */
  signal?: AbortSignal;
}

const OPTIONS = settings.partial().extend({ passwords: z.array(z.string()).optional() });

function checked(options: ReadingOptions): z.infer<typeof OPTIONS> {
  const { data, error } = OPTIONS.safeParse(options);
  if (error) throw new InkcheckError(z.prettifyError(error));
  return data;
}

/** Reads one PDF, from a path or from its bytes, without a database. */
export async function readPdf(source: string | Uint8Array, options: ReadPdfOptions = {}): Promise<PageRecord[]> {
  const file = await readOneFile(source, checked(options));
  return [...pageRecords(asSource(file), options)];
}

/** Audits folders or files, reading only what is new or has changed. A bad file is listed in `failed`, not thrown. */
export async function audit(paths: string | string[], options: AuditOptions = {}): Promise<RunSummary> {
  const { db, signal } = options;
  const { passwords, ...changes } = checked(options);
  const request = { paths: [paths].flat(), settings: changes, passwords };
  if (request.paths.length === 0) throw new InkcheckError('Name a folder to audit.');
  const { summary } = await auditFolders(db, request, (run) => {
    const stop = (): void => run.stop();
    if (signal?.aborted) stop();
    signal?.addEventListener('abort', stop);
    return () => signal?.removeEventListener('abort', stop);
  });
  signal?.throwIfAborted();
  return summary;
}

/** An audit's pages in file and page order, with the reviewers' text, as `export --format jsonl` writes them. */
export async function* records(db: string, options: RecordsOptions = {}): AsyncGenerator<PageRecord, void, undefined> {
  const database = openDatabase(db, 'read');
  try {
    assertExportable(database, options.partial ?? false);
    const files = exportFiles(database, 'include');
    await markCopies(database, files, 'include');
    for (const file of files) yield* pageRecords(file, options);
  } finally {
    database.close();
  }
}

/** Holds another extractor's text, a folder of `.txt` or `.md` files or a JSON Lines file, against an audit. */
export async function compare(path: string, options: CompareOptions): Promise<Comparison> {
  if (typeof options?.db !== 'string') throw new InkcheckError('Name the audit’s database: compare(path, { db }).');
  const { db, ...rest } = options;
  return (await import('../compare/whole-comparison.ts')).wholeComparison(db, path, rest);
}

import { fileLabel } from '../../shared/audit.ts';
import { causeOf, codeOf, InkcheckError } from '../../shared/errors.ts';
import type { ExportFormat, ExportOptions, ExportOutcome, FlaggedPolicy } from '../../shared/export-options.ts';
import { count } from '../../shared/wording.ts';
import type { Database } from '../store/database.ts';
import { readableCopies } from '../store/files.ts';
import { failedFiles, isFinished, statusesByCopy } from '../store/overview.ts';
import { settledPages } from '../store/queue.ts';
import { rootsOf } from '../store/roots.ts';
import { settingsOf } from '../store/settings.ts';
import type { ExportFile, ExportJob, FileFormat, FolderFormat } from './export-job.ts';
import { safeTarget } from './safe-target.ts';
import { replaceFile } from './write-file.ts';
import { writeFolder } from './write-folder.ts';

/** Loaded on demand: some bring large libraries. */
const FORMATS: Record<ExportFormat, () => Promise<{ file: FileFormat } | { folder: FolderFormat }>> = {
  jsonl: async () => ({ file: (await import('./formats/jsonl.ts')).jsonl }),
  txt: async () => ({ folder: (await import('./formats/text.ts')).txt }),
  md: async () => ({ folder: (await import('./formats/text.ts')).md }),
  chunks: async () => ({ file: (await import('./formats/chunks.ts')).chunks }),
  csv: async () => ({ folder: (await import('./formats/csv.ts')).csv }),
  pdf: async () => ({ folder: (await import('./formats/pdf.ts')).pdf }),
  report: async () => ({ file: (await import('./formats/report.ts')).report }),
};

/** `--flagged fail` found pages that nobody has reviewed. */
export class UnreviewedPages extends InkcheckError {}

export function assertExportable(db: Database, partial: boolean): void {
  if (partial || isFinished(db)) return;
  throw new InkcheckError('The audit is not finished. Finish it, or export what has been read so far with --partial.');
}

export function exportFiles(db: Database, flagged: FlaggedPolicy): ExportFile[] {
  const severalRoots = rootsOf(db).length > 1;
  const { threshold } = settingsOf(db);
  return readableCopies(db).map((copy) => ({
    ...copy,
    name: fileLabel(copy, severalRoots),
    *pages() {
      for (const page of settledPages(db, copy.document, threshold)) {
        const omitted = page.status === 'excluded' || (page.status === 'flagged' && flagged === 'skip');
        yield { ...page, omitted, blocks: omitted ? [] : page.blocks };
      }
    },
  }));
}

/** `write` takes a one-file format's content instead of the file at `options.out`. */
export async function runExport(
  db: Database,
  options: ExportOptions,
  passwords: readonly string[] = [],
  write?: (content: ReturnType<FileFormat>) => Promise<void>,
): Promise<ExportOutcome> {
  assertExportable(db, options.partial);
  const { pages, flagged, excluded } = statusesByCopy(db);
  if (flagged > 0 && options.flagged === 'fail') {
    throw new UnreviewedPages(`Nothing was exported: ${count(flagged, 'flagged page')} still to review.`);
  }
  const format = await FORMATS[options.format]();
  const files = exportFiles(db, options.flagged);
  const out = write && 'file' in format ? options.out : await safeTarget(db, options.out, 'folder' in format, files);
  const unread = failedFiles(db);
  const failed = [...unread];
  const job: ExportJob = {
    options,
    files,
    passwords,
    unread,
    threshold: settingsOf(db).threshold,
    fail: ({ root, file }, cause) => void failed.push({ root, file, cause, locked: false }),
  };
  let kept: string[] = [];
  try {
    if ('file' in format) await (write ? write(format.file(job)) : replaceFile(out, format.file(job)));
    else {
      const written = await writeFolder(out, options.format, format.folder(job));
      kept = written.kept;
      for (const { path, cause } of written.unwritten) failed.push({ root: '', file: path, cause, locked: false });
    }
  } catch (error) {
    if (!/^E[A-Z]+$/.test(codeOf(error)) || codeOf(error) === 'EPIPE') throw error;
    throw new InkcheckError(`The export to ${out} failed: ${causeOf(error)}. What was there before is unchanged.`);
  }
  const skipping = options.flagged === 'skip';
  return {
    out,
    files: files.length,
    pages,
    flaggedIncluded: skipping ? 0 : flagged,
    flaggedSkipped: skipping ? flagged : 0,
    excluded,
    failed,
    kept,
  };
}

import { type FailedFile, nameKey } from '../../shared/audit.ts';
import { causeOf, codeOf, InkcheckError, isSystemError } from '../../shared/errors.ts';
import { type ExportFormat, type ExportOptions, type ExportOutcome, isDelta } from '../../shared/export-options.ts';
import { count } from '../../shared/wording.ts';
import type { Database } from '../store/database.ts';
import { countsByDocument, type PageCounts } from '../store/export-counts.ts';
import { exportedFilesOfNote, failedFiles } from '../store/file-fates.ts';
import { isFinished } from '../store/overview.ts';
import { settingsOf } from '../store/settings.ts';
import { statementOf } from '../store/statement.ts';
import { AuditScope } from './audit-scope.ts';
import { markCopies } from './copies/mark-copies.ts';
import { writeDelta } from './delta/write-delta.ts';
import { assertReplaceable } from './earlier-file.ts';
import { assertExportable, exportFiles } from './export-files.ts';
import type { ExportControl, ExportFile, ExportJob, FileFormat, FolderFormat, RecordFormat } from './export-job.ts';
import { fileTarget, folderTarget } from './export-target.ts';
import { NothingExported } from './nothing-exported.ts';
import { progressReporter } from './progress.ts';
import { lackOfPages, readEnough } from './unfinished.ts';
import { writeFolder } from './write-folder.ts';
import { jsonLines, writeOneFile } from './write-one-file.ts';

type Format = { file: FileFormat } | { records: RecordFormat } | { folder: FolderFormat };

/** Loaded on demand: some bring large libraries. */
const FORMATS: Record<ExportFormat, () => Promise<Format>> = {
  jsonl: async () => ({ records: (await import('./formats/jsonl.ts')).jsonl }),
  txt: async () => ({ folder: (await import('./formats/text.ts')).txt }),
  md: async () => ({ folder: (await import('./formats/text.ts')).md }),
  chunks: async () => ({ records: (await import('./formats/chunks.ts')).chunks }),
  csv: async () => ({ folder: (await import('./formats/csv.ts')).csv }),
  pdf: async () => ({ folder: (await import('./formats/pdf.ts')).pdf }),
  report: async () => ({ file: (await import('./formats/report.ts')).report }),
};

/** `--flagged fail` found pages that nobody has reviewed, or that are known to be wrong. */
export class UnreviewedPages extends InkcheckError {}

/** An export under way. */
interface Run {
  db: Database;
  job: ExportJob;
  scope: AuditScope;
  control: ExportControl;
  failed: FailedFile[];
  /** The files of which nothing went out. */
  lost: Set<ExportFile>;
}

type Delivery = Pick<ExportOutcome, 'out' | 'kept' | 'withdrawn' | 'folder' | 'delta'>;

/** `db` should be a snapshot, or the counts may disagree with what went out. A cancelled export rejects with the signal's reason. */
export async function runExport(
  db: Database,
  options: ExportOptions,
  passwords: readonly string[] = [],
  control: ExportControl = {},
): Promise<ExportOutcome> {
  assertExportable(db, options.partial);
  const stored = exportFiles(db, options.flagged, (file, page) => progress.reached(file, page));
  const counts = countsByDocument(db);
  const { files, unfinished } = readEnough(db, stored, options.format, counts);
  const progress = progressReporter(files, control);
  const total = (of: typeof files, part: keyof PageCounts): number =>
    of.reduce((sum, { document }) => sum + (counts.get(document)?.[part] ?? 0), 0);
  const unreviewed = total(files, 'flagged') + total(files, 'withheld');
  const wrong = total(files, 'wrong');
  if (unreviewed + wrong > 0 && options.flagged === 'fail') {
    const causes = [
      unreviewed > 0 && `${count(unreviewed, 'flagged page')} still to review`,
      wrong > 0 && `${count(wrong, 'page')} known to be wrong`,
    ];
    throw new UnreviewedPages(`Nothing was exported: ${causes.filter(Boolean).join(', and ')}.`);
  }

  const scope = new AuditScope(db, stored, options.flagged);
  const listed = new Set([...files, ...unfinished].map(nameKey));
  const unread = failedFiles(db).filter((file) => !listed.has(nameKey(file)));
  const [failed, lost] = [[...unread], new Set<ExportFile>()];
  const fail: ExportJob['fail'] = (source, cause, locked = false) => {
    control.signal?.throwIfAborted();
    failed.push({ root: source.root, file: source.file, cause, locked });
    lost.add(source);
    scope.markUnavailable(source);
  };
  const losses = new Map<ExportFile, string>();
  const stripped: ExportJob['stripped'] = (source, cause) => void losses.set(source, cause);
  const { threshold } = settingsOf(db);
  const job: ExportJob = {
    options,
    files,
    passwords,
    unread,
    unfinished,
    threshold,
    statement: () => statementOf(db),
    filesOfNote: () => exportedFilesOfNote(db),
    withholdsAttachments: (file) => scope.withholdsAttachments(file),
    fail,
    stripped,
    reached: progress.reached,
  };
  const run: Run = { db, job, scope, control: progress.control, failed, lost };
  const format = await FORMATS[options.format]();
  if ('records' in format) await markCopies(db, files, options.flagged, control.signal);
  const delivery = await deliver(run, format).catch((error: unknown) => {
    control.signal?.throwIfAborted();
    if (!isSystemError(error) || codeOf(error) === 'EPIPE') throw error;
    throw new InkcheckError(`The export to ${options.out} failed: ${causeOf(error)}. No earlier output was lost.`);
  });

  const sent = files.filter((file) => !lost.has(file));
  const [flagged, skipping] = [total(sent, 'flagged'), options.flagged === 'skip'];
  return {
    ...delivery,
    files: sent.length,
    pages: total(sent, 'pages'),
    flaggedIncluded: skipping ? 0 : flagged,
    flaggedSkipped: skipping ? flagged : 0,
    wrongIncluded: skipping ? 0 : total(sent, 'wrong'),
    wrongSkipped: skipping ? total(sent, 'wrong') : 0,
    excluded: total(sent, 'excluded'),
    withheld: total(sent, 'withheld'),
    unfinished: unfinished.length,
    failed,
    stripped: [...losses].flatMap(([source, cause]) =>
      lost.has(source) ? [] : { root: source.root, file: source.file, cause },
    ),
    outOfDate: sent.flatMap(({ root, file, outOfDate: cause }) => (cause ? { root, file, cause, locked: false } : [])),
  };
}

async function deliver(run: Run, format: Format): Promise<Delivery> {
  const { db, job, scope, control } = run;
  const { options, files, unread } = job;
  const asDelta = isDelta(options);
  if (asDelta && !('records' in format)) throw new InkcheckError('Only jsonl and chunks can be exported as a delta.');
  // A delta that is empty takes nothing away, and the report is where unread files are listed.
  // Nor does an early look at a running audit, on standard output.
  if (
    files.length === 0 &&
    !asDelta &&
    !('file' in format) &&
    (isFinished(db) ? unread.length > 0 : options.out !== '-')
  ) {
    throw new NothingExported(options.out, run.failed, []);
  }
  if ('folder' in format) return deliverFolder(run, format.folder);

  const out = control.write ? options.out : await fileTarget(db, options.out, files);
  // A delta takes nothing from its index by leaving it out.
  const lacks = asDelta || isFinished(db) ? undefined : lackOfPages(files, scope);
  const vet = (): Promise<void> =>
    assertReplaceable(out, { format: options.format, replaces: control.replaces ?? 'own', lacks });
  const write: NonNullable<ExportControl['write']> = (content) => writeOneFile(out, content, control, vet);
  if ('records' in format && asDelta) {
    return { out, kept: [], delta: await writeDelta({ db, job, scope, control, out }, format.records, write) };
  }
  await write('file' in format ? format.file(job) : jsonLines(recordsOf(job, format.records)));
  return { out, kept: [] };
}

function* recordsOf({ files, options }: ExportJob, format: RecordFormat): Generator<object> {
  for (const file of files) yield* format.recordsOf(file, options);
}

async function deliverFolder({ db, job, scope, control, failed, lost }: Run, format: FolderFormat): Promise<Delivery> {
  const out = await folderTarget(db, job.options.out);
  const { kept, withdrawn, stuck, unwritten, ...folder } = await writeFolder(
    out,
    job.options.format,
    format(job),
    scope,
    control,
  );
  for (const source of unwritten) lost.add(source);
  for (const { path, cause } of stuck) failed.push({ root: '', file: path, cause, locked: false });
  if (folder.written === 0 && job.files.length > 0) throw new NothingExported(out, failed, kept);
  return { out, kept, withdrawn, folder };
}

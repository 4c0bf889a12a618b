import type { FileName } from '../../shared/audit.ts';
import type { ExportOptions, ExportProgress } from '../../shared/export-options.ts';
import type { FileFate } from '../../shared/file-fates.ts';
import type { Within } from '../../shared/inner-files.ts';
import type { CopyMarks, SettledPage } from '../../shared/page-record.ts';
import type { Statement } from '../store/statement.ts';
import type { Content } from '../system/replace-file.ts';
import type { Replaceable } from './earlier-file.ts';

export interface ExportPage extends SettledPage {
  /** Excluded, withheld, or flagged and skipped. Its blocks are empty. Those of other pages still hold their furniture. */
  omitted: boolean;
  /** What an omitted page said, so that a copy of its file can be cleared of it. */
  omittedBlocks?: SettledPage['blocks'];
}

export interface ExportFile extends FileName, CopyMarks {
  sha256: string;
  /** Its path in the output folder, before the format's extension: `file`, under its root if there are several. */
  name: string;
  /** The source's absolute path. For an inner file it is the outer one's, as is the stamp. */
  path: string;
  stamp: string;
  within?: Within;
  /** Why the source could not be read the last time. The pages are then its last good ones. */
  outOfDate?: string;
  /** In page order. Of an unfinished audit, a one-file format may get only some. */
  pages(): Iterable<ExportPage>;
}

/** What a format is given. */
export interface ExportJob {
  options: ExportOptions;
  /** In export order. */
  files: readonly ExportFile[];
  threshold: number;
  statement(): Statement;
  filesOfNote(): FileFate[];
  passwords: readonly string[];
  /** The files that the audit could not read. */
  unread: readonly (FileName & { cause: string })[];
  /** Those that are left out because it has not finished them. */
  unfinished: readonly FileName[];
  /** Whether a copy of the file must go without its attachments, which hold something that stays out. */
  withholdsAttachments(file: ExportFile): boolean;
  /** Records that one file could not be exported; the rest go on. `cause` completes a sentence that starts with its name. */
  fail(file: ExportFile, cause: string, locked?: boolean): void;
  /** Records that a file's copy lacks something of its source. `cause` is as for `fail`. */
  stripped(file: ExportFile, cause: string): void;
  /** Reports progress, and throws if the export was cancelled. `pages()` calls it, and so must other slow work. */
  reached(file: ExportFile, page: number): void;
}

/** How whoever starts an export follows it and stops it. */
export interface ExportControl {
  signal?: AbortSignal;
  /** `own` unless given. A one-file format fails with `FileInTheWay` rather than replace more. */
  replaces?: Replaceable;
  onProgress?(progress: ExportProgress): void;
  /** Another export is writing to the same place. */
  onWait?(): void;
  /** Awaited when all is written aside and nothing has been replaced. From then on the export cannot be cancelled. */
  beforePlacing?(): Promise<void>;
  /** Takes a one-file format's content instead of the file at `options.out`. False if it did not all get through. */
  write?(content: Content): Promise<boolean>;
}

/** A format that writes one file. */
export type FileFormat = (job: ExportJob) => Content;

export type RecordSource = Pick<ExportFile, 'root' | 'file' | 'sha256' | 'outOfDate' | 'pages' | keyof CopyMarks>;

export type RecordOptions = Pick<
  ExportOptions,
  'keepFurniture' | 'blocks' | 'chunkTokens' | 'minTokens' | 'overlapTokens'
>;

/** A format that writes JSON Lines, whole or as a delta. */
export interface RecordFormat<Line extends { text: string } = { text: string }> {
  /** The field that tells a file's records apart. */
  key: 'id' | 'page';
  recordsOf(source: RecordSource, options: RecordOptions): Iterable<Line>;
}

export interface OutputFile {
  /** Relative to the output folder, with `/`. */
  path: string;
  content: Content;
  /** None for a file that sums up the audit. */
  source?: ExportFile;
  /** Those that it holds unreviewed, for the manifest. Complete once the content is used up. */
  flaggedPages?: number[];
}

/** A format that writes a folder. Each file's content is used up before the next file is asked for. */
export type FolderFormat = (job: ExportJob) => Iterable<OutputFile> | AsyncIterable<OutputFile>;

import type { FileName } from '../../shared/audit.ts';
import type { ExportOptions } from '../../shared/export-options.ts';
import type { SettledPage } from '../../shared/page-record.ts';

export interface ExportPage extends SettledPage {
  /** Excluded, or flagged and skipped. Its blocks are empty. Those of other pages still hold their furniture. */
  omitted: boolean;
}

export interface ExportFile extends FileName {
  sha256: string;
  /** Its path in the output folder, before the format's extension: `file`, under its root if there are several. */
  name: string;
  /** The source's absolute path. */
  path: string;
  /** In page order. An unfinished audit lacks some. */
  pages(): Iterable<ExportPage>;
}

/** What a format is given. */
export interface ExportJob {
  options: ExportOptions;
  /** In export order. */
  files: readonly ExportFile[];
  threshold: number;
  passwords: readonly string[];
  /** The files that the audit could not read. */
  unread: readonly (FileName & { cause: string })[];
  /** Records that one file could not be exported; the rest go on. `cause` completes a sentence that starts with its name. */
  fail(file: ExportFile, cause: string): void;
}

export type Content = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** A format that writes one file. */
export type FileFormat = (job: ExportJob) => Content;

export interface OutputFile {
  /** Relative to the output folder, with `/`. */
  path: string;
  content: Content;
}

/** A format that writes a folder. Each file's content is used up before the next file is asked for. */
export type FolderFormat = (job: ExportJob) => Iterable<OutputFile> | AsyncIterable<OutputFile>;

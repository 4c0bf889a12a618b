import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { DEFAULT_SETTINGS, type Settings } from '../../../shared/audit.ts';
import { pageWithoutControls } from '../../../shared/control-characters.ts';
import { causeOf, InkcheckError } from '../../../shared/errors.ts';
import type { PageRecord, SettledPage } from '../../../shared/page-record.ts';
import { unreviewedStatus } from '../../../shared/page.ts';
import { checkModels } from '../../audit/check-models.ts';
import { defaultJobs } from '../../audit/pool/limits.ts';
import { withPool } from '../../audit/pool/reader-pool.ts';
import { FileFailure, TaskFailure } from '../../audit/pool/tasks.ts';
import { readOptionsOf } from '../../audit/read-documents.ts';
import { everyPage, readPages, withSourceFile } from '../../audit/read-one.ts';
import type { RecordSource } from '../../export/export-job.ts';
import { withTypedModels } from '../typed-path.ts';

export interface FileRequest extends Partial<Pick<Settings, 'languages' | 'ocr' | 'ocrModels' | 'threshold' | 'jobs'>> {
  passwords?: readonly string[];
  /** Every page unless given. */
  page?: number;
  /** Where to write a picture of the first page's layout. */
  draw?: string;
  /** The picture also shows what was rejected, and why. */
  rejected?: boolean;
}

export interface ReadFile {
  identity: Pick<PageRecord, 'root' | 'file' | 'sha256'>;
  pages: SettledPage[];
}

export const asSource = ({ identity, pages }: ReadFile): RecordSource => ({
  ...identity,
  pages: () => pages.map((page) => ({ ...page, omitted: false })),
});

/** Reads one file without a database. */
export async function readOneFile(
  source: string | Uint8Array | AsyncIterable<Uint8Array>,
  request: FileRequest,
): Promise<ReadFile> {
  const { languages = DEFAULT_SETTINGS.languages, ocr = 'auto', threshold = DEFAULT_SETTINGS.threshold } = request;
  const options = readOptionsOf(withTypedModels({ languages, ocr, ocrModels: request.ocrModels }));
  await checkModels(options);
  const named = typeof source === 'string';
  const wanted = (pageCount: number): number[] => {
    if (request.page === undefined) return everyPage(pageCount);
    if (request.page > pageCount) throw new FileFailure(`has no page ${request.page}: its last is ${pageCount}.`);
    return [request.page];
  };
  return withPool(request.jobs ?? defaultJobs(), (pool) =>
    withSourceFile(source, named ? source : 'The input', request.passwords ?? [], async (file) => {
      const pages = Array.from(await readPages(pool, file, options, wanted), (page) => ({
        ...pageWithoutControls(page),
        status: unreviewedStatus(page, threshold),
      }));
      if (request.draw !== undefined) {
        const { page, blocks, diagnoses } = pages[0]!;
        await pool
          .run({
            kind: 'drawLayout',
            file,
            input: { page, blocks, diagnoses: request.rejected ? diagnoses : undefined },
          })
          .then(({ output }) => writeFile(request.draw!, output))
          .catch((error: unknown) => {
            const cause = error instanceof TaskFailure ? `the page ${error.message}` : causeOf(error);
            throw new InkcheckError(`${request.draw} could not be written: ${cause}.`);
          });
      }
      return { identity: { root: '', file: named ? basename(source) : '-', sha256: file.sha256 }, pages };
    }),
  );
}

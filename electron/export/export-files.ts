import { fileLabel } from '../../shared/audit.ts';
import { pageWithoutControls } from '../../shared/control-characters.ts';
import { DIAGNOSES, type Diagnosis } from '../../shared/diagnoses.ts';
import { InkcheckError } from '../../shared/errors.ts';
import type { FlaggedPolicy } from '../../shared/export-options.ts';
import type { Database } from '../store/database.ts';
import { mayHoldExcludedPages } from '../store/earlier-reviews.ts';
import { readableCopies } from '../store/files.ts';
import { isFinished } from '../store/overview.ts';
import { settledPages } from '../store/queue.ts';
import { rootsOf } from '../store/roots.ts';
import { settingsOf } from '../store/settings.ts';
import type { ExportFile, ExportJob, ExportPage } from './export-job.ts';

export function assertExportable(db: Database, partial: boolean): void {
  if (partial || isFinished(db)) return;
  throw new InkcheckError('The audit is not finished. Finish it, or export what has been read so far with --partial.');
}

/** A message can quote its page: what a glyph draws, an attachment's name, or the bytes that failed to parse. */
const inGeneralWords = (diagnosis: Diagnosis): Diagnosis => ({
  ...diagnosis,
  message: DIAGNOSES[diagnosis.code].explanation,
});

export function* exportPages(
  db: Database,
  document: number,
  flagged: FlaggedPolicy,
  threshold: number,
): Generator<ExportPage> {
  for (const page of settledPages(db, document, threshold)) {
    const skipped = page.status === 'flagged' && flagged === 'skip';
    const excluded = page.status === 'excluded' || Boolean(page.withheld);
    const omitted = excluded || skipped;
    const diagnoses = excluded ? page.diagnoses.map(inGeneralWords) : page.diagnoses;
    const text = omitted ? { blocks: [], omittedBlocks: page.blocks } : {};
    yield pageWithoutControls({ ...page, omitted, diagnoses, ...text });
  }
}

export function exportFiles(
  db: Database,
  flagged: FlaggedPolicy,
  reached?: ExportJob['reached'],
): (ExportFile & { document: number })[] {
  const severalRoots = rootsOf(db).length > 1;
  const { threshold } = settingsOf(db);
  const unmatched = new Set(mayHoldExcludedPages(db));
  const copies = readableCopies(db).filter(({ document }) => !unmatched.has(document));
  return copies.map((copy) => {
    const file = { ...copy, name: fileLabel(copy, severalRoots), pages };
    function* pages(): ReturnType<ExportFile['pages']> {
      for (const page of exportPages(db, copy.document, flagged, threshold)) {
        reached?.(file, page.page);
        yield page;
      }
    }
    return file;
  });
}

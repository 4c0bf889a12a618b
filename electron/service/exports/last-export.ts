// The app's latest export of an audit's text. An export never writes to the database, so this is kept outside it.
import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { EXPORT_FORMATS, type ExportFormat, type ExportOutcome } from '../../../shared/export-options.ts';
import { changedParts, type LastExport } from '../../../shared/sign-off.ts';
import type { Database } from '../../store/database.ts';
import { replaceFile } from '../../system/replace-file.ts';
import { auditFileIn } from './export-choices.ts';
import { offThread } from '../queries/off-thread.ts';

const STORED = z.object({
  format: z.enum(EXPORT_FORMATS),
  out: z.string(),
  at: z.string(),
  files: z.int(),
  digest: z.record(z.string(), z.string()),
});

const pathOf = (db: Database): string => auditFileIn('last-exports', db);

export async function lastExport(db: Database): Promise<LastExport | null> {
  const stored = await readFile(pathOf(db), 'utf8')
    .then((text) => STORED.parse(JSON.parse(text)))
    .catch(() => undefined);
  if (!stored) return null;
  const { digest, ...made } = stored;
  return {
    ...made,
    outOfDate: changedParts(digest, await offThread(db, 'digestOf')).some((part) => part !== 'spotCheck'),
  };
}

/** Call it before an export, and what it gives after one that succeeded. If that cannot be recorded, the step stays open. */
export async function watchExport(
  db: Database,
  format: ExportFormat,
): Promise<(outcome: ExportOutcome) => Promise<void>> {
  if (format === 'report') return async () => undefined;
  const [path, digest] = [pathOf(db), await offThread(db, 'digestOf')];
  return ({ out, files }) => {
    const stored: z.infer<typeof STORED> = { format, out, files, at: new Date().toISOString(), digest };
    return replaceFile(path, [JSON.stringify(stored)]).catch(() => undefined);
  };
}

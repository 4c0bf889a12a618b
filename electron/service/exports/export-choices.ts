// What was chosen for an audit's exports in the app. It is kept outside the database, which an audit may be writing.
import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { exportOptions } from '../../../shared/contract/export-calls.ts';
import { type ExportOptions, withLatest } from '../../../shared/export-options.ts';
import type { Database } from '../../store/database.ts';
import { auditIdOf } from '../../store/identity.ts';
import { dataFolder } from '../../system/paths.ts';
import { replaceFile } from '../../system/replace-file.ts';

/** The audit's own file in that part of the data folder. */
export const auditFileIn = (folder: string, db: Database): string =>
  join(dataFolder(), folder, `${hash('sha256', auditIdOf(db) ?? db.path).slice(0, 16)}.json`);

const pathOf = (db: Database): string => auditFileIn('export-choices', db);

export const exportChoices = (db: Database): Promise<ExportOptions[]> =>
  readFile(pathOf(db), 'utf8')
    .then((text) => exportOptions.array().parse(JSON.parse(text)))
    .catch(() => []);

/** If they cannot be recorded, the export still goes ahead, and the dialog shows the earlier ones next time. */
export async function rememberChoices(db: Database, options: ExportOptions): Promise<void> {
  const path = pathOf(db);
  const choices = withLatest(await exportChoices(db), options);
  await replaceFile(path, [JSON.stringify(choices)]).catch(() => undefined);
}

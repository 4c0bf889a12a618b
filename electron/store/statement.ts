import type { Settings } from '../../shared/audit.ts';
import type { FileFate } from '../../shared/file-fates.ts';
import type { SignOff } from '../../shared/sign-off.ts';
import type { Standing } from '../../shared/standing.ts';
import type { Database } from './database.ts';
import { exportedFilesOfNote } from './file-fates.ts';
import { overviewOf } from './overview.ts';
import { rootsOf, type StoredRoot } from './roots.ts';
import { settingsOf } from './settings.ts';
import { signOffOf } from './sign-off.ts';
import { spotChecksOf } from './spot-check.ts';
import { COUNTED, REVIEWED_PAGES } from './status-sql.ts';

/** In ISO 8601. Null if there was none, or an earlier release did not record it. */
export interface Period {
  from: string | null;
  to: string | null;
}

/** What a report states about the audit as a whole. It comes from the queries that the app's overview uses. */
export interface Statement extends Standing {
  roots: Pick<StoredRoot, 'label' | 'shards'>[];
  settings: Settings;
  read: Period;
  decided: Period;
  filesOfNote: FileFate[];
  signOff: SignOff | null;
}

export const statementOf = (db: Database): Statement => ({
  roots: rootsOf(db),
  settings: settingsOf(db),
  read: db.get('SELECT min(read_at) AS "from", max(read_at) AS "to" FROM documents')!,
  decided: db.get(`SELECT min(decided_at) AS "from", max(decided_at) AS "to" FROM ${REVIEWED_PAGES} WHERE ${COUNTED}`)!,
  overview: overviewOf(db),
  spotChecks: spotChecksOf(db),
  filesOfNote: exportedFilesOfNote(db),
  signOff: signOffOf(db),
});

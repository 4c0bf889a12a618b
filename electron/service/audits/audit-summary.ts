import type { DiagnosisCode } from '../../../shared/diagnoses.ts';
import type { AuditSummary } from '../../../shared/summary.ts';
import type { Database } from '../../store/database.ts';
import { filesOfNote } from '../../store/file-fates.ts';
import { overviewOf } from '../../store/overview.ts';
import { rootsOf } from '../../store/roots.ts';
import { settingsOf } from '../../store/settings.ts';
import { signOffOf } from '../../store/sign-off.ts';
import { spotChecksOf } from '../../store/spot-check.ts';

export function summaryOf(db: Database): AuditSummary {
  const overview = overviewOf(db);
  const { finished, files, documents, pages, skipped, setAside, conflicts } = overview;
  const { wrong, ...statuses } = overview.statuses;
  const { latest, earlier } = spotChecksOf(db);
  return {
    database: db.path,
    roots: rootsOf(db).map(({ label, path }) => ({ label, path })),
    finished,
    threshold: settingsOf(db).threshold,
    files,
    documents,
    pages,
    statuses: { ...statuses, flagged: statuses.flagged + wrong },
    knownWrong: wrong,
    repaired: overview.repaired,
    returned: overview.returned,
    diagnoses: Object.fromEntries(overview.diagnoses.map(({ code, pages }): [DiagnosisCode, number] => [code, pages])),
    failed: overview.failed,
    skipped,
    missingLanguages: Object.fromEntries(overview.missingLanguages.map(({ code, pages }) => [code, pages])),
    setAside,
    conflicts,
    fates: overview.fates,
    filesOfNote: filesOfNote(db),
    decisions: overview.decisions,
    spotCheck: latest,
    earlierSpotChecks: earlier,
    signOff: signOffOf(db),
  };
}

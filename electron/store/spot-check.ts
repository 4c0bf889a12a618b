import type { SpotCheck } from '../../shared/review.ts';
import type { Database } from './database.ts';
import { settingsOf } from './settings.ts';
import { REVIEWED_PAGES, STATUS } from './status-sql.ts';

/** The normal quantile for 95%. */
const Z = 1.96;

/** Replaces the sample with a random one of the pages that passed without a person's look. */
export function drawSpotCheck(db: Database, size: number): void {
  db.transaction(() => {
    db.run('DELETE FROM spot_check');
    db.run(
      `INSERT INTO spot_check SELECT DISTINCT p.fingerprint FROM ${REVIEWED_PAGES}
       WHERE ${STATUS} IN ('clean', 'repaired') AND NOT instr(codes, 'blank') ORDER BY random() LIMIT :size`,
      { size, threshold: settingsOf(db).threshold },
    );
  });
}

/** Pages that have left the audit do not count, nor do decisions made in bulk, which nobody looked at. */
export function spotCheckOf(db: Database): SpotCheck {
  const counts = db.get<Omit<SpotCheck, 'interval'>>(
    `SELECT count(*) AS sampled, count(decision) AS reviewed, count(nullif(decision, 'accepted')) AS wrong
     FROM spot_check s LEFT JOIN reviews r ON r.fingerprint = s.fingerprint
       AND r.text_hash IS NULL AND NOT (r.decision = 'excluded' AND r.source IS NULL)
     WHERE EXISTS (SELECT 1 FROM pages WHERE fingerprint = s.fingerprint)`,
  )!;
  return { ...counts, interval: wilsonInterval(counts.wrong, counts.reviewed) };
}

/** Unlike the textbook interval it does not collapse to nothing when no page was wrong. */
function wilsonInterval(wrong: number, total: number): [number, number] {
  if (total === 0) return [0, 1];
  const centre = wrong + Z ** 2 / 2;
  const spread = Z * Math.sqrt((wrong * (total - wrong)) / total + Z ** 2 / 4);
  return [Math.max(0, (centre - spread) / (total + Z ** 2)), Math.min(1, (centre + spread) / (total + Z ** 2))];
}

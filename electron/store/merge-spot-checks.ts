import type { Database } from './database.ts';
import { endingOf, endLatestCheck, latestCheck } from './spot-check.ts';

const CHECK_VALUES = ':id, :drawn_at, :author, :goal, :basis, :ending';

/** The later sample holds, and the other is kept among the earlier ones. People who share a sample pool their verdicts. */
export function mergeSpotChecks(into: Database, from: Database): void {
  const [ours, theirs] = [latestCheck(into), latestCheck(from)];
  if (theirs && theirs.id === ours?.id) poolVerdicts(into, from);
  else if (theirs && (!ours || theirs.drawn_at + theirs.id > ours.drawn_at + ours.id)) {
    endLatestCheck(into);
    into.run(`REPLACE INTO spot_checks VALUES (${CHECK_VALUES})`, theirs);
    for (const row of from.all('SELECT * FROM spot_pages')) {
      into.run(
        'INSERT INTO spot_pages VALUES (:fingerprint, :page_group, :text_hash, :pages, :sampled, :verdict, :checked_by)',
        row,
      );
    }
  } else if (theirs) keepEarlier(into, { ...theirs, ending: endingOf(from, theirs) });
  for (const check of from.all<object>('SELECT * FROM spot_checks WHERE ending IS NOT NULL')) keepEarlier(into, check);
}

/** Of two records of one sample, the one that got further. */
function keepEarlier(into: Database, check: object): void {
  into.run(
    `INSERT INTO spot_checks VALUES (${CHECK_VALUES}) ON CONFLICT DO UPDATE SET ending = excluded.ending
     WHERE (excluded.ending ->> 'checked', excluded.ending ->> 'wrong') > (ending ->> 'checked', ending ->> 'wrong')`,
    check,
  );
}

/** A page that either of them found wrong is wrong. */
function poolVerdicts(into: Database, from: Database): void {
  for (const row of from.all('SELECT * FROM spot_pages WHERE verdict IS NOT NULL')) {
    into.run(
      `UPDATE spot_pages SET verdict = :verdict, checked_by = :checked_by
       WHERE fingerprint = :fingerprint AND (verdict IS NULL OR (verdict = 'right' AND :verdict = 'wrong'))`,
      row,
    );
  }
}

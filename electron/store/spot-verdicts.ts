// Right or wrong, for the pages of the sample. A verdict is kept apart from the review, which may go on to fix the page.
import type { Decision } from '../../shared/page.ts';
import type { PageDetail } from '../../shared/review.ts';
import type { Database } from './database.ts';

const LATEST = '(SELECT id FROM spot_checks WHERE ending IS NULL)';

/**
 * Of a row of `spot_pages`. A page that was excluded with no verdict, as in bulk, counts as wrong: to ask for one would
 * let a single key undo the exclusion.
 */
export const VERDICT = `iif(sampled, coalesce(verdict,
  (SELECT 'wrong' FROM reviews WHERE fingerprint = spot_pages.fingerprint AND decision != 'accepted')), NULL)`;

export interface SpotVerdict {
  check: string;
  fingerprint: string;
  verdict: 'right' | 'wrong' | null;
  checked_by: string | null;
}

const verdictOn = (db: Database, fingerprint: string): (SpotVerdict & { textHash: string }) | undefined =>
  db.get(
    `SELECT ${LATEST} AS "check", fingerprint, verdict, checked_by, text_hash AS textHash
     FROM spot_pages WHERE fingerprint = ? AND sampled`,
    fingerprint,
  );

export function sampleStateOf(db: Database, fingerprint: string): PageDetail['sample'] {
  const held = verdictOn(db, fingerprint);
  return held ? (held.verdict ? 'checked' : 'open') : null;
}

/** It does nothing once another sample has been drawn. */
export function putVerdict(db: Database, verdict: SpotVerdict): void {
  db.run(
    `UPDATE spot_pages SET verdict = :verdict, checked_by = :checked_by WHERE fingerprint = :fingerprint AND :check = ${LATEST}`,
    verdict,
  );
}

/**
 * Follows a decision on a page that a person saw, and returns the verdict that it replaced. Only a page accepted with the
 * text that was sampled is right. An exclusion, or an acceptance after a font fix, leaves an earlier verdict as it is.
 */
export function followDecision(
  db: Database,
  page: { fingerprint: string; textHash: string },
  decision: Decision | undefined,
  by: string | undefined,
): SpotVerdict | undefined {
  const was = verdictOn(db, page.fingerprint);
  if (!was) return undefined;
  const right = decision === 'accepted' && page.textHash === was.textHash;
  if (was.verdict && !right && (decision === 'accepted' || decision === 'excluded')) return undefined;
  putVerdict(db, {
    ...was,
    verdict: decision ? (right ? 'right' : 'wrong') : null,
    checked_by: (decision && by) ?? null,
  });
  return was;
}

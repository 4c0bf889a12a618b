import { InkcheckError } from '../../shared/errors.ts';
import { GROUP_NAMES, type PageGroup } from '../../shared/spot-check/groups.ts';
import type { Database } from './database.ts';
import { putReview, reviewOf } from './review-rows.ts';
import { settingsOf } from './settings.ts';
import { latestCheck, resultIn, UNSEEN } from './spot-check.ts';
import { REVIEWED_PAGES } from './status-sql.ts';
import { rememberUndo } from './undo.ts';

/** Flags the pages that nobody saw of a group that failed, those accepted in bulk among them. Returns how many. */
export function recallGroup(db: Database, group: PageGroup): number {
  return db.durably(() => {
    const check = latestCheck(db);
    if (!check || !resultIn(db, check).groups.some((one) => one.group === group && one.failed)) {
      throw new InkcheckError('This group has not failed the latest spot check.');
    }
    const pages = db.all<{ id: number; fingerprint: string }>(
      `SELECT p.id, p.fingerprint FROM ${REVIEWED_PAGES}
       WHERE p.fingerprint IN (SELECT fingerprint FROM spot_pages WHERE page_group = :group) AND ${UNSEEN}`,
      { group, threshold: settingsOf(db).threshold },
    );
    if (!pages[0]) return 0;
    const distinct = [...new Set(pages.map(({ fingerprint }) => fingerprint))];
    const reviews = distinct
      .map((fingerprint) => ({ fingerprint, was: reviewOf(db, fingerprint) }))
      .filter(({ was }) => was);
    const fingerprints = distinct.filter((one) =>
      db.run('INSERT OR IGNORE INTO recalled_pages VALUES (?, ?)', one, check.id),
    );
    rememberUndo(db, `Send ${GROUP_NAMES[group].toLowerCase()} to the queue`, {
      page: pages[0].id,
      unseen: true,
      reviews,
      recalled: { check: check.id, fingerprints },
    });
    for (const { fingerprint } of reviews) putReview(db, fingerprint, undefined);
    return pages.length;
  });
}

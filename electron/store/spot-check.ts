// Draws a sample of the pages that go out unseen, and says how the latest one stands.
import { hash, randomInt, randomUUID } from 'node:crypto';
import { InkcheckError } from '../../shared/errors.ts';
import { PAGE_GROUPS, type PageGroup } from '../../shared/spot-check/groups.ts';
import { type Goal, sampleSizes } from '../../shared/spot-check/plan.ts';
import {
  type EarlierCheck,
  type Result,
  resultOf,
  type SampleCounts,
  type SpotCheck,
  type SpotChecks,
  type Staleness,
} from '../../shared/spot-check/result.ts';
import type { Database } from './database.ts';
import { isFinished } from './overview.ts';
import { settingsOf } from './settings.ts';
import { VERDICT } from './spot-verdicts.ts';
import { COUNTED, REVIEWED_PAGES, STATUS } from './status-sql.ts';

/** Needs `:threshold`. Blank pages would only flatter the figure. */
export const UNSEEN = `(${STATUS} IN ('clean', 'repaired') OR (r.decision = 'accepted' AND r.bulk))
  AND NOT instr(p.codes, 'blank') AND ${COUNTED}`;

export interface CheckRow {
  id: string;
  drawn_at: string;
  author: string;
  goal: string;
  basis: string;
}

/** What a sample stands on. None of it depends on where a file lies. */
type Basis = Record<Exclude<Staleness, 'pages'>, string>;

function basisOf(db: Database): Basis {
  const hashOf = (sql: string): string => hash('sha256', db.column(sql).join('\n'));
  return {
    threshold: String(settingsOf(db).threshold),
    files: hashOf(
      'SELECT DISTINCT sha256 FROM files JOIN documents ON id = coalesce(next_document_id, document_id) ORDER BY 1',
    ),
    reader: hashOf(
      "SELECT DISTINCT concat_ws(' ', reader, ocr_mode, languages) FROM pages WHERE reader != 0 ORDER BY 1",
    ),
  };
}

export const latestCheck = (db: Database): CheckRow | undefined =>
  db.get('SELECT * FROM spot_checks WHERE ending IS NULL');

interface Candidate {
  fingerprint: string;
  page_group: PageGroup;
  text_hash: string;
  pages: number;
  sampled: number;
}

/** Replaces the latest check, which is kept among the earlier ones. */
export function drawSpotCheck(db: Database, goal: Goal, author: string): void {
  db.durably(() => {
    if (!isFinished(db)) throw new InkcheckError('A sample must be drawn from the whole audit. Finish reading first.');
    const candidates = db.all<Candidate>(
      `SELECT p.fingerprint, page_group, p.text_hash, min(p.id), count(*) AS pages, 0 AS sampled
       FROM ${REVIEWED_PAGES} WHERE ${UNSEEN} GROUP BY p.fingerprint`,
      { threshold: settingsOf(db).threshold },
    );
    if (candidates.length === 0)
      throw new InkcheckError('There is nothing to sample: every page is flagged, blank or decided.');
    const urns = PAGE_GROUPS.map((group) =>
      candidates.flatMap((one) => (one.page_group === group ? Array<Candidate>(one.pages).fill(one) : [])),
    );
    const sizes = sampleSizes(
      urns.map(({ length }) => length),
      goal,
    );
    for (const [at, urn] of urns.entries()) for (const one of drawn(urn, sizes[at]!)) one.sampled++;

    endLatestCheck(db);
    const values = [randomUUID(), new Date().toISOString(), author, JSON.stringify(goal), JSON.stringify(basisOf(db))];
    db.run('INSERT INTO spot_checks VALUES (?, ?, ?, ?, ?, NULL)', ...values);
    for (const one of candidates) {
      db.run(
        'INSERT INTO spot_pages VALUES (:fingerprint, :page_group, :text_hash, :pages, :sampled, NULL, NULL)',
        one,
      );
    }
  });
}

/** Without replacement, and every set as likely as any other. It uses the urn up. */
function* drawn<Item>(urn: Item[], size: number): Generator<Item> {
  for (let left = urn.length; left > urn.length - size; left--) {
    const at = randomInt(left);
    yield urn[at]!;
    urn[at] = urn[left - 1]!;
  }
}

export function resultIn(db: Database, { goal }: CheckRow): Result {
  const groups = db.all<SampleCounts & { group: PageGroup }>(
    `SELECT page_group AS "group", sum(pages) AS pages, sum(sampled) AS sampled,
       sum(iif(${VERDICT} IS NULL, 0, sampled)) AS checked, sum(iif(${VERDICT} IS 'wrong', sampled, 0)) AS wrong
     FROM spot_pages GROUP BY page_group`,
  );
  groups.sort((a, b) => PAGE_GROUPS.indexOf(a.group) - PAGE_GROUPS.indexOf(b.group));
  return resultOf(groups, JSON.parse(goal) as Goal);
}

export function endingOf(db: Database, check: CheckRow): string {
  const { sampled, checked, wrong, outcome } = resultIn(db, check);
  return JSON.stringify({ sampled, checked, wrong, outcome } satisfies Omit<EarlierCheck, 'drawnAt'>);
}

export function endLatestCheck(db: Database): void {
  const latest = latestCheck(db);
  if (latest) db.run('UPDATE spot_checks SET ending = ? WHERE id = ?', endingOf(db, latest), latest.id);
  db.run('DELETE FROM spot_pages');
}

export function latestSpotCheck(db: Database): SpotCheck | null {
  const check = latestCheck(db);
  if (!check) return null;
  return {
    goal: JSON.parse(check.goal) as Goal,
    drawnAt: check.drawn_at,
    drawnBy: check.author,
    checkedBy: db.column('SELECT DISTINCT checked_by FROM spot_pages WHERE checked_by IS NOT NULL ORDER BY 1'),
    outOfDate: stalenessOf(db, JSON.parse(check.basis) as Basis),
    recalled: db.column(
      'SELECT DISTINCT page_group FROM recalled_pages JOIN spot_pages USING (fingerprint) WHERE check_id = ? ORDER BY 1',
      check.id,
    ),
    ...resultIn(db, check),
  };
}

function stalenessOf(db: Database, then: Basis): Staleness[] {
  const now = basisOf(db);
  const changed = (Object.keys(now) as (keyof Basis)[]).filter((part) => now[part] !== then[part]);
  if (changed.length > 0) return changed;
  // Pages that had no chance to be drawn, as after a bulk acceptance, or that read anew, as after a font fix. Pages that
  // look the same can read differently, and only one of their texts was noted.
  return db.column(
    `SELECT DISTINCT iif(s.fingerprint IS NULL, 'pages', 'reader')
     FROM ${REVIEWED_PAGES} LEFT JOIN spot_pages s ON s.fingerprint = p.fingerprint
     WHERE p.text_hash IS NOT s.text_hash AND ${UNSEEN}
       AND NOT EXISTS (SELECT 1 FROM pages WHERE fingerprint = s.fingerprint AND text_hash = s.text_hash) ORDER BY 1`,
    { threshold: settingsOf(db).threshold },
  );
}

export function spotChecksOf(db: Database): SpotChecks {
  const unseen = db.get<SpotChecks['unseen']>(
    `SELECT ${PAGE_GROUPS.map((group) => `count(*) FILTER (WHERE page_group = '${group}') AS "${group}"`).join()}
     FROM ${REVIEWED_PAGES} WHERE ${UNSEEN}`,
    { threshold: settingsOf(db).threshold },
  )!;
  const earlier = db
    .all<{ drawnAt: string | null; ending: string }>(
      'SELECT drawn_at AS drawnAt, ending FROM spot_checks WHERE ending IS NOT NULL ORDER BY drawn_at, id',
    )
    .map(({ drawnAt, ending }) => ({ ...(JSON.parse(ending) as EarlierCheck), drawnAt }));
  return { unseen, latest: latestSpotCheck(db), earlier };
}

import type { DecisionCount, DocumentRow, Overview, SpareReview } from '../../shared/audit.ts';
import type { Block } from '../../shared/blocks.ts';
import type { DiagnosisCode } from '../../shared/diagnoses.ts';
import { exportedStatus, type Status, STATUSES } from '../../shared/page.ts';
import { toPlainText } from '../../shared/plain-text.ts';
import type { Database } from './database.ts';
import { failedFiles, fateCounts, messageCount } from './file-fates.ts';
import { copiesOf } from './files.ts';
import { unpack } from './packing.ts';
import { missingShards } from './roots.ts';
import { settingsOf } from './settings.ts';
import { skippedCounts, skippedNames } from './skipped-files.ts';
import { COUNTED, NAMED_DOCUMENTS, READABLE, RECALLED, RETURNED, REVIEWED_PAGES, STATUS } from './status-sql.ts';

/** The overview names these at once, and the rest on request. */
const FIRST_SKIPPED = 4;
const BANDS = 20;
const BAND = `min(${BANDS - 1}, CAST(confidence * ${BANDS} + 1e-9 AS INTEGER))`;

/** One page of each kind, with the number like it. SQLite groups by sorting, and sorts far quicker by a single key. */
const KINDS_OF_PAGE = `SELECT p.id AS example, count(*) AS pages FROM ${REVIEWED_PAGES}
  WHERE ${COUNTED}
  GROUP BY concat(codes, ${BAND} * 8 + (confidence < :threshold OR ${RECALLED}) * 4 + repaired * 2 + mended,
    r.decision, earlier_review, missing_language)`;

export function overviewOf(db: Database): Overview {
  const finished = isFinished(db);
  return {
    ...db.get<Pick<Overview, 'files' | 'documents'>>(
      `SELECT count(*) AS files, count(DISTINCT document_id) FILTER (
         WHERE document_id NOT IN (SELECT id FROM documents WHERE page_count = 0)) AS documents FROM files`,
    )!,
    ...pageCounts(db),
    finished,
    missingShards: missingShards(db),
    fates: fateCounts(db),
    decisions: decisionCounts(db),
    failed: failedFiles(db),
    skipped: skippedCounts(db),
    firstSkipped: skippedNames(db, FIRST_SKIPPED),
    messages: messageCount(db),
    // Until every page is read, a review may yet find its page.
    setAside: finished
      ? spareReviews(db, 'reviews WHERE NOT EXISTS (SELECT 1 FROM pages WHERE fingerprint = reviews.fingerprint)')
      : [],
    conflicts: spareReviews(db, 'conflicting_reviews'),
  };
}

export const isFinished = (db: Database): boolean =>
  db.column<number>(
    `SELECT EXISTS (SELECT 1 FROM roots) AND NOT EXISTS (SELECT 1 FROM roots WHERE NOT listed)
       AND NOT EXISTS (SELECT 1 FROM documents WHERE NOT finished AND (
         EXISTS (SELECT 1 FROM files WHERE next_document_id = documents.id) OR EXISTS (
           SELECT 1 FROM files WHERE document_id = documents.id AND +next_document_id IS NULL AND problem IS NULL)))`,
  )[0] === 1;

type PageCounts = Pick<
  Overview,
  'pages' | 'statuses' | 'repaired' | 'returned' | 'diagnoses' | 'histogram' | 'missingLanguages'
>;

function pageCounts(db: Database): PageCounts {
  const groups = db.all<{
    status: Status;
    codes: string;
    band: number;
    language: string | null;
    mended: number;
    returned: number;
    pages: number;
  }>(
    `SELECT ${STATUS} AS status, codes, ${BAND} AS band, missing_language AS language, mended, ${RETURNED} AS returned, pages
     FROM (${KINDS_OF_PAGE}) CROSS JOIN ${REVIEWED_PAGES} WHERE p.id = example`,
    { threshold: settingsOf(db).threshold },
  );
  const total = (members: typeof groups): number => members.reduce((sum, { pages }) => sum + pages, 0);
  const where = (test: (group: (typeof groups)[number]) => boolean): number => total(groups.filter(test));
  const codes = new Set(groups.flatMap((group) => group.codes.split(' ').filter(Boolean) as DiagnosisCode[]));
  const languages = new Set(
    groups.flatMap(({ language, status }) => (exportedStatus(status) === 'flagged' && language) || []),
  );
  return {
    pages: total(groups),
    statuses: Object.fromEntries(
      STATUSES.map((status) => [status, where((group) => group.status === status)]),
    ) as Overview['statuses'],
    repaired: {
      mended: where(({ status, mended }) => status === 'repaired' && mended === 1),
      tidied: where(({ status, mended }) => status === 'repaired' && mended === 0),
    },
    returned: where(({ returned }) => returned === 1),
    diagnoses: [...codes]
      .map((code) => ({
        code,
        pages: where((group) => group.codes.includes(code)),
        flagged: where((group) => group.codes.includes(code) && group.status === 'flagged'),
      }))
      .sort((a, b) => b.pages - a.pages || a.code.localeCompare(b.code)),
    histogram: Array.from({ length: BANDS }, (_, band) => where((group) => group.band === band)),
    missingLanguages: [...languages].map((code) => ({
      code,
      pages: where((group) => group.language === code && exportedStatus(group.status) === 'flagged'),
    })),
  };
}

const decisionCounts = (db: Database): DecisionCount[] =>
  db
    .all<Omit<DecisionCount, 'bulk'> & { bulk: number }>(
      `SELECT author AS "by", decision, bulk, count(*) AS pages FROM ${REVIEWED_PAGES}
       WHERE decision IS NOT NULL AND ${COUNTED} GROUP BY author, decision, bulk`,
    )
    .map((row) => ({ ...row, bulk: row.bulk === 1 }));

const spareReviews = (db: Database, from: string): SpareReview[] =>
  db
    .all<Omit<SpareReview, 'text'> & { blocks: Buffer | null }>(
      `SELECT root, file, page, decision, author AS "by", note,
         iif(decision = 'corrected', blocks, NULL) AS blocks FROM ${from}
       ORDER BY root, file, page`,
    )
    .map(({ blocks, ...review }) => ({ ...review, text: blocks ? toPlainText(unpack<Block[]>(blocks)) : '' }));

/** The documents that opened, by path. */
export const documentIds = (db: Database): number[] =>
  db.column(
    `WITH ${NAMED_DOCUMENTS} SELECT id FROM named JOIN documents ON id = document_id
     WHERE ${READABLE} AND page_count > 0 ORDER BY place`,
  );

export function documentRows(db: Database, ids: readonly number[]): DocumentRow[] {
  const { threshold } = settingsOf(db);
  return ids.flatMap((id) => {
    const copies = copiesOf(db, id);
    if (!copies[0]) return [];
    const pages = db.all<DocumentRow['pages'][number]>(
      `SELECT p.id, p.page, ${STATUS} AS status FROM ${REVIEWED_PAGES} WHERE document_id = :id ORDER BY p.page`,
      { id, threshold },
    );
    const [pageCount] = db.column<number | null>('SELECT page_count FROM documents WHERE id = ?', id);
    return [
      { id, root: copies[0].root, file: copies[0].file, copies: copies.length, pageCount: pageCount ?? 0, pages },
    ];
  });
}

// Finding and showing pages.
import { hash } from 'node:crypto';
import type { Block } from '../../shared/blocks.ts';
import type { DiagnosisCode } from '../../shared/diagnoses.ts';
import { InkcheckError } from '../../shared/errors.ts';
import type { PageFilter, PageOrder } from '../../shared/page-filter.ts';
import type { SettledPage } from '../../shared/page-record.ts';
import { exportedStatus, type PageReading, type Source, type Status } from '../../shared/page.ts';
import type { PageDetail, PageRow } from '../../shared/review.ts';
import { folded } from '../../shared/search.ts';
import type { Database } from './database.ts';
import { draftOf } from './drafts.ts';
import { earlierReviewOf } from './earlier-reviews.ts';
import { copiesOf } from './files.ts';
import { unpack } from './packing.ts';
import { type ReviewFacts, toReview } from './review-rows.ts';
import { matchExpression } from './search-index.ts';
import { settingsOf } from './settings.ts';
import { sampleStateOf, VERDICT } from './spot-verdicts.ts';
import { NAMED_DOCUMENTS, RECALLED, RETURNED, REVIEWED_PAGES, STATUS, WITHHELD } from './status-sql.ts';

const DRAFTED = 'p.fingerprint IN (SELECT fingerprint FROM drafts)';

const CONDITIONS: Record<Exclude<keyof PageFilter, 'hidden'>, string> = {
  // The first half spares the usual queue a look at the review of every page.
  statuses: `(:statuses != 'flagged' OR p.confidence < :threshold OR p.earlier_review IS NOT NULL OR ${RECALLED})
    AND instr(:statuses, ${STATUS})`,
  diagnosis: 'instr(p.codes, :diagnosis)',
  document: 'p.document_id = :document',
  confidence: 'p.confidence >= :lowest AND p.confidence < :highest',
  search: 'p.id IN (SELECT rowid FROM search_index WHERE search_index MATCH :search)',
  path: 'p.document_id IN (SELECT value FROM json_each(:documents))',
  drafted: DRAFTED,
  spotCheck: `p.id IN (SELECT min(id) FROM spot_pages CROSS JOIN pages USING (fingerprint)
    WHERE sampled AND (:spotCheck = 'all' OR ${VERDICT} IS NULL) GROUP BY fingerprint)`,
};

/** SQLite sorts quickest by one integer, so these pack their keys. Confidence has three decimals. */
const ORDERS = {
  worst: '(CAST(p.confidence * 1000 + 0.5 AS INTEGER) << 52) + (place << 24) + p.page',
  document: '(place << 24) + p.page',
  // Hashes are as good as random. Seen worst first, the first pages of a sample would mislead.
  sample: 'p.fingerprint',
};

export function findPages(db: Database, filter: PageFilter, order: PageOrder): number[] {
  const given = {
    ...filter,
    search: filter.search?.trim(),
    path: filter.path?.trim(),
    statuses: filter.statuses?.join(),
  };
  const conditions = Object.entries(CONDITIONS).filter(([part]) => given[part as keyof PageFilter]);
  // Going through every page, those of one document after another come nearly sorted.
  const from =
    conditions.length === 0
      ? 'named CROSS JOIN pages p USING (document_id)'
      : `${REVIEWED_PAGES} CROSS JOIN named USING (document_id) WHERE ${conditions.map(([, sql]) => sql).join(' AND ')}`;
  return db.column(
    `WITH ${NAMED_DOCUMENTS} SELECT p.id FROM ${from} ORDER BY ${ORDERS[filter.spotCheck ? 'sample' : order]}`,
    {
      ...given,
      threshold: settingsOf(db).threshold,
      lowest: filter.confidence?.[0],
      highest: filter.confidence?.[1],
      documents: JSON.stringify(given.path ? documentsAt(db, given.path) : []),
      search: matchExpression(filter.search ?? '', filter.hidden ?? false),
    },
  );
}

/** The documents with a copy whose path holds every word of the query. */
function documentsAt(db: Database, query: string): number[] {
  const parts = folded(query).replaceAll('\\', '/').split(/\s+/);
  const copies = db.all<{ document: number; path: string }>(
    `SELECT document_id AS document, iif((SELECT count(*) FROM roots) > 1, label || '/', '') || files.path AS path
     FROM files JOIN roots ON roots.id = root_id WHERE document_id IS NOT NULL`,
  );
  return copies.flatMap(({ document, path }) => {
    const name = folded(path);
    return parts.every((part) => name.includes(part)) ? [document] : [];
  });
}

export interface LocatedPage extends PageRow {
  fingerprint: string;
  textHash: string;
  /** It took the place of a page that was corrected or excluded. */
  returned: number;
}

/** Pages that have left the audit are left out. */
export function pageRows(db: Database, ids: readonly number[]): LocatedPage[] {
  const rows = db.all<Omit<LocatedPage, 'codes' | 'drafted' | 'root' | 'file'> & { codes: string; drafted: number }>(
    `SELECT p.id, p.page, ${STATUS} AS status, confidence, codes, document_id AS document, p.fingerprint,
       p.text_hash AS textHash, ${DRAFTED} AS drafted, ${RETURNED} AS returned
     FROM json_each(:ids) wanted CROSS JOIN ${REVIEWED_PAGES} WHERE p.id = wanted.value ORDER BY wanted.key`,
    { ids: JSON.stringify(ids), threshold: settingsOf(db).threshold },
  );
  const copies = new Map([...new Set(rows.map((row) => row.document))].map((id) => [id, copiesOf(db, id)[0]]));
  return rows.flatMap((row) => {
    const copy = copies.get(row.document);
    const codes = row.codes.split(' ').filter(Boolean) as DiagnosisCode[];
    return copy ? [{ ...row, root: copy.root, file: copy.file, codes, drafted: row.drafted === 1 }] : [];
  });
}

export const undecidedPages = (db: Database, ids: readonly number[]): number[] =>
  db.column(
    `SELECT p.id FROM json_each(?) wanted CROSS JOIN ${REVIEWED_PAGES} WHERE p.id = wanted.value AND r.decision IS NULL`,
    JSON.stringify(ids),
  );

export function pageRow(db: Database, id: number): LocatedPage {
  const [row] = pageRows(db, [id]);
  if (!row) throw new InkcheckError('This page has left the audit, because its file was changed or removed.');
  return row;
}

function settled(db: Database, id: number, threshold: number): PageReading & SettledPage {
  const row = db.get<
    { status: Status; withheld: number; body: Buffer; blocks: Buffer | null; source: Source | null } & ReviewFacts
  >(
    `SELECT ${STATUS} AS status, ${WITHHELD} AS withheld, body, r.blocks, r.source,
       decision, author, decided_at, note, bulk
     FROM ${REVIEWED_PAGES} JOIN readings ON page_id = p.id WHERE p.id = :id`,
    { id, threshold },
  );
  if (!row) throw new InkcheckError('A file was changed or removed while its pages were being read. Try again.');
  const reading = unpack<PageReading>(row.body);
  const blocks = row.blocks ? unpack<Block[]>(row.blocks) : reading.blocks;
  return {
    ...reading,
    status: exportedStatus(row.status),
    withheld: row.withheld === 1,
    source: row.source ?? reading.source,
    blocks,
    ...(row.blocks && { replacedBlocks: reading.blocks }),
    ...(row.decision && { review: toReview(row) }),
  };
}

export const pageIds = (db: Database, document: number): number[] =>
  db.column('SELECT id FROM pages WHERE document_id = ? ORDER BY page', document);

/** In page order, one in memory at a time. */
export function* settledPages(db: Database, document: number, threshold: number): Generator<SettledPage> {
  for (const id of pageIds(db, document)) {
    yield settled(db, id, threshold);
  }
}

export function revisionOf(db: Database, { fingerprint, textHash }: LocatedPage): string {
  const [edit] = db.column<Buffer | null>(
    `SELECT coalesce((SELECT blocks FROM drafts WHERE fingerprint = :fingerprint),
       (SELECT blocks FROM reviews WHERE fingerprint = :fingerprint AND source IN ('reviewer', 'model')))`,
    { fingerprint },
  );
  // A new reading under an edit changes nothing that the reviewer sees.
  return edit ? hash('sha256', edit).slice(0, 16) : textHash;
}

export function pageDetail(db: Database, id: number): PageDetail {
  const row = pageRow(db, id);
  const suggested = db.get<{ model: string; blocks: Buffer }>(
    'SELECT model, blocks FROM suggestions WHERE fingerprint = ?',
    row.fingerprint,
  );
  const { replacedBlocks: _, ...page } = settled(db, id, settingsOf(db).threshold);
  return {
    ...row,
    ...page,
    status: row.status,
    review: page.review ?? null,
    sample: sampleStateOf(db, row.fingerprint),
    recalled: db.get('SELECT 1 FROM recalled_pages WHERE fingerprint = ?', row.fingerprint) !== undefined,
    pageCount: db.column<number>('SELECT page_count FROM documents WHERE id = ?', row.document)[0]!,
    overrules: db.column('SELECT repair FROM overrules WHERE fingerprint = ?', row.fingerprint),
    revision: revisionOf(db, row),
    ...draftOf(db, row.fingerprint),
    earlierReview: earlierReviewOf(db, id),
    suggestion: suggested ? { model: suggested.model, blocks: unpack(suggested.blocks) } : null,
  };
}

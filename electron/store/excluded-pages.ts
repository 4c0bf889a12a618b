// What stays out of every export, whether or not its file is still in the audit.
import type { FileName } from '../../shared/audit.ts';
import type { Database } from './database.ts';
import { GOES_OUT_FLAGGED, REVIEWED_PAGES, WITHHELD } from './status-sql.ts';

const OUT = `(r.decision IS 'excluded' OR ${WITHHELD})`;

/** Where each page was when it was excluded. */
export const excludedPlaces = (db: Database): (FileName & { page: number })[] =>
  db.all("SELECT root, file, page FROM reviews WHERE decision = 'excluded'");

/** The pages of a document that are neither excluded nor withheld. */
export const givenPages = (db: Database, sha256: string): { page: number; fingerprint: string }[] =>
  db.all(
    `SELECT p.page, p.fingerprint FROM ${REVIEWED_PAGES}
     WHERE document_id = (SELECT id FROM documents WHERE sha256 = ?) AND NOT ${OUT} ORDER BY p.page`,
    sha256,
  );

/** The numbers of a document's pages that are excluded or withheld, and with a `threshold` those that are flagged. */
export const omittedPages = (db: Database, sha256: string, threshold = 0): number[] =>
  db.column(
    `SELECT p.page FROM ${REVIEWED_PAGES} WHERE document_id = (SELECT id FROM documents WHERE sha256 = :sha256)
       AND (${OUT} OR (:threshold > 0 AND ${GOES_OUT_FLAGGED})) ORDER BY p.page`,
    { sha256, threshold },
  );

/** The files that have an attachment on such a page. The first page counts for those of the whole document. */
export const filesWithExcludedAttachments = (db: Database): FileName[] =>
  db.all(
    `SELECT label AS root, files.path AS file FROM files JOIN roots ON roots.id = root_id
     WHERE document_id IN (SELECT document_id FROM ${REVIEWED_PAGES} WHERE instr(codes, 'attachment') AND ${OUT})`,
  );

export const hasHiddenText = (db: Database, sha256: string): boolean =>
  db.get(
    "SELECT 1 FROM pages WHERE document_id = (SELECT id FROM documents WHERE sha256 = ?) AND instr(codes, 'hidden-text')",
    sha256,
  ) !== undefined;

export const staysOut = (db: Database, fingerprint: string): boolean =>
  db.get(
    `SELECT 1 FROM ${REVIEWED_PAGES} WHERE p.fingerprint = :fingerprint AND ${OUT}
     UNION ALL SELECT 1 FROM signatures s JOIN reviews ON reviews.fingerprint = review
     WHERE s.fingerprint = :fingerprint AND decision = 'excluded'
       AND (review = :fingerprint OR NOT EXISTS (SELECT 1 FROM reviews WHERE fingerprint = :fingerprint))`,
    { fingerprint },
  ) !== undefined;

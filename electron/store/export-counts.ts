import type { Database } from './database.ts';
import { withDatabase } from './open-database.ts';
import { settingsOf } from './settings.ts';
import { REVIEWED_PAGES, STATUS, WHOLE, WITHHELD } from './status-sql.ts';

export interface PageCounts {
  pages: number;
  /** Not counting the withheld. */
  flagged: number;
  wrong: number;
  excluded: number;
  withheld: number;
}

export function countsByDocument(db: Database): Map<number, PageCounts> {
  const rows = db.all<PageCounts & { document: number }>(
    `SELECT p.document_id AS document, count(*) AS pages,
       count(*) FILTER (WHERE ${STATUS} = 'flagged' AND NOT ${WITHHELD}) AS flagged,
       count(*) FILTER (WHERE r.decision = 'wrong') AS wrong,
       count(*) FILTER (WHERE ${STATUS} = 'excluded') AS excluded, count(*) FILTER (WHERE ${WITHHELD}) AS withheld
     FROM ${REVIEWED_PAGES} GROUP BY p.document_id`,
    { threshold: settingsOf(db).threshold },
  );
  return new Map(rows.map(({ document, ...counts }) => [document, counts]));
}

/** The documents that an unfinished audit has stored only some pages of. */
export const partlyRead = (db: Database): number[] => db.column(`SELECT id FROM documents WHERE NOT (${WHOLE})`);

export const holdsWhole = (db: Database, sha256: string): boolean =>
  db.get(`SELECT 1 FROM documents WHERE sha256 = ? AND ${WHOLE}`, sha256) !== undefined;

/** The listed pages that have an edit which was not saved as a correction. */
export const draftCount = (db: Database): number =>
  db.column<number>(
    `SELECT count(*) FROM drafts CROSS JOIN pages USING (fingerprint)
     WHERE EXISTS (SELECT 1 FROM files WHERE files.document_id = pages.document_id)`,
  )[0]!;

/** `work` sees the database as it is at its first query, whatever an audit or a reviewer writes meanwhile. */
export const withSnapshot = <Result>(path: string, work: (db: Database) => Promise<Result>): Promise<Result> =>
  withDatabase(path, 'read', (db) => {
    db.run('BEGIN');
    return work(db);
  });

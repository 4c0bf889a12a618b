// Runs the queries that go through a whole audit. See `off-thread.ts`.
import { parentPort } from 'node:worker_threads';
import { stateToSign } from '../../export/signed-state.ts';
import type { Database } from '../../store/database.ts';
import { withDatabase } from '../../store/open-database.ts';
import { withSnapshot } from '../../store/export-counts.ts';
import { filesOfNote } from '../../store/file-fates.ts';
import { fileHashes } from '../../store/files.ts';
import { glyphRepairs } from '../../store/glyph-repairs.ts';
import { documentIds, overviewOf } from '../../store/overview.ts';
import { findPages, undecidedPages } from '../../store/queue.ts';
import { recallGroup } from '../../store/recall.ts';
import { storeRuling } from '../../store/rereadings.ts';
import { decideInBulk } from '../../store/reviews.ts';
import { digestOf, signOffOf } from '../../store/sign-off.ts';
import { drawSpotCheck, spotChecksOf } from '../../store/spot-check.ts';
import { undo } from '../../store/undo.ts';
import { connect } from '../../system/remote-calls.ts';

/** Opening for writing does the work. */
const migrate = (_db: Database): void => undefined;

const WRITES = { decideInBulk, storeRuling, undo, drawSpotCheck, recallGroup, migrate };
const QUERIES = {
  overviewOf,
  documentIds,
  fileHashes,
  findPages,
  undecidedPages,
  glyphRepairs,
  filesOfNote,
  spotChecksOf,
  digestOf,
  signOffOf,
  stateToSign,
  ...WRITES,
};

export type Queries = typeof QUERIES;

/** The database is opened for each, so the thread holds nothing once an audit is closed. */
export function ask(database: string, name: keyof Queries, values: unknown[]): Promise<unknown> {
  const query = QUERIES[name] as (...values: unknown[]) => unknown;
  const work = async (db: Database): Promise<unknown> => query(db, ...values);
  return name in WRITES ? withDatabase(database, 'write', work) : withSnapshot(database, work);
}

connect({ ask }, { from: parentPort!, post: (message) => parentPort!.postMessage(message) });

// Runs the queries that go through a whole audit. See `off-thread.ts`.
import { parentPort } from 'node:worker_threads';
import { plainMessageOf } from '../../shared/errors.ts';
import { stateToSign } from '../export/signed-state.ts';
import { type Database, withDatabase } from '../store/database.ts';
import { withSnapshot } from '../store/export-counts.ts';
import { filesOfNote } from '../store/file-fates.ts';
import { fileHashes } from '../store/files.ts';
import { glyphRepairs } from '../store/glyph-repairs.ts';
import { documentIds, overviewOf } from '../store/overview.ts';
import { findPages, undecidedPages } from '../store/queue.ts';
import { recallGroup } from '../store/recall.ts';
import { storeRuling } from '../store/rereadings.ts';
import { decideInBulk } from '../store/reviews.ts';
import { digestOf, signOffOf } from '../store/sign-off.ts';
import { drawSpotCheck, spotChecksOf } from '../store/spot-check.ts';
import { undo } from '../store/undo.ts';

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

export interface Question {
  id: number;
  database: string;
  name: keyof Queries;
  values: unknown[];
}

export type Answer = { id: number } & ({ value: unknown } | { error: string });

// The database is opened for each, so the thread holds nothing once an audit is closed.
parentPort!.on('message', async ({ id, database, name, values }: Question) => {
  const query = QUERIES[name] as (...values: unknown[]) => unknown;
  const work = async (db: Database): Promise<unknown> => query(db, ...values);
  const answer: Answer = await (
    name in WRITES ? withDatabase(database, 'write', work) : withSnapshot(database, work)
  ).then(
    (value) => ({ id, value }),
    (error: unknown) => ({ id, error: plainMessageOf(error) }),
  );
  parentPort!.postMessage(answer);
});

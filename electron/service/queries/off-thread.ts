// SQLite blocks the thread that asks, and counting or searching 100,000 pages takes long enough to freeze a window.
import { Worker } from 'node:worker_threads';
import { InkcheckError, messageOf } from '../../../shared/errors.ts';
import type { Database } from '../../store/database.ts';
import { packagePath } from '../../system/paths.ts';
import { connect } from '../../system/remote-calls.ts';
import type { ask, Queries } from './query-thread.ts';

type Values<Query> = Query extends (db: Database, ...values: infer Rest) => unknown ? Rest : never;

interface QueryThread {
  worker: Worker;
  ask: typeof ask;
  waiting: number;
}

let current: QueryThread | undefined;

/** The query's result, from a thread of its own. It sees all that has been committed so far. */
export async function offThread<Name extends keyof Queries>(
  db: Pick<Database, 'path'>,
  name: Name,
  ...values: Values<Queries[Name]>
): Promise<ReturnType<Queries[Name]>> {
  const thread = (current ??= start());
  if (thread.waiting++ === 0) thread.worker.ref();
  try {
    return (await thread.ask(db.path, name, values)) as ReturnType<Queries[Name]>;
  } finally {
    // An idle thread must not keep the program from ending.
    if (--thread.waiting === 0) thread.worker.unref();
  }
}

function start(): QueryThread {
  const worker = new Worker(packagePath('inkcheck', 'dist', 'query-thread.js'), { execArgv: [] });
  const remote = connect<{ ask: typeof ask }>({}, { from: worker, post: (message) => worker.postMessage(message) });
  worker.on('error', (error) => {
    current = undefined;
    remote.$close(new InkcheckError(`A query of the audit failed: ${messageOf(error)}.`));
  });
  return { worker, ask: remote.ask, waiting: 0 };
}

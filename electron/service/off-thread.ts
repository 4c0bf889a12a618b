// SQLite blocks the thread that asks, and counting or searching 100,000 pages takes long enough to freeze a window.
import { Worker } from 'node:worker_threads';
import { InkcheckError, messageOf } from '../../shared/errors.ts';
import type { Database } from '../store/database.ts';
import { packagePath } from '../system/paths.ts';
import type { Answer, Queries, Question } from './query-thread.ts';

type Values<Query> = Query extends (db: Database, ...values: infer Rest) => unknown ? Rest : never;

const waiting = new Map<number, (answer: Answer) => void>();
let thread: Worker | undefined;
let asked = 0;

/** The query's result, from a thread of its own. It sees all that has been committed so far. */
export function offThread<Name extends keyof Queries>(
  db: Pick<Database, 'path'>,
  name: Name,
  ...values: Values<Queries[Name]>
): Promise<ReturnType<Queries[Name]>> {
  return new Promise((resolve, reject) => {
    const question: Question = { id: asked++, database: db.path, name, values };
    (thread ??= start()).postMessage(question);
    thread.ref();
    waiting.set(question.id, (answer) =>
      'error' in answer ? reject(new InkcheckError(answer.error)) : resolve(answer.value as ReturnType<Queries[Name]>),
    );
  });
}

function start(): Worker {
  const worker = new Worker(packagePath('inkcheck', 'dist', 'query-thread.js'), { execArgv: [] });
  function settle(answer: Answer): void {
    waiting.get(answer.id)?.(answer);
    waiting.delete(answer.id);
    // An idle thread must not keep the program from ending.
    if (waiting.size === 0) worker.unref();
  }
  worker.on('message', settle);
  worker.on('error', (error) => {
    thread = undefined;
    for (const id of waiting.keys()) settle({ id, error: `A query of the audit failed: ${messageOf(error)}.` });
  });
  return worker;
}

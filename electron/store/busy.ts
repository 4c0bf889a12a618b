// Waiting for another program's write without blocking the thread.
import { setTimeout as sleep } from 'node:timers/promises';
import { InkcheckError } from '../../shared/errors.ts';

/** How long to wait for another process's write. A batch of pages takes milliseconds; a merge can take this long. */
export const BUSY_TIMEOUT_MS = 30_000;
const RETRY_MS = 50;

/** The statement or transaction changed nothing, so it can be tried again. */
export class DatabaseBusy extends InkcheckError {}

/** Repeats `write`, which is one transaction, until the database is free. What it then throws is final. */
export async function whenFree<Result>(write: () => Result | Promise<Result>): Promise<Result> {
  const deadline = performance.now() + BUSY_TIMEOUT_MS;
  for (;;) {
    try {
      return await write();
    } catch (error) {
      if (!(error instanceof DatabaseBusy)) throw error;
      if (performance.now() > deadline) throw new InkcheckError(error.message);
    }
    await sleep(RETRY_MS);
  }
}

// Slow calls carry a job name of the caller's choosing, by which a later call can stop them on any host.
import { InkcheckError } from '../../../shared/errors.ts';

/** How long a cancellation waits for its job, which it may have overtaken on another connection. */
const REMEMBERED_MS = 60_000;

const jobs = new Map<string, AbortController>();

function controllerOf(job: string): AbortController {
  if (!jobs.has(job)) jobs.set(job, new AbortController());
  return jobs.get(job)!;
}

export async function cancellable<Result>(
  job: string | undefined,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  if (job === undefined) return work(new AbortController().signal);
  const { signal } = controllerOf(job);
  try {
    signal.throwIfAborted();
    return await work(signal);
  } finally {
    jobs.delete(job);
  }
}

export function cancelJob(job: string): void {
  controllerOf(job).abort(new InkcheckError('Cancelled.'));
  setTimeout(() => jobs.delete(job), REMEMBERED_MS).unref();
}

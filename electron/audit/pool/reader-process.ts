// Holds the reader threads. It does no work itself, so it stays awake to watch their memory.
import { Worker } from 'node:worker_threads';
import { isOutOfMemory, OUT_OF_MEMORY } from '../../../shared/errors.ts';
import { type Order, type Outcome, type Report } from './tasks.ts';

const MEMORY_CHECK_MS = 100;
/** Parsing makes much short-lived garbage; with less room the collector takes a fifth of the time. */
const YOUNG_GENERATION_MB = 96;

const memoryLimit = Number(process.argv[2]);
const threads = new Map<number, Worker>();
const report = (message: Report): void => void process.send?.(message, () => undefined);

function start(thread: number): Worker {
  const worker = new Worker(new URL('reader-thread.js', import.meta.url), {
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB, maxOldGenerationSizeMb: memoryLimit / 1e6 },
  });
  let ready = false;
  worker.on('message', (outcome: Outcome | 'ready') => {
    ready = true;
    report({ thread, outcome });
  });
  worker.on('error', ({ message }: Error) => {
    if (!ready) report({ broken: message });
    else report({ fatal: isOutOfMemory(message) ? OUT_OF_MEMORY : `crashed the reader (${message})` });
  });
  worker.on('exit', () => report({ fatal: 'crashed the reader' }));
  threads.set(thread, worker);
  return worker;
}

process.on('message', ({ thread, task }: Order) => {
  const worker = threads.get(thread) ?? start(thread);
  if (task) worker.postMessage(task);
});

setInterval(() => {
  if (process.memoryUsage.rss() < memoryLimit) return;
  report({ fatal: `needed more memory than the limit of ${(memoryLimit / 1e9).toFixed(1)} GB` });
}, MEMORY_CHECK_MS);

// An orderly exit would wait for a thread that is stuck in native code.
const die = (): void => void process.kill(process.pid, 'SIGKILL');
process.on('disconnect', die);
if (!process.connected) die();
// Ctrl-C reaches the whole process group. The parent decides what to do about it.
process.on('SIGINT', () => undefined);

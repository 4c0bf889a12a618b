import { enableCompileCache, flushCompileCache } from 'node:module';
import { parentPort } from 'node:worker_threads';
import type { Task } from './tasks.ts';

enableCompileCache();
// pdf.js leaves promises behind when a page fails. The page reports the failure itself.
process.on('unhandledRejection', () => undefined);

const { perform } = await import('./perform.ts');

/** In bytes. Lower spends more time collecting; higher lets more garbage pile up. */
const COLLECT_AFTER = 60e6;
/** In bytes. Two readers of ordinary documents take this much anyway, and each collection also throws compiled code away. */
let highWater = 500e6;

/** Canvases and decoded pictures are native memory, which V8 is slow to count, so it would collect them too late. */
function collectIfGrown(): void {
  const held = process.memoryUsage.rss();
  if (held < highWater + COLLECT_AFTER) return;
  globalThis.gc?.();
  highWater = held;
}

parentPort?.on('message', async (task: Task) => {
  parentPort?.postMessage(await perform(task));
  // The process ends by being killed, so Node would never write what was compiled.
  flushCompileCache();
  collectIfGrown();
});
parentPort?.postMessage('ready');

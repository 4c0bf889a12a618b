import { enableCompileCache } from 'node:module';
import { parentPort } from 'node:worker_threads';
import type { Task } from './tasks.ts';

enableCompileCache();
// pdf.js leaves promises behind when a page fails. The page reports the failure itself.
process.on('unhandledRejection', () => undefined);

const { perform } = await import('./perform.ts');

parentPort?.on('message', async (task: Task) => parentPort?.postMessage(await perform(task)));

// An export in a process of its own: it blocks nothing, its memory goes with it, and it can be stopped in native code.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { realpath } from 'node:fs/promises';
import { dirname } from 'node:path';
import { InkcheckError } from '../../shared/errors.ts';
import {
  EXPORT_FILE_NAMES,
  type ExportObstacle,
  type ExportOptions,
  type ExportOutcome,
  type ExportProgress,
} from '../../shared/export-options.ts';
import { packagePath } from '../system/paths.ts';
import { giveWayToApp } from '../system/priority.ts';
import { connect } from '../system/remote-calls.ts';
import type { ExportControl } from './export-job.ts';
import { clearAbandoned } from './staging.ts';

export interface ExportOrder extends Pick<ExportControl, 'replaces'> {
  database: string;
  options: ExportOptions;
  passwords: readonly string[];
}

/** What the process offers. */
export interface Exporter {
  run(order: ExportOrder): Promise<ExportOutcome | ExportObstacle>;
}

/** What it calls back. It replaces nothing until `mayPlace` has returned. */
export interface ExportWatcher {
  onProgress(progress: ExportProgress): void;
  mayPlace(): void;
}

/** A cancelled export has replaced nothing. One that is already moving its files into place runs to its end. */
export async function forkExport(
  order: ExportOrder,
  { signal, onProgress }: Pick<ExportControl, 'signal' | 'onProgress'>,
): Promise<ExportOutcome | ExportObstacle> {
  signal?.throwIfAborted();
  const child = fork(packagePath('inkcheck', 'dist', 'export-process.js'), {
    execArgv: [],
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  giveWayToApp(child);
  const kill = (): void => void child.kill('SIGKILL');
  signal?.addEventListener('abort', kill);
  const watcher: ExportWatcher = {
    onProgress: (progress) => onProgress?.(progress),
    mayPlace() {
      signal?.throwIfAborted();
      signal?.removeEventListener('abort', kill);
    },
  };
  const exporter = connect<Exporter>(watcher, { from: child, post: (message) => child.send(message, () => undefined) });
  const stopped = new InkcheckError('The export stopped, perhaps for lack of memory. No earlier output was lost.');
  const ended = once(child, 'exit').then(
    () => exporter.$close(stopped),
    (error: Error) => exporter.$close(new InkcheckError(`The export could not start: ${error.message}.`)),
  );
  try {
    return await exporter.run(order).finally(() => {
      signal?.removeEventListener('abort', kill);
      kill();
      return ended;
    });
  } catch (error) {
    if (error !== stopped) throw error;
    await clearStaging(order.options);
    throw signal?.aborted ? signal.reason : error;
  }
}

async function clearStaging({ format, out, saveState }: ExportOptions): Promise<void> {
  const folderOf = async (file: string): Promise<string> => dirname(await realpath(file).catch(() => file));
  const folders = [format in EXPORT_FILE_NAMES ? await folderOf(out) : out];
  if (saveState !== undefined) folders.push(await folderOf(saveState));
  for (const folder of folders) await clearAbandoned(folder).catch(() => undefined);
}

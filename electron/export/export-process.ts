// Runs one export for the app, whose own process must stay free to answer. See `forked-export.ts`.
import { withSnapshot } from '../store/export-counts.ts';
import { connect } from '../system/remote-calls.ts';
import { FileInTheWay } from './earlier-file.ts';
import type { ExportControl } from './export-job.ts';
import type { Exporter, ExportWatcher } from './forked-export.ts';
import { NothingExported } from './nothing-exported.ts';
import { runExport } from './run-export.ts';

const PROGRESS_MS = 100;

// An orderly exit could wait on native code. The next export clears the staging folder.
const die = (): void => void process.kill(process.pid, 'SIGKILL');
process.on('disconnect', die);
if (!process.connected) die();
// Ctrl-C reaches the whole process group. The parent decides what to do about it.
process.on('SIGINT', () => undefined);

const exporter: Exporter = {
  async run({ database, options, passwords, replaces }) {
    let reportedAt = -Infinity;
    const control: ExportControl = {
      replaces,
      onProgress(progress) {
        if (progress.stage === 'writing' && performance.now() - reportedAt < PROGRESS_MS) return;
        reportedAt = performance.now();
        void watcher.onProgress.asEvent(progress);
      },
      beforePlacing: () => watcher.mayPlace(),
    };
    try {
      return await withSnapshot(database, (db) => runExport(db, options, passwords, control));
    } catch (error) {
      if (error instanceof FileInTheWay) return { inTheWay: options.out, unread: error.unread };
      if (error instanceof NothingExported && error.locked) return { locked: error.locked };
      throw error;
    }
  },
};

const watcher = connect<ExportWatcher>(exporter, {
  from: process,
  post: (message) => process.send?.(message, () => undefined),
});

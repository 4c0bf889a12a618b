import type { ExportProgress } from '../../shared/export-options.ts';
import type { ExportControl, ExportFile, ExportJob } from './export-job.ts';

/** Turns what the formats and the writers pass by into progress, and into the places where a cancellation is met. */
export function progressReporter(
  files: readonly ExportFile[],
  given: ExportControl,
): { reached: ExportJob['reached']; control: ExportControl } {
  const places = new Map(files.map((file, index) => [file, index]));
  let filesDone = 0;
  function report(stage: ExportProgress['stage'], at?: ExportProgress['at']): void {
    given.signal?.throwIfAborted();
    given.onProgress?.({ stage, filesDone, files: files.length, at });
  }
  return {
    reached(file, page) {
      // Some formats go through the files twice.
      filesDone = Math.max(filesDone, places.get(file) ?? 0);
      report('writing', { file: file.name, page });
    },
    control: {
      ...given,
      onWait: () => report('waiting'),
      async beforePlacing() {
        filesDone = files.length;
        report('placing');
        await given.beforePlacing?.();
      },
    },
  };
}

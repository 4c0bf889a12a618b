// Spreads the three stages of one document over the pool.
import { OUT_OF_MEMORY, TRIED_AGAIN } from '../../shared/errors.ts';
import type { ReadOptions } from '../../shared/read-options.ts';
import { unreadablePage } from '../reading/index.ts';
import { type PackedPage, packStandIn } from '../store/packing.ts';
import type { Done, ReaderPool } from './pool/reader-pool.ts';
import type { Placement } from './pool/task-queue.ts';
import { FileFailure, type SourceFile, TaskFailure, type TaskKind, type Tasks } from './pool/tasks.ts';

/** Fewer pages to a task cost more messages; more leave a core idle at the end of a file. */
const PAGES_PER_TASK = 16;
export const MOST_PAGES = 100_000;

export interface DocumentJob {
  file: SourceFile;
  options: ReadOptions;
  /** The thread to start on. */
  home: number;
  signal?: AbortSignal;
  /** Chooses the pages to finish. All are gathered, so that a page reads the same whichever others are wanted. */
  wanted(pageCount: number): number[] | Promise<number[]>;
  onPages(pages: PackedPage[], byOcr: boolean): void | Promise<void>;
  onDeferred?(pages: number): void;
}

/**
 * Resolves when every wanted page that needs no OCR is done; `ocr` resolves when the rest are. Either rejects with a
 * `FileFailure` if the file as a whole fails. A page that fails is delivered as unreadable.
 */
export async function readInPool(pool: ReaderPool, job: DocumentJob): Promise<{ ocr: Promise<void> }> {
  const { file, options, home, signal } = job;
  const run = <Kind extends TaskKind>(kind: Kind, input: Tasks[Kind]['input'], at: Placement): Promise<Done<Kind>> =>
    pool.run({ kind, file, input }, { ...at, signal });

  const pageCount = (await run('open', {}, { home, pinned: true }).catch(failFile)).output;
  if (pageCount > MOST_PAGES) throw new FileFailure(`has more than the limit of ${MOST_PAGES} pages. Split it.`);
  const wanted = new Set(await job.wanted(pageCount));
  if (wanted.size === 0) return { ocr: Promise.resolve() };

  const giveUp = async (page: number, cause: string, byOcr = false): Promise<void> => {
    const reading = unreadablePage(page, `The page ${cause}. ${adviceOn(cause)}`.trim(), file.sha256);
    if (wanted.has(page)) await job.onPages([packStandIn(reading)], byOcr);
  };
  const gathered = await isolating(batchesOf(pageCount), giveUp, async (pages) => ({
    pages,
    ...(await run('gather', { pages }, { home })),
  }));

  const summaries = gathered.map(({ output }) => output);
  const decided = await run('decide', { summaries, options }, { home, pinned: true, slow: true }).catch(failFile);
  const finishing = { decisions: decided.output, options };

  const deferred = await Promise.all(
    gathered.map(({ pages: batch, thread }) =>
      isolating([batch.filter((page) => wanted.has(page))], giveUp, async (pages) => {
        const { output } = await run('finish', { ...finishing, pages, deferOcr: true }, { home: thread, pinned: true });
        job.onDeferred?.(output.deferred.length);
        await job.onPages(output.finished, false);
        return output.deferred;
      }),
    ),
  );

  const ocr = isolating(
    deferred.flat(2).map((page) => [page]),
    (page, cause) => giveUp(page, cause, true),
    async (pages) => {
      const { output } = await run('finish', { ...finishing, pages, deferOcr: false }, { slow: true, last: true });
      await job.onPages(output.finished, true);
    },
  );
  return { ocr: ocr.then(() => undefined) };
}

const adviceOn = (cause: string): string => (cause === OUT_OF_MEMORY ? TRIED_AGAIN : '');

export function failFile(error: unknown): never {
  if (!(error instanceof TaskFailure)) throw error;
  throw new FileFailure(`could not be read: it ${error.message}. ${adviceOn(error.message)}`.trim());
}

function batchesOf(pageCount: number): number[][] {
  return Array.from({ length: Math.ceil(pageCount / PAGES_PER_TASK) }, (_, batch) => {
    const before = batch * PAGES_PER_TASK;
    return Array.from({ length: Math.min(PAGES_PER_TASK, pageCount - before) }, (_, index) => before + index + 1);
  });
}

/** Works on each batch. One that fails is tried again page by page, so that only the guilty page is given up. */
async function isolating<Result>(
  batches: readonly number[][],
  giveUp: (page: number, cause: string) => Promise<void>,
  work: (pages: number[]) => Promise<Result>,
): Promise<Result[]> {
  const attempt = async (pages: number[]): Promise<Result[]> => {
    try {
      return pages.length === 0 ? [] : [await work(pages)];
    } catch (error) {
      if (!(error instanceof TaskFailure)) throw error;
      if (pages.length > 1) return (await Promise.all(pages.map((page) => attempt([page])))).flat();
      await giveUp(pages[0]!, error.message);
      return [];
    }
  };
  return (await Promise.all(batches.map(attempt))).flat();
}

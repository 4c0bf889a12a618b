// Reading a file without a database, under the same limits as an audit.
import { mkdtemp, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { causeOf, InkcheckError } from '../../shared/errors.ts';
import type { PageReading } from '../../shared/page.ts';
import type { ReadOptions } from '../../shared/read-options.ts';
import { MAX_FILE_BYTES, TOO_LARGE } from '../reading/index.ts';
import { type PackedPage, unpack } from '../store/packing.ts';
import { hashFile, stampOf } from '../system/file-identity.ts';
import type { ReaderPool } from './pool/reader-pool.ts';
import { FileFailure, type SourceFile } from './pool/tasks.ts';
import { readInPool } from './read-in-pool.ts';

/** In page order. `only` picks pages from the count. */
export async function readPages(
  pool: ReaderPool,
  file: SourceFile,
  options: ReadOptions,
  only: (pageCount: number) => number[],
  signal?: AbortSignal,
): Promise<Iterable<PageReading>> {
  const packed: PackedPage[] = [];
  const onPages = (pages: PackedPage[]): void => void packed.push(...pages);
  const { ocr } = await readInPool(pool, { file, options, home: 0, wanted: only, onPages, signal });
  await ocr;
  return packed
    .sort((a, b) => a.page - b.page)
    .values()
    .map(({ body }) => unpack<PageReading>(body));
}

export const everyPage = (pageCount: number): number[] => Array.from({ length: pageCount }, (_, index) => index + 1);

/** Gives `work` a file that the pool can open. Bytes and streams pass through a temporary file. Failures carry `name`. */
export async function withSourceFile<Result>(
  source: string | Uint8Array | AsyncIterable<Uint8Array>,
  name: string,
  passwords: readonly string[],
  work: (file: SourceFile) => Promise<Result>,
): Promise<Result> {
  const scratch = typeof source === 'string' ? undefined : await mkdtemp(join(tmpdir(), 'inkcheck-'));
  try {
    const path = typeof source === 'string' ? source : join(scratch!, 'input');
    if (typeof source !== 'string') await writeFile(path, source);
    return await work({ ...(await identify(path)), path, passwords });
  } catch (error) {
    throw error instanceof FileFailure ? new InkcheckError(`${name} ${error.message}`, { cause: error }) : error;
  } finally {
    if (scratch) await rm(scratch, { recursive: true, force: true });
  }
}

async function identify(path: string): Promise<Pick<SourceFile, 'sha256' | 'size' | 'stamp'>> {
  try {
    const stats = await stat(path);
    if (stats.size <= MAX_FILE_BYTES) return { sha256: await hashFile(path), size: stats.size, stamp: stampOf(stats) };
  } catch (error) {
    throw new FileFailure(`cannot be read: ${causeOf(error)}.`);
  }
  throw new FileFailure(TOO_LARGE);
}

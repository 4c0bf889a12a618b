// A user's folder of OCR models is tried before anything is read with it, and in a reader, which may safely crash.
import type { Settings } from '../../shared/audit.ts';
import { InkcheckError } from '../../shared/errors.ts';
import { digestOfModels } from '../reading/index.ts';
import { withPool } from './pool/reader-pool.ts';
import { TaskFailure } from './pool/tasks.ts';

/** The digests of those that have passed. */
const sound = new Set<string>();

export async function checkModels(
  { ocr, ocrModels: folder }: Partial<Pick<Settings, 'ocr' | 'ocrModels'>>,
  signal?: AbortSignal,
): Promise<void> {
  if (!folder || ocr === 'never') return;
  const digest = digestOfModels(folder);
  if (sound.has(digest)) return;
  const file = { path: folder, sha256: digest, size: 0, stamp: '', passwords: [] };
  const { output: fault } = await withPool(1, (pool) =>
    pool.run({ kind: 'tryModels', file, input: {} }, { slow: true, signal }),
  ).catch((error: unknown) => {
    if (!(error instanceof TaskFailure)) throw error;
    throw new InkcheckError(`Trying the OCR models in ${folder} ${error.message}. Name a folder of other models.`);
  });
  if (fault !== undefined) throw new InkcheckError(fault);
  sound.add(digest);
}

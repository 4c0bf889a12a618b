import { InkcheckError } from '../../../shared/errors.ts';
import { kindOf } from '../../../shared/file-types.ts';
import { contentsOf } from '../../audit/open-containers.ts';
import type { ReaderPool } from '../../audit/pool/reader-pool.ts';
import { FileFailure, TaskFailure } from '../../audit/pool/tasks.ts';
import type { Copy } from '../../store/files.ts';

/** Rejects unless the password gets past the lock of one of the files. The `known` ones may open what holds it. */
export async function assertOpensOne(
  pool: ReaderPool,
  copies: readonly Copy[],
  password: string,
  known: readonly string[],
): Promise<void> {
  let refusal = 'No file is waiting for a password.';
  for (const copy of copies) {
    try {
      const file = { ...copy, passwords: [...(copy.within ? known : []), password] };
      if (kindOf(copy.file) !== 'container') return void (await pool.run({ kind: 'open', file, input: {} }));
      const { failure, locked } = (await contentsOf(pool, { ...file, passwords: [...known, password] }, 1)).contents;
      if (!failure) return;
      throw new FileFailure(failure, locked);
    } catch (error) {
      if (!(error instanceof FileFailure || error instanceof TaskFailure)) throw error;
      const locked = error instanceof FileFailure && error.locked;
      const what = copies.length === 1 ? copy.file : 'any of the locked files';
      refusal = locked
        ? `That password does not open ${what}. Check it and try again.`
        : `${copy.file} ${error.message}`;
    }
  }
  throw new InkcheckError(refusal);
}

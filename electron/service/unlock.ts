import { InkcheckError } from '../../shared/errors.ts';
import type { ReaderPool } from '../audit/pool/reader-pool.ts';
import { FileFailure, TaskFailure } from '../audit/pool/tasks.ts';
import type { Copy } from '../store/files.ts';

/** Rejects unless the password gets past the lock of one of the files. */
export async function assertOpensOne(pool: ReaderPool, copies: readonly Copy[], password: string): Promise<void> {
  let refusal = 'No file is waiting for a password.';
  for (const copy of copies) {
    try {
      await pool.run({ kind: 'open', file: { ...copy, passwords: [password] }, input: {} });
      return;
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

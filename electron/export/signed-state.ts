import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { withoutFurniture } from '../../shared/blocks.ts';
import { InkcheckError } from '../../shared/errors.ts';
import { toPlainText } from '../../shared/plain-text.ts';
import type { Database } from '../store/database.ts';
import { isFinished } from '../store/overview.ts';
import { digestOf, type SignedState } from '../store/sign-off.ts';
import { exportFiles } from './export-files.ts';

/** What `name` would sign now. `db` should be a snapshot. The text's hash can be worked out again from a `jsonl` export. */
export async function stateToSign(db: Database, name: string): Promise<SignedState> {
  if (!isFinished(db)) throw new InkcheckError('Only a finished audit can be signed. Finish reading first.');
  const text = createHash('sha256');
  for (const file of exportFiles(db, 'include')) {
    for (const { blocks } of file.pages()) {
      text.update(`${toPlainText(withoutFurniture(blocks))}\f`);
      // A large audit takes minutes, and the screens' queries share this thread.
      await setImmediate();
    }
  }
  return { name, at: new Date().toISOString(), textSha256: text.digest('hex'), digest: digestOf(db) };
}

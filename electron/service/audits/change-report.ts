import type { OpenAudit } from '../../../shared/contract/app-state.ts';
import type { FileChanges } from '../../../shared/summary.ts';
import { changesBetween, type HashedFile } from '../../audit/file-changes.ts';
import type { Database } from '../../store/database.ts';
import { isFinished } from '../../store/overview.ts';
import { offThread } from '../queries/off-thread.ts';

/** What the app's runs find in the folders of an audit that was finished. */
export class ChangeReport {
  readonly #db: Database;
  /** Kept through runs that are cancelled or replaced, so that the one that ends reports for them all. */
  #before: HashedFile[] | undefined;
  #asked = false;
  #found: FileChanges | null = null;

  constructor(db: Database) {
    this.#db = db;
  }

  get found(): FileChanges | null {
    return this.#found;
  }

  counts(): OpenAudit['changes'] {
    if (!this.#found) return null;
    const { added, changed, moved, deleted } = this.#found;
    return { added: added.length, changed: changed.length, moved: moved.length, deleted: deleted.length };
  }

  /** Someone who asked is also told that nothing has changed. */
  ask(): void {
    this.#asked = true;
    this.dismiss();
  }

  dismiss(): void {
    this.#found = null;
  }

  async beforeRun(): Promise<void> {
    if (this.#before || !isFinished(this.#db)) return;
    const files = await offThread(this.#db, 'fileHashes');
    this.#before ??= files;
  }

  /** For a run that came to its end. */
  async afterRun(): Promise<void> {
    const [before, asked] = [this.#before, this.#asked];
    [this.#before, this.#asked] = [undefined, false];
    if (!before) return;
    const changes = changesBetween(before, await offThread(this.#db, 'fileHashes'));
    if (asked || Object.values(changes).some((files) => files.length > 0)) this.#found = changes;
  }
}

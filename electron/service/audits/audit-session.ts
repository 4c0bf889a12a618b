import { existsSync } from 'node:fs';
import type { FileName } from '../../../shared/audit.ts';
import type { AppEvent, OpenAudit, RunState } from '../../../shared/contract/app-state.ts';
import { InkcheckError, plainMessageOf } from '../../../shared/errors.ts';
import { type AuditRequest, AuditRun } from '../../audit/audit-run.ts';
import { ReaderPool } from '../../audit/pool/reader-pool.ts';
import { whenFree } from '../../store/busy.ts';
import type { Database } from '../../store/database.ts';
import { openDatabase } from '../../store/open-database.ts';
import { copiesAt, lockedCopies } from '../../store/files.ts';
import { isFinished } from '../../store/overview.ts';
import { rootsOf } from '../../store/roots.ts';
import { settingsOf } from '../../store/settings.ts';
import { nextUndo } from '../../store/undo.ts';
import { networkShareWarning } from '../../system/network-share.ts';
import { ChangeReport } from './change-report.ts';
import { PageTools } from '../pages/page-tools.ts';
import { assertOpensOne } from './unlock.ts';

const PROGRESS_MS = 250;
/** Each change makes the screens query again, and on a large audit that takes a tenth of a second. */
const CHANGE_MS = 1500;

/** The audit that the app has open: its database, its run if one is going, and readers for the reviewer's own use. */
export class AuditSession {
  readonly db: Database;
  readonly tools: PageTools;
  readonly changes: ChangeReport;
  /** Held only in memory. */
  readonly passwords: string[];
  readonly #closing = new AbortController();
  /** Aborted when the audit is closed. */
  readonly closing = this.#closing.signal;
  readonly #pool = new ReaderPool(2);
  readonly #emit: (event: AppEvent) => void;
  readonly #timers: NodeJS.Timeout[];
  #run: AuditRun | undefined;
  #ended: Promise<void> = Promise.resolve();
  #error: string | null = null;
  #warning: string | null = null;
  #seen = '';

  constructor(database: string, create: boolean, passwords: readonly string[], emit: (event: AppEvent) => void) {
    this.db = openDatabase(database, create ? 'create' : 'write');
    this.db.neverBlock();
    void networkShareWarning(this.db.path).then((warning) => {
      this.#warning = warning ?? null;
      if (warning) emit({ type: 'changed' });
    });
    this.passwords = [...passwords];
    this.tools = new PageTools(this.db, this.#pool, this.passwords);
    this.changes = new ChangeReport(this.db);
    this.#emit = emit;
    this.#timers = [
      setInterval(() => this.#run && emit({ type: 'progress', run: this.runState() }), PROGRESS_MS),
      setInterval(() => this.#noticeChanges(), CHANGE_MS),
    ];
  }

  state(): OpenAudit {
    return {
      database: this.db.path,
      roots: rootsOf(this.db).map(({ label, path }) => ({ label, path, reachable: existsSync(path) })),
      settings: settingsOf(this.db),
      run: this.runState(),
      finished: isFinished(this.db),
      error: this.#error,
      warning: this.#warning,
      changes: this.changes.counts(),
      undo: nextUndo(this.db),
    };
  }

  /** Waits out another program's write. `work` is one transaction, and may be tried more than once. */
  write<Result>(work: (db: Database) => Result): Promise<Result> {
    return whenFree(() => {
      if (this.closing.aborted) throw new InkcheckError('The audit was closed before this could be stored.');
      return work(this.db);
    });
  }

  /** Replaces a run that is going. Resolves when the new one has started. */
  async start(request: Pick<AuditRequest, 'paths' | 'settings'> = { paths: [] }, paused = false): Promise<void> {
    // A run may start, or finish and take its report, during either wait.
    do {
      await this.cancel();
      this.closing.throwIfAborted();
      await this.changes.beforeRun();
    } while (this.#run);
    this.closing.throwIfAborted();
    this.#error = null;
    this.#run = new AuditRun(this.db, { ...request, passwords: this.passwords, inBackground: true });
    this.#run.setPaused(paused);
    this.#ended = this.#run.done
      .then(({ stopped }) => (stopped ? undefined : this.changes.afterRun()))
      .catch((error: unknown) => void (this.#error = plainMessageOf(error)))
      .then(() => {
        this.#run = undefined;
        this.#emit({ type: 'progress', run: null });
        this.#emit({ type: 'changed' });
      });
  }

  /** After a change that gives the audit something to do. A paused audit stays paused. */
  restart(): Promise<void> {
    return this.start({ paths: [] }, this.#run?.paused);
  }

  /** Keeps a password that opens the file, and reads whatever was waiting for one. */
  async unlock(password: string, name?: FileName): Promise<void> {
    const locked = lockedCopies(this.db);
    await assertOpensOne(this.#pool, name ? copiesAt(this.db, name) : locked, password, this.passwords);
    this.passwords.push(password);
    if (locked.length > 0) await this.restart();
  }

  /** Resolves when no run is going. */
  idle(): Promise<void> {
    return this.#ended;
  }

  setPaused(paused: boolean): void {
    this.#run?.setPaused(paused);
  }

  cancel(): Promise<void> {
    this.#run?.stop();
    return this.#ended;
  }

  async close(): Promise<void> {
    this.#closing.abort(new InkcheckError('The audit was closed.'));
    for (const timer of this.#timers) clearInterval(timer);
    await Promise.all([this.cancel(), this.#pool.close()]);
    this.db.close();
  }

  runState(): RunState | null {
    return this.#run ? { progress: this.#run.progress(), paused: this.#run.paused } : null;
  }

  /** `data_version` moves when another process writes, such as the command auditing into this database. */
  #noticeChanges(): void {
    const progress = this.#run?.progress();
    const now = [this.db.column('PRAGMA data_version')[0], progress?.filesDone, progress?.pagesRead].join();
    if (this.#seen !== '' && now !== this.#seen) this.#emit({ type: 'changed' });
    this.#seen = now;
  }
}

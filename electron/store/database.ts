import Sqlite from 'better-sqlite3';
import { makePrivateFile } from '../system/private-files.ts';
import { explained } from './database-faults.ts';
import { MIGRATIONS } from './migrations.ts';

/** Long enough for another audit's batch of pages, and too short for anyone to notice. */
const BRIEF_TIMEOUT_MS = 10;

/** A connection to one audit's SQLite file, as `openDatabase` gives it. The other modules of this folder hold the queries. */
export class Database {
  readonly path: string;
  /** A backup leaves WAL mode, and any opening for writing enters it. */
  readonly isBackup: boolean;
  readonly #sqlite: Sqlite.Database;
  readonly #afterClosing: (() => void) | undefined;
  readonly #statements = new Map<string, Sqlite.Statement>();

  /** `sqlite` may be connected to a private copy of the file at `path`. */
  constructor(sqlite: Sqlite.Database, path: string, isBackup: boolean, afterClosing?: () => void) {
    this.#sqlite = sqlite;
    this.path = path;
    this.isBackup = isBackup;
    this.#afterClosing = afterClosing;
  }

  /** Opening it for writing would migrate it. */
  isOld(): boolean {
    return (this.#sqlite.pragma('user_version', { simple: true }) as number) < MIGRATIONS.length;
  }

  /** From now on another program's write makes ours throw `DatabaseBusy` instead of waiting. See `whenFree`. */
  neverBlock(): void {
    this.#sqlite.pragma(`busy_timeout = ${BRIEF_TIMEOUT_MS}`);
  }

  all<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.#guarded(() => this.#prepared(sql).all(...values) as Row[]);
  }

  get<Row>(sql: string, ...values: unknown[]): Row | undefined {
    return this.#guarded(() => this.#prepared(sql).get(...values) as Row | undefined);
  }

  /** The first column of each row. */
  column<Value>(sql: string, ...values: unknown[]): Value[] {
    const statement = this.#prepared(sql).pluck();
    return this.#guarded(() => statement.all(...values) as Value[]);
  }

  run(sql: string, ...values: unknown[]): number {
    return this.#guarded(() => this.#prepared(sql).run(...values).changes);
  }

  transaction<Result>(work: () => Result): Result {
    return this.#guarded(() => this.#sqlite.transaction(work).immediate());
  }

  /** For a person's work: it is on the disk when this returns, even if the power fails next. */
  durably<Result>(work: () => Result): Result {
    if (this.#sqlite.inTransaction) return work();
    this.#sqlite.pragma('synchronous = FULL');
    try {
      return this.transaction(() => {
        this.run('UPDATE identity SET revision = revision + 1');
        return work();
      });
    } finally {
      this.#sqlite.pragma('synchronous = NORMAL');
    }
  }

  /** A consistent copy in one file, even while an audit writes. Nothing else may use this connection meanwhile. */
  async copyTo(path: string): Promise<void> {
    makePrivateFile(path);
    // Outside a snapshot, SQLite starts the copy again after each write by another connection.
    this.run('BEGIN');
    try {
      this.get('SELECT 1 FROM sqlite_schema');
      await this.#sqlite.backup(path);
    } finally {
      this.run('COMMIT');
    }
    // Out of WAL mode, the copy opens from a read-only place and never has companions.
    const copy = new Sqlite(path);
    try {
      copy.pragma('fullfsync = ON');
      copy.pragma('synchronous = FULL');
      copy.pragma('journal_mode = DELETE');
    } finally {
      copy.close();
    }
  }

  close(): void {
    this.#sqlite.close();
    this.#afterClosing?.();
  }

  #prepared(sql: string): Sqlite.Statement {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, (statement = this.#sqlite.prepare(sql)));
    return statement;
  }

  #guarded<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw explained(this.path, error);
    }
  }
}

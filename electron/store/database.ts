import Sqlite from 'better-sqlite3';
import { existsSync, mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { causeOf, codeOf, InkcheckError } from '../../shared/errors.ts';
import { MIGRATIONS } from './migrations.ts';

/** "Inkc". */
const APPLICATION_ID = 0x496e6b63;
/** How long to wait for another process's write. A batch of pages takes milliseconds; a merge can take this long. */
const BUSY_TIMEOUT_MS = 30_000;

/** `read` changes nothing but the format version; `create` also makes the file if it is missing. */
export type OpenMode = 'read' | 'write' | 'create';

/** One audit's SQLite file. The other modules of this folder hold the queries. */
export class Database {
  readonly path: string;
  readonly #sqlite: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement>();

  constructor(path: string, mode: OpenMode) {
    this.path = resolve(path);
    if (mode !== 'create' && !existsSync(this.path)) {
      throw new InkcheckError(`There is no database at ${this.path}. Run inkcheck audit first.`);
    }
    let sqlite: Sqlite.Database | undefined;
    try {
      mkdirSync(dirname(this.path), { recursive: true });
      this.#sqlite = sqlite = new Sqlite(this.path, { timeout: BUSY_TIMEOUT_MS });
      this.#bringUpToDate(mode);
    } catch (error) {
      sqlite?.close();
      throw this.#explained(error);
    }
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
      return this.transaction(work);
    } finally {
      this.#sqlite.pragma('synchronous = NORMAL');
    }
  }

  /** A consistent copy in one file, even while an audit writes. */
  async copyTo(path: string): Promise<void> {
    await this.#sqlite.backup(path);
    // Out of WAL mode, the copy opens from a read-only place and never has companions.
    const copy = new Sqlite(path);
    copy.pragma('journal_mode = DELETE');
    copy.close();
  }

  close(): void {
    this.#sqlite.close();
  }

  /** Nothing is written until the file is known to be ours. */
  #bringUpToDate(mode: OpenMode): void {
    const pragma = (name: string): unknown => this.#sqlite.pragma(name, { simple: true });
    const empty = pragma('application_id') === 0 && !this.get('SELECT 1 FROM sqlite_schema');
    if (empty ? mode !== 'create' : pragma('application_id') !== APPLICATION_ID) throw this.#foreign();
    const version = (): number => pragma('user_version') as number;
    if (version() > MIGRATIONS.length) {
      throw new InkcheckError(`${this.path} was made by a newer Inkcheck. Update Inkcheck to open it.`);
    }
    if (mode !== 'read') pragma('journal_mode = WAL');
    pragma('synchronous = NORMAL');
    if (version() === MIGRATIONS.length) return;
    this.transaction(() => {
      for (const step of MIGRATIONS.slice(version())) this.#sqlite.exec(step);
      pragma(`application_id = ${APPLICATION_ID}`);
      pragma(`user_version = ${MIGRATIONS.length}`);
    });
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
      throw this.#explained(error);
    }
  }

  #foreign(): InkcheckError {
    return new InkcheckError(`${this.path} is not an Inkcheck database. It was left as it is. Choose another file.`);
  }

  #explained(error: unknown): unknown {
    const code = codeOf(error);
    if (code === 'SQLITE_NOTADB') return this.#foreign();
    const fault = Object.entries(FAULTS).find(([start]) => code.startsWith(start))?.[1];
    if (fault) return new InkcheckError(`${this.path} ${fault}`);
    return /^E[A-Z]+$/.test(code) ? new InkcheckError(`${this.path} cannot be opened: ${causeOf(error)}.`) : error;
  }
}

const FAULTS: Record<string, string> = {
  SQLITE_FULL: 'cannot grow: the disk is full. Free some space and try again; what was stored is safe.',
  SQLITE_IOERR:
    'cannot be written: the disk is full or failing. Free some space and try again; what was stored is safe.',
  SQLITE_READONLY: 'is in a read-only place. Copy it to a folder that you can write to, or choose another.',
  SQLITE_CANTOPEN: 'cannot be opened: it is a folder, or its place is read-only. Choose a file that you can write to.',
  SQLITE_BUSY: 'is being written by another program. Try again when that has finished.',
  SQLITE_CORRUPT: 'is damaged. Open a backup, or audit into a new database.',
};

export async function withDatabase<Result>(
  path: string,
  mode: OpenMode,
  work: (db: Database) => Result | Promise<Result>,
): Promise<Result> {
  const db = new Database(path, mode);
  try {
    return await work(db);
  } finally {
    db.close();
  }
}

import Sqlite from 'better-sqlite3';
import { randomUUID } from 'node:crypto';
import { chmodSync, copyFileSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { codeOf, InkcheckError } from '../../shared/errors.ts';
import { makeFolder, makePrivateFile } from '../system/private-files.ts';
import { BUSY_TIMEOUT_MS } from './busy.ts';
import { cannotOpen, explained, foreign } from './database-faults.ts';
import { Database } from './database.ts';
import { deriveAgain } from './derived.ts';
import { MIGRATIONS } from './migrations.ts';

/** "Inkc". */
const APPLICATION_ID = 0x496e6b63;

/**
 * `peek` and `read` leave the file as it is. `peek` shows whatever format it has, and `read` today's, through a private
 * copy if need be. `write` migrates the file, and `create` also makes it if it is missing.
 */
export type OpenMode = 'peek' | 'read' | 'write' | 'create';

export function openDatabase(named: string, mode: OpenMode): Database {
  const path = resolve(named);
  if (mode !== 'create' && !existsSync(path)) {
    throw new InkcheckError(`There is no database at ${path}. Run inkcheck audit first.`);
  }
  const opening = new Opening(path);
  try {
    return mode === 'write' || mode === 'create' ? opening.toWrite(mode) : opening.toRead(mode);
  } catch (error) {
    opening.abandon();
    throw explained(path, error);
  }
}

export async function withDatabase<Result>(
  path: string,
  mode: OpenMode,
  work: (db: Database) => Result | Promise<Result>,
): Promise<Result> {
  const db = openDatabase(path, mode);
  try {
    return await work(db);
  } finally {
    db.close();
  }
}

/** The connection while it may still move to a private copy. */
class Opening {
  readonly #path: string;
  #sqlite!: Sqlite.Database;
  /** The folder of the private copy. */
  #scratch: string | undefined;

  constructor(path: string) {
    this.#path = path;
  }

  toWrite(mode: OpenMode): Database {
    makeFolder(dirname(this.#path));
    this.#create();
    this.#connect(this.#path);
    this.#assertOurs(mode);
    // On macOS a plain fsync leaves the data in the drive's cache. Other systems ignore this.
    this.#pragma('fullfsync = ON');
    this.#pragma('journal_mode = WAL');
    this.#pragma('synchronous = NORMAL');
    const db = new Database(this.#sqlite, this.#path, this.#isBackup());
    if (db.isOld()) this.#migrate(db, true);
    if (!db.get('SELECT 1 FROM identity'))
      db.run('INSERT INTO identity SELECT ?, 0 WHERE NOT EXISTS (SELECT 1 FROM identity)', randomUUID());
    return db;
  }

  toRead(mode: OpenMode): Database {
    this.#connect(this.#path);
    this.#reachReadOnlyPlace();
    this.#assertOurs(mode);
    const isBackup = this.#isBackup();
    const migrates = mode === 'read' && this.#version() < MIGRATIONS.length;
    if (migrates) this.#connectToCopy();
    const db = new Database(this.#sqlite, this.#path, isBackup, () => this.#removeScratch());
    // Only the app searches, and it opens for writing, so the copy goes without an index.
    if (migrates) this.#migrate(db, false);
    this.#removeScratch();
    return db;
  }

  abandon(): void {
    this.#sqlite?.close();
    this.#removeScratch();
  }

  #create(): void {
    try {
      // Closing a file drops all of this process's locks on it, so one that exists is left to SQLite.
      if (!existsSync(this.#path)) makePrivateFile(this.#path);
    } catch (error) {
      throw ['EACCES', 'EPERM', 'EROFS'].includes(codeOf(error)) ? cannotOpen(this.#path) : error;
    }
  }

  #connect(path: string): void {
    this.#sqlite?.close();
    this.#sqlite = new Sqlite(path, { timeout: BUSY_TIMEOUT_MS });
  }

  #pragma(text: string): unknown {
    return this.#sqlite.pragma(text, { simple: true });
  }

  #version(): number {
    return this.#pragma('user_version') as number;
  }

  #isBackup(): boolean {
    return this.#pragma('journal_mode') !== 'wal';
  }

  /** Nothing is written until the file is known to be ours. */
  #assertOurs(mode: OpenMode): void {
    const id = this.#pragma('application_id');
    const empty = id === 0 && !this.#sqlite.prepare('SELECT 1 FROM sqlite_schema').get();
    if (empty ? mode !== 'create' : id !== APPLICATION_ID) throw foreign(this.#path);
    if (this.#version() > MIGRATIONS.length) {
      throw new InkcheckError(`${this.#path} was made by a newer Inkcheck. Update Inkcheck to open it.`);
    }
  }

  #migrate(db: Database, withIndex: boolean): void {
    db.transaction(() => {
      // Another process may have done it while this one waited.
      if (!db.isOld()) return;
      for (const step of MIGRATIONS.slice(this.#version())) this.#sqlite.exec(step);
      deriveAgain(db, withIndex);
      this.#pragma(`application_id = ${APPLICATION_ID}`);
      this.#pragma(`user_version = ${MIGRATIONS.length}`);
    });
  }

  #connectToCopy(): void {
    const copy = this.#scratchFile('migrated.db');
    this.#sqlite.prepare('VACUUM INTO ?').run(copy);
    this.#connect(copy);
    this.#pragma('journal_mode = MEMORY');
    this.#pragma('synchronous = OFF');
  }

  /** Even to read in WAL mode, SQLite makes files beside the database. Where it cannot, a copy is read. */
  #reachReadOnlyPlace(): void {
    try {
      this.#version();
    } catch (error) {
      if (!/^SQLITE_(?:READONLY|CANTOPEN)/.test(codeOf(error))) throw error;
      const copy = this.#scratchFile('copy.db');
      for (const suffix of ['', '-wal'].filter((one) => existsSync(this.#path + one))) {
        copyFileSync(this.#path + suffix, copy + suffix);
        chmodSync(copy + suffix, 0o600);
      }
      this.#connect(copy);
    }
  }

  #scratchFile(name: string): string {
    return join((this.#scratch ??= mkdtempSync(join(tmpdir(), 'inkcheck-'))), name);
  }

  /** Where an open file can be removed, it goes at once, so that not even a kill leaves it behind. */
  #removeScratch(): void {
    if (!this.#scratch || (this.#sqlite.open && process.platform === 'win32')) return;
    rmSync(this.#scratch, { recursive: true, force: true });
  }
}

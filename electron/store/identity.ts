import type { Database } from './database.ts';

/** An audit and its backups share an id. The revision counts the changes that people have made. */
export interface Identity {
  id: string;
  revision: number;
}

/** Undefined for a database of format 1 that has not been opened for writing since. */
export const identityOf = (db: Database): Identity | undefined =>
  db.get("SELECT 1 FROM sqlite_schema WHERE name = 'identity'")
    ? db.get('SELECT id, revision FROM identity')
    : undefined;

export const auditIdOf = (db: Database): string | undefined => identityOf(db)?.id;

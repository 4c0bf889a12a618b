import { repairOf } from '../../shared/repairs.ts';
import type { Database } from './database.ts';
import { indexPage, readingOf } from './search-index.ts';

/** After a migration: works out again what is kept beside each reading only so that it can be counted or found. */
export function deriveAgain(db: Database, withIndex: boolean): void {
  for (const id of db.column<number>('SELECT id FROM pages WHERE repaired')) {
    if (repairOf(readingOf(db, id).diagnoses) === 'mended') db.run('UPDATE pages SET mended = 1 WHERE id = ?', id);
  }
  if (withIndex) for (const id of db.column<number>('SELECT id FROM pages')) indexPage(db, id);
}

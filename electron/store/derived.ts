import { repairOf } from '../../shared/repairs.ts';
import { groupOf } from '../../shared/spot-check/groups.ts';
import type { Database } from './database.ts';
import { estimateListing, scopesOf } from './listings.ts';
import { rootsOf } from './roots.ts';
import { indexPage, readingOf } from './search-index.ts';
import { settingsOf } from './settings.ts';
import { signExclusions } from './signed-pages.ts';

/** After a migration: works out again what follows from the readings, the reviews and the files. */
export function deriveAgain(db: Database, withIndex: boolean): void {
  for (const id of db.column<number>('SELECT id FROM pages')) {
    const reading = readingOf(db, id);
    const mended = Number(repairOf(reading.diagnoses) === 'mended');
    db.run('UPDATE pages SET mended = ?, page_group = ? WHERE id = ?', mended, groupOf(reading), id);
  }
  if (withIndex) for (const id of db.column<number>('SELECT id FROM pages')) indexPage(db, id);
  signExclusions(db);
  for (const { id, shards } of rootsOf(db)) estimateListing(db, id, scopesOf(settingsOf(db), shards));
}

// When each part of a folder was last listed. Of two databases, the one with the later listing knows what a path holds.
import type { Settings } from '../../shared/audit.ts';
import type { Database } from './database.ts';

/** The files that a listing looked for. */
export interface ListingScope extends Pick<Settings, 'images' | 'include' | 'exclude'> {
  /** Empty for the whole folder. */
  shard: string;
}

export interface Listing {
  scope: ListingScope;
  /** When the last listing that ended had begun, in milliseconds since 1970. */
  at: number;
  /** No later one was cut short. */
  complete: boolean;
}

export const scopesOf = ({ images, include, exclude }: Settings, shards: readonly string[]): ListingScope[] =>
  (shards.length > 0 ? shards : ['']).map((shard) => ({ shard, images, include, exclude }));

export const listingsOf = (db: Database, rootId: number): Listing[] =>
  db
    .all<{ scope: string; at: number; complete: number }>('SELECT * FROM listings WHERE root_id = ?', rootId)
    .map(({ scope, at, complete }) => ({ scope: JSON.parse(scope) as ListingScope, at, complete: complete === 1 }));

/** Keeps the later of two listings of one scope. */
export function addListing(db: Database, rootId: number, { scope, at, complete }: Listing): void {
  db.run(
    `INSERT INTO listings VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET at = excluded.at, complete = excluded.complete
     WHERE (excluded.at, excluded.complete) > (at, complete)`,
    rootId,
    JSON.stringify(scope),
    at,
    Number(complete),
  );
}

export function beginListing(db: Database, rootId: number, scopes: readonly ListingScope[]): void {
  db.run('UPDATE roots SET listed = 0 WHERE id = ?', rootId);
  db.run('UPDATE listings SET complete = 0 WHERE root_id = ?', rootId);
  for (const scope of scopes) addListing(db, rootId, { scope, at: 0, complete: false });
}

export function endListing(db: Database, rootId: number, scopes: readonly ListingScope[], began: number): void {
  db.run('UPDATE roots SET listed = 1 WHERE id = ?', rootId);
  // A listing is later than the one before it, even if the clock was put back.
  const earlier = db.column<number>('DELETE FROM listings WHERE root_id = ? RETURNING at + 1', rootId);
  for (const scope of scopes) addListing(db, rootId, { scope, at: Math.max(began, ...earlier), complete: true });
}

/** After a migration. A listing was no earlier than the last change that it saw, which ends a file's stamp. */
export function estimateListing(db: Database, rootId: number, scopes: readonly ListingScope[]): void {
  if (listingsOf(db, rootId).length > 0) return;
  const at = db
    .column<string>('SELECT stamp FROM files WHERE root_id = ?', rootId)
    .reduce((latest, stamp) => Math.max(latest, Math.floor(Number(stamp.split(':')[2])) || 0), 0);
  const [listed] = db.column<number>('SELECT listed FROM roots WHERE id = ?', rootId);
  for (const scope of scopes) addListing(db, rootId, { scope, at, complete: listed === 1 });
}

import { holdersOf } from '../../shared/inner-files.ts';
import type { Database } from '../store/database.ts';
import { type ListingScope, listingsOf } from '../store/listings.ts';
import type { ScopeTest } from '../store/merge-files.ts';
import { rootsOf } from '../store/roots.ts';
import { type FileFilter, fileFilter } from './file-filter.ts';
import { inShard } from './shard.ts';

const keyOf = ({ images, include, exclude }: ListingScope): string => JSON.stringify([images, include, exclude]);

/** For the listings of these databases. A path that ends in `/` is a folder that could not be listed. */
export async function scopeTest(...databases: Database[]): Promise<ScopeTest> {
  const filters = new Map<string, FileFilter>();
  for (const { scope } of databases.flatMap((db) => rootsOf(db).flatMap(({ id }) => listingsOf(db, id)))) {
    filters.set(keyOf(scope), await fileFilter(scope));
  }
  return (scope, path) => {
    if (scope.shard !== '' && !inShard(scope.shard, path)) return false;
    const [filter, holders] = [filters.get(keyOf(scope))!, holdersOf(path)];
    return path.endsWith('/') ? ![...holders, path].some(filter.excludes) : filter.choose(path, holders) === 'audited';
  };
}

import { randomUUID } from 'node:crypto';
import { basename, dirname, join } from 'node:path';
import type { Root } from '../../shared/audit.ts';
import type { Database } from './database.ts';

export interface StoredRoot extends Root {
  id: number;
  /** A single file was named instead of a folder. */
  isFile: boolean;
  /** The shares of the folder that this database holds, such as `2/4`. Empty for the whole folder. */
  shards: string[];
}

export function rootsOf(db: Database): StoredRoot[] {
  return db
    .all<Root & { id: number; is_file: number; shards: string }>('SELECT * FROM roots ORDER BY label')
    .map(({ id, label, path, is_file, shards }) => ({
      id,
      label,
      path,
      isFile: is_file === 1,
      shards: JSON.parse(shards) as string[],
    }));
}

export function addRoot(db: Database, path: string, isFile: boolean, name = basename(path)): StoredRoot {
  const wanted = name.replace(/[:\\/]/g, '') || 'root';
  // Labels become folder names, on systems that ignore case too.
  const taken = new Set(rootsOf(db).map(({ label }) => label.toLowerCase()));
  let label = wanted;
  for (let n = 2; taken.has(label.toLowerCase()); n++) label = `${wanted}-${n}`;
  const row = [label, path, Number(isFile), randomUUID()];
  db.run('INSERT INTO roots (label, path, is_file, ids) VALUES (?, ?, ?, json_array(?))', ...row);
  return rootsOf(db).find((root) => root.label === label)!;
}

export function moveRoot(db: Database, root: StoredRoot, path: string): void {
  db.run('UPDATE roots SET path = ? WHERE id = ?', path, root.id);
}

/** Each folder with each id that exports may know it by. New exports record a folder's first. */
export const rootIdentities = (db: Database): (Root & { id: string })[] =>
  db.all('SELECT roots.path, label, value AS id FROM roots, json_each(ids) ORDER BY label, key');

export function setShards(db: Database, root: StoredRoot, shards: readonly string[]): void {
  db.run('UPDATE roots SET shards = ? WHERE id = ?', JSON.stringify(shards), root.id);
}

/** The shares of each sharded folder that no merged database held. */
export function missingShards(db: Database): string[] {
  return rootsOf(db).flatMap(({ shards }) => {
    const total = Number(shards[0]?.split('/')[1] ?? 0);
    return Array.from({ length: total }, (_, index) => `${index + 1}/${total}`).filter((one) => !shards.includes(one));
  });
}

export const pathIn = (root: Pick<StoredRoot, 'path' | 'isFile'>, file: string): string =>
  join(root.isFile ? dirname(root.path) : root.path, file);

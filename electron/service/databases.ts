// Where audits live when no database is named. It is on the local disk, because WAL is unsafe on a share.
import { hash } from 'node:crypto';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { RecentAudit } from '../../shared/contract/app-state.ts';
import { InkcheckError } from '../../shared/errors.ts';
import { placeOf } from '../audit/list-files.ts';
import { dataFolder } from '../system/paths.ts';
import { Database } from '../store/database.ts';
import { rootsOf, type StoredRoot } from '../store/roots.ts';

const auditsFolder = (): string => join(dataFolder(), 'audits');

type KnownAudit = RecentAudit & { roots: StoredRoot[] };

/** The latest first. A file that does not open is passed over. */
export function knownAudits(elsewhere: readonly string[] = []): KnownAudit[] {
  const names = existsSync(auditsFolder()) ? readdirSync(auditsFolder()) : [];
  const paths = names.filter((name) => name.endsWith('.db')).map((name) => join(auditsFolder(), name));
  return [...new Set([...paths, ...elsewhere])].flatMap(describe).sort((a, b) => b.changedAt - a.changedAt);
}

function describe(database: string): KnownAudit[] {
  let db: Database | undefined;
  try {
    db = new Database(database, 'read');
    const roots = rootsOf(db);
    return roots.length > 0 ? [{ database, roots, changedAt: statSync(database).mtimeMs }] : [];
  } catch {
    return [];
  } finally {
    db?.close();
  }
}

/** The database of exactly these folders, which need not exist yet. */
export async function databaseFor(paths: readonly string[], shard?: string): Promise<string> {
  const places = [...new Set((await Promise.all(paths.map(placeOf))).map(({ path }) => path))].sort();
  const key = [...places, shard ?? ''].join('\0');
  const keyOf = ({ roots }: KnownAudit): string =>
    [...roots.map(({ path }) => path).sort(), roots[0]!.shards.join()].join('\0');
  const known = knownAudits();
  const name = `${basename(places[0]!)}-${hash('sha256', key).slice(0, 8)}`;
  const taken = (path: string): boolean => known.some(({ database }) => database === path);
  return known.find((audit) => keyOf(audit) === key)?.database ?? freeDatabasePath(name, taken);
}

export function freeDatabasePath(wanted: string, taken: (path: string) => boolean = existsSync): string {
  const name = Array.from(wanted.replace(/[^\p{L}\p{N}_-]+/gu, '-'))
    .slice(-48)
    .join('');
  let path = join(auditsFolder(), `${name}.db`);
  for (let n = 2; taken(path); n++) path = join(auditsFolder(), `${name}-${n}.db`);
  return path;
}

export function onlyDatabase(): string {
  const audits = knownAudits();
  if (audits.length === 1) return audits[0]!.database;
  if (audits.length === 0) throw new InkcheckError('There is no audit yet. Run inkcheck audit <folder> first.');
  const choices = audits.map(({ database, roots }) => `  ${database}  (${roots.map(({ path }) => path).join(', ')})`);
  throw new InkcheckError(['There are several audits. Choose one with --db:', ...choices].join('\n'));
}

// Where audits live when no database is named. It is on the local disk, because WAL is unsafe on a share.
import { hash } from 'node:crypto';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { AuditOnOffer, RecentAudit } from '../../../shared/contract/app-state.ts';
import { InkcheckError } from '../../../shared/errors.ts';
import { count } from '../../../shared/wording.ts';
import { type AuditedPath, placeOf } from '../../audit/list-files.ts';
import type { Database } from '../../store/database.ts';
import { openDatabase, withDatabase } from '../../store/open-database.ts';
import { reviewTally, someFilesOf, wasFinished } from '../../store/audit-facts.ts';
import { pathIn, rootsOf, type StoredRoot } from '../../store/roots.ts';
import { isSameFolder } from '../../../shared/same-folder.ts';
import { auditsFolder } from '../../system/paths.ts';
import { offThread } from '../queries/off-thread.ts';

/** Files looked for in a folder that may have moved. More is surer, and slower on a share. */
const SAMPLED_FILES = 40;

type KnownAudit = Omit<RecentAudit, 'roots'> & { roots: StoredRoot[] };

/** The latest first. A file that does not open is passed over. */
export function knownAudits(elsewhere: readonly string[] = []): KnownAudit[] {
  const names = existsSync(auditsFolder()) ? readdirSync(auditsFolder()) : [];
  const paths = names.filter((name) => name.endsWith('.db')).map((name) => join(auditsFolder(), name));
  return [...new Set([...paths, ...elsewhere])].flatMap(describe).sort((a, b) => b.changedAt - a.changedAt);
}

function describe(database: string): KnownAudit[] {
  let db: Database | undefined;
  try {
    const written = [database, `${database}-wal`].map((path) => statSync(path, { throwIfNoEntry: false }));
    const changedAt = Math.max(...written.map((stats) => (stats?.size ? stats.mtimeMs : 0)));
    db = openDatabase(database, 'peek');
    const roots = rootsOf(db);
    const restored = db.isBackup || /-restored(?:-\d+)?\.db$/.test(database);
    return roots.length > 0
      ? [{ database, roots, changedAt, restored, finished: wasFinished(db), ...reviewTally(db) }]
      : [];
  } catch {
    return [];
  } finally {
    db?.close();
  }
}

const workingFirst = (a: { restored: boolean }, b: { restored: boolean }): number =>
  Number(a.restored) - Number(b.restored);

const keyOf = (paths: readonly string[], shard = ''): string => [...[...new Set(paths)].sort(), shard].join('\0');

/** The database of exactly these folders, which need not exist yet. A restored backup counts only if it is alone. */
export async function databaseFor(paths: readonly string[], shard?: string): Promise<string> {
  const places = (await Promise.all(paths.map(placeOf))).map(({ path }) => path);
  const known = knownAudits().sort(workingFirst);
  const holdsThem = ({ roots }: KnownAudit): boolean =>
    keyOf(
      roots.map(({ path }) => path),
      roots[0]!.shards.join(),
    ) === keyOf(places, shard);
  // A database without roots may be this very audit, begun by another process.
  const taken = (path: string): boolean => known.some(({ database }) => database === path);
  return known.find(holdsThem)?.database ?? freeDatabasePath(nameFor(places, shard), taken);
}

const nameFor = (places: readonly string[], shard?: string): string =>
  `${basename(places.toSorted()[0]!)}-${hash('sha256', keyOf(places, shard)).slice(0, 8)}`;

export const newDatabaseFor = (place: AuditedPath): string => freeDatabasePath(nameFor([place.path]));

export const restoredDatabasePath = (label = 'audit'): string => freeDatabasePath(`${label}-restored`);

function freeDatabasePath(wanted: string, taken: (path: string) => boolean = existsSync): string {
  const name = Array.from(wanted.replace(/[^\p{L}\p{N}_-]+/gu, '-'))
    .slice(-48)
    .join('');
  let path = join(auditsFolder(), `${name}.db`);
  for (let n = 2; taken(path); n++) path = join(auditsFolder(), `${name}-${n}.db`);
  return path;
}

/** The audits that hold this folder, or held it under another path. Working audits come first, the latest on top. */
export async function auditsOf(place: AuditedPath, elsewhere: readonly string[] = []): Promise<AuditOnOffer[]> {
  const offers: AuditOnOffer[] = [];
  for (const audit of knownAudits(elsewhere).sort(workingFirst)) {
    const here = audit.roots.find(({ path }) => path === place.path);
    const moved = here ? undefined : await rootThatMoved(audit, place).catch(() => undefined);
    const root = here ?? moved;
    if (root) offers.push({ ...audit, shards: root.shards, movedFrom: moved ?? null });
  }
  return offers;
}

/** Its old path is gone, and most of its files are here, whatever the folder is called now. */
async function rootThatMoved({ database, roots }: KnownAudit, place: AuditedPath): Promise<StoredRoot | undefined> {
  for (const root of roots.filter(({ path, isFile }) => isFile === place.isFile && !existsSync(path))) {
    const files = await withDatabase(database, 'peek', (db) => someFilesOf(db, root.id, SAMPLED_FILES));
    const found = await Promise.all(files.map(({ path }) => stat(pathIn(place, path)).catch(() => undefined)));
    if (isSameFolder(files.map(({ size }, index) => (found[index]?.size === size ? 'same' : 'missing')))) return root;
  }
  return undefined;
}

/** Migrating indexes every page again, which would freeze a window. Whoever opens it next reports any other fault. */
export async function migrateOffThread(path: string): Promise<void> {
  if (await withDatabase(path, 'peek', (db) => db.isOld()).catch(() => false)) await offThread({ path }, 'migrate');
}

export function onlyDatabase(): string {
  const audits = knownAudits();
  if (audits.length === 1) return audits[0]!.database;
  if (audits.length === 0) throw new InkcheckError('There is no audit yet. Run inkcheck audit <folder> first.');
  const choices = audits.map(({ database, roots, reviews, restored }) => {
    const facts = [...roots.map(({ path }) => path), count(reviews, 'review'), ...(restored ? ['from a backup'] : [])];
    return `  ${database}  (${facts.join(', ')})`;
  });
  throw new InkcheckError(['There are several audits. Choose one with --db:', ...choices].join('\n'));
}

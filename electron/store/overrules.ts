// A reviewer's rulings on how pages are read: what glyphs are, and which repairs a page does without.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { canOverrule } from '../../shared/overrules.ts';
import type { ReadOptions } from '../../shared/read-options.ts';
import type { OverruleScope } from '../../shared/review.ts';
import type { Database } from './database.ts';
import { glyphFixesOf } from './glyph-fixes.ts';
import { readingOf } from './search-index.ts';

/** About 50 ms of unpacking, after which other calls get their turn. */
const PAGES_PER_TURN = 100;

export interface Rulings {
  /** By key. Null removes a fix. */
  glyphs?: Record<string, string | null>;
  overrule?: { name: string; fingerprints: string[]; holds: boolean };
}

export function overrulesOf(db: Database): Record<string, string[]> {
  const rows = db.all<{ fingerprint: string; repair: string }>('SELECT fingerprint, repair FROM overrules');
  const byPage = Map.groupBy(rows, ({ fingerprint }) => fingerprint);
  return Object.fromEntries([...byPage].map(([fingerprint, own]) => [fingerprint, own.map(({ repair }) => repair)]));
}

/** Returns the rulings that undo these. */
export function applyRulings(db: Database, { glyphs = {}, overrule }: Rulings): Rulings {
  const fixes = glyphFixesOf(db);
  for (const [key, text] of Object.entries(glyphs)) {
    if (text === null) db.run('DELETE FROM glyph_fixes WHERE key = ?', key);
    else db.run('REPLACE INTO glyph_fixes VALUES (?, ?)', key, text);
  }
  const change = overrule?.holds
    ? 'INSERT OR IGNORE INTO overrules VALUES (?, ?)'
    : 'DELETE FROM overrules WHERE fingerprint = ? AND repair = ?';
  return {
    glyphs: Object.fromEntries(Object.keys(glyphs).map((key) => [key, fixes[key] ?? null])),
    overrule: overrule && {
      ...overrule,
      fingerprints: overrule.fingerprints.filter((fingerprint) => db.run(change, fingerprint, overrule.name) > 0),
      holds: !overrule.holds,
    },
  };
}

/** The options as they will be once the rulings are stored. */
export function withRulings(db: Database, options: ReadOptions, { glyphs, overrule }: Rulings): ReadOptions {
  const fixes = Object.entries({ ...glyphFixesOf(db), ...glyphs }).filter(([, text]) => text !== null);
  const overrules = overrulesOf(db);
  for (const fingerprint of overrule?.fingerprints ?? []) {
    const others = overrules[fingerprint]?.filter((name) => name !== overrule!.name) ?? [];
    overrules[fingerprint] = overrule!.holds ? [...others, overrule!.name] : others;
  }
  return { ...options, glyphFixes: Object.fromEntries(fixes) as Record<string, string>, overrules };
}

const SCOPES: Record<OverruleScope, string> = {
  page: 'id = :page',
  document: 'document_id = (SELECT document_id FROM pages WHERE id = :page)',
  audit: '1',
};

/** The fingerprints of the pages around `page` that such an overrule would change. */
export async function overruleTargets(
  db: Database,
  { page, scope, name, holds }: { page: number; scope: OverruleScope; name: string; holds: boolean },
  signal: AbortSignal,
): Promise<string[]> {
  const candidates = db.column<number>(
    `SELECT id FROM pages WHERE ${SCOPES[scope]}
       AND :holds != EXISTS (SELECT 1 FROM overrules WHERE fingerprint = pages.fingerprint AND repair = :name)`,
    { page, name, holds: Number(holds) },
  );
  const found = new Set<string>();
  for (const [index, id] of candidates.entries()) {
    if (index % PAGES_PER_TURN === 0) await nextTurn(undefined, { signal });
    // An audit may have removed it during the pause.
    const reading = db.get('SELECT 1 FROM pages WHERE id = ?', id) ? readingOf(db, id) : undefined;
    if (reading && (!holds || canOverrule(reading, name))) found.add(reading.fingerprint);
  }
  return [...found];
}

export const pagesLike = (db: Database, fingerprints: readonly string[]): number[] =>
  db.column('SELECT id FROM pages WHERE fingerprint IN (SELECT value FROM json_each(?))', JSON.stringify(fingerprints));

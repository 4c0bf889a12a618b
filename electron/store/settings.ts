import { DEFAULT_SETTINGS, type Settings } from '../../shared/audit.ts';
import type { Database } from './database.ts';

export function settingsOf(db: Database): Settings {
  const rows = db.all<{ name: string; value: string }>('SELECT name, value FROM settings');
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(rows.map(({ name, value }) => [name, JSON.parse(value)])) };
}

/** What is undefined stays as it is. */
export function saveSettings(db: Database, changes: Partial<Settings>): void {
  db.transaction(() => {
    for (const name of Object.keys(DEFAULT_SETTINGS) as (keyof Settings)[]) {
      if (changes[name] !== undefined)
        db.run('REPLACE INTO settings VALUES (?, ?)', name, JSON.stringify(changes[name]));
    }
  });
}

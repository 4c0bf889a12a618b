import type { RecentAudit } from '../../../shared/contract/app-state.ts';
import { dataFolder } from '../../system/paths.ts';
import { knownAudits } from './databases.ts';
import { readPreferences, savePreferences } from '../preferences.ts';

const MOST_RECENT = 12;

const without = (paths: readonly string[], path: string): string[] => paths.filter((other) => other !== path);

export function recentAudits(): RecentAudit[] {
  const { elsewhere, forgotten } = readPreferences();
  return knownAudits(elsewhere)
    .filter(({ database }) => !forgotten.includes(database))
    .slice(0, MOST_RECENT);
}

export async function noteOpened(database: string): Promise<void> {
  const isElsewhere = !database.startsWith(dataFolder());
  if (!isElsewhere && !readPreferences().forgotten.includes(database)) return;
  await savePreferences(({ elsewhere, forgotten }) => ({
    elsewhere: isElsewhere ? [database, ...without(elsewhere, database)].slice(0, MOST_RECENT) : elsewhere,
    forgotten: without(forgotten, database),
  }));
}

/** Its folder still leads to it, so that no decision is lost. */
export const forgetAudit = (database: string): Promise<void> =>
  savePreferences(({ forgotten }) => ({ forgotten: [...without(forgotten, database), database] }));

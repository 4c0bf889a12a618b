import { readFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { replaceFile } from '../system/replace-file.ts';
import { dataFolder } from '../system/paths.ts';

function accountName(): string {
  try {
    return userInfo().username;
  } catch {
    // A container may run under an id that has no account.
    return 'unnamed';
  }
}

/** A value that is missing or damaged falls back to its default: nothing here is worth refusing to start over. */
const SCHEMA = z.looseObject({
  languages: z.array(z.string()).min(1).nullable().catch(null),
  ocrModels: z.string().min(1).nullable().catch(null),
  endpoint: z.string().catch(''),
  model: z.string().catch(''),
  reviewer: z.string().min(1).catch(accountName),
  /** Databases outside the data folder that were opened lately. */
  elsewhere: z.array(z.string()).catch([]),
  /** Databases that are left off the list of recent audits. */
  forgotten: z.array(z.string()).catch([]),
  /** The ports that the review has taken, to take again. */
  ports: z.array(z.int().min(1).max(65535)).catch([]),
  /** Where each native dialog was last left, by its title. */
  lastFolders: z.record(z.string(), z.string()).catch({}),
  window: z
    .object({ x: z.number(), y: z.number(), width: z.number(), height: z.number(), maximised: z.boolean() })
    .nullable()
    .catch(null),
});

export type StoredPreferences = z.infer<typeof SCHEMA>;

type Changes = Partial<StoredPreferences>;

const path = (): string => join(dataFolder(), 'preferences.json');

export function readPreferences(): StoredPreferences {
  try {
    return SCHEMA.parse(JSON.parse(new TextDecoder().decode(readFileSync(path()))));
  } catch {
    return SCHEMA.parse({});
  }
}

let saving: Promise<void> = Promise.resolve();

export const preferencesSaved = (): Promise<void> => saving;

/** Changes are written one after another. One that cannot be written is lost, and stops nothing. */
export function savePreferences(changes: Changes | ((stored: StoredPreferences) => Changes)): Promise<void> {
  function write(): Promise<void> {
    const stored = readPreferences();
    const next = { ...stored, ...(typeof changes === 'function' ? changes(stored) : changes) };
    return replaceFile(path(), [JSON.stringify(next, null, 2)]);
  }
  return (saving = saving.then(write).catch(() => undefined));
}

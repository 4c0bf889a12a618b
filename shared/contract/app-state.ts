import type { Progress, Root, Settings } from '../audit.ts';
import type { FileChanges } from '../summary.ts';

export interface RunState {
  progress: Progress;
  paused: boolean;
}

export interface OpenAudit {
  database: string;
  roots: (Root & { reachable: boolean })[];
  settings: Settings;
  run: RunState | null;
  finished: boolean;
  /** Why the last run ended early. */
  error: string | null;
  /** About where the database is. */
  warning: string | null;
  /** How many files the last look at the folders found of each kind, until that is dismissed. */
  changes: Record<keyof FileChanges, number> | null;
  /** What undo would take back. */
  undo: string | null;
}

export interface RecentAudit {
  database: string;
  roots: Root[];
  /** In milliseconds since 1970. */
  changedAt: number;
  finished: boolean;
  reviews: number;
  /** In ISO 8601. */
  lastReviewAt: string | null;
  /** It is a backup, or began as a copy of one. */
  restored: boolean;
}

export interface AuditOnOffer extends RecentAudit {
  /** The shares of the folder that it holds. Empty for the whole folder. */
  shards: string[];
  /** Where it last saw the folder, if that is not where the folder is now. */
  movedFrom: Root | null;
}

export interface FolderChoice {
  folder: string;
  /** The likeliest first. */
  audits: AuditOnOffer[];
}

/** What the app remembers from one audit to the next. */
export interface Preferences {
  /** Null until the user has been asked. */
  languages: string[] | null;
  endpoint: string;
  model: string;
  /** The name that decisions are recorded under. */
  reviewer: string;
}

/** All that the renderer learns of an API key. */
export interface KeptKey {
  /** The only one that it is sent to. */
  address: string;
  /** It is encrypted on the disk. Otherwise it lasts until Inkcheck stops. */
  stored: boolean;
}

export interface AppState {
  /** Native dialogs are there. */
  desktop: boolean;
  audit: OpenAudit | null;
  /** A folder named at start-up that waits for the question of languages. */
  waitingFolder: string | null;
  /** A chosen folder that waits for the user to say which of its audits to open. */
  choice: FolderChoice | null;
  preferences: Preferences;
  apiKey: KeptKey | null;
  installedLanguages: string[];
}

export const MENU_COMMANDS = ['open', 'restore', 'backUp', 'export', 'close', 'settings', 'undo', 'keys'] as const;
export type MenuCommand = (typeof MENU_COMMANDS)[number];

export type AppEvent =
  | { type: 'progress'; run: RunState | null }
  /** Something in the open audit, or which audit is open, has changed other than by the listener's own call. */
  | { type: 'changed' }
  | { type: 'menu'; command: MenuCommand };

import type { Progress, Root, Settings } from '../audit.ts';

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
  /** What undo would take back. */
  undo: string | null;
}

export interface RecentAudit {
  database: string;
  roots: Root[];
  /** In milliseconds since 1970. */
  changedAt: number;
}

/** What the app remembers from one audit to the next. */
export interface Preferences {
  /** Null until the user has been asked. */
  languages: string[] | null;
  endpoint: string;
  model: string;
}

export interface AppState {
  /** Native dialogs are there. */
  desktop: boolean;
  audit: OpenAudit | null;
  /** A folder named at start-up that waits for the question of languages. */
  waitingFolder: string | null;
  preferences: Preferences;
  installedLanguages: string[];
}

export const MENU_COMMANDS = ['open', 'restore', 'backUp', 'export', 'close', 'settings', 'undo', 'keys'] as const;
export type MenuCommand = (typeof MENU_COMMANDS)[number];

export type AppEvent =
  | { type: 'progress'; run: RunState | null }
  /** Something in the open audit, or which audit is open, has changed other than by the listener's own call. */
  | { type: 'changed' }
  | { type: 'menu'; command: MenuCommand };

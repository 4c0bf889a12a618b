import { z } from 'zod';
import type { FileChanges } from '../summary.ts';
import type { AppState, RecentAudit } from './app-state.ts';
import { call, returns } from './call.ts';
import { id, job, language, path, settings } from './schemas.ts';

/** Calls that open an audit, or that need the host. */
export const APP_CALLS = {
  state: call({}, returns<AppState>()),
  recentAudits: call({}, returns<RecentAudit[]>()),
  /** Takes it off that list until it is opened again. Nothing is deleted. */
  forgetAudit: call({ database: path }),
  choosePath: call(
    { kind: z.enum(['folder', 'file', 'new-file']), title: z.string(), suggested: z.string().optional() },
    returns<string | null>(),
  ),
  addLanguage: call({ code: language, file: path.optional(), job }),

  openFolder: call({ path, settings: settings.partial().optional() }),
  /** Answers `AppState.choice`. Null starts afresh. */
  chooseAudit: call({ database: z.string().nullable() }),
  dismissChoice: call({}),
  openSample: call({}),
  openAudit: call({ database: path }),
  openBackup: call({ path }),
  closeAudit: call({}),
  reveal: call({ id }),
};

/** Calls that run the open audit. */
export const AUDIT_CALLS = {
  backUp: call({ path }),
  locate: call({ root: z.string(), path }),

  startAudit: call({}),
  /** The files behind `OpenAudit.changes`. */
  fileChanges: call({}, returns<FileChanges | null>()),
  dismissChanges: call({}),
  pauseAudit: call({ paused: z.boolean() }),
  cancelAudit: call({}),
  saveSettings: call({ settings: settings.partial() }),
  /** Fails unless the password opens the named file or, without a name, any that is locked. */
  unlock: call({ password: z.string().min(1), name: z.object({ root: z.string(), file: z.string() }).optional() }),
};

import { z } from 'zod';
import type { AppState, RecentAudit } from './app-state.ts';
import { call, returns } from './call.ts';
import { id, language, path, settings } from './schemas.ts';

/** Calls that open an audit, or that need the host. */
export const APP_CALLS = {
  state: call({}, returns<AppState>()),
  recentAudits: call({}, returns<RecentAudit[]>()),
  choosePath: call(
    { kind: z.enum(['folder', 'file', 'new-file']), title: z.string(), suggested: z.string().optional() },
    returns<string | null>(),
  ),
  addLanguage: call({ code: language, file: path.optional() }),

  openFolder: call({ path, settings: settings.partial().optional() }),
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
  pauseAudit: call({ paused: z.boolean() }),
  cancelAudit: call({}),
  saveSettings: call({ settings: settings.partial() }),
  unlock: call({ password: z.string().min(1) }),
};

import type { AUDIT_CALLS } from '../../../shared/contract/audit-calls.ts';
import type { HandlersOf } from '../../../shared/contract/call.ts';
import { checkModels } from '../../audit/check-models.ts';
import { readOptionsOf } from '../../audit/read-documents.ts';
import { whenFree } from '../../store/busy.ts';
import { withDatabase } from '../../store/open-database.ts';
import { saveSettings, settingsOf } from '../../store/settings.ts';
import type { AuditSession } from '../audits/audit-session.ts';
import { backUp } from '../audits/backup.ts';
import { locateRoot } from '../audits/locate.ts';
import { savePreferences } from '../preferences.ts';
import { typedPath, withTypedModels } from '../typed-path.ts';

export const auditHandlers = (session: () => AuditSession): HandlersOf<typeof AUDIT_CALLS> => ({
  backUp: ({ path }) => withDatabase(session().db.path, 'peek', (db) => backUp(db, typedPath(path))),
  async locate({ root, path }) {
    await locateRoot(session().db, typedPath(path), root);
    await session().restart();
  },

  startAudit() {
    session().changes.ask();
    return session().start();
  },
  fileChanges: () => session().changes.found,
  dismissChanges: () => session().changes.dismiss(),
  pauseAudit: ({ paused }) => session().setPaused(paused),
  cancelAudit: () => session().cancel(),
  async saveSettings(request) {
    const { db, closing } = session();
    const settings = withTypedModels(request.settings);
    await checkModels({ ocrModels: settings.ocrModels }, closing);
    closing.throwIfAborted();
    const before = settingsOf(db);
    readOptionsOf({ ...before, ...settings });
    await whenFree(() => saveSettings(db, settings));
    const after = settingsOf(db);
    if (settings.languages) await savePreferences({ languages: after.languages });
    if (settings.ocrModels !== undefined) await savePreferences({ ocrModels: after.ocrModels });
    const running = session().state().run !== null;
    const unfelt = { threshold: 0, ...(running ? {} : { jobs: 0 }) };
    if (JSON.stringify({ ...before, ...unfelt }) !== JSON.stringify({ ...after, ...unfelt })) await session().restart();
  },
  unlock: ({ password, name }) => session().unlock(password, name),
});

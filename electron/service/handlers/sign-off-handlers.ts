import type { HandlersOf } from '../../../shared/contract/call.ts';
import type { SIGN_OFF_CALLS } from '../../../shared/contract/sign-off-calls.ts';
import { storeSignOff } from '../../store/sign-off.ts';
import type { AuditSession } from '../audits/audit-session.ts';
import { cancellable } from './cancellable.ts';
import { lastExport } from '../exports/last-export.ts';
import { offThread } from '../queries/off-thread.ts';
import { readPreferences } from '../preferences.ts';

export const signOffHandlers = (session: () => AuditSession): HandlersOf<typeof SIGN_OFF_CALLS> => ({
  fileFates: () => offThread(session().db, 'filesOfNote'),
  spotChecks: () => offThread(session().db, 'spotChecksOf'),
  drawSpotCheck: ({ goal }) => offThread(session().db, 'drawSpotCheck', goal, readPreferences().reviewer),
  recallGroup: ({ group }) => offThread(session().db, 'recallGroup', group),
  lastExport: () => lastExport(session().db),
  signOff: () => offThread(session().db, 'signOffOf'),
  sign: ({ name, job }) =>
    cancellable(job, async (cancelled) => {
      const audit = session();
      // Whatever is written meanwhile shows as a change since.
      const state = await offThread(audit.db, 'stateToSign', name);
      await audit.write((db) => {
        cancelled.throwIfAborted();
        storeSignOff(db, state);
      });
    }),
});

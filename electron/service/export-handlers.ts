import type { EXPORT_CALLS } from '../../shared/contract/export-calls.ts';
import type { HandlersOf } from '../../shared/contract/call.ts';
import { runExport } from '../export/run-export.ts';
import type { AuditSession } from './audit-session.ts';
import { typedPath } from './typed-path.ts';

export const exportHandlers = (session: () => AuditSession): HandlersOf<typeof EXPORT_CALLS> => ({
  export: (options) => runExport(session().db, { ...options, out: typedPath(options.out) }, session().passwords),
});

import { realpath } from 'node:fs/promises';
import type { HandlersOf } from '../../../shared/contract/call.ts';
import type { EXPORT_CALLS } from '../../../shared/contract/export-calls.ts';
import { EXPORT_FILE_NAMES, type ExportOptions, type ExportProgress, kindOf } from '../../../shared/export-options.ts';
import { forkExport } from '../../export/forked-export.ts';
import { draftCount } from '../../store/export-counts.ts';
import type { AuditSession } from '../audits/audit-session.ts';
import { cancellable } from './cancellable.ts';
import { exportChoices, rememberChoices } from '../exports/export-choices.ts';
import { rememberExport, wasExported } from '../exports/export-history.ts';
import { watchExport } from '../exports/last-export.ts';
import { typedPath } from '../typed-path.ts';

const keyOf = ({ format, out }: Pick<ExportOptions, 'format' | 'out'>): string => `${format} ${out}`;

export function exportHandlers(session: () => AuditSession): HandlersOf<typeof EXPORT_CALLS> {
  const running = new Map<string, ExportProgress>();
  return {
    export: ({ job, replace, ...typed }) =>
      cancellable(job, async (cancelled) => {
        const { db, passwords, closing } = session();
        const signal = AbortSignal.any([cancelled, closing]);
        const [since, saveState] = [typed.since, typed.saveState].map((path) => path && typedPath(path));
        const out = await realpath(typedPath(typed.out)).catch(() => typedPath(typed.out));
        const toFile = typed.format in EXPORT_FILE_NAMES;
        const kind = kindOf(typed);
        const replaces = replace ? 'anything' : (await wasExported(out, db.path, kind)) ? 'own' : 'nothing';
        await rememberChoices(db, typed);
        const noteExport = await watchExport(db, typed.format);
        const result = await forkExport(
          { database: db.path, options: { ...typed, out, since, saveState }, passwords, replaces },
          { signal, onProgress: (progress) => void running.set(keyOf(typed), progress) },
        ).finally(() => running.delete(keyOf(typed)));
        if (toFile && 'out' in result) await rememberExport(await realpath(out), db.path, kind);
        if ('out' in result) await noteExport(result);
        return result;
      }),
    exportProgress: (which) => running.get(keyOf(which)) ?? null,
    exportChoices: () => exportChoices(session().db),
    draftCount: () => draftCount(session().db),
  };
}

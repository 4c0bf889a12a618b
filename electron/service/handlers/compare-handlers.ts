import { type Fault, FAULT_CODES } from '../../../shared/comparison.ts';
import type { HandlersOf } from '../../../shared/contract/call.ts';
import type { COMPARE_CALLS, ShownComparison } from '../../../shared/contract/compare-calls.ts';
import { withSnapshot } from '../../store/export-counts.ts';
import { pageIds } from '../../store/queue.ts';
import type { AuditSession } from '../audits/audit-session.ts';
import { cancellable } from './cancellable.ts';
import { offThread } from '../queries/off-thread.ts';
import { typedPath } from '../typed-path.ts';

/** More than anyone steps through, and a few megabytes to send. */
const MOST_PAGES = 5000;

export function compareHandlers(session: () => AuditSession): HandlersOf<typeof COMPARE_CALLS> {
  const progress = new Map<string, number>();
  return {
    compare: ({ path, job, ...fields }) =>
      cancellable(job, async (cancelled) => {
        const { db, closing } = session();
        const { compareText } = await import('../../compare/compare.ts');
        const byFault = new Map(FAULT_CODES.map((fault): [Fault, ShownComparison['differing']] => [fault, []]));
        // Taken first, so that a change in between shows as one.
        const digest = await offThread(db, 'digestOf');
        let pages = 0;
        let ids: number[] = [];
        const summary = await withSnapshot(db.path, (snapshot) =>
          compareText(snapshot, typedPath(path), {
            ...fields,
            signal: AbortSignal.any([cancelled, closing]),
            onPage(page, { name, document }, hasText) {
              progress.set(path, ++pages);
              // A page's id is never used again, as a document's is.
              if (page.page === 1) ids = pageIds(snapshot, document);
              const kept = hasText && byFault.get(page.faults[0]!);
              if (kept && kept.length < MOST_PAGES) kept.push({ ...page, id: ids[page.page - 1]!, name });
            },
          }),
        ).finally(() => progress.delete(path));
        return { ...summary, digest, differing: [...byFault.values()].flat().slice(0, MOST_PAGES) };
      }),
    auditDigest: () => offThread(session().db, 'digestOf'),
    compareProgress: ({ path }) => progress.get(path) ?? 0,
  };
}

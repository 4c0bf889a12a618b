import type { HandlersOf } from '../../shared/contract/call.ts';
import type { REVIEW_CALLS } from '../../shared/contract/review-calls.ts';
import { documentRows } from '../store/overview.ts';
import { pageDetail, pageRows } from '../store/queue.ts';
import { correctPage, decidePage, ifSameText, ifUnchanged, reopenPage, saveDraft } from '../store/reviews.ts';
import { drawSpotCheck, spotCheckOf } from '../store/spot-check.ts';
import type { AuditSession } from './audit-session.ts';
import { cancelJob, cancellable } from './cancellable.ts';
import { offThread } from './off-thread.ts';
import { overruleHandlers } from './overrule-handlers.ts';
import { savePreferences } from './preferences.ts';

export const reviewHandlers = (session: () => AuditSession): HandlersOf<typeof REVIEW_CALLS> => ({
  ...overruleHandlers(session),
  cancel: ({ job }) => cancelJob(job),

  overview: () => offThread(session().db, 'overviewOf'),
  findDocuments: () => offThread(session().db, 'documentIds'),
  documentRows: ({ ids }) => documentRows(session().db, ids),
  findPages: ({ filter, order }) => offThread(session().db, 'findPages', filter, order),
  undecidedPages: ({ ids }) => offThread(session().db, 'undecidedPages', ids),
  pageRows: ({ ids }) => pageRows(session().db, ids),
  page: ({ id }) => pageDetail(session().db, id),
  async pagePicture({ id, pixels }) {
    const jpeg = await session().tools.picture(id, pixels, 'jpeg');
    return `data:image/jpeg;base64,${Buffer.from(jpeg).toString('base64')}`;
  },

  decide: ({ id, seen, decision }) => ifUnchanged(session().db, id, seen, (db) => decidePage(db, id, decision)),
  decideInBulk: ({ ids, decision }) => offThread(session().db, 'decideInBulk', ids, decision),
  correct: ({ id, seen, blocks, source }) =>
    ifUnchanged(session().db, id, seen, (db) => correctPage(db, id, blocks, source)),
  reopen: ({ id, seen }) => ifUnchanged(session().db, id, seen, (db) => reopenPage(db, id)),
  saveDraft: ({ id, seen, blocks }) => ifSameText(session().db, id, seen, (db) => saveDraft(db, id, blocks)),
  undo: () => session().tools.undo(),
  drawSpotCheck: ({ size }) => drawSpotCheck(session().db, size),
  spotCheck: () => spotCheckOf(session().db),

  readRegion: ({ id, job, ...what }) =>
    cancellable(job, (signal) => session().tools.readBox('readRegion', id, what, signal)),
  readAsTable: ({ id, job, ...what }) =>
    cancellable(job, (signal) => session().tools.readBox('readAsTable', id, what, signal)),
  readAsPrinted: ({ id, job, ...what }) =>
    cancellable(job, (signal) => session().tools.readBox('readAsPrinted', id, what, signal)),
  readAgain: ({ id, job, ...how }) => cancellable(job, (signal) => session().tools.readAgain(id, how, signal)),
  askModel: ({ id, endpoint, model, mayLeaveMachine, job }) =>
    cancellable(job, async (signal) => {
      const { remoteDestination } = await import('./model/destination.ts');
      const destination = mayLeaveMachine ? undefined : await remoteDestination({ endpoint, model, signal });
      if (destination !== undefined) return { destination };
      await session().tools.askModel(id, { endpoint, model }, signal);
      // An address can carry a key in its query or before its host.
      await savePreferences({ model, endpoint: endpoint.replace(/\?.*|(?<=\/\/)[^/]*@/g, '') });
      return null;
    }),
});

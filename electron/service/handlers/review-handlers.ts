import type { HandlersOf } from '../../../shared/contract/call.ts';
import type { REVIEW_CALLS } from '../../../shared/contract/review-calls.ts';
import { InkcheckError } from '../../../shared/errors.ts';
import { documentRows } from '../../store/overview.ts';
import { pageDetail, pageRows } from '../../store/queue.ts';
import {
  type Authorship,
  correctPage,
  decidePage,
  ifSameText,
  ifUnchanged,
  reopenPage,
  saveDraft,
} from '../../store/reviews.ts';
import { dataFolder } from '../../system/paths.ts';
import type { AuditSession } from '../audits/audit-session.ts';
import { cancelJob, cancellable } from './cancellable.ts';
import { offThread } from '../queries/off-thread.ts';
import { overruleHandlers } from './overrule-handlers.ts';
import { readPreferences, savePreferences } from '../preferences.ts';

const signed = (note?: string): Authorship => ({ by: readPreferences().reviewer, note });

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

  async setReviewer({ name }) {
    await savePreferences({ reviewer: name });
    if (readPreferences().reviewer !== name) throw new InkcheckError(`The name could not be saved in ${dataFolder()}.`);
  },
  decide: ({ id, seen, decision, note }) =>
    session().write((db) => ifUnchanged(db, id, seen, () => decidePage(db, id, decision, signed(note)))),
  decideInBulk: ({ ids, decision, note }) => offThread(session().db, 'decideInBulk', ids, decision, signed(note)),
  correct: ({ id, seen, blocks, source, note }) =>
    session().write((db) => ifUnchanged(db, id, seen, () => correctPage(db, id, blocks, source, signed(note)))),
  reopen: ({ id, seen }) => session().write((db) => ifUnchanged(db, id, seen, () => reopenPage(db, id, signed()))),
  saveDraft: ({ id, seen, blocks, replacedDrafts }) =>
    session().write((db) => ifSameText(db, id, seen, () => saveDraft(db, id, blocks, replacedDrafts))),
  undo: () => session().tools.undo(),

  readRegion: ({ id, job, ...what }) =>
    cancellable(job, (signal) => session().tools.readBox('readRegion', id, what, signal)),
  readAsTable: ({ id, job, ...what }) =>
    cancellable(job, (signal) => session().tools.readBox('readAsTable', id, what, signal)),
  readAsPrinted: ({ id, job, ...what }) =>
    cancellable(job, (signal) => session().tools.readBox('readAsPrinted', id, what, signal)),
  readAgain: ({ id, job, ...how }) => cancellable(job, (signal) => session().tools.readAgain(id, how, signal)),
});

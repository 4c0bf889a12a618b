// The calls that work on the open audit.
import type { Handlers } from '../../shared/contract/calls.ts';
import { isLocalEndpoint } from '../../shared/endpoint.ts';
import { InkcheckError } from '../../shared/errors.ts';
import { readOptionsOf } from '../audit/read-documents.ts';
import { runExport } from '../export/run-export.ts';
import { fixGlyph } from '../store/glyph-fixes.ts';
import { documentIds, documentRows, overviewOf } from '../store/overview.ts';
import { findPages, pageDetail, pageRows } from '../store/queue.ts';
import { correctPage, decideInBulk, decidePage, reopenPage, saveDraft } from '../store/reviews.ts';
import { saveSettings, settingsOf } from '../store/settings.ts';
import { drawSpotCheck, spotCheckOf } from '../store/spot-check.ts';
import { undo } from '../store/undo.ts';
import type { AuditSession } from './audit-session.ts';
import { backUp } from './backup.ts';
import { locateRoot } from './locate.ts';
import { savePreferences } from './preferences.ts';
import { typedPath } from './typed-path.ts';

export type StartCall =
  | 'state'
  | 'recentAudits'
  | 'choosePath'
  | 'addLanguage'
  | 'openFolder'
  | 'openSample'
  | 'openAudit'
  | 'openBackup'
  | 'closeAudit'
  | 'reveal';

export const reviewHandlers = (session: () => AuditSession): Omit<Handlers, StartCall> => ({
  backUp: ({ path }) => backUp(session().db, typedPath(path)),
  async locate({ root, path }) {
    await locateRoot(session().db, typedPath(path), root);
    await session().start();
  },

  startAudit: () => session().start(),
  pauseAudit: ({ paused }) => session().setPaused(paused),
  cancelAudit: () => session().cancel(),
  async saveSettings({ settings }) {
    const { db } = session();
    const before = settingsOf(db);
    readOptionsOf({ ...before, ...settings });
    saveSettings(db, settings);
    const after = settingsOf(db);
    if (settings.languages) await savePreferences({ languages: after.languages });
    const running = session().state().run !== null;
    const unfelt = { threshold: 0, ...(running ? {} : { jobs: 0 }) };
    if (JSON.stringify({ ...before, ...unfelt }) !== JSON.stringify({ ...after, ...unfelt })) await session().start();
  },
  async unlock({ password }) {
    session().passwords.push(password);
    await session().start();
  },

  overview: () => overviewOf(session().db),
  findDocuments: () => documentIds(session().db),
  documentRows: ({ ids }) => documentRows(session().db, ids),
  findPages: ({ filter, order }) => findPages(session().db, filter, order),
  pageRows: ({ ids }) => pageRows(session().db, ids),
  page: ({ id }) => pageDetail(session().db, id),
  async pagePicture({ id, pixels }) {
    const jpeg = await session().tools.picture(id, pixels, 'jpeg');
    return `data:image/jpeg;base64,${Buffer.from(jpeg).toString('base64')}`;
  },

  decide: ({ id, decision }) => decidePage(session().db, id, decision),
  decideInBulk: ({ ids, decision }) => decideInBulk(session().db, ids, decision),
  correct: ({ id, blocks, source }) => correctPage(session().db, id, blocks, source),
  reopen: ({ id }) => reopenPage(session().db, id),
  saveDraft: ({ id, blocks }) => saveDraft(session().db, id, blocks),
  async fixGlyph({ id, key, text }) {
    const due = fixGlyph(session().db, id, key, text.normalize('NFC'));
    await session().tools.readDue(due);
    return due.length;
  },
  async undo() {
    const undone = undo(session().db);
    if (undone) await session().tools.readDue(undone.reread);
    return undone;
  },
  drawSpotCheck: ({ size }) => drawSpotCheck(session().db, size),
  spotCheck: () => spotCheckOf(session().db),

  readRegion: ({ id, box, languages }) => session().tools.readRegion(id, box, languages),
  readAgain: ({ id, ...how }) => session().tools.readAgain(id, how),
  async askModel({ id, endpoint, model, mayLeaveMachine }) {
    if (!mayLeaveMachine && !isLocalEndpoint(endpoint)) {
      throw new InkcheckError('That address is not on this machine. Confirm that the page may be sent there.');
    }
    await session().tools.askModel(id, { endpoint, model });
    // An address can carry a key in its query or before its host.
    await savePreferences({ model, endpoint: endpoint.replace(/\?.*|(?<=\/\/)[^/]*@/g, '') });
  },

  export: (options) => runExport(session().db, { ...options, out: typedPath(options.out) }, session().passwords),
});

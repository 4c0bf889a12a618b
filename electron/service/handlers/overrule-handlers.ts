import type { HandlersOf } from '../../../shared/contract/call.ts';
import type { OVERRULE_CALLS } from '../../../shared/contract/review-calls.ts';
import { overruleLabel } from '../../../shared/overrules.ts';
import type { RepairVerdict } from '../../../shared/review.ts';
import { count } from '../../../shared/wording.ts';
import { pagesWithGlyphs } from '../../store/glyph-fixes.ts';
import { overruleTargets, pagesLike } from '../../store/overrules.ts';
import type { AuditSession } from '../audits/audit-session.ts';
import { cancellable } from './cancellable.ts';
import { offThread } from '../queries/off-thread.ts';

const VERBS: Record<RepairVerdict, string> = { confirmed: 'Confirm', rejected: 'Reject', open: 'Reopen' };

export const overruleHandlers = (session: () => AuditSession): HandlersOf<typeof OVERRULE_CALLS> => ({
  glyphRepairs: ({ most }) => offThread(session().db, 'glyphRepairs', most),
  glyphsAt: ({ id, box }) => session().tools.glyphsAt(id, box),
  fixGlyphs({ id, fixes, job }) {
    const { db, tools } = session();
    const glyphs = Object.fromEntries(Object.entries(fixes).map(([key, text]) => [key, text.normalize('NFC')]));
    const texts = Object.values(glyphs);
    const label = texts.length === 1 ? `Read a glyph as “${texts[0]}”` : `Name ${count(texts.length, 'glyph')}`;
    const pages = pagesWithGlyphs(db, id, Object.keys(glyphs));
    return cancellable(job, (signal) => tools.rule({ label, page: id, rulings: { glyphs }, pages }, signal));
  },
  judgeRepairs({ id, glyphs, verdict, job }) {
    const { db, tools } = session();
    const fixes = Object.fromEntries(
      glyphs.map(({ key, claim, guess }) => [key, { confirmed: guess, rejected: claim, open: null }[verdict]]),
    );
    const what = glyphs.length === 1 ? `the repair to “${glyphs[0]!.guess}”` : count(glyphs.length, 'repair');
    const pages = pagesWithGlyphs(db, id, Object.keys(fixes));
    const ruling = { label: `${VERBS[verdict]} ${what}`, page: id, unseen: true, rulings: { glyphs: fixes }, pages };
    return cancellable(job, (signal) => tools.rule(ruling, signal));
  },
  overrule: ({ id, name, holds, scope, job }) =>
    cancellable(job, async (signal) => {
      const { db, tools } = session();
      const fingerprints = await overruleTargets(db, { page: id, scope, name, holds }, signal);
      const rulings = { overrule: { name, fingerprints, holds } };
      return tools.rule(
        { label: overruleLabel(name, holds), page: id, rulings, pages: pagesLike(db, fingerprints) },
        signal,
      );
    }),
});

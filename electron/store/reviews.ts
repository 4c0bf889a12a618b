// What a reviewer decides. Each change is one durable transaction that also records how to undo it.
import type { Block } from '../../shared/blocks.ts';
import { type Decision, isDecision, isWritten, type Source } from '../../shared/page.ts';
import type { PageDetail, Seen, Suggestion, Written } from '../../shared/review.ts';
import { count } from '../../shared/wording.ts';
import type { Database } from './database.ts';
import { keepCorrectionAsDraft, putDraft } from './drafts.ts';
import { pack } from './packing.ts';
import { type LocatedPage, pageDetail, pageRow, pageRows, revisionOf } from './queue.ts';
import { putReview, type ReviewRow, reviewOf } from './review-rows.ts';
import { followReviews } from './signed-pages.ts';
import { followDecision } from './spot-verdicts.ts';
import { rememberUndo } from './undo.ts';

/** Who decides, and what they say about it. */
export interface Authorship {
  by?: string;
  note?: string;
}

interface Verdict extends Authorship {
  decision: Decision;
  source?: Source;
  blocks?: Block[];
  bulk?: boolean;
}

type Write = (db: Database) => Written;

const VERBS = { accepted: 'Accept', excluded: 'Exclude', wrong: 'Mark as wrong' } as const;

const nameOf = (page: LocatedPage): string => `${page.file}, page ${page.page}`;

/** Writes only if the page's text is still the one that the writer saw. Another window may have changed it. */
export const ifSameText = (db: Database, id: number, seen: Seen | undefined, write: Write): Written =>
  db.durably(() => (!seen || seen.revision === revisionOf(db, pageRow(db, id)) ? write(db) : null));

/** For a decision, which must not replace one that the writer has not seen either. */
export const ifUnchanged = (db: Database, id: number, seen: Seen | undefined, write: Write): Written =>
  ifSameText(db, id, seen, () => {
    const { status } = pageRow(db, id);
    return !seen || seen.status === status || !isDecision(status) ? write(db) : null;
  });

/** An accepted page keeps the text that the person saw, and a wrong one follows new readings. A correction is kept. */
export function decidePage(
  db: Database,
  id: number,
  decision: keyof typeof VERBS,
  author: Authorship = {},
): PageDetail {
  return db.durably(() => {
    const page = pageRow(db, id);
    const { source, blocks } = pageDetail(db, id);
    const verdict = {
      decision: isWritten(source) && decision === 'accepted' ? 'corrected' : decision,
      ...((decision !== 'wrong' || isWritten(source)) && { source, blocks }),
      ...author,
    } as const;
    change(db, `${VERBS[decision]} ${nameOf(page)}`, [page], verdict);
    return pageDetail(db, id);
  });
}

export function correctPage(
  db: Database,
  id: number,
  blocks: Block[],
  source: 'reviewer' | 'model',
  author: Authorship = {},
): PageDetail {
  return db.durably(() => {
    const page = pageRow(db, id);
    change(db, `Correct ${nameOf(page)}`, [page], { decision: 'corrected', source, blocks, ...author });
    putDraft(db, page.fingerprint, null);
    return pageDetail(db, id);
  });
}

/** Taking back an exclusion, or the mark of a wrong page, brings back the correction under it. A correction becomes a draft. */
export function reopenPage(db: Database, id: number, author: Authorship = {}): PageDetail {
  return db.durably(() => {
    const page = pageRow(db, id);
    const { source, blocks } = pageDetail(db, id);
    const corrected = page.status !== 'corrected' && isWritten(source);
    keepCorrectionAsDraft(db, page.fingerprint);
    change(
      db,
      `Reopen ${nameOf(page)}`,
      [page],
      corrected ? { decision: 'corrected', source, blocks, ...author } : undefined,
    );
    return pageDetail(db, id);
  });
}

/**
 * Passes over pages that a person has decided or is editing, and does not accept one that came back because its file
 * changed. Returns how many it decided.
 */
export function decideInBulk(
  db: Database,
  ids: readonly number[],
  decision: 'accepted' | 'excluded',
  author: Authorship = {},
): number {
  return db.durably(() => {
    const open = pageRows(db, ids).filter(
      ({ status, drafted, returned }) => !isDecision(status) && !drafted && !(returned && decision === 'accepted'),
    );
    const label = `${VERBS[decision]} ${count(open.length, 'page')}`;
    if (open.length > 0) change(db, label, open, { decision, bulk: true, ...author });
    return open.length;
  });
}

function change(db: Database, label: string, pages: readonly LocatedPage[], verdict: Verdict | undefined): void {
  const distinct = [...new Map(pages.map((page) => [page.fingerprint, page])).values()];
  rememberUndo(db, label, {
    page: pages[0]!.id,
    verdict: verdict?.bulk ? undefined : followDecision(db, pages[0]!, verdict?.decision, verdict?.by),
    reviews: distinct.map(({ fingerprint }) => ({ fingerprint, was: reviewOf(db, fingerprint) })),
  });
  for (const page of distinct) putReview(db, page.fingerprint, verdict && rowOf(page, verdict));
  followReviews(
    db,
    distinct.map(({ fingerprint }) => fingerprint),
  );
}

const rowOf = (page: LocatedPage, { decision, source, blocks, bulk = false, by, note }: Verdict): ReviewRow => ({
  fingerprint: page.fingerprint,
  decision,
  // Text that nobody saw is accepted only while the page reads the same.
  text_hash: bulk && decision === 'accepted' ? page.textHash : null,
  root: page.root,
  file: page.file,
  page: page.page,
  decided_at: new Date().toISOString(),
  source: source ?? null,
  blocks: blocks ? pack(blocks) : null,
  author: by ?? null,
  note: note || null,
  bulk: Number(bulk),
});

export function saveDraft(db: Database, id: number, blocks: Block[] | null, replaced?: Block[][]): Written {
  const page = pageRow(db, id);
  db.durably(() => putDraft(db, page.fingerprint, blocks, replaced));
  return { revision: revisionOf(db, page) };
}

export function saveSuggestion(db: Database, id: number, { model, blocks }: Suggestion): void {
  db.run('REPLACE INTO suggestions VALUES (?, ?, ?)', pageRow(db, id).fingerprint, model, pack(blocks));
}

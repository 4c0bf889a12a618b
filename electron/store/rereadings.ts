// A ruling is stored together with the pages that were read under it, so one that is cancelled leaves no trace.
import type { PageReading } from '../../shared/page.ts';
import type { Reread } from '../../shared/review.ts';
import type { Database } from './database.ts';
import { followRereading } from './drafts.ts';
import { noteRejections } from './glyph-repairs.ts';
import { applyRulings, type Rulings } from './overrules.ts';
import { type PackedPage, unpack } from './packing.ts';
import { pageRows } from './queue.ts';
import { type Recipe, savePages } from './readings.ts';
import { putReview, reviewOf } from './review-rows.ts';
import { readingOf } from './search-index.ts';
import { markDue, rememberUndo } from './undo.ts';

export interface Ruling {
  /** For undo. */
  label: string;
  /** The page in view. */
  page: number;
  /** The ruling was made from a list, and `page` is only an example. */
  unseen?: boolean;
  rulings: Rulings;
  /** The pages that it may change. */
  pages: number[];
}

export interface Rereading {
  recipe: Recipe;
  /** By id. */
  pages: Map<number, PackedPage>;
}

/** Pages that could not be read now are left due. Corrections are left alone. */
export function storeRuling(db: Database, { label, page, unseen, rulings, pages }: Ruling, fresh: Rereading): Reread {
  return db.durably(() => {
    const rows = pageRows(db, pages);
    const blocksOf = (reading: PageReading): string => JSON.stringify(reading.blocks);
    const changed = rows.filter(({ id }) => {
      const body = fresh.pages.get(id)?.body;
      return !body || blocksOf(unpack(body)) !== blocksOf(readingOf(db, id));
    });
    // An accepted page keeps the text that was accepted. Here it is to follow the new reading instead.
    const accepted = [...new Set(changed.map(({ fingerprint }) => fingerprint))]
      .flatMap((fingerprint) => reviewOf(db, fingerprint) ?? [])
      .filter(({ decision, blocks }) => decision === 'accepted' && blocks);
    const reviews = accepted.map((was) => ({ fingerprint: was.fingerprint, was }));
    noteRejections(db, rulings.glyphs ?? {});
    rememberUndo(db, label, { page, unseen, reviews, rulings: applyRulings(db, rulings), pages });
    for (const review of accepted) putReview(db, review.fingerprint, { ...review, source: null, blocks: null });

    const followDrafts = followRereading(db, pages, unseen ? null : page);
    const waiting: number[] = [];
    for (const { id, document } of rows) {
      const reading = fresh.pages.get(id);
      if (reading) savePages(db, document, [reading], fresh.recipe);
      else waiting.push(id);
    }
    markDue(db, waiting);
    followDrafts();
    const reread = changed.filter(({ id, status }) => fresh.pages.has(id) && status !== 'excluded');
    const corrected = reread.filter(({ status }) => status === 'corrected').length;
    return { changed: reread.length - corrected, corrected, waiting: waiting.length };
  });
}

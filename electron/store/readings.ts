// What an audit writes: which pages are due, and what they read as.
import type { ReadOptions } from '../../shared/read-options.ts';
import type { Database } from './database.ts';
import { keepReview } from './earlier-reviews.ts';
import { serveDocument } from './files.ts';
import type { PackedPage } from './packing.ts';
import { indexPage } from './search-index.ts';
import { followReading } from './signed-pages.ts';
import { NEVER_UNPACKED } from './status-sql.ts';

/** What a page was made with. */
export interface Recipe {
  reader: number;
  options: ReadOptions;
  /** The digest of a user's OCR models. */
  models?: string;
}

const DUE = `(reader != :reader OR ocr_mode != :ocr OR coalesce(languages != :languages, 0)
  OR coalesce(missing_language IN (SELECT value FROM json_each(:installed)), 0))`;

const valuesOf = ({ reader, options, models }: Recipe): Record<string, unknown> => ({
  reader,
  ocr: options.ocr,
  // Like the languages, the models count only for a page where OCR had a say.
  languages: [...options.languages, ...(models ? [models] : [])].join('+'),
  installed: JSON.stringify(options.spareLanguages ?? []),
});

/**
 * Marks as unfinished each document of these roots that failed, has a page that this recipe would read otherwise, or has
 * attachments that are not all listed. `except` are hashes.
 */
export function reopenStaleDocuments(
  db: Database,
  recipe: Recipe,
  rootIds: readonly number[],
  except: readonly string[],
): void {
  db.run(
    `UPDATE documents SET finished = 0
     WHERE finished AND sha256 NOT IN (SELECT value FROM json_each(:except))
       AND (failure IS NOT NULL OR id IN (SELECT document_id FROM pages WHERE ${DUE})
         OR page_count > 0 AND contents ->> 'failure' IS NOT NULL OR ${NEVER_UNPACKED})
       AND id IN (SELECT coalesce(next_document_id, document_id) FROM files WHERE root_id IN (SELECT value FROM json_each(:roots)))`,
    { ...valuesOf(recipe), roots: JSON.stringify(rootIds), except: JSON.stringify(except) },
  );
}

/** Records that the document opened, and returns the pages that are missing or stale. */
export function beginDocument(db: Database, document: number, pageCount: number, recipe: Recipe): number[] {
  db.run('UPDATE documents SET page_count = ?, failure = NULL, locked = 0 WHERE id = ?', pageCount, document);
  const current = new Set(
    db.column<number>(`SELECT page FROM pages WHERE document_id = :document AND NOT ${DUE}`, {
      ...valuesOf(recipe),
      document,
    }),
  );
  return Array.from({ length: pageCount }, (_, index) => index + 1).filter((page) => !current.has(page));
}

export function finishDocument(db: Database, document: number): void {
  db.transaction(() => {
    db.run('UPDATE documents SET finished = 1, read_at = ? WHERE id = ?', new Date().toISOString(), document);
    serveDocument(db, document);
  });
}

/** A container may have failed, and still have given some of its members. */
export function finishHolder(db: Database, document: number): void {
  const failed = db.run('UPDATE documents SET finished = 1 WHERE id = ? AND failure IS NOT NULL', document);
  if (!failed) finishDocument(db, document);
}

/** The pages that it has stay. */
export function failDocument(db: Database, document: number, cause: string, locked: boolean): void {
  db.run('UPDATE documents SET finished = 1, failure = ?, locked = ? WHERE id = ?', cause, Number(locked), document);
}

export function savePages(db: Database, document: number, pages: readonly PackedPage[], recipe: Recipe): void {
  const { ocr, languages } = valuesOf(recipe);
  db.transaction(() => {
    for (const page of pages) {
      const stored = db.get<StoredPage>(
        'SELECT fingerprint, codes, stand_in AS standIn FROM pages WHERE document_id = ? AND page = ?',
        document,
        page.page,
      );
      if (stored && page.retry && isBetter(stored, page)) continue;
      const id = savePageRow(db, {
        document_id: document,
        page: page.page,
        fingerprint: page.fingerprint,
        text_hash: page.textHash,
        confidence: page.confidence,
        repaired: Number(page.repair !== undefined),
        mended: Number(page.repair === 'mended'),
        page_group: page.group,
        stand_in: Number(page.standIn),
        codes: page.codes.join(' '),
        missing_language: page.missingLanguage,
        reader: page.retry ? 0 : recipe.reader,
        ocr_mode: ocr,
        languages: page.usedOcr ? languages : null,
      });
      savePageContent(db, id, page.body, page.glyphKeys);
      indexPage(db, id, page.index);
      if (stored && stored.fingerprint !== page.fingerprint) keepReview(db, id, stored.fingerprint);
      followReading(db, id, page.fingerprint);
    }
  });
}

interface StoredPage {
  fingerprint: string;
  codes: string;
  standIn: number;
}

/** A reading stays, and with it its review, through a crash, a time-out or a lack of memory. It also stays due. */
const isBetter = (stored: StoredPage, failed: PackedPage): boolean =>
  !stored.codes.includes('unreadable') || (failed.standIn && !stored.standIn);

/** A page keeps its id when it is read again. */
export function savePageRow(db: Database, row: Record<string, unknown>): number {
  const [id] = db.column<number>(
    `INSERT INTO pages (document_id, page, fingerprint, text_hash, confidence, repaired, mended, codes, missing_language,
       reader, ocr_mode, languages, page_group, stand_in)
     VALUES (:document_id, :page, :fingerprint, :text_hash, :confidence, :repaired, :mended, :codes,
       :missing_language, :reader, :ocr_mode, :languages, :page_group, :stand_in)
     ON CONFLICT (document_id, page) DO UPDATE SET fingerprint = :fingerprint, text_hash = :text_hash,
       confidence = :confidence, repaired = :repaired, mended = :mended, codes = :codes,
       missing_language = :missing_language, reader = :reader, ocr_mode = :ocr_mode, languages = :languages,
       page_group = :page_group, stand_in = :stand_in
     RETURNING id`,
    row,
  );
  return id!;
}

export function savePageContent(db: Database, id: number, body: Uint8Array, glyphKeys: readonly string[]): void {
  db.run('REPLACE INTO readings VALUES (?, ?)', id, body);
  db.run('DELETE FROM doubtful_glyphs WHERE page_id = ?', id);
  for (const key of glyphKeys) db.run('INSERT OR IGNORE INTO doubtful_glyphs VALUES (?, ?)', id, key);
}

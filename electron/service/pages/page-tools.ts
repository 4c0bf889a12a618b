// Work on single pages of an audit that needs the source file.
import { existsSync } from 'node:fs';
import type { Settings } from '../../../shared/audit.ts';
import type { Block } from '../../../shared/blocks.ts';
import { REPAIRS } from '../../../shared/diagnoses.ts';
import { InkcheckError } from '../../../shared/errors.ts';
import type { Box } from '../../../shared/geometry.ts';
import type { DoubtfulGlyph } from '../../../shared/page.ts';
import type { ReadOptions } from '../../../shared/read-options.ts';
import type { Reread } from '../../../shared/review.ts';
import { checkModels } from '../../audit/check-models.ts';
import type { ReaderPool } from '../../audit/pool/reader-pool.ts';
import { FileFailure, type SourceFile, TaskFailure } from '../../audit/pool/tasks.ts';
import { readDocuments, readOptionsOf, recipeOf } from '../../audit/read-documents.ts';
import { readInPool } from '../../audit/read-in-pool.ts';
import { readPages } from '../../audit/read-one.ts';
import { whenFree } from '../../store/busy.ts';
import type { Database } from '../../store/database.ts';
import { followRereading } from '../../store/drafts.ts';
import { type Copy, copiesOf } from '../../store/files.ts';
import { glyphFixesOf } from '../../store/glyph-fixes.ts';
import { withRulings } from '../../store/overrules.ts';
import type { PackedPage } from '../../store/packing.ts';
import { pageDetail, pageRow, pageRows } from '../../store/queue.ts';
import type { Rereading, Ruling } from '../../store/rereadings.ts';
import { saveSuggestion } from '../../store/reviews.ts';
import { settingsOf } from '../../store/settings.ts';
import type { Undone } from '../../store/undo.ts';
import { offThread } from '../queries/off-thread.ts';
import { modelPixels } from '../model/picture-size.ts';

/** The thread for slow work, so that pictures of pages do not wait behind it. */
const WORKING_THREAD = 1;
/** About 75 MB, held until the ruling is stored. The pages past it are left to the next audit. */
const MOST_REREAD_PAGES = 5000;

export interface ModelChoice {
  endpoint: string;
  model: string;
  apiKey: string;
}

/** The page's own file is at fault. */
export class SourceError extends InkcheckError {}

export class PageTools {
  readonly #db: Database;
  readonly #pool: ReaderPool;
  readonly #passwords: readonly string[];

  constructor(db: Database, pool: ReaderPool, passwords: readonly string[]) {
    this.#db = db;
    this.#pool = pool;
    this.#passwords = passwords;
  }

  /** A copy of the page's file that is still there, if any is. */
  sourceOf(id: number): Copy {
    const copies = copiesOf(this.#db, pageRow(this.#db, id).document);
    // A loose one is quicker to open, and needs no container's password.
    const nearestFirst = copies.toSorted((a, b) => Number(Boolean(a.within)) - Number(Boolean(b.within)));
    return nearestFirst.find(({ path }) => existsSync(path)) ?? copies[0]!;
  }

  picture(id: number, pixels: number, format: 'jpeg' | 'png'): Promise<Uint8Array> {
    return this.#withPage(id, async (file, page) => {
      return (await this.#pool.run({ kind: 'picture', file, input: { page, pixels, format } }, { home: 0 })).output;
    });
  }

  async readBox(
    kind: 'readRegion' | 'readAsTable' | 'readAsPrinted',
    id: number,
    { box, languages }: { box: Box; languages: string[] },
    signal: AbortSignal,
  ): Promise<Block[]> {
    const options = {
      ...(await this.#optionsFor({ languages, ocr: 'always' }, signal)),
      glyphFixes: glyphFixesOf(this.#db),
    };
    return this.#withPage(id, async (file, page) => {
      const task = { kind, file, input: { page, box, options } };
      return (await this.#pool.run(task, { home: WORKING_THREAD, slow: true, signal })).output;
    });
  }

  glyphsAt(id: number, box: Box): Promise<DoubtfulGlyph[]> {
    const { options } = recipeOf(this.#db, settingsOf(this.#db));
    return this.#withPage(id, async (file, page) => {
      const task = { kind: 'glyphsAt', file, input: { page, box, options } } as const;
      return (await this.#pool.run(task, { home: WORKING_THREAD, slow: true })).output;
    });
  }

  async readAgain(
    id: number,
    how: Pick<ReadOptions, 'ocr' | 'rotation'> & { languages: string[] },
    signal: AbortSignal,
  ): Promise<Block[]> {
    const repairs = how.ocr === 'never' ? { without: REPAIRS } : { glyphFixes: glyphFixesOf(this.#db) };
    const options = {
      ...(await this.#optionsFor(how, signal)),
      spareLanguages: [],
      rotation: how.rotation,
      ...repairs,
    };
    return this.#withPage(id, async (file, page) => {
      const [reading] = await readPages(this.#pool, file, options, () => [page], signal);
      const failure = reading!.diagnoses.find(({ code }) => code === 'unreadable');
      if (failure && reading!.blocks.length === 0) throw new InkcheckError(failure.message);
      return reading!.blocks;
    });
  }

  /** Reads the pages under the ruling first, and stores both at the end, so that cancelling it changes nothing. */
  async rule(ruling: Ruling, signal: AbortSignal): Promise<Reread> {
    const db = this.#db;
    const usual = recipeOf(db, settingsOf(db));
    await checkModels(usual.options, signal);
    const options = withRulings(db, usual.options, ruling.rulings);
    const fresh: Rereading = { recipe: { ...usual, options }, pages: new Map() };
    const soonest = pageRows(db, [...new Set([ruling.page, ...ruling.pages])].slice(0, MOST_REREAD_PAGES));
    for (const rows of Map.groupBy(soonest, ({ document }) => document).values()) {
      const ids = new Map(rows.map(({ page, id }) => [page, id]));
      const onPages = (pages: PackedPage[]): void => pages.forEach((one) => fresh.pages.set(ids.get(one.page)!, one));
      await this.#withPage(rows[0]!.id, async (file) => {
        const wanted = (): number[] => [...ids.keys()];
        await (
          await readInPool(this.#pool, { file, options, home: WORKING_THREAD, wanted, onPages, signal })
        ).ocr;
      }).catch((error: unknown) => {
        // Another file that is out of reach waits for the next audit.
        if (!(error instanceof SourceError) || rows[0]!.id === ruling.page) throw error;
      });
    }
    signal.throwIfAborted();
    return offThread(db, 'storeRuling', ruling, fresh);
  }

  /** A file that is out of reach is read again by the next audit. */
  async undo(): Promise<Undone | null> {
    const [db, pool, passwords] = [this.#db, this.#pool, this.#passwords];
    const undone = await offThread(db, 'undo');
    if (!undone?.reread.length) return undone;
    const followDrafts = followRereading(db, undone.reread, undone.unseen ? null : undone.page);
    const onePerDocument = new Map(pageRows(db, undone.reread).map((row) => [row.document, row.id]));
    const copies = [...onePerDocument.values()].map((id) => this.sourceOf(id)).filter(({ path }) => existsSync(path));
    await readDocuments(copies, { db, pool, passwords, settings: settingsOf(db) });
    await whenFree(() => db.durably(followDrafts));
    return undone;
  }

  /** Stores the model's reading as a suggestion. The page's text and status stay as they are. */
  async askModel(id: number, { endpoint, model, apiKey }: ModelChoice, signal?: AbortSignal): Promise<Block[]> {
    const { askModel } = await import('../model/ask-model.ts');
    const { width, height } = pageDetail(this.#db, id);
    const png = await this.picture(id, modelPixels(width, height), 'png');
    const blocks = await askModel({ endpoint, model, apiKey, png, pageBox: [0, 0, width, height], signal });
    await whenFree(() => saveSuggestion(this.#db, id, { model, blocks }));
    return blocks;
  }

  /** The reviewer chooses these for one page. The models are the audit's. */
  async #optionsFor(chosen: Pick<Settings, 'languages' | 'ocr'>, signal: AbortSignal): Promise<ReadOptions> {
    const options = readOptionsOf({ ...chosen, ocrModels: settingsOf(this.#db).ocrModels });
    await checkModels(options, signal);
    return options;
  }

  async #withPage<Result>(id: number, work: (file: SourceFile, page: number) => Promise<Result>): Promise<Result> {
    const copy = this.sourceOf(id);
    try {
      if (!existsSync(copy.path)) throw new FileFailure('has been moved or deleted since it was listed.');
      return await work({ ...copy, passwords: this.#passwords }, pageRow(this.#db, id).page);
    } catch (error) {
      if (error instanceof FileFailure) throw new SourceError(`${copy.file} ${error.message}`);
      throw error instanceof TaskFailure ? new SourceError(`The page ${error.message}.`) : error;
    }
  }
}

// Work on single pages of an audit that needs the source file.
import { existsSync } from 'node:fs';
import type { Block } from '../../shared/blocks.ts';
import { InkcheckError } from '../../shared/errors.ts';
import type { Box } from '../../shared/geometry.ts';
import type { ReadOptions } from '../../shared/read-options.ts';
import type { ReaderPool } from '../audit/pool/reader-pool.ts';
import { FileFailure, type SourceFile, TaskFailure } from '../audit/pool/tasks.ts';
import { readDocuments, readOptionsOf } from '../audit/read-documents.ts';
import { readPages } from '../audit/read-one.ts';
import type { Database } from '../store/database.ts';
import { type Copy, copiesOf } from '../store/files.ts';
import { glyphFixesOf } from '../store/glyph-fixes.ts';
import { pageDetail, pageRow, pageRows } from '../store/queue.ts';
import { saveSuggestion } from '../store/reviews.ts';
import { settingsOf } from '../store/settings.ts';

/** About 170 dpi on A4. Hosted models scale anything larger down. */
const MODEL_PIXELS = 2000;
/** The thread for slow work, so that pictures of pages do not wait behind it. */
const WORKING_THREAD = 1;

export interface ModelChoice {
  endpoint: string;
  model: string;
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
    return copies.find(({ path }) => existsSync(path)) ?? copies[0]!;
  }

  picture(id: number, pixels: number, format: 'jpeg' | 'png'): Promise<Uint8Array> {
    return this.#withPage(id, async (file, page) => {
      return (await this.#pool.run({ kind: 'picture', file, input: { page, pixels, format } }, { home: 0 })).output;
    });
  }

  readRegion(id: number, box: Box, languages: string[]): Promise<Block[]> {
    const options = readOptionsOf({ languages, ocr: 'always' });
    return this.#withPage(id, async (file, page) => {
      const task = { kind: 'readRegion', file, input: { page, box, options } } as const;
      return (await this.#pool.run(task, { home: WORKING_THREAD, slow: true })).output;
    });
  }

  readAgain(id: number, how: Pick<ReadOptions, 'ocr' | 'rotation'> & { languages: string[] }): Promise<Block[]> {
    const options = {
      ...readOptionsOf(how),
      spareLanguages: [],
      rotation: how.rotation,
      glyphFixes: glyphFixesOf(this.#db),
    };
    return this.#withPage(id, async (file, page) => {
      const [reading] = await readPages(this.#pool, file, options, () => [page]);
      const failure = reading!.diagnoses.find(({ code }) => code === 'unreadable');
      if (failure && reading!.blocks.length === 0) throw new InkcheckError(failure.message);
      return reading!.blocks;
    });
  }

  /** Stores new readings of pages that were marked as due. A file that is out of reach waits for the next audit. */
  async readDue(ids: readonly number[]): Promise<void> {
    const onePerDocument = new Map(pageRows(this.#db, ids).map((row) => [row.document, row.id]));
    const copies = [...onePerDocument.values()].map((id) => this.sourceOf(id)).filter(({ path }) => existsSync(path));
    const [db, pool, passwords] = [this.#db, this.#pool, this.#passwords];
    await readDocuments(copies, { db, pool, passwords, settings: settingsOf(db) });
  }

  /** Stores the model's reading as a suggestion. The page's text and status stay as they are. */
  async askModel(id: number, { endpoint, model }: ModelChoice, signal?: AbortSignal): Promise<Block[]> {
    const { askModel } = await import('./model/ask-model.ts');
    const { width, height } = pageDetail(this.#db, id);
    const png = await this.picture(id, MODEL_PIXELS, 'png');
    const apiKey = process.env.INKCHECK_API_KEY?.trim() || undefined;
    const blocks = await askModel({ endpoint, model, apiKey, png, pageBox: [0, 0, width, height], signal });
    saveSuggestion(this.#db, id, { model, blocks });
    return blocks;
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

import type { Settings } from '../../shared/audit.ts';
import { InkcheckError } from '../../shared/errors.ts';
import { languageName } from '../../shared/languages.ts';
import type { ReadOptions } from '../../shared/read-options.ts';
import { digestOfModels, installedLanguages, readerVersion, TRUNCATED } from '../reading/index.ts';
import { whenFree } from '../store/busy.ts';
import type { Database } from '../store/database.ts';
import { type Copy, isWorseThanServed } from '../store/files.ts';
import { glyphFixesOf } from '../store/glyph-fixes.ts';
import { awaitsUnpacking, changesInnerFiles, saveContents } from '../store/inner-files.ts';
import { overrulesOf } from '../store/overrules.ts';
import { beginDocument, failDocument, finishDocument, type Recipe, savePages } from '../store/readings.ts';
import { timed } from '../system/stage-times.ts';
import { contentsOf } from './open-containers.ts';
import type { ReaderPool } from './pool/reader-pool.ts';
import { FileFailure } from './pool/tasks.ts';
import type { ProgressMeter } from './progress-meter.ts';
import { failFile, readInPool } from './read-in-pool.ts';

/** Refuses a language that is not installed, since OCR would otherwise fail on every scan. */
export function readOptionsOf({
  languages,
  ocr,
  ocrModels,
}: Pick<Settings, 'languages' | 'ocr'> & Partial<Settings>): ReadOptions {
  const installed = installedLanguages();
  const missing = languages.find((code) => !installed.includes(code));
  if (missing && ocr !== 'never') {
    throw new InkcheckError(
      `${languageName(missing)} is not installed. Add it in the settings, or with: inkcheck languages add ${missing}`,
    );
  }
  const spareLanguages = installed.filter((code) => !languages.includes(code));
  return { languages, ocr, spareLanguages, ...(ocrModels && ocr !== 'never' && { ocrModels }) };
}

const modelsOf = ({ ocrModels }: ReadOptions): string | undefined => ocrModels && digestOfModels(ocrModels);

export function recipeOf(db: Database, settings: Settings): Recipe {
  const options = { ...readOptionsOf(settings), glyphFixes: glyphFixesOf(db), overrules: overrulesOf(db) };
  return { reader: readerVersion(), options, models: modelsOf(options) };
}

export interface ReadContext {
  db: Database;
  pool: ReaderPool;
  settings: Settings;
  passwords: readonly string[];
  meter?: ProgressMeter;
  /** The pages that are left stay due. */
  signal?: AbortSignal;
  /** If given, attachments are looked for. It takes each document that has been read, and finishes it once they are listed. */
  onHolder?(copy: Copy): void;
}

/** Reads the due pages of each document into the store. Each thread works through documents of its own. */
export async function readDocuments(copies: readonly Copy[], reading: ReadContext): Promise<void> {
  const waiting = copies.values();
  const recognising: Promise<void>[] = [];
  const { promise: failure, reject } = Promise.withResolvers<never>();
  const lane = async (home: number): Promise<void> => {
    for (const copy of waiting) recognising.push((await readDocument(copy, home, reading)).ocr.catch(reject));
  };
  const lanes = Array.from({ length: reading.pool.size }, (_, home) => lane(home));
  await Promise.race([failure, Promise.all(lanes).then(() => Promise.all(recognising))]);
}

async function readDocument(copy: Copy, home: number, reading: ReadContext): Promise<{ ocr: Promise<void> }> {
  const { db, pool, passwords } = reading;
  const file = { ...copy, passwords };
  // Taken afresh, so that a glyph that a reviewer names during the audit counts from then on.
  const recipe = recipeOf(db, reading.settings);
  const tally = reading.meter?.follow(copy.size);
  const fail = async (error: unknown): Promise<void> => {
    if (!(error instanceof FileFailure)) throw error;
    await whenFree(() => failDocument(db, copy.document, error.message, error.locked));
  };
  const finish = async (): Promise<void> => {
    if (isWorseThanServed(db, copy.document)) {
      const { output: isCutShort } = await pool.run({ kind: 'isCutShort', file, input: {} }, { home }).catch(failFile);
      if (isCutShort) throw new FileFailure(TRUNCATED);
    }
    if (reading.onHolder && awaitsUnpacking(db, copy.document)) {
      const { contents } = await contentsOf(pool, file, home);
      await whenFree(() => saveContents(db, copy.document, contents));
    }
    if (reading.onHolder && changesInnerFiles(db, copy.document)) reading.onHolder(copy);
    else await whenFree(() => finishDocument(db, copy.document));
  };
  const started = await readInPool(pool, {
    file,
    options: recipe.options,
    home,
    signal: reading.signal,
    async wanted(pageCount) {
      const pages = await whenFree(() => beginDocument(db, copy.document, pageCount, recipe));
      tally?.expect(pages.length);
      return pages;
    },
    onDeferred: (pages) => tally?.defer(pages),
    async onPages(pages, byOcr) {
      // These pages would be stored as the work of models that did not read them.
      if (modelsOf(recipe.options) !== recipe.models)
        throw new InkcheckError(
          `The OCR models in ${recipe.options.ocrModels} changed during the audit. Run it again.`,
        );
      await whenFree(() => timed('store', () => savePages(db, copy.document, pages, recipe)));
      tally?.read(pages.length, byOcr);
    },
  }).catch(fail);
  const ended = started ? started.ocr.then(finish).catch(fail) : Promise.resolve();
  return { ocr: ended.then(() => tally?.end()) };
}

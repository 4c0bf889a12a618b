import { setTimeout as sleep } from 'node:timers/promises';
import type { Progress, Settings } from '../../shared/audit.ts';
import { InkcheckError } from '../../shared/errors.ts';
import { lockForAudit } from '../store/audit-lock.ts';
import { whenFree } from '../store/busy.ts';
import type { Database } from '../store/database.ts';
import { countCopies, settlePresumptions } from '../store/earlier-reviews.ts';
import { rootsOf } from '../store/roots.ts';
import { saveSettings, settingsOf } from '../store/settings.ts';
import { addStageTimes, type StageTimes, takeStageTimes } from '../system/stage-times.ts';
import { checkModels } from './check-models.ts';
import { listFiles, placeOf, type Survey, survey } from './list-files.ts';
import { defaultJobs, type Limits } from './pool/limits.ts';
import { ReaderPool } from './pool/reader-pool.ts';
import { ProgressMeter } from './progress-meter.ts';
import { recipeOf } from './read-documents.ts';
import { readInRounds } from './read-in-rounds.ts';

const PAUSE_CHECK_MS = 100;

export interface AuditRequest {
  /** Every root of the database if empty. */
  paths: readonly string[];
  /** What is undefined stays as the database remembers it. */
  settings?: Partial<Settings>;
  shard?: string;
  passwords?: readonly string[];
  limits?: Partial<Limits>;
  /** Someone is using the app meanwhile. */
  inBackground?: boolean;
  /** Readers to use and leave running, for a caller that makes many short runs. Stopping the run closes them. */
  pool?: ReaderPool;
}

export interface RunOutcome {
  /** It was stopped before the end. The next run carries on. */
  stopped: boolean;
  pagesRead: number;
  /** Of those, the pages that went to OCR. */
  ocrPages: number;
  seconds: number;
  times: StageTimes;
}

/** One pass over an audit's folders. It starts when it is made. */
export class AuditRun {
  readonly done: Promise<RunOutcome>;
  readonly #db: Database;
  readonly #settings: Settings;
  readonly #pool: ReaderPool;
  readonly #meter: ProgressMeter;
  readonly #stopping = new AbortController();
  #paused = false;

  constructor(db: Database, request: AuditRequest) {
    const given = Object.entries(request.settings ?? {}).filter(([, value]) => value !== undefined);
    this.#db = db;
    this.#settings = { ...settingsOf(db), ...Object.fromEntries(given) };
    this.#pool =
      request.pool ?? new ReaderPool(this.#settings.jobs ?? defaultJobs(), request.limits, request.inBackground);
    this.#meter = new ProgressMeter(this.#pool.size);
    this.done = this.#run(request);
  }

  get paused(): boolean {
    return this.#paused;
  }

  progress(): Progress {
    return this.#meter.now();
  }

  setPaused(paused: boolean): void {
    this.#paused = paused;
    this.#pool.setPaused(paused);
    this.#meter.setPaused(paused);
  }

  stop(): void {
    this.#stopping.abort();
    void this.#pool.close();
  }

  async #run(request: AuditRequest): Promise<RunOutcome> {
    const start = performance.now();
    const unlock = lockForAudit(this.#db);
    try {
      await this.#read(await this.#list(request), request.passwords ?? []);
    } catch (error) {
      if (!this.#stopping.signal.aborted) throw error;
    } finally {
      if (!request.pool) await this.#pool.close();
      unlock();
    }
    const { times } = this.#pool;
    addStageTimes(times, takeStageTimes());
    const { pagesRead, ocrPages } = this.#meter;
    const seconds = (performance.now() - start) / 1000;
    return { stopped: this.#stopping.signal.aborted, pagesRead, ocrPages, seconds, times };
  }

  /** Returns the ids of the roots. Every check that can refuse the run comes before the first change. */
  async #list({ paths, settings = {}, shard }: AuditRequest): Promise<number[]> {
    const [db, { signal }] = [this.#db, this.#stopping];
    recipeOf(db, this.#settings);
    await checkModels(this.#settings, signal);
    const places = await Promise.all((paths.length > 0 ? paths : rootsOf(db).map(({ path }) => path)).map(placeOf));
    if (places.length === 0) throw new InkcheckError('Name a folder to audit.');
    if (rootsOf(db).length === 0) this.#pool.warmUp();
    const surveys: Survey[] = [];
    for (const place of new Map(places.map((one) => [one.path, one])).values()) {
      surveys.push(await survey(db, place, this.#settings, signal));
    }
    const other = surveys.find(({ known }) => shard && known && known.shards.join() !== shard)?.known;
    if (other) {
      const held = other.shards.length === 0 ? 'the whole folder' : `shard ${other.shards.join(', ')}`;
      throw new InkcheckError(`${db.path} holds ${held}. Give shard ${shard} a database of its own with --db.`);
    }
    await whenFree(() => saveSettings(db, settings));
    await whenFree(() => countCopies(db));
    const onHashed = async (done: number, total: number): Promise<void> => {
      this.#meter.listed(done, total);
      while (this.#paused) await sleep(PAUSE_CHECK_MS, undefined, { signal });
    };
    const ids: number[] = [];
    for (const found of surveys)
      ids.push(await listFiles(db, found, { settings: this.#settings, shard, signal, onHashed }));
    return ids;
  }

  async #read(rootIds: readonly number[], passwords: readonly string[]): Promise<void> {
    const db = this.#db;
    await readInRounds(rootIds, { db, pool: this.#pool, settings: this.#settings, passwords, meter: this.#meter });
    await whenFree(() => settlePresumptions(db));
  }
}

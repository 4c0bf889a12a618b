import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Settings } from '../../shared/audit.ts';
import type { AppEvent, AppState, FolderChoice } from '../../shared/contract/app-state.ts';
import type { APP_CALLS } from '../../shared/contract/audit-calls.ts';
import type { HandlersOf } from '../../shared/contract/call.ts';
import {
  type CallName,
  CALLS,
  ENDING_WITH_TAB,
  type Handlers,
  type Input,
  type Reply,
} from '../../shared/contract/calls.ts';
import { InkcheckError, plainMessageOf } from '../../shared/errors.ts';
import { placeOf } from '../audit/list-files.ts';
import { checkModels } from '../audit/check-models.ts';
import { readOptionsOf } from '../audit/read-documents.ts';
import { installedLanguages, installLanguage } from '../reading/index.ts';
import { withDatabase } from '../store/open-database.ts';
import { overviewOf } from '../store/overview.ts';
import { dataFolder } from '../system/paths.ts';
import { auditHandlers } from './handlers/audit-handlers.ts';
import { AuditSession } from './audits/audit-session.ts';
import { restoreBackup } from './audits/backup.ts';
import { cancelJob, cancellable } from './handlers/cancellable.ts';
import { auditsOf, databaseFor, migrateOffThread, newDatabaseFor } from './audits/databases.ts';
import { compareHandlers } from './handlers/compare-handlers.ts';
import { exportHandlers } from './handlers/export-handlers.ts';
import { locateRoot } from './audits/locate.ts';
import { modelHandlers } from './handlers/model-handlers.ts';
import { ApiKey, type Keychain } from './model/api-key.ts';
import { readPreferences, savePreferences } from './preferences.ts';
import { forgetAudit, noteOpened, recentAudits } from './audits/recent-audits.ts';
import { reviewHandlers } from './handlers/review-handlers.ts';
import { signOffHandlers } from './handlers/sign-off-handlers.ts';
import { typedPath, withTypedModels } from './typed-path.ts';

/** What only the desktop host can do. */
export interface Desktop {
  choosePath(request: Input<'choosePath'>): Promise<string | null>;
  reveal(path: string): void;
  keychain: Keychain;
}

/** Implements the contract. A host passes calls in and events out, and knows nothing of what they mean. */
export class Service {
  readonly #desktop: Desktop | undefined;
  readonly #passwords: readonly string[];
  readonly #apiKey: ApiKey;
  readonly #listeners = new Set<(event: AppEvent) => void>();
  readonly #handlers: Handlers;
  #session: AuditSession | undefined;
  #waitingFolder: string | null = null;
  #choice: (FolderChoice & { settings: Partial<Settings> | undefined }) | null = null;

  constructor({ desktop, passwords = [] }: { desktop?: Desktop; passwords?: readonly string[] } = {}) {
    this.#desktop = desktop;
    this.#passwords = passwords;
    this.#apiKey = new ApiKey(desktop?.keychain);
    const session = (): AuditSession => this.session;
    this.#handlers = {
      ...auditHandlers(session),
      ...reviewHandlers(session),
      ...modelHandlers(session, this.#apiKey),
      ...exportHandlers(session),
      ...compareHandlers(session),
      ...signOffHandlers(session),
      ...this.#startHandlers(),
    };
  }

  get session(): AuditSession {
    if (!this.#session) throw new InkcheckError('No audit is open.');
    return this.#session;
  }

  /** Never rejects. A host aborts `callerGone` when nobody is left to take the reply. */
  async call(name: unknown, input: unknown, callerGone?: AbortSignal): Promise<Reply> {
    try {
      if (typeof name !== 'string' || !Object.hasOwn(CALLS, name)) throw new InkcheckError('There is no such call.');
      const handler = this.#handlers[name as CallName] as (input: unknown) => unknown;
      const parsed: object = CALLS[name as CallName].input.parse(input);
      const { job } = parsed as { job?: string };
      if (job && ENDING_WITH_TAB.includes(name as CallName))
        callerGone?.addEventListener('abort', () => cancelJob(job));
      return { value: (await handler(parsed)) ?? null };
    } catch (error) {
      return { error: error instanceof z.ZodError ? z.prettifyError(error) : plainMessageOf(error) };
    }
  }

  listen(listener: (event: AppEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  emit(event: AppEvent): void {
    for (const listener of this.#listeners) listener(event);
  }

  /**
   * Opens the folder's audit, or `database`, and brings it up to date. Where it is unclear which audit is meant, it
   * opens none and leaves a choice in the state. Returns whether it opened one.
   */
  async openFolder(path: string, settings?: Partial<Settings>, database?: string): Promise<boolean> {
    const place = await placeOf(path);
    const audits = database === undefined ? await auditsOf(place, readPreferences().elsewhere) : [];
    const unclear =
      audits.length > 1 || audits.some(({ movedFrom, roots, shards }) => movedFrom || roots.length + shards.length > 1);
    if (unclear) {
      this.#choice = { folder: place.path, audits, settings };
      this.#waitingFolder = null;
      this.emit({ type: 'changed' });
    } else await this.#audit(path, database ?? audits[0]?.database ?? (await databaseFor([path])), settings);
    return !unclear;
  }

  async #choose(database: string | null): Promise<void> {
    const { folder, audits, settings } = this.#choice ?? {};
    const chosen = audits?.find((audit) => audit.database === database);
    if (!folder || (database !== null && !chosen)) throw new InkcheckError('Choose the folder again.');
    const moved = chosen?.movedFrom;
    if (moved) {
      await migrateOffThread(chosen.database);
      await withDatabase(chosen.database, 'write', (db) => locateRoot(db, folder, moved.label));
    }
    await this.#audit(folder, database ?? newDatabaseFor(await placeOf(folder)), settings);
  }

  async #audit(path: string, target: string, settings: Partial<Settings> | undefined): Promise<void> {
    const usual = existsSync(target) ? undefined : readPreferences();
    const languages = settings?.languages ?? usual?.languages ?? undefined;
    if (languages) readOptionsOf({ languages, ocr: 'auto' });
    let { ocrModels } = withTypedModels(settings ?? {});
    // Models that have gone since must not keep a new audit, and with it the settings, from opening.
    if (ocrModels === undefined && usual?.ocrModels)
      ocrModels = await checkModels(usual).then(
        () => usual.ocrModels,
        () => null,
      );
    await checkModels({ ocrModels });
    await this.#open(target, true);
    await this.session.start({ paths: [path], settings: { ...settings, languages, ocrModels } });
  }

  /** For a folder that comes from the system rather than a screen: the first one waits for the question of languages. */
  async offerFolder(path: string): Promise<void> {
    if (readPreferences().languages) return void (await this.openFolder(path));
    await this.close();
    this.#waitingFolder = path;
    this.emit({ type: 'changed' });
  }

  openAudit(database: string): Promise<void> {
    return this.#open(database, false);
  }

  async close(): Promise<void> {
    const session = this.#session;
    this.#session = undefined;
    this.#waitingFolder = null;
    await session?.close();
  }

  async #open(database: string, create: boolean): Promise<void> {
    await migrateOffThread(database);
    const session = new AuditSession(database, create, this.#passwords, (event) => this.emit(event));
    while (this.#session) await this.close();
    this.#session = session;
    this.#choice = null;
    this.#waitingFolder = null;
    await noteOpened(session.db.path);
    this.emit({ type: 'changed' });
  }

  #state(): AppState {
    const { languages, endpoint, model, reviewer } = readPreferences();
    return {
      desktop: this.#desktop !== undefined,
      audit: this.#session?.state() ?? null,
      waitingFolder: this.#waitingFolder,
      choice: this.#choice && { folder: this.#choice.folder, audits: this.#choice.audits },
      preferences: { languages, endpoint, model, reviewer },
      apiKey: this.#apiKey.state(),
      installedLanguages: installedLanguages(),
    };
  }

  #startHandlers(): HandlersOf<typeof APP_CALLS> {
    const desktop = (): Desktop => {
      if (!this.#desktop) throw new InkcheckError('Only the desktop app can do this.');
      return this.#desktop;
    };
    return {
      state: () => this.#state(),
      recentAudits,
      forgetAudit: ({ database }) => forgetAudit(database),
      choosePath: (request) => desktop().choosePath(request),
      reveal: ({ id }) => desktop().reveal(this.session.tools.sourceOf(id).path),
      addLanguage: async ({ code, file, job }) => {
        await cancellable(job, (signal) => installLanguage(code, file && typedPath(file), signal));
        const wanted = this.#session && overviewOf(this.#session.db).missingLanguages.some((one) => one.code === code);
        if (wanted) await this.#session?.restart();
      },
      openFolder: async ({ path, settings }) => {
        await this.openFolder(typedPath(path), settings);
        if (settings?.languages) await savePreferences({ languages: settings.languages });
      },
      chooseAudit: ({ database }) => this.#choose(database),
      dismissChoice: () => void (this.#choice = null),
      openSample: async () => {
        const folder = join(dataFolder(), 'Sample documents');
        await (await import('./sample/sample-folder.ts')).writeSampleFolder(folder);
        await this.openFolder(folder, { languages: ['eng'], ocrModels: null });
      },
      openAudit: ({ database }) => this.openAudit(typedPath(database)),
      openBackup: async ({ path }) => this.openAudit(await restoreBackup(typedPath(path))),
      closeAudit: () => this.close(),
    };
  }
}

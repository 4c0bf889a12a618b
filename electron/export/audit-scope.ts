// What an audit can answer for. Earlier output is only ever removed on its word.
import { type FileName, nameKey } from '../../shared/audit.ts';
import type { FlaggedPolicy } from '../../shared/export-options.ts';
import { kindOf } from '../../shared/file-types.ts';
import { inShard } from '../audit/shard.ts';
import type { Database } from '../store/database.ts';
import { excludedPlaces, hasHiddenText, omittedPages } from '../store/excluded-pages.ts';
import { holdsWhole, partlyRead } from '../store/export-counts.ts';
import { unfinishedCopies } from '../store/files.ts';
import { membersInside } from '../store/inner-files.ts';
import { failedFiles } from '../store/file-fates.ts';
import { isFinished } from '../store/overview.ts';
import { rootIdentities, rootsOf } from '../store/roots.ts';
import { settingsOf } from '../store/settings.ts';
import type { AuditedFolder } from '../system/export-manifest.ts';
import type { ExportFile } from './export-job.ts';

/**
 * `settled`: all its text is in this export, or it is gone.
 * `unavailable`: it is there or may be, and this export lacks some or all of it.
 * `other-shard`: another database answers for it.
 */
export type FileState = 'settled' | 'unavailable' | 'other-shard';

export class AuditScope {
  readonly folders: AuditedFolder[];
  readonly #db: Database;
  /** The confidence under which pages are omitted, if flagged ones are. */
  readonly #skipsUnder: number | undefined;
  readonly #excludedPlaces: Map<string, { page: number }[]>;
  readonly #identities: AuditedFolder[];
  readonly #shards: Map<string, string[]>;
  readonly #finished: boolean;
  readonly #exported: Set<string>;
  readonly #unavailable: Set<string>;
  /** How the names start in a folder that could not be listed, or in a file that could not be opened. */
  readonly #unlistedFolders: string[];
  /** The hashes of the sources whose output could not be written. */
  readonly #unwritten = new Set<string>();

  constructor(db: Database, files: readonly (ExportFile & { document: number })[], flagged: FlaggedPolicy) {
    this.#db = db;
    this.#skipsUnder = flagged === 'skip' ? settingsOf(db).threshold : undefined;
    this.#excludedPlaces = Map.groupBy(excludedPlaces(db), nameKey);
    const roots = rootsOf(db);
    this.#identities = rootIdentities(db);
    this.folders = roots.map((root) => this.#identities.find(({ label }) => label === root.label)!);
    this.#shards = new Map(roots.map(({ label, shards }) => [label, shards]));
    this.#finished = isFinished(db);
    this.#exported = new Set(files.map(nameKey));
    const absent = [...failedFiles(db), ...unfinishedCopies(db)].map(nameKey).filter((key) => !this.#exported.has(key));
    const partial = new Set(partlyRead(db));
    this.#unavailable = new Set([...absent, ...files.filter(({ document }) => partial.has(document)).map(nameKey)]);
    this.#unlistedFolders = absent.map((key) => (key.endsWith('/') ? key : `${key}!`));
  }

  /** This audit's label for a folder that an earlier export recorded. Undefined if it is none of its folders. */
  labelOf({ path, id }: AuditedFolder): string | undefined {
    return (this.folders.find((own) => own.path === path) ?? this.#identities.find((own) => own.id === id))?.label;
  }

  /** Some file is there, and its output could not be made. */
  get lacksFiles(): boolean {
    return this.#unavailable.size > 0;
  }

  lists(name: FileName): boolean {
    return this.#exported.has(nameKey(name)) || this.#unavailable.has(nameKey(name));
  }

  /** With `sha256`, a file that has moved is not settled while its output under the new name is missing. */
  stateOf(name: FileName, sha256 = ''): FileState {
    const key = nameKey(name);
    if (this.#unavailable.has(key)) return 'unavailable';
    if (this.#exported.has(key)) return 'settled';
    const shards = this.#shards.get(name.root) ?? [];
    if (shards.length > 0 && !shards.some((shard) => inShard(shard, name.file))) return 'other-shard';
    const unseen = !this.#finished || this.#unlistedFolders.some((folder) => key.startsWith(folder));
    return unseen || this.#unwritten.has(sha256) ? 'unavailable' : 'settled';
  }

  /** The pages that this export leaves out of a file. */
  omittedFrom({ sha256 }: ExportFile): number[] {
    return omittedPages(this.#db, sha256, this.#skipsUnder);
  }

  /**
   * Attachments are copied byte for byte, so they stay out unless all that could be audited in them was read, and goes
   * out whole and with nothing hidden.
   */
  withholdsAttachments({ sha256 }: ExportFile): boolean {
    const { images } = settingsOf(this.#db);
    return membersInside(this.#db, sha256).some(({ name, sha256: inner }) => {
      if (kindOf(name) === 'picture' && !images) return false;
      if (!inner || !holdsWhole(this.#db, inner) || hasHiddenText(this.#db, inner)) return true;
      return omittedPages(this.#db, inner, this.#skipsUnder).length > 0;
    });
  }

  carriesExcluded(sha256 = ''): boolean {
    return membersInside(this.#db, sha256).some(({ sha256: inner = '' }) => omittedPages(this.#db, inner).length > 0);
  }

  /** The pages that now stay out of that version of a file. If the audit does not hold it whole, its name has to tell. */
  excludedFrom(name: FileName, sha256 = ''): number[] {
    const named = holdsWhole(this.#db, sha256) ? [] : (this.#excludedPlaces.get(nameKey(name)) ?? []);
    return [...omittedPages(this.#db, sha256), ...named.map(({ page }) => page)];
  }

  /** Some of its output did not reach the folder. */
  markUnwritten(file: ExportFile): void {
    this.#unwritten.add(file.sha256);
  }

  /** None of its output could be made. */
  markUnavailable(file: ExportFile): void {
    this.#unavailable.add(nameKey(file));
    this.markUnwritten(file);
  }
}

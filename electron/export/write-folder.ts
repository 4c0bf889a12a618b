// Writes everything aside first, so that a failure leaves the folder as it was, and then moves each file into place.
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { causeOf, InkcheckError } from '../../shared/errors.ts';
import type { ExportFormat, FolderChanges } from '../../shared/export-options.ts';
import { count } from '../../shared/wording.ts';
import { MANIFEST_NAME, type ManifestEntry, manifestText, readManifest } from '../system/export-manifest.ts';
import { replaceFile, writeContent } from '../system/replace-file.ts';
import type { AuditScope } from './audit-scope.ts';
import type { ExportControl, ExportFile, OutputFile } from './export-job.ts';
import { fittingPath } from './output-name.ts';
import { hashAt, moveIn, removeOwn } from './own-files.ts';
import { holdsExcluded, originOf, sourceState } from './ownership.ts';
import { withStaging } from './staging.ts';

/** Files moved at once, so that those which another program holds are waited for together. */
const MOVE_BATCH = 32;

interface Staged {
  path: string;
  at: string;
  hash: string;
  size: number;
  source: ExportFile | undefined;
  flaggedPages: number[];
  omittedPages: number[];
  /** The hash of what is at `path` now. */
  present?: string;
}

export interface FolderOutcome extends FolderChanges {
  /** Someone else's files, or ours with their changes, which were neither replaced nor removed. */
  kept: string[];
  /** Earlier files that could not be made anew, and were removed because they held an excluded page. */
  withdrawn: string[];
  /** Files that could not be replaced or removed. The manifest keeps them, so the next export tries again. */
  stuck: { path: string; cause: string }[];
  /** Sources of which no output reached the folder. */
  unwritten: Set<ExportFile>;
}

/** What the steps below share. `entries` is the manifest's list for this format, and they keep it true. */
interface Update {
  folder: string;
  scope: AuditScope;
  entries: Map<string, ManifestEntry>;
  outcome: FolderOutcome;
}

/** `folder` is absolute. Only a file that was written for this audit's folders, and is unchanged, is replaced or removed. */
export function writeFolder(
  folder: string,
  format: ExportFormat,
  files: Iterable<OutputFile> | AsyncIterable<OutputFile>,
  scope: AuditScope,
  control: ExportControl = {},
): Promise<FolderOutcome> {
  return withStaging(folder, MANIFEST_NAME, control, async (staging) => {
    const staged = await stage(files, staging, scope);
    const manifest = await readManifest(folder, {
      folders: scope.folders,
      lists: (name) => scope.lists(name),
      hashOf: (path) => staged.get(path)?.hash,
    });
    const entries = manifest.get(format) ?? new Map<string, ManifestEntry>();
    const record = (): Promise<void> =>
      replaceFile(join(folder, MANIFEST_NAME), [manifestText(manifest.set(format, entries))], staging);
    const outcome: FolderOutcome = {
      written: 0,
      removed: 0,
      earlier: [],
      kept: [],
      withdrawn: [],
      stuck: [],
      unwritten: new Set(),
    };
    const update = { folder, scope, entries, outcome };

    await refuseClashes(update, staged);
    await control.beforePlacing?.();

    // Where case is ignored, a renamed source's old output would pass for its new one.
    const folded = new Set([...staged.keys()].map((path) => path.toLowerCase()));
    const left = [...entries.keys()].filter((path) => !staged.has(path));
    const [twins, others] = partition(left, (path) => folded.has(path.toLowerCase()));
    await retire(update, twins, true);

    // If the moves are cut short, each file is the old one or the new one, and the manifest vouches for both.
    const free = await vouchFor(update, staged);
    await record();
    const placed = await place(update, free);
    for (const { source } of staged.values()) if (source && !placed.has(source)) outcome.unwritten.add(source);
    await retire(update, others, outcome.written > 0 || (staged.size === 0 && !scope.lacksFiles));
    await record();
    return outcome;
  });
}

const partition = (paths: string[], test: (path: string) => boolean): [string[], string[]] => [
  paths.filter(test),
  paths.filter((path) => !test(path)),
];

async function stage(
  files: Iterable<OutputFile> | AsyncIterable<OutputFile>,
  staging: string,
  scope: AuditScope,
): Promise<Map<string, Staged>> {
  const omitted = new Map<ExportFile | undefined, number[]>();
  const staged = new Map<string, Staged>();
  let serial = 0;
  for await (const { path: wanted, content, source, flaggedPages = [] } of files) {
    const [path, at] = [fittingPath(wanted), join(staging, String(serial++))];
    const hash = await writeContent(at, content);
    if (source && !omitted.has(source)) omitted.set(source, scope.omittedFrom(source));
    const omittedPages = omitted.get(source) ?? [];
    staged.set(path, { path, at, hash, size: (await stat(at)).size, source, flaggedPages, omittedPages });
  }
  return staged;
}

async function refuseClashes({ folder, scope, entries }: Update, staged: Map<string, Staged>): Promise<void> {
  const clashes: string[] = [];
  for (const path of staged.keys()) {
    const entry = entries.get(path);
    if (!entry || sourceState(entry, scope)) continue;
    if (await stat(join(folder, path)).catch(() => false)) clashes.push(path);
  }
  const [first] = clashes;
  if (first === undefined) return;
  const owners = entries.get(first)!.origin.folders.map(({ path }) => path);
  const more = clashes.length > 1 ? ` and ${count(clashes.length - 1, 'more file')}` : '';
  throw new InkcheckError(
    `Nothing was exported: ${folder} holds ${first}${more} from an audit of ${owners.join(', ') || 'other documents'}` +
      `, and this export has the same names. Export to another folder, or remove those files.`,
  );
}

/** Returns the files whose place is free or ours. */
async function vouchFor(update: Update, staged: Map<string, Staged>): Promise<Staged[]> {
  const { folder, scope, entries, outcome } = update;
  const free: Staged[] = [];
  for (const file of staged.values()) {
    const { path, hash, source } = file;
    try {
      const own = entries.get(path)?.hashes ?? [];
      const present = await hashAt(join(folder, path));
      // A PDF that we did not write may be someone's only copy, even if it has the bytes that we would write.
      const asGoodAsOurs = present === hash && !/\.pdf$/i.test(path);
      if (present === undefined || own.includes(present) || asGoodAsOurs) {
        const flaggedPages = [...new Set([...(entries.get(path)?.flaggedPages ?? []), ...file.flaggedPages])];
        const omittedBefore = new Set(entries.get(path)?.omittedPages);
        const omittedPages = file.omittedPages.filter((page) => omittedBefore.has(page));
        const hashes = [...new Set([...own, hash])];
        entries.set(path, { hashes, flaggedPages, omittedPages, origin: originOf(source, scope) });
        free.push({ ...file, present });
      } else {
        outcome.kept.push(path);
        if (source) scope.markUnwritten(source);
      }
    } catch (error) {
      failedToWrite(update, file, error);
    }
  }
  return free;
}

/** Returns the sources of the files that are in place. */
async function place(update: Update, files: readonly Staged[]): Promise<Set<ExportFile | undefined>> {
  const { folder, entries, outcome } = update;
  const placed = new Set<ExportFile | undefined>();
  async function placeOne(file: Staged): Promise<void> {
    const { path, at, hash, size, present, source, flaggedPages, omittedPages } = file;
    try {
      if (present !== hash) await moveIn(at, join(folder, path), present !== undefined);
      entries.set(path, { ...entries.get(path)!, hashes: [hash], size, flaggedPages, omittedPages });
      placed.add(source);
      outcome.written++;
    } catch (error) {
      if (present === undefined) entries.delete(path);
      failedToWrite(update, file, error);
    }
  }
  for (let done = 0; done < files.length; done += MOVE_BATCH) {
    await Promise.all(files.slice(done, done + MOVE_BATCH).map(placeOne));
  }
  return placed;
}

function failedToWrite(update: Update, { path, source }: Staged, error: unknown): void {
  update.outcome.stuck.push({ path, cause: `could not be written: ${causeOf(error)}.` });
  if (source) update.scope.markUnwritten(source);
  keepEarlier(update, path);
}

function keepEarlier({ entries, outcome }: Update, path: string): void {
  const origin = entries.get(path)?.origin;
  if (!origin) return;
  origin.outOfDate = true;
  outcome.earlier.push(path);
}

/** Deals with earlier output that this export did not produce. */
async function retire(update: Update, paths: readonly string[], mayRemove: boolean): Promise<void> {
  const { folder, scope, entries, outcome } = update;
  for (const path of paths) {
    const entry = entries.get(path)!;
    const state = sourceState(entry, scope);
    const withdrawn = state === 'unavailable' && mayRemove && holdsExcluded(path, entry, scope);
    if (state === 'unavailable' && !withdrawn) {
      if (await stat(join(folder, path)).catch(() => false)) keepEarlier(update, path);
    } else if (withdrawn || (state === 'settled' && mayRemove)) {
      try {
        const result = await removeOwn(folder, path, entry.hashes);
        if (result === 'removed') outcome.removed++;
        if (result === 'removed' && withdrawn) outcome.withdrawn.push(path);
        if (result === 'changed') outcome.kept.push(path);
        entries.delete(path);
      } catch (error) {
        outcome.stuck.push({ path, cause: `could not be removed: ${causeOf(error)}.` });
      }
    }
  }
}

// Tells which of a manifest's files were written for this audit's folders.
import type { FileName } from '../../shared/audit.ts';
import type { ExportFormat } from '../../shared/export-options.ts';
import { kindOf } from '../../shared/file-types.ts';
import { isSameFolder, type Sighting } from '../store/same-folder.ts';
import type { ManifestEntry, Origin } from '../system/export-manifest.ts';
import type { AuditScope, FileState } from './audit-scope.ts';
import type { ExportFile } from './export-job.ts';

export function originOf(source: ExportFile | undefined, { folders }: AuditScope): Origin {
  if (!source) return { folders };
  const { root, file, sha256, outOfDate } = source;
  const folder = folders.filter(({ label }) => label === root);
  return { folders: folder, file, sha256, outOfDate: outOfDate ? true : undefined };
}

/** The state of the source of an earlier output. Undefined if that was written for another folder. */
export function sourceState({ origin }: ManifestEntry, scope: AuditScope): FileState | undefined {
  const labels = origin?.folders.map((folder) => scope.labelOf(folder)) ?? [];
  const [root] = labels;
  if (!origin || root === undefined || labels.includes(undefined)) return undefined;
  return origin.file === undefined ? 'settled' : scope.stateOf({ root, file: origin.file }, origin.sha256);
}

/** Whether an earlier output of this audit's holds a page that now stays out. */
export function holdsExcluded(path: string, { origin, omittedPages }: ManifestEntry, scope: AuditScope): boolean {
  if (origin?.file === undefined) return false;
  // The manifest does not say whether a copy kept its attachments.
  if (kindOf(path) === 'pdf' && scope.carriesExcluded(origin.sha256)) return true;
  const name = { root: scope.labelOf(origin.folders[0]!)!, file: origin.file };
  const omitted = new Set(omittedPages);
  return scope.excludedFrom(name, origin.sha256).some((page) => !omitted.has(page));
}

/** How version 0.1 named a source's output. */
const SOURCE_NAMES: Partial<Record<ExportFormat, RegExp>> = {
  txt: /^(.+)\.txt$/s,
  md: /^(.+)\.md$/s,
  csv: /^tables\/(.+)\/[^/]+$/s,
  pdf: /^(.+?\.(?:png|jpe?g|tiff?)(?=(?:\.\d+)?\.pdf$)|.+)/is,
};

/**
 * Version 0.1 did not record whose a file was. Such files are taken for this audit's if they show the same
 * folder. Otherwise they stay nobody's.
 */
export function adoptUnattributed(
  entries: Map<string, ManifestEntry>,
  format: ExportFormat,
  scope: AuditScope,
  newHashOf: (path: string) => string | undefined,
): void {
  const unattributed = [...entries]
    .filter(([, { origin }]) => !origin)
    .map(([path, entry]) => ({ path, entry, source: sourceOf(SOURCE_NAMES[format]?.exec(path)?.[1], scope) }));
  const ofDocuments = unattributed.filter(({ source }) => source);
  const sightings = ofDocuments.map(({ path, entry, source }): Sighting => {
    if (!scope.lists(source!)) return 'missing';
    // Another reader writes other bytes for the same source.
    return entry.hashes.includes(newHashOf(path) ?? '') ? 'same' : 'name';
  });
  if (sightings.length > 0 && !isSameFolder(sightings)) return;
  for (const { entry, source } of unattributed) {
    const folders = scope.folders.filter(({ label }) => !source || label === source.root);
    if (folders.length > 0) entry.origin = { folders, file: source?.file };
  }
}

function sourceOf(name: string | undefined, { folders }: AuditScope): FileName | undefined {
  if (name === undefined) return undefined;
  if (folders.length === 1) return { root: folders[0]!.label, file: name };
  const [root = '', ...rest] = name.split('/');
  return { root, file: rest.join('/') };
}

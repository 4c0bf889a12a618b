// Tells which of a manifest's files were written for this audit's folders.
import { kindOf } from '../../shared/file-types.ts';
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
  const labels = origin.folders.map((folder) => scope.labelOf(folder));
  const [root] = labels;
  if (root === undefined || labels.includes(undefined)) return undefined;
  return origin.file === undefined ? 'settled' : scope.stateOf({ root, file: origin.file }, origin.sha256);
}

/** Whether an earlier output of this audit's holds a page that now stays out. */
export function holdsExcluded(path: string, { origin, omittedPages }: ManifestEntry, scope: AuditScope): boolean {
  if (origin.file === undefined) return false;
  // The manifest does not say whether a copy kept its attachments.
  if (kindOf(path) === 'pdf' && scope.carriesExcluded(origin.sha256)) return true;
  const name = { root: scope.labelOf(origin.folders[0]!)!, file: origin.file };
  const omitted = new Set(omittedPages);
  return scope.excludedFrom(name, origin.sha256).some((page) => !omitted.has(page));
}

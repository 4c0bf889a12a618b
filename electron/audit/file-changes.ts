import { type FileName, nameKey } from '../../shared/audit.ts';
import type { FileChanges } from '../../shared/summary.ts';

export type HashedFile = FileName & { sha256: string | null };

const nameOf = ({ root, file }: FileName): FileName => ({ root, file });

/** A file has moved if its bytes have left one path and arrived at a new one. */
export function changesBetween(before: readonly HashedFile[], after: readonly HashedFile[]): FileChanges {
  const known = new Map(before.map((file) => [nameKey(file), file]));
  const present = new Set(after.map(nameKey));
  const gone = before.filter((file) => !present.has(nameKey(file)));
  const goneByHash = Map.groupBy(gone.toReversed(), ({ sha256 }) => sha256);
  const changes: FileChanges = { added: [], changed: [], moved: [], deleted: [] };
  for (const file of after) {
    const earlier = known.get(nameKey(file));
    const from = earlier || file.sha256 === null ? undefined : goneByHash.get(file.sha256)?.pop();
    if (from) changes.moved.push({ ...nameOf(file), from: nameOf(from) });
    else if (!earlier) changes.added.push(nameOf(file));
    else if (file.sha256 !== null && earlier.sha256 !== file.sha256) changes.changed.push(nameOf(file));
  }
  const moved = new Set(changes.moved.map(({ from }) => nameKey(from)));
  return { ...changes, deleted: gone.filter((file) => !moved.has(nameKey(file))).map(nameOf) };
}

import { posix } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { withoutFurniture } from '../../../shared/blocks.ts';
import type { FlaggedPolicy } from '../../../shared/export-options.ts';
import { toPlainText } from '../../../shared/plain-text.ts';
import type { Database } from '../../store/database.ts';
import { settingsOf } from '../../store/settings.ts';
import { exportPages } from '../export-files.ts';
import type { ExportFile } from '../export-job.ts';
import { groupsOf } from './groups.ts';
import { type Sketch, Sketcher } from './sketch.ts';

/** Sets `duplicateOf` and `group` on the files. Only text that goes out counts, so a group tells nothing of an omitted page. */
export async function markCopies(
  db: Database,
  files: readonly (ExportFile & { document: number })[],
  flagged: FlaggedPolicy,
  signal?: AbortSignal,
): Promise<void> {
  const documents = Map.groupBy(files, ({ sha256 }) => sha256);
  const { threshold } = settingsOf(db);
  const sketches = new Map<string, Sketch>();
  for (const [sha256, copies] of documents.size > 1 ? documents : []) {
    const sketcher = new Sketcher();
    for (const { blocks } of exportPages(db, copies[0]!.document, flagged, threshold)) {
      sketcher.add(toPlainText(withoutFurniture(blocks)));
      await setImmediate();
      signal?.throwIfAborted();
    }
    sketches.set(sha256, sketcher.sketch());
  }
  const groups = groupsOf(sketches);
  for (const [sha256, copies] of documents) {
    const [original, ...others] = copies.toSorted(originalFirst);
    for (const copy of copies) copy.group = groups.get(sha256);
    for (const copy of others) copy.duplicateOf = { root: original!.root, file: original!.file };
  }
}

/** Copying lengthens a name: `Copy of lease.pdf`, `lease (1).pdf`. */
const originalFirst = (a: ExportFile, b: ExportFile): number =>
  Number(a.outOfDate !== undefined) - Number(b.outOfDate !== undefined) ||
  posix.basename(a.file).length - posix.basename(b.file).length;

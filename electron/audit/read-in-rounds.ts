// Containers are opened first, so that a file that has moved into one keeps its reading. Each round of reading may then
// bring attachments, and with them another round.
import { kindOf } from '../../shared/file-types.ts';
import { whenFree } from '../store/busy.ts';
import { type Copy, outerSize, settleListing, unfinishedCopies, unsettledCopies } from '../store/files.ts';
import { heldDocument, isStored, saveContainer } from '../store/inner-files.ts';
import { finishHolder, reopenStaleDocuments } from '../store/readings.ts';
import { rootsOf } from '../store/roots.ts';
import { fileFilter } from './file-filter.ts';
import { listInnerFiles } from './list-inner-files.ts';
import { openContainers } from './open-containers.ts';
import { type ReadContext, readDocuments, recipeOf } from './read-documents.ts';

export async function readInRounds(rootIds: readonly number[], reading: ReadContext): Promise<void> {
  const { db, pool, settings, passwords, meter } = reading;
  const filter = await fileFilter(settings);
  const labels = new Set(rootsOf(db).flatMap(({ id, label }) => (rootIds.includes(id) ? [label] : [])));
  /** The hashes of the documents that this run has dealt with, and of those that it has taken for containers. */
  const [tried, opened] = [new Set<string>(), new Set<string>()];
  const refused = new Map<string, string>();
  /** A holder is finished only once its inner files are listed, so an audit never looks finished without them. */
  const holders: Copy[] = [];

  /** One path for each document, and a loose one if there is any. */
  function fresh(copies: readonly Copy[], seen: Set<string>): Copy[] {
    const due = copies.filter(({ root, sha256 }) => labels.has(root) && !seen.has(sha256));
    for (const { sha256 } of due) seen.add(sha256);
    return [...Map.groupBy(due, ({ document }) => document).values()].map(
      (all) => all.find(({ within }) => !within) ?? all[0]!,
    );
  }

  /** True if the list of files has changed. */
  async function listInside(): Promise<boolean> {
    const finishing = new Set(holders.map(({ sha256 }) => sha256));
    let changed = false;
    for (const id of rootIds) if (await listInnerFiles(db, id, { filter, finishing, refused })) changed = true;
    for (const { document } of holders.splice(0)) await whenFree(() => finishHolder(db, document));
    return changed;
  }

  /** One that failed is tried again, but a locked one only with a password. */
  function needsOpening(copy: Copy): boolean {
    const { contents } = heldDocument(db, copy.sha256)!;
    if (!contents || (contents.failure && (!contents.locked || passwords.length > 0))) return true;
    tried.add(copy.sha256);
    holders.push(copy);
    return false;
  }

  async function openNewContainers(): Promise<void> {
    for (;;) {
      const found = fresh(
        unsettledCopies(db).filter(({ file }) => kindOf(file) === 'container'),
        opened,
      );
      if (found.length === 0) return;
      const copies = found.filter(needsOpening);
      await openContainers(copies, {
        pool,
        passwords,
        outerSize: (copy) => outerSize(db, copy),
        async onContents(copy, contents) {
          await whenFree(() => saveContainer(db, copy.document, contents));
          tried.add(copy.sha256);
          holders.push(copy);
        },
        onOpened: (files) => meter?.listed(files, copies.length),
      });
      await listInside();
    }
  }

  await listInside();
  for (let isDue = true; isDue; isDue = await listInside()) {
    await openNewContainers();
    await whenFree(() => settleListing(db));
    // One that was dropped may turn up again in an attachment.
    for (const seen of [tried, opened]) for (const sha256 of seen) if (!isStored(db, sha256)) seen.delete(sha256);
    await whenFree(() => reopenStaleDocuments(db, recipeOf(db, settings), rootIds, [...tried]));
    const copies = fresh(unfinishedCopies(db), tried);
    meter?.beginReading(copies.map(({ size }) => size));
    await readDocuments(copies, { ...reading, onHolder: (copy) => holders.push(copy) });
  }
}

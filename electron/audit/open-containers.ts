import { type Contents, passedLimit } from '../../shared/inner-files.ts';
import type { Copy } from '../store/files.ts';
import type { ReaderPool } from './pool/reader-pool.ts';
import { FileFailure, type SourceFile, type Tasks } from './pool/tasks.ts';
import { failFile } from './read-in-pool.ts';

/** A holder that fails as a whole has no members. */
export async function contentsOf(pool: ReaderPool, file: SourceFile, home: number): Promise<Tasks['unpack']['output']> {
  try {
    return (await pool.run({ kind: 'unpack', file, input: {} }, { home, slow: true }).catch(failFile)).output;
  } catch (error) {
    if (!(error instanceof FileFailure)) throw error;
    return { contents: { members: [], failure: error.message, locked: error.locked }, hasPages: false };
  }
}

export interface Opening {
  pool: ReaderPool;
  passwords: readonly string[];
  outerSize(copy: Copy): number;
  /** It is not called for a file that turns out to have pages. */
  onContents(copy: Copy, contents: Contents): Promise<void>;
  onOpened(files: number): void;
}

/** Once what lies in one outer file has passed a limit together, the rest of it is left, since all of it is refused. */
export async function openContainers(copies: readonly Copy[], opening: Opening): Promise<void> {
  const { pool, passwords } = opening;
  const waiting = copies.values();
  const tallies = new Map<string, { files: number; bytes: number }>();
  let opened = 0;
  async function lane(home: number): Promise<void> {
    for (const copy of waiting) {
      const tally = tallies.get(copy.path) ?? tallies.set(copy.path, { files: 0, bytes: 0 }).get(copy.path)!;
      if (copy.within && passedLimit(tally.files, tally.bytes, opening.outerSize(copy))) continue;
      const { contents, hasPages } = await contentsOf(pool, { ...copy, passwords }, home);
      tally.files += contents.members.length;
      tally.bytes += contents.members.reduce((sum, { size }) => sum + size, 0);
      if (!hasPages) await opening.onContents(copy, contents);
      opening.onOpened(++opened);
    }
  }
  await Promise.all(Array.from({ length: pool.size }, (_, home) => lane(home)));
}

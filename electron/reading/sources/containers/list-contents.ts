import { hash } from 'node:crypto';
import { kindOf } from '../../../../shared/file-types.ts';
import { type Contents, type Member, passedLimit } from '../../../../shared/inner-files.ts';
import { UnopenableError } from '../../model/source-document.ts';
import { readEntry } from './inner-file.ts';
import type { Holder } from './open-holder.ts';

/** Unpacks and hashes each member that could be audited, one at a time and in memory. `size` is the holder's own. */
export async function listContents({ entries, failure }: Holder, size: number): Promise<Contents> {
  const audited = (name: string): boolean => kindOf(name) !== 'other';
  let bytes = entries.entries().reduce((sum, [name, entry]) => sum + (audited(name) ? (entry.size ?? 0) : 0), 0);
  const members: Member[] = [];
  let lock: string | undefined;
  for (const [name, entry] of entries) {
    const limit = passedLimit(entries.size, bytes, size);
    if (limit) return { members: [], failure: limit };
    try {
      const content = audited(name) ? await readEntry(entry) : undefined;
      members.push({ name, size: content?.length ?? 0, ...(content && { sha256: hash('sha256', content) }) });
      if (entry.size === undefined) bytes += content?.length ?? 0;
    } catch (error) {
      if (!(error instanceof UnopenableError)) throw error;
      if (error.reason === 'password') lock = error.message;
      else members.push({ name, size: 0, problem: error.message });
    }
  }
  return lock ? { members, failure: lock, locked: true } : { members, failure };
}

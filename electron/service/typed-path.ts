import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A path as people type or paste one where no shell tidies it: in quotes, from `~`, or as a `file:` address. */
export function typedPath(typed: string): string {
  const bare = typed.replace(/^(["'])(.*)\1$/, '$2');
  if (bare.startsWith('file://')) return fileURLToPath(bare);
  return resolve(bare.replace(/^~(?=$|[\\/])/, () => homedir()));
}

import { createHash, randomBytes } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, realpath, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Content } from './export-job.ts';

/** Returns the hash of what it wrote. */
export async function writeContent(path: string, content: Content, flush = false): Promise<string> {
  const hash = createHash('sha256');
  async function* hashing(): AsyncGenerator<string | Uint8Array> {
    for await (const piece of content) {
      hash.update(piece);
      yield piece;
    }
  }
  await pipeline(hashing, createWriteStream(path, { flush, highWaterMark: 1 << 20 }));
  return hash.digest('hex');
}

/** A reader sees the old file or the whole new one, never a part. A link is followed, not replaced. */
export async function replaceFile(path: string, content: Content): Promise<void> {
  const target = await realpath(path).catch(() => path);
  await mkdir(dirname(target), { recursive: true });
  const unfinished = join(dirname(target), `.inkcheck-${randomBytes(6).toString('hex')}.tmp`);
  try {
    await writeContent(unfinished, content, true);
    await rename(unfinished, target);
  } finally {
    await rm(unfinished, { force: true });
  }
}

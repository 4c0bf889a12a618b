import { createHash } from 'node:crypto';
import { createReadStream, type Stats } from 'node:fs';

/** The change time is in it because a tool can rewrite a file and put its modification time back. */
export const stampOf = ({ size, mtimeMs, ctimeMs }: Stats): string => `${size}:${mtimeMs}:${ctimeMs}`;

export async function hashFile(path: string, signal?: AbortSignal): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 19, signal })) hash.update(chunk as Buffer);
  return hash.digest('hex');
}

import { hash } from 'node:crypto';
import { holdersOf } from '../../shared/inner-files.ts';

/**
 * Whether a share such as `2/4` holds the file. It depends on the path alone, so no machine reads another's files, and
 * an inner file goes with its outer one.
 */
export function inShard(shard: string, path: string): boolean {
  const [share, total] = shard.split('/').map(Number) as [number, number];
  return hash('sha256', (holdersOf(path)[0] ?? path).normalize('NFC'), 'buffer').readUInt32BE() % total === share - 1;
}

export function isShard(text: string): boolean {
  const [, share, total] = /^([1-9]\d{0,5})\/([1-9]\d{0,5})$/.exec(text) ?? [];
  return Number(share) <= Number(total);
}

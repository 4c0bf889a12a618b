// Takes an inner file out of its holders, in memory. Nothing that is unpacked touches the disk.
import { hash } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Within } from '../../../../shared/inner-files.ts';
import { hashFile, stampOf } from '../../../system/file-identity.ts';
import type { Entry } from '../../model/container.ts';
import { CHANGED, MAX_FILE_BYTES, TOO_LARGE, UnopenableError } from '../../model/source-document.ts';
import { readSource } from '../read-source.ts';
import { asDamage, type Holder, openHolder } from './open-holder.ts';

/** A file as it was listed. The `path` and `stamp` of an inner file are those of the outer one. */
export interface ListedSource {
  path: string;
  stamp: string;
  sha256: string;
  within?: Within;
}

/** In milliseconds. Shorter reads a ZIP's directory again more often; longer keeps a large message in memory. */
const IDLE_MS = 10_000;

/** The holders of the last inner file, from the outside in. Files come in the order of their paths, so the next has the same. */
const chain: { key: string; holder: Holder }[] = [];
const idle = setTimeout(() => chain.splice(0), IDLE_MS).unref();

export async function readEntry(entry: Entry): Promise<Uint8Array> {
  if ((entry.size ?? 0) > MAX_FILE_BYTES) throw new UnopenableError('too-large', TOO_LARGE);
  return readSource(await entry.read().catch(asDamage));
}

/** The bytes that were listed. Throws an `UnopenableError` if they are no longer there. */
export async function readListed(file: ListedSource, passwords: readonly string[]): Promise<Uint8Array> {
  const bytes = file.within ? await readInner(file, file.within, passwords) : await readSource(file.path);
  if (hash('sha256', bytes) !== file.sha256) throw new UnopenableError('changed', CHANGED);
  return bytes;
}

export async function assertUnchanged({ path, stamp, sha256 }: ListedSource): Promise<void> {
  if (stampOf(await stat(path)) === stamp || (await hashFile(path)) === sha256) return;
  throw new UnopenableError('changed', CHANGED);
}

async function readInner(
  file: ListedSource,
  { sha256, trail }: Within,
  passwords: readonly string[],
): Promise<Uint8Array> {
  const outer = [file.path, stampOf(await stat(file.path)), sha256, passwords];
  let entry: Entry | undefined;
  for (const [depth, name] of trail.entries()) {
    const key = JSON.stringify([outer, trail[depth - 1]]);
    let link = chain[depth];
    if (link?.key !== key) {
      chain.splice(depth);
      // Only what a reader has come through is parsed, since an export has no watchdog.
      if (!entry) await assertUnchanged({ ...file, sha256 });
      const source = entry ? await readEntry(entry) : file.path;
      link = { key, holder: await openHolder(source, trail[depth - 1] ?? basename(file.path), passwords) };
      if (chain.length === depth) chain.push(link);
    }
    entry = link.holder.entries.get(name);
    if (!entry) throw new UnopenableError('changed', CHANGED);
  }
  return readEntry(entry!).finally(() => idle.refresh());
}

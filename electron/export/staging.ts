// An export writes into a staging folder beside its target. A lock inside tells a running export from a killed one.
import { hash, randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { InkcheckError } from '../../shared/errors.ts';
import { tryLock } from '../store/file-lock.ts';
import { STAGING_PREFIX } from '../system/export-manifest.ts';

/** The longest pause between two tries. Each is random, so that two exports that start together fall apart. */
const MOST_PAUSE_MS = 400;
/** A new staging folder is lost only to another export's clearing. So many in a row mean that locks do not work here. */
const MOST_MISSES = 4;

interface Waiting {
  signal?: AbortSignal;
  onWait?(): void;
}

/** Gives `work` a staging folder in `folder`, once no other export is writing `target`, a name in that folder. */
export async function withStaging<Result>(
  folder: string,
  target: string,
  { signal, onWait }: Waiting,
  work: (staging: string) => Promise<Result>,
): Promise<Result> {
  const prefix = `${STAGING_PREFIX}${hash('sha256', target).slice(0, 8)}-`;
  for (let misses = 0; ;) {
    signal?.throwIfAborted();
    const own = prefix + randomBytes(6).toString('hex');
    const staging = join(folder, own);
    await mkdir(staging, { recursive: true });
    const claimed = claim(staging);
    const release = claimed === 'held' ? undefined : claimed;
    misses = release ? 0 : misses + 1;
    try {
      if (release) {
        // Of two that start together, at least the later sees the other.
        const running = await clearAbandoned(folder, own);
        if (!running.some((name) => name.startsWith(prefix))) return await work(staging);
        onWait?.();
      } else if (misses === MOST_MISSES) {
        await assertAlone(folder, prefix, own);
        return await work(staging);
      }
    } finally {
      await remove(staging, release);
    }
    await setTimeout(Math.random() * MOST_PAUSE_MS);
  }
}

/** Where locks do not work, as on some network shares, only the user can tell a running export from a killed one. */
async function assertAlone(folder: string, prefix: string, own: string): Promise<void> {
  const other = (await readdir(folder)).find((name) => name.startsWith(prefix) && name !== own);
  if (other === undefined) return;
  throw new InkcheckError(`Another export is writing to ${folder}. If none is running, delete ${other} from it.`);
}

/** Removes what killed exports have left in the folder, and returns the staging folders of those that are running. */
export async function clearAbandoned(folder: string, own?: string): Promise<string[]> {
  const running: string[] = [];
  for (const name of await readdir(folder)) {
    if (!name.startsWith(STAGING_PREFIX) || name === own) continue;
    const release = claim(join(folder, name));
    if (release === 'held') running.push(name);
    else if (release) await remove(join(folder, name), release);
  }
  return running;
}

/** Returns the release. Undefined if the folder has just gone, or cannot be locked, as another user's cannot. */
function claim(staging: string): (() => void) | 'held' | undefined {
  const path = join(staging, 'lock');
  try {
    const release = tryLock(path);
    if (existsSync(path)) return release ?? 'held';
    release?.();
    return undefined;
  } catch {
    return undefined;
  }
}

/** Under the lock where the system allows it, so that nobody claims a folder that is about to go. */
async function remove(staging: string, release: (() => void) | undefined): Promise<void> {
  const attempt = (): Promise<boolean> =>
    rm(staging, { recursive: true, force: true }).then(
      () => true,
      () => false,
    );
  const removed = await attempt();
  release?.();
  if (!removed) await attempt();
}

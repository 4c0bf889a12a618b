// An export writes into a staging folder beside its target. A lock inside tells a running export from a killed one.
import { hash, randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { tryLock } from '../store/file-lock.ts';
import { STAGING_PREFIX } from '../system/export-manifest.ts';

/** The longest pause between two tries. Each is random, so that two exports that start together fall apart. */
const MOST_PAUSE_MS = 400;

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
  for (;;) {
    signal?.throwIfAborted();
    const own = prefix + randomBytes(6).toString('hex');
    const staging = join(folder, own);
    await mkdir(staging, { recursive: true });
    const release = claim(staging);
    try {
      // Of two that start together, at least the later sees the other.
      const running = release && (await clearAbandoned(folder, own));
      if (running && !running.some((name) => name.startsWith(prefix))) return await work(staging);
    } finally {
      await remove(staging, release);
    }
    onWait?.();
    await setTimeout(Math.random() * MOST_PAUSE_MS);
  }
}

/** Removes what killed exports have left in the folder, and returns the staging folders of those that are running. */
export async function clearAbandoned(folder: string, own?: string): Promise<string[]> {
  const running: string[] = [];
  for (const name of await readdir(folder)) {
    if (!name.startsWith(STAGING_PREFIX) || name === own) continue;
    try {
      const release = claim(join(folder, name));
      if (release) await remove(join(folder, name), release);
      else running.push(name);
    } catch {
      // It is another user's, which we can neither test nor remove.
    }
  }
  return running;
}

/** Undefined if another export holds it, or has just removed it. */
function claim(staging: string): (() => void) | undefined {
  const path = join(staging, 'lock');
  try {
    const release = tryLock(path);
    if (existsSync(path)) return release;
    release?.();
  } catch (error) {
    if (existsSync(staging)) throw error;
  }
  return undefined;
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

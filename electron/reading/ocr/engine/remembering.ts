// A letterhead or a footer that is a picture comes on every page, and is read once.
import { hash } from 'node:crypto';
import type { Bitmap } from '../image/bitmap.ts';

/** In pixels. A larger bitmap is a page, which does not come twice. */
const LARGEST_REMEMBERED = 2e6;

/** A few megabytes in all. */
const MOST_REMEMBERED = 500;

type Reader<Settings extends unknown[], Result> = (bitmap: Bitmap, ...settings: Settings) => Promise<Result>;

/** Remembers by all that a reading depends on, so it changes no result. Callers share the result, and must not alter it. */
export function remembering<Settings extends unknown[], Result>(
  read: Reader<Settings, Result>,
): Reader<Settings, Result> {
  const remembered = new Map<string, Result>();
  return async (bitmap, ...settings) => {
    if (bitmap.data.length > LARGEST_REMEMBERED) return read(bitmap, ...settings);
    const key = JSON.stringify([hash('sha256', bitmap.data), bitmap.width, settings]);
    const result = remembered.get(key) ?? (await read(bitmap, ...settings));
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    remembered.set(key, result);
    return result;
  };
}

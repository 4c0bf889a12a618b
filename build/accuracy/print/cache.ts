// Printed PDFs, kept by what they were made from. Checkouts and concurrent runs share the folder.
import envPaths from 'env-paths';
import { hash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

export const cacheFolder = (): string =>
  process.env.INKCHECK_ACCURACY_CACHE || join(envPaths('inkcheck', { suffix: '' }).cache, 'accuracy');

/** The path of the PDF for `recipe`, which must name all that `make` depends on. */
export async function cached(recipe: unknown, make: () => Promise<Uint8Array>): Promise<string> {
  const path = join(cacheFolder(), `${hash('sha256', JSON.stringify(recipe)).slice(0, 32)}.pdf`);
  if (existsSync(path)) return path;
  const bytes = await make();
  await mkdir(cacheFolder(), { recursive: true });
  const partial = `${path}.${randomUUID()}`;
  await writeFile(partial, bytes);
  await rename(partial, path);
  return path;
}

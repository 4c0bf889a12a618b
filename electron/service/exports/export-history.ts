// The single files that the app has exported. It asks before it replaces any other.
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { stampOf } from '../../system/file-identity.ts';
import { dataFolder } from '../../system/paths.ts';
import { replaceFile } from '../../system/replace-file.ts';

/** About an older one, the app asks. */
const MOST_REMEMBERED = 200;

const HISTORY = z.array(
  z.object({ path: z.string(), database: z.string(), stamp: z.string(), kind: z.string().optional() }),
);

const historyPath = (): string => join(dataFolder(), 'exported-files.json');

const readHistory = (): Promise<z.infer<typeof HISTORY>> =>
  readFile(historyPath(), 'utf8')
    .then((text) => HISTORY.parse(JSON.parse(text)))
    .catch(() => []);

const stampAt = (path: string): Promise<string | undefined> => stat(path).then(stampOf, () => undefined);

/** Whether the app wrote the file for this audit, as that kind of export, and nobody has changed it since. */
export async function wasExported(path: string, database: string, kind: string): Promise<boolean> {
  const stamp = await stampAt(path);
  return (await readHistory()).some(
    (one) => one.path === path && one.database === database && one.kind === kind && one.stamp === stamp,
  );
}

/** If it cannot be recorded, the only harm is a question the next time. */
export async function rememberExport(path: string, database: string, kind: string): Promise<void> {
  const others = (await readHistory()).filter((one) => one.path !== path);
  const history = [{ path, database, kind, stamp: (await stampAt(path)) ?? '' }, ...others].slice(0, MOST_REMEMBERED);
  await replaceFile(historyPath(), [JSON.stringify(history)]).catch(() => undefined);
}

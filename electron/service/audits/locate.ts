import { existsSync } from 'node:fs';
import { InkcheckError } from '../../../shared/errors.ts';
import { placeOf } from '../../audit/list-files.ts';
import { whenFree } from '../../store/busy.ts';
import type { Database } from '../../store/database.ts';
import { looseFilesOf } from '../../store/files.ts';
import { moveRoot, pathIn, rootsOf } from '../../store/roots.ts';

/** Tells an audit where its folder is now. The label, readings and reviews stay. Returns the label. */
export async function locateRoot(db: Database, newPath: string, label?: string): Promise<string> {
  const roots = rootsOf(db);
  const lost = roots.length === 1 ? roots : roots.filter(({ path }) => !existsSync(path));
  const root = label === undefined ? lost.length === 1 && lost[0] : roots.find((one) => one.label === label);
  if (!root)
    throw new InkcheckError(`Say which folder moved with --root: ${roots.map((one) => one.label).join(', ')}.`);
  const place = await placeOf(newPath);
  if (roots.some((other) => other !== root && other.path === place.path)) {
    throw new InkcheckError(`${newPath} is already another folder of this audit.`);
  }
  const files = looseFilesOf(db, root.id);
  const holdsThem = files.length === 0 || files.some(({ path }) => existsSync(pathIn(place, path)));
  if (place.isFile !== root.isFile || !holdsThem) {
    throw new InkcheckError(`${newPath} holds none of the files of ${root.label}, such as ${files[0]?.path}.`);
  }
  await whenFree(() => moveRoot(db, root, place.path));
  return root.label;
}

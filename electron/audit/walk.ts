import type { Dirent } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, join, sep } from 'node:path';
import type { Settings } from '../../shared/audit.ts';
import { causeOf, codeOf } from '../../shared/errors.ts';
import { extensionOf, kindOf } from '../../shared/file-types.ts';
import type { ListedFile } from '../store/files.ts';
import { exportedFiles, isExportScratch, MANIFEST_NAME } from '../system/export-manifest.ts';
import { stampOf } from '../system/file-identity.ts';
import { fileFilter } from './file-filter.ts';

export interface Walk {
  /** Without hashes. A folder that could not be listed is among them, with a path that ends in `/`. */
  files: ListedFile[];
  /** Links that lead nowhere, with a `/` after each: any of them may be a folder on a drive that is away. */
  deadLinks: string[];
  /** Files of other types. */
  skipped: string[];
  /** Something was passed over on request, so finding no file does not mean that the folder is empty. */
  filtered: boolean;
}

/** Whether an export wrote the file at this path. */
type ExportTest = (path: string) => Promise<boolean>;

/** Lists the documents and containers under `root`, which is a real path. Rejects only if the root itself cannot be listed. */
export async function walk(root: string, isFile: boolean, settings: Settings, signal?: AbortSignal): Promise<Walk> {
  if (isFile) return { files: [await listed(root, basename(root))], deadLinks: [], skipped: [], filtered: false };
  const files: ListedFile[] = [];
  const deadLinks: string[] = [];
  const skipped: string[] = [];
  let filtered = false;
  const filter = await fileFilter(settings);
  const entered = new Set([root]);

  /** A link into the root, or to a folder above it, leads only to what is listed anyway or was never asked for. */
  async function isNewFolder(path: string, entry: Dirent): Promise<boolean> {
    const real = await realpath(path);
    const related = (real + sep).startsWith(root + sep) || (root + sep).startsWith(real === sep ? sep : real + sep);
    return !(entry.isSymbolicLink() && related) && !entered.has(real) && Boolean(entered.add(real));
  }

  async function visit(folder: string, prefix: string, exportsAbove: readonly ExportTest[]): Promise<void> {
    signal?.throwIfAborted();
    const entries = (await readdir(folder, { withFileTypes: true })).sort((a, b) => (a.name < b.name ? -1 : 1));
    // Whoever names an export's own folder wants its files audited.
    const isExport = prefix !== '' && entries.some(({ name }) => name === MANIFEST_NAME);
    const exports = isExport ? [...exportsAbove, await exportedFiles(folder)] : exportsAbove;
    const here: Promise<ListedFile>[] = [];
    for (const entry of entries) {
      const [path, relative] = [join(folder, entry.name), prefix + entry.name];
      // `._` files hold a Mac's metadata, and Electron's `fs` takes an asar archive for a folder.
      if (entry.name.startsWith('._') || isExportScratch(entry.name) || extensionOf(entry.name) === 'asar') continue;
      if (exports.length > 0 && (await Promise.all(exports.map((wrote) => wrote(path)))).includes(true)) continue;
      const target = entry.isSymbolicLink() ? await stat(path).catch(() => entry) : entry;
      if (target.isSymbolicLink()) deadLinks.push(`${relative}/`);
      const choice = target.isDirectory() && !filter.excludes(relative) ? 'entered' : filter.choose(relative);
      if (choice === 'left-out') filtered = true;
      else if (choice === 'entered') {
        try {
          if (await isNewFolder(path, entry)) await visit(path, `${relative}/`, exports);
        } catch (error) {
          signal?.throwIfAborted();
          files.push(problem(`${relative}/`, `is a folder that cannot be listed: ${causeOf(error)}.`));
        }
      } else if (choice === 'audited') here.push(listed(path, relative));
      else if (!entry.name.startsWith('.')) {
        skipped.push(relative);
        filtered ||= kindOf(relative) === 'picture';
      }
    }
    for (const file of await Promise.all(here)) files.push(file);
  }

  await visit(root, '', []);
  return { files, deadLinks, skipped, filtered };
}

export const problem = (path: string, text: string): ListedFile => ({
  path,
  size: 0,
  stamp: '',
  sha256: null,
  problem: text,
});

async function listed(path: string, relative: string): Promise<ListedFile> {
  try {
    const stats = await stat(path);
    if (!stats.isFile()) return problem(relative, 'is a pipe or a device, not a file.');
    return { path: relative, size: stats.size, stamp: stampOf(stats), sha256: null, problem: null };
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') return problem(relative, `cannot be read: ${causeOf(error)}.`);
    if (relative.includes('\uFFFD')) return problem(relative, 'has a name that is not UTF-8. Rename it.');
    return problem(relative, 'has vanished, or is a link to a file that does not exist.');
  }
}

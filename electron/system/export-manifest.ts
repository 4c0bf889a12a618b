// What exports have written into a folder. They replace and remove nothing else, and audits skip nothing else.
import { lstat, readFile, stat } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { codeOf, InkcheckError } from '../../shared/errors.ts';
import type { Exporter } from './export-format-1.ts';
import { hashFile } from './file-identity.ts';

export const MANIFEST_NAME = '.inkcheck-export.json';
export const STAGING_PREFIX = '.inkcheck-staging-';

export const isExportScratch = (name: string): boolean => name === MANIFEST_NAME || name.startsWith(STAGING_PREFIX);

/** An audited folder. A new database knows it by its path, and its own audit by its id, wherever it has moved. */
export interface AuditedFolder {
  path: string;
  label: string;
  id: string;
}

/** What an exported file was made from. */
export interface Origin {
  /** All of the audit's, for a file that sums it up. None if nobody knows whose it is. */
  folders: AuditedFolder[];
  /** The source's path in its folder, and its hash. */
  file?: string;
  sha256?: string;
  /** The source could not be read or copied the last time, so this is its last good text. */
  outOfDate?: boolean;
}

export interface ManifestEntry {
  /** More than one if an export was killed while it moved files into place. */
  hashes: string[];
  size?: number;
  /** The pages in it that are flagged and that nobody has reviewed. */
  flaggedPages?: number[];
  /** The pages of its source that it does not hold. */
  omittedPages?: number[];
  origin: Origin;
}

/** By format, and then by path in the folder, with `/`. */
export type Manifest = Map<string, Map<string, ManifestEntry>>;

export async function readManifest(folder: string, exporter?: Exporter): Promise<Manifest> {
  const path = join(folder, MANIFEST_NAME);
  try {
    return await parseManifest(new TextDecoder().decode(await readFile(path)), exporter);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return new Map();
    if (codeOf(error)) throw error;
    throw new InkcheckError(`${path} is damaged or from a newer Inkcheck. Export to another folder.`);
  }
}

async function parseManifest(text: string, exporter: Exporter | undefined): Promise<Manifest> {
  const { z } = await import('zod');
  const detail = z.object({
    hashes: z.array(z.string()),
    size: z.number().optional(),
    flaggedPages: z.array(z.int()).optional(),
    omittedPages: z.array(z.int()).optional(),
    folders: z.array(z.int()),
    file: z.string().optional(),
    sha256: z.string().optional(),
    outOfDate: z.boolean().optional(),
  });
  const schema = z.object({
    version: z.literal(2),
    folders: z.array(z.object({ path: z.string(), label: z.string(), id: z.string() })),
    details: z.record(z.string(), z.record(z.string(), detail)),
  });
  const { migrateManifest } = await import('./export-format-1.ts');
  const stored = schema.parse(migrateManifest(JSON.parse(text), exporter));
  const entriesOf = (format: string): [string, ManifestEntry][] =>
    Object.entries(stored.details[format]!).map(
      ([path, { hashes, size, flaggedPages, omittedPages, folders, ...source }]) => {
        const origin = { ...source, folders: folders.flatMap((index) => stored.folders[index] ?? []) };
        return [path, { hashes, size, flaggedPages, omittedPages, origin }];
      },
    );
  return new Map(Object.keys(stored.details).map((format) => [format, new Map(entriesOf(format))]));
}

export function manifestText(manifest: Manifest): string {
  const folders: AuditedFolder[] = [];
  const indexOf = (folder: AuditedFolder): number => {
    const known = folders.findIndex(
      ({ path, label, id }) => path === folder.path && label === folder.label && id === folder.id,
    );
    return known >= 0 ? known : folders.push(folder) - 1;
  };
  const sorted = <Value>(map: Map<string, Value>, convert: (value: Value) => unknown): object =>
    Object.fromEntries([...map.keys()].sort().map((key) => [key, convert(map.get(key)!)]));
  const details = sorted(manifest, (entries) =>
    sorted(entries, ({ hashes, size, flaggedPages, omittedPages, origin }) => ({
      hashes,
      size,
      flaggedPages: flaggedPages?.length ? flaggedPages : undefined,
      omittedPages: omittedPages?.length ? omittedPages : undefined,
      ...origin,
      folders: origin.folders.map(indexOf),
    })),
  );
  return `${JSON.stringify({ version: 2, folders, details }, null, 1)}\n`;
}

/**
 * A test of whether an export wrote the file at an absolute path under `folder`, and nobody has changed it since.
 * In doubt it says no, since auditing a copy does less harm than hiding a document.
 */
export async function exportedFiles(folder: string): Promise<(path: string) => Promise<boolean>> {
  const manifest = await readManifest(folder).catch((): Manifest => new Map());
  const recorded = await stat(join(folder, MANIFEST_NAME)).catch(() => undefined);
  const entries = new Map([...manifest.values()].flatMap((paths) => [...paths]));
  return async (path) => {
    const entry = entries.get(relative(folder, path).replaceAll(sep, '/'));
    const present = entry && (await lstat(path).catch(() => undefined));
    if (!entry || !present?.isFile()) return false;
    const untouched = present.size === entry.size && present.ctimeMs < (recorded?.mtimeMs ?? 0);
    return untouched || entry.hashes.includes(await hashFile(path).catch(() => ''));
  };
}

// Migrates manifests and delta states of format 1, as they are read. The next export stores the result.
import { z } from 'zod';
import type { FileName } from '../../shared/audit.ts';
import { isSameFolder, type Sighting } from '../../shared/same-folder.ts';

/** The audit that is exporting. Where format 1 does not say whose a file is, it may turn out to be this one's. */
export interface Exporter {
  folders: readonly { label: string }[];
  lists(name: FileName): boolean;
  /** Of what it is about to write there. */
  hashOf(path: string): string | undefined;
}

/** Its id is the one that the database's own migration gives it. */
const FOLDER = z
  .object({ path: z.string(), label: z.string(), audit: z.string().optional() })
  .transform(({ path, label, audit }) => ({ path, label, id: audit ? `${audit}/${label}` : `at ${path}` }));

const FORMAT_1 = z.looseObject({ version: z.literal(1) });

const STATE_HEADER = FORMAT_1.extend({ folders: z.array(FOLDER) });

const MANIFEST = FORMAT_1.extend({
  formats: z.record(z.string(), z.record(z.string(), z.array(z.string()))),
  folders: z.array(FOLDER).default([]),
  details: z
    .record(z.string(), z.record(z.string(), z.looseObject({ folders: z.array(z.int()).optional() })))
    .default({}),
});

/** A source's name within its output's. */
const SOURCE_NAMES: Record<string, RegExp> = {
  txt: /^(.+)\.txt$/s,
  md: /^(.+)\.md$/s,
  csv: /^tables\/(.+)\/[^/]+$/s,
  pdf: /^(.+?\.(?:png|jpe?g|tiff?)(?=(?:\.\d+)?\.pdf$)|.+)/is,
};

export const migrateStateHeader = (stored: unknown): unknown =>
  FORMAT_1.safeParse(stored).success ? { ...STATE_HEADER.parse(stored), version: 2 } : stored;

export function migrateManifest(stored: unknown, exporter: Exporter | undefined): unknown {
  if (!FORMAT_1.safeParse(stored).success) return stored;
  const { formats, folders, details } = MANIFEST.parse(stored);
  const migrated = Object.entries(formats).map(([format, hashesByPath]) => {
    const outputs = Object.entries(hashesByPath);
    const unowned = outputs.filter(([path]) => !details[format]?.[path]?.folders);
    const origins = exporter && originsOf(unowned, format, exporter, folders.length);
    const entries = outputs.map(([path, hashes]) => [
      path,
      { folders: [], ...details[format]?.[path], ...origins?.get(path), hashes },
    ]);
    return [format, Object.fromEntries(entries)];
  });
  return { version: 2, folders: [...folders, ...(exporter?.folders ?? [])], details: Object.fromEntries(migrated) };
}

/** None unless the outputs are named after the exporter's documents. Its folders are numbered from `first`. */
function originsOf(
  outputs: readonly [path: string, hashes: string[]][],
  format: string,
  exporter: Exporter,
  first: number,
): Map<string, { folders: number[]; file?: string }> | undefined {
  const sources = outputs.map(([path]) => sourceOf(SOURCE_NAMES[format]?.exec(path)?.[1], exporter));
  const sightings = outputs.flatMap(([path, hashes], index): Sighting | [] => {
    const source = sources[index];
    if (!source) return [];
    if (!exporter.lists(source)) return 'missing';
    // Another reader writes other bytes for the same source.
    return hashes.includes(exporter.hashOf(path) ?? '') ? 'same' : 'name';
  });
  if (sightings.length > 0 && !isSameFolder(sightings)) return undefined;
  return new Map(
    outputs.map(([path], index) => {
      const source = sources[index];
      const folders = exporter.folders.flatMap(({ label }, at) => (!source || label === source.root ? first + at : []));
      return [path, { folders, file: source?.file }];
    }),
  );
}

function sourceOf(name: string | undefined, { folders }: Exporter): FileName | undefined {
  if (name === undefined) return undefined;
  if (folders.length === 1) return { root: folders[0]!.label, file: name };
  const [root = '', ...rest] = name.split('/');
  return { root, file: rest.join('/') };
}

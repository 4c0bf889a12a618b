import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { codeOf, InkcheckError } from '../../shared/errors.ts';
import type { ExportFormat } from '../../shared/export-options.ts';

/** Marks a folder as an export, which audits skip. */
export const MANIFEST_NAME = '.inkcheck-export.json';

/** For each format that was exported into the folder: the paths it wrote, each with the hashes it may have. */
export type Manifest = Partial<Record<ExportFormat, Record<string, string[]>>>;

export async function readManifest(folder: string): Promise<Manifest> {
  const path = join(folder, MANIFEST_NAME);
  try {
    const { z } = await import('zod');
    const schema = z.object({
      version: z.literal(1),
      formats: z.record(z.string(), z.record(z.string(), z.array(z.string()))),
    });
    return schema.parse(JSON.parse(new TextDecoder().decode(await readFile(path)))).formats;
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return {};
    if (codeOf(error)) throw error;
    throw new InkcheckError(`${path} is damaged or from a newer Inkcheck. Export to another folder.`);
  }
}

export const manifestText = (formats: Manifest): string => `${JSON.stringify({ version: 1, formats }, null, 1)}\n`;

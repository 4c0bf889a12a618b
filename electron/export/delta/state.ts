// What an index holds once it has taken a delta. In JSON Lines: a header, then a line for each file.
import { open } from 'node:fs/promises';
import { z } from 'zod';
import type { FileName } from '../../../shared/audit.ts';
import { causeOf, codeOf, InkcheckError } from '../../../shared/errors.ts';
import { migrateStateHeader } from '../../system/export-format-1.ts';
import type { AuditedFolder } from '../../system/export-manifest.ts';

export type IndexedPage = [page: number, fingerprint: string];

export interface IndexedFile extends FileName {
  /** Each record's id or page number, with a digest of the whole record. A chunk has one of its text too, unless an earlier release saved it. */
  records: [key: string | number, digest: string, textDigest?: string][];
  /** The pages whose text the records may hold. Absent in a state of an earlier release. */
  pages?: IndexedPage[];
}

export interface DeltaState {
  format: string;
  folders: AuditedFolder[];
  files: IndexedFile[];
}

const KIND = 'inkcheck-delta-state';

const HEADER = z.object({
  kind: z.literal(KIND),
  version: z.literal(2),
  format: z.string(),
  folders: z.array(z.object({ path: z.string(), label: z.string(), id: z.string() })),
  /** Shows that the file is whole. */
  files: z.int(),
});

const FILE = z.object({
  root: z.string(),
  file: z.string(),
  records: z.array(z.tuple([z.union([z.string(), z.int()]), z.string(), z.string().optional()])),
  pages: z.array(z.tuple([z.int(), z.string()])).optional(),
});

export const stateLines = ({ format, folders, files }: DeltaState): object[] => [
  { kind: KIND, version: 2, format, folders, files: files.length },
  ...files,
];

/** Undefined if the file is missing or empty. */
export async function readState(path: string): Promise<DeltaState | undefined> {
  let header: z.infer<typeof HEADER> | undefined;
  const files: IndexedFile[] = [];
  try {
    await using file = await open(path);
    for await (const line of file.readLines()) {
      // Trimming also drops a byte order mark.
      if (line.trim() === '') continue;
      const value: unknown = JSON.parse(line.trim());
      if (header) files.push(FILE.parse(value));
      else header = HEADER.parse(migrateStateHeader(value));
    }
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw codeOf(error) ? new InkcheckError(`${path} cannot be read: ${causeOf(error)}.`) : notAState(path);
  }
  if (header && header.files !== files.length) throw notAState(path);
  return header && { ...header, files };
}

const notAState = (path: string): InkcheckError =>
  new InkcheckError(
    `${path} is not the state of a delta, or is damaged or from a newer Inkcheck. Nothing was exported. ` +
      'Name a new file to start again, and empty the index first.',
  );

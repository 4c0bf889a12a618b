// The documents that this thread has open.
import { basename } from 'node:path';
import {
  causeOf,
  codeOf,
  isBrokenInstallation,
  isOutOfMemory,
  messageOf,
  OUT_OF_MEMORY,
  TRIED_AGAIN,
} from '../../../shared/errors.ts';
import { kindOf } from '../../../shared/file-types.ts';
import {
  assertUnchanged,
  DocumentReader,
  isCutShort,
  listContents,
  openHolder,
  openSource,
  readListed,
  readSource,
  UnopenableError,
} from '../../reading/index.ts';
import { FileFailure, type SourceFile, type Tasks } from './tasks.ts';

/** A thread comes back to a document whose pages it has gathered, so it keeps that open too, unless it is big. */
const LARGEST_SPARE_BYTES = 50e6;

let open: { file: SourceFile; reader: DocumentReader }[] = [];

export async function readerOf(file: SourceFile): Promise<DocumentReader> {
  const known = open.find((entry) => entry.file.sha256 === file.sha256);
  const others = open.filter((entry) => entry !== known);
  open = others.slice(0, 1).filter((entry) => entry.file.size <= LARGEST_SPARE_BYTES && entry.reader.holdsPages);
  for (const entry of others) if (!open.includes(entry)) await entry.reader.document.close();
  const current = known ?? { file, reader: await openReader(file) };
  open.unshift(current);
  return current.reader;
}

const nameOf = ({ path, within }: SourceFile): string => within?.trail.at(-1) ?? basename(path);

/** Gives `work` a loose file's path, or an inner file's bytes. Rejects with a `FileFailure` if the file is at fault. */
async function withListed<Result>(
  file: SourceFile,
  work: (source: string | Uint8Array) => Promise<Result>,
): Promise<Result> {
  try {
    if (file.within) return await work(await readListed(file, file.passwords));
    return await work(file.path).finally(() => assertUnchanged(file));
  } catch (error) {
    if (isBrokenInstallation(error)) throw error;
    if (isOutOfMemory(messageOf(error))) throw new FileFailure(`${OUT_OF_MEMORY}. ${TRIED_AGAIN}`);
    if (error instanceof UnopenableError) throw new FileFailure(error.message, error.reason === 'password');
    if (codeOf(error) === 'ENOENT') throw new FileFailure('has been moved or deleted since it was listed.');
    throw new FileFailure(`cannot be read: ${causeOf(error)}.`);
  }
}

const openReader = (file: SourceFile): Promise<DocumentReader> =>
  withListed(file, async (source) => new DocumentReader(await openSource(source, file.passwords, nameOf(file))));

export const unpack = (file: SourceFile): Promise<Tasks['unpack']['output']> =>
  withListed(file, async (source) => {
    const holder = await openHolder(source, nameOf(file), file.passwords);
    return { contents: await listContents(holder, file.size), hasPages: holder.hasPages };
  });

export const isFileCutShort = async (file: SourceFile): Promise<boolean> =>
  kindOf(nameOf(file)) === 'pdf' && withListed(file, async (source) => isCutShort(await readSource(source)));

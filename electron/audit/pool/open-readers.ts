// The documents that this thread has open.
import { stat } from 'node:fs/promises';
import { causeOf, codeOf, isOutOfMemory, messageOf, OUT_OF_MEMORY, TRIED_AGAIN } from '../../../shared/errors.ts';
import { DocumentReader, openSource, UnopenableError } from '../../reading/index.ts';
import { hashFile, stampOf } from '../../system/file-identity.ts';
import { FileFailure, isBrokenInstallation, type SourceFile } from './tasks.ts';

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

async function openReader(file: SourceFile): Promise<DocumentReader> {
  try {
    const document = await openSource(file.path, file.passwords).catch(async (error: unknown) => {
      await assertUnchanged(file);
      throw error;
    });
    await assertUnchanged(file);
    return new DocumentReader(document);
  } catch (error) {
    if (error instanceof FileFailure || isBrokenInstallation(error)) throw error;
    if (isOutOfMemory(messageOf(error))) throw new FileFailure(`${OUT_OF_MEMORY}. ${TRIED_AGAIN}`);
    if (error instanceof UnopenableError) throw new FileFailure(error.message, error.reason === 'password');
    if (codeOf(error) === 'ENOENT') throw new FileFailure('has been moved or deleted since it was listed.');
    throw new FileFailure(`cannot be read: ${causeOf(error)}.`);
  }
}

async function assertUnchanged({ path, stamp, sha256 }: SourceFile): Promise<void> {
  if (stampOf(await stat(path)) === stamp || (await hashFile(path)) === sha256) return;
  throw new FileFailure('has changed since it was listed. Run the audit again.');
}

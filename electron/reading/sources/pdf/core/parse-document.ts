import { readFile } from 'node:fs/promises';
import { isOutOfMemory, messageOf } from '../../../../../shared/errors.ts';
import { EMPTY, lockedError, TRUNCATED, UnopenableError } from '../../../model/source-document.ts';
import { isCutShort } from '../../read-source.ts';
import { core, DATA_FOLDERS, type Handler, type Manager } from './internals.ts';
import { takeShortcuts } from './shortcuts.ts';

takeShortcuts();

export const handler: Handler = {
  send: () => undefined,
  sendWithPromise: async (_action, { kind, filename }) =>
    new Uint8Array(await readFile(DATA_FOLDERS[kind as keyof typeof DATA_FOLDERS] + filename)),
};

let documentsOpened = 0;

/** Tries no password first, then each of the given ones. */
export async function parseDocument(
  bytes: Uint8Array,
  passwords: readonly string[],
): Promise<{ manager: Manager; password: string | undefined }> {
  if (bytes.length === 0) throw new UnopenableError('empty', EMPTY);
  for (const password of [undefined, ...passwords]) {
    try {
      return { manager: await parse(bytes, password), password };
    } catch (error) {
      if (isOutOfMemory(messageOf(error))) throw error;
      if ((error as Error).name !== 'PasswordException') throw explain(bytes, error as Error);
    }
  }
  throw lockedError(passwords);
}

async function parse(bytes: Uint8Array, password: string | undefined): Promise<Manager> {
  const manager = new core.LocalPdfManager({
    source: bytes,
    password,
    handler: { ...handler },
    docId: `gather${documentsOpened++}`,
    enableXfa: false,
    evaluatorOptions: {
      ...DATA_FOLDERS,
      maxImageSize: -1,
      canvasMaxAreaInBytes: -1,
      cMapPacked: true,
      disableFontFace: true,
      fontExtraProperties: true,
      ignoreErrors: true,
      useWasm: true,
    },
  });
  try {
    await manager.initDocument(false).catch((error: Error) => {
      if (error.name !== 'XRefParseException') throw error;
      return manager.initDocument(true);
    });
    if (!(manager.pdfDocument.numPages > 0)) throw new Error('it has no pages');
    return manager;
  } catch (error) {
    manager.terminate();
    throw error;
  }
}

function explain(bytes: Uint8Array, error: Error): UnopenableError {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (!file.includes('%PDF-')) return new UnopenableError('not-pdf', 'is not a PDF, whatever its name says.');
  if (isCutShort(bytes)) return new UnopenableError('damaged', TRUNCATED);
  return new UnopenableError('damaged', `is damaged (${error.message.replace(/\.$/, '')}). Look for another copy.`);
}

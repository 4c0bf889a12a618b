import {
  ERR_ENCRYPTED_CENTRAL_DIRECTORY,
  ERR_EOCDR_NOT_FOUND,
  ERR_SPLIT_ZIP_FILE,
  ERR_UNSUPPORTED_COMPRESSION,
  ERR_UNSUPPORTED_ENCRYPTION,
  type FileEntry,
  Reader,
  Uint8ArrayReader,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { isOutOfMemory, isSystemError, messageOf } from '../../../../shared/errors.ts';
import { MOST_MEMBERS } from '../../../../shared/inner-files.ts';
import type { Container, Entry } from '../../model/container.ts';
import { lockedError, TRUNCATED, UnopenableError } from '../../model/source-document.ts';

/** Reads only what is asked for, and holds no file open between reads. */
class DiskReader extends Reader<string> {
  readonly #path: string;

  constructor(path: string) {
    super(path);
    this.#path = path;
    this.size = statSync(path).size;
  }

  override async readUint8Array(start: number, length: number): Promise<Uint8Array> {
    const bytes = new Uint8Array(Math.max(0, Math.min(length, this.size - start)));
    const file = openSync(this.#path, 'r');
    try {
      return bytes.subarray(0, readSync(file, bytes, { position: start }));
    } finally {
      closeSync(file);
    }
  }
}

const UNSUPPORTED: Record<string, string> = {
  [ERR_SPLIT_ZIP_FILE]: 'is one part of a split ZIP. Join the parts, or unpack them.',
  [ERR_UNSUPPORTED_COMPRESSION]: 'is packed by another method than Deflate. Unpack it, or pack it as an ordinary ZIP.',
  [ERR_UNSUPPORTED_ENCRYPTION]: 'is locked by another method than AES or ZipCrypto. Unpack it yourself.',
  [ERR_ENCRYPTED_CENTRAL_DIRECTORY]: 'has its list of files locked. Unpack it yourself.',
};

/** Names are UTF-8 where a flag, an Info-ZIP field or their own bytes say so, and otherwise code page 437. */
export async function openZip(source: string | Uint8Array, passwords: readonly string[]): Promise<Container> {
  const reader = typeof source === 'string' ? new DiskReader(source) : new Uint8ArrayReader(source);
  // No name reaches the disk as it is.
  const zip = new ZipReader(reader, { filenameValidation: 'tolerant', useWebWorkers: false });
  const entries: Entry[] = [];
  try {
    for await (const entry of zip.getEntriesGenerator()) {
      if (entry.directory || entry.filename.endsWith('\\')) continue;
      entries.push({ name: entry.filename, size: entry.uncompressedSize, read: () => readEntry(entry, passwords) });
      if (entries.length > MOST_MEMBERS) break;
    }
  } catch (error) {
    if (Buffer.from(await reader.readUint8Array(0, 2)).toString() !== 'PK') {
      throw new UnopenableError('damaged', 'is not a ZIP, whatever its name says.');
    }
    const known = { ...UNSUPPORTED, [ERR_EOCDR_NOT_FOUND]: TRUNCATED }[messageOf(error)];
    throw known ? new UnopenableError('damaged', known) : error;
  }
  return { entries };
}

async function readEntry(entry: FileEntry, passwords: readonly string[]): Promise<Uint8Array> {
  for (const password of entry.encrypted ? passwords : [undefined]) {
    try {
      return await unpack(entry, password);
    } catch (error) {
      const unsupported = UNSUPPORTED[messageOf(error)];
      if (unsupported) throw new UnopenableError('damaged', unsupported);
      // One wrong password in 256 passes ZipCrypto's check, and then looks like damage.
      if (!entry.encrypted || isSystemError(error) || isOutOfMemory(messageOf(error))) throw error;
    }
  }
  throw lockedError(passwords);
}

/** Stops at the size that the entry claims, which is the one that the limits have passed. */
async function unpack(entry: FileEntry, password: string | undefined): Promise<Uint8Array> {
  const bytes = new Uint8Array(entry.uncompressedSize);
  let length = 0;
  function write(chunk: Uint8Array): void {
    if (length + chunk.length > bytes.length) throw new Error('it is larger than it claims');
    bytes.set(chunk, length);
    length += chunk.length;
  }
  await entry.getData(new WritableStream({ write }), { password });
  // AES has a check of its own instead.
  const isChecked = entry.encrypted && !entry.zipCrypto;
  if (!isChecked && crc32(bytes) !== entry.crc32) throw new Error('its checksum is wrong');
  return bytes;
}

import { readFile, stat } from 'node:fs/promises';
import { MAX_FILE_BYTES, TOO_LARGE, UnopenableError } from '../model/source-document.ts';

/** The file as a plain array that owns its whole buffer, which is the only kind that pdf.js uses without copying. */
export async function readSource(source: string | Uint8Array): Promise<Uint8Array> {
  const size = typeof source === 'string' ? (await stat(source)).size : source.length;
  if (size > MAX_FILE_BYTES) throw new UnopenableError('too-large', TOO_LARGE);
  const bytes = typeof source === 'string' ? await readFile(source) : source;
  return bytes.length === bytes.buffer.byteLength ? new Uint8Array(bytes.buffer) : new Uint8Array(bytes);
}

/** Readers look for a PDF's last line within this many bytes of the end. */
const TAIL_BYTES = 2048;

export const isCutShort = (pdf: Uint8Array): boolean => !Buffer.from(pdf.subarray(-TAIL_BYTES)).includes('%%EOF');

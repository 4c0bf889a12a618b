// Files as text. UTF-8, or what a byte order mark says.
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { open, readFile, stat } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { InkcheckError } from '../../../shared/errors.ts';

/** In bytes, for a file that is read whole: about 40,000 pages. JSON Lines have no limit. */
const LARGEST_TEXT = 128 * 2 ** 20;

/** Extractors write a NUL for the odd unmapped glyph. This share of them means a binary file, or UTF-16 with no mark. */
const BINARY_SHARE = 0.3;

const notText = (): Error => new InkcheckError('is not text in UTF-8. Save it again with that encoding.');

export function decode(bytes: Uint8Array): string {
  let text: string;
  try {
    text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw notText();
  }
  let nuls = 0;
  for (let at = text.indexOf('\0'); at >= 0; at = text.indexOf('\0', at + 1)) nuls++;
  if (nuls > BINARY_SHARE * text.length) throw notText();
  return text;
}

export async function readText(path: string): Promise<string> {
  if ((await stat(path)).size > LARGEST_TEXT) {
    throw new InkcheckError(`is larger than ${LARGEST_TEXT / 2 ** 20} MB. Write it as JSON Lines, a page a line.`);
  }
  return decode(await readFile(path));
}

/** Each line in UTF-8, still to be decoded, so that bad bytes spoil only their own line. */
export async function* linesOf(path: string): AsyncGenerator<Buffer> {
  await using file = await open(path);
  const encoding = getBOMEncoding((await file.read(Buffer.alloc(3), 0, 3, 0)).buffer) ?? 'utf-8';
  const decoder = new TextDecoder(encoding);
  const inUtf8 = (bytes: Buffer): Buffer =>
    encoding === 'utf-8' ? bytes : Buffer.from(decoder.decode(bytes, { stream: true }));
  // One character a byte: readline would also break at U+2028, which JSON strings may hold.
  const input: Readable = file
    .createReadStream({ autoClose: false })
    .map((bytes: Buffer) => inUtf8(bytes).toString('latin1'));
  try {
    for await (const line of createInterface({ input, crlfDelay: Infinity })) yield Buffer.from(line, 'latin1');
  } finally {
    // A caller may stop early. Closing the file under a live stream raises an error that nothing hears.
    input.destroy();
  }
}

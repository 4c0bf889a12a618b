import { open } from 'node:fs/promises';
import { isBrokenInstallation, isOutOfMemory, isSystemError, messageOf } from '../../../../shared/errors.ts';
import { extensionOf, kindOf } from '../../../../shared/file-types.ts';
import type { Container, Entry } from '../../model/container.ts';
import { EMPTY, UnopenableError } from '../../model/source-document.ts';
import { pictureFormatOf } from '../image-file/image-format.ts';
import { readSource } from '../read-source.ts';
import { safeSegments, uniqueNames } from './member-names.ts';

/** A container, or a PDF's attachments, by their members' names. */
export interface Holder {
  entries: Map<string, Entry>;
  failure: string | undefined;
  /** It is a PDF or a picture, whatever its name says. */
  hasPages: boolean;
}

/** A signed message that Outlook has saved keeps all its parts in one attachment of the last type. */
const EXTENSIONS: Record<string, string> = {
  'application/zip': 'zip',
  'application/x-zip-compressed': 'zip',
  'application/vnd.ms-outlook': 'msg',
  'message/rfc822': 'eml',
  'multipart/signed': 'eml',
};
/** What a program calls a file whose type it does not know, or that it has signed. */
const VAGUE_EXTENSIONS: ReadonlySet<string> = new Set(['', 'dat', 'bin', 'tmp', 'p7m']);

const isPdf = (bytes: Uint8Array): boolean => Buffer.from(bytes.subarray(0, 5)).toString() === '%PDF-';

/** Throws an `UnopenableError` that names the cause. A ZIP on the disk is not loaded whole. */
export async function openHolder(
  source: string | Uint8Array,
  name: string,
  passwords: readonly string[],
): Promise<Holder> {
  const start = typeof source === 'string' ? await startOf(source) : source;
  if (start.length === 0) throw new UnopenableError('empty', EMPTY);
  if (pictureFormatOf(start)) return { entries: new Map(), failure: undefined, hasPages: true };
  const hasPages = isPdf(start) || kindOf(name) !== 'container';
  const { entries, failure } = await openAs(hasPages ? 'pdf' : extensionOf(name), source, passwords).catch(asDamage);
  const named: { entry: Entry; segments: string[] }[] = [];
  for (const [index, entry] of entries.entries()) {
    const segments = await segmentsOf(entry, index + 1);
    if (!isClutter(segments)) named.push({ entry, segments });
  }
  const names = uniqueNames(named.map(({ segments }) => segments));
  return { entries: new Map(named.map(({ entry }, index) => [names[index]!, entry])), failure, hasPages };
}

async function openAs(format: string, source: string | Uint8Array, passwords: readonly string[]): Promise<Container> {
  if (format === 'zip') return (await import('./zip.ts')).openZip(source, passwords);
  const bytes = await readSource(source);
  if (format === 'eml') return (await import('./mail.ts')).openMail(bytes);
  if (format === 'msg') return (await import('./outlook.ts')).openOutlook(bytes);
  return (await import('../pdf/attachments.ts')).openAttachments(bytes, passwords);
}

/** Whatever a library throws is the file's fault, unless it is the machine's. */
export function asDamage(error: unknown): never {
  const message = messageOf(error);
  if (error instanceof UnopenableError || isSystemError(error) || isOutOfMemory(message) || isBrokenInstallation(error))
    throw error;
  const cause = message.replace(/\.$/, '').replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase());
  throw new UnopenableError('damaged', `is damaged${cause && ` (${cause})`}. Look for another copy.`);
}

async function startOf(path: string): Promise<Uint8Array> {
  const file = await open(path);
  const { buffer, bytesRead } = await file.read(Buffer.alloc(8)).finally(() => file.close());
  return buffer.subarray(0, bytesRead);
}

/** An attachment's name is its author's own path, if it has folders at all. It gains the extension that it lacks. */
async function segmentsOf(entry: Entry, number: number): Promise<string[]> {
  const segments = safeSegments(entry.name);
  const name = segments.pop() ?? `attachment-${number}`;
  if (entry.mediaType === undefined) return [...segments, name];
  if (kindOf(name) === 'pdf') return [name];
  const bytes = await entry.read().catch(() => new Uint8Array());
  const isVague = VAGUE_EXTENSIONS.has(extensionOf(name));
  const type = entry.mediaType.toLowerCase();
  // A forwarded message is named by its subject, which may have a dot anywhere.
  const stated = isVague || (type === 'message/rfc822' && kindOf(name) !== 'container') ? EXTENSIONS[type] : undefined;
  const extension = isPdf(bytes) ? 'pdf' : (isVague && pictureFormatOf(bytes)) || stated;
  return [extension ? `${name}.${extension}` : name];
}

/** What a walk passes over in a folder: a Mac's metadata, and hidden files of other types. */
function isClutter(segments: readonly string[]): boolean {
  const name = segments.at(-1)!;
  return name.startsWith('._') || (name.startsWith('.') && kindOf(name) === 'other');
}

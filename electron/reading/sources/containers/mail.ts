import PostalMime from 'postal-mime';
import type { Container } from '../../model/container.ts';
import { TRUNCATED, UnopenableError } from '../../model/source-document.ts';

const USUAL_HEADERS: ReadonlySet<string> = new Set(['from', 'to', 'date', 'subject', 'received', 'content-type']);

/** An `.eml` file. A forwarded message is an attachment, even where it is shown inline. */
export async function openMail(bytes: Uint8Array): Promise<Container> {
  const { headers, attachments } = await PostalMime.parse(bytes, { forceRfc822Attachments: true });
  if (!headers.some(({ key }) => USUAL_HEADERS.has(key))) {
    throw new UnopenableError('damaged', 'is not an email, whatever its name says.');
  }
  const entries = attachments.map(({ filename, mimeType, content }) => ({
    name: filename ?? '',
    mediaType: mimeType,
    read: async () => new Uint8Array(content as ArrayBuffer),
  }));
  const type = headers.find(({ key }) => key === 'content-type')?.value ?? '';
  return { entries, ...(!isWhole(bytes, type) && { failure: TRUNCATED }) };
}

/** The parser takes half a message without a word, and its later attachments would pass for deleted. */
function isWhole(bytes: Uint8Array, contentType: string): boolean {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const [, quoted, bare] = /^multipart\/.*?\bboundary\s*=\s*(?:"([^"]+)"|([^\s;]+))/is.exec(contentType) ?? [];
  const boundary = quoted ?? bare;
  return (boundary ? [`--${boundary}--`] : ['\n\r\n', '\n\n']).some((end) => file.lastIndexOf(end) >= 0);
}

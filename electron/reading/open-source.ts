import { openPdf } from './pdf/open-pdf.ts';
import { pictureFormatOf } from './picture-file/picture-format.ts';
import { readSource } from './read-source.ts';
import type { SourceDocument } from './source-document.ts';

/** Opens a PDF, or a picture file as a scan. Throws an `UnopenableError` that names the cause. */
export async function openSource(source: string | Uint8Array, passwords: readonly string[]): Promise<SourceDocument> {
  const bytes = await readSource(source);
  const format = pictureFormatOf(bytes);
  const namedPdf = typeof source === 'string' && /\.pdf$/i.test(source);
  if (!format || namedPdf) return openPdf(bytes, passwords);
  return (await import('./picture-file/open-picture.ts')).openPicture(bytes, format);
}

import { kindOf } from '../../../shared/file-types.ts';
import type { SourceDocument } from '../model/source-document.ts';
import { pictureFormatOf } from './image-file/image-format.ts';
import { readSource } from './read-source.ts';

/** Opens a PDF, or a picture file as a scan. Throws an `UnopenableError` that names the cause. */
export async function openSource(
  source: string | Uint8Array,
  passwords: readonly string[],
  name = typeof source === 'string' ? source : '',
): Promise<SourceDocument> {
  const bytes = await readSource(source);
  const format = pictureFormatOf(bytes);
  if (!format || kindOf(name) === 'pdf') return (await import('./pdf/open-pdf.ts')).openPdf(bytes, passwords);
  return (await import('./image-file/open-image.ts')).openPicture(bytes, format);
}

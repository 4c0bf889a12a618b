// What the file says of itself. Its pages do not depend on this, so a fault here never fails them.
import type { Manager } from './core/internals.ts';

/** In characters. */
const LONGEST_TITLE = 300;

export function attachmentsOf({ pdfDocument }: Manager): string[] {
  try {
    const { attachments } = pdfDocument.catalog as { attachments?: Map<string, { filename: string }> | null };
    return Array.from(attachments?.values() ?? [], ({ filename }) => filename);
  } catch {
    return ['(a damaged list of files)'];
  }
}

export function titleOf({ pdfDocument }: Manager): string | undefined {
  try {
    const { documentInfo } = pdfDocument as { documentInfo?: { Title?: string } };
    return documentInfo?.Title?.replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .slice(0, LONGEST_TITLE)
      .toWellFormed();
  } catch {
    return undefined;
  }
}

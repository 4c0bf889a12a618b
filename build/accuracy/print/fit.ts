// For producers that break pages by themselves: shrink the type until each page holds what its truth says.
import { PDFDocument } from '@cantoo/pdf-lib';
import type { Document } from '../documents/model.ts';

const SCALES = [1, 0.85, 0.72, 0.6, 0.5, 0.4];

/** `print` gives nothing if it can tell that something spilled. */
export async function printToFit(
  document: Document,
  print: (shrunk: Document) => Uint8Array | undefined,
): Promise<Uint8Array> {
  for (const scale of SCALES) {
    const bytes = print({
      ...document,
      look: { ...document.look, size: Number((scale * document.look.size).toFixed(1)) },
    });
    if (bytes && (await PDFDocument.load(bytes)).getPageCount() === document.pages.length) return bytes;
  }
  throw new Error('The content does not fit its pages.');
}

import {
  ParseSpeeds,
  PDFArray,
  PDFDict,
  PDFDocument,
  PDFName,
  type PDFObject,
  PDFRef,
  PDFStream,
} from '@cantoo/pdf-lib';
import { messageOf } from '../../../../shared/errors.ts';
import { UnopenableError } from '../../../reading/index.ts';
import { mendDecrypted } from './mend-decrypted.ts';

const AS_IT_IS = { updateMetadata: false, preserveXFA: true, parseSpeed: ParseSpeeds.Fastest };

export const damaged = (detail: string): UnopenableError =>
  new UnopenableError('damaged', `is too damaged to be rewritten (${detail}). Repair it with qpdf and audit it again.`);

/** Tries no password first, then each of the given ones. */
export async function load(bytes: Uint8Array, passwords: readonly string[]): Promise<PDFDocument> {
  let detail = '';
  for (const password of ['', ...passwords]) {
    try {
      const document = await PDFDocument.load(bytes, { ...AS_IT_IS, password });
      if (document.context.isDecrypted) await mendDecrypted(document.context, bytes);
      return document;
    } catch (error) {
      detail = messageOf(error);
    }
  }
  throw damaged(detail);
}

export function save(document: PDFDocument): Promise<Uint8Array> {
  dropUnused(document);
  return document.save({ addDefaultPage: false, updateFieldAppearances: false, objectsPerTick: Infinity });
}

/** pdf-lib writes every object that it read, which would keep the content of an emptied page in the file. */
function dropUnused({ context }: PDFDocument): void {
  const used = new Set<PDFObject | undefined>([context.trailerInfo.Root, context.trailerInfo.Info]);
  for (const object of used) {
    if (object instanceof PDFRef) used.add(context.lookup(object));
    if (object instanceof PDFStream) {
      // The writer sets it again.
      object.dict.delete(PDFName.of('Length'));
      used.add(object.dict);
    }
    const inside = object instanceof PDFDict ? object.values() : object instanceof PDFArray ? object.asArray() : [];
    for (const entry of inside) used.add(entry);
  }
  for (const [ref, object] of context.enumerateIndirectObjects()) {
    if (!used.has(ref) && !used.has(object)) context.delete(ref);
  }
}

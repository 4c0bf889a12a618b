// Two things that pdf-lib gets wrong when it decrypts. A second parse, without the key, shows what to mend.
import {
  ParseSpeeds,
  PDFArray,
  type PDFContext,
  PDFDict,
  PDFHexString,
  type PDFObject,
  PDFParser,
  PDFStream,
  PDFString,
} from '@cantoo/pdf-lib';

export async function mendDecrypted(context: PDFContext, bytes: Uint8Array): Promise<void> {
  const undecrypted = await PDFParser.forBytesWithOptions(bytes, ParseSpeeds.Fastest).parseDocument();
  // It decrypts a cross-reference stream, which is never encrypted, and so loses the title and author.
  context.trailerInfo.Info ??= undecrypted.trailerInfo.Info;
  // It would write a decrypted string without its escapes. Objects inside object streams, unseen here, keep theirs.
  for (const [ref] of undecrypted.enumerateIndirectObjects()) {
    const object = context.lookup(ref);
    if (object) context.assign(ref, withHexStrings(object));
  }
}

function withHexStrings(object: PDFObject): PDFObject {
  if (object instanceof PDFString) return PDFHexString.of(Buffer.from(object.asString(), 'latin1').toString('hex'));
  if (object instanceof PDFStream) withHexStrings(object.dict);
  if (object instanceof PDFArray) object.asArray().forEach((entry, index) => object.set(index, withHexStrings(entry)));
  if (object instanceof PDFDict) for (const [name, entry] of object.entries()) object.set(name, withHexStrings(entry));
  return object;
}

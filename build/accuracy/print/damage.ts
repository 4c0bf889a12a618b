// Breaks a PDF's text layer, and leaves what it shows readable.
import { decodePDFRawStream, PDFArray, PDFDict, PDFDocument, PDFName, PDFRawStream } from '@cantoo/pdf-lib';
import { Random } from '../documents/random.ts';
import type { Damage } from '../treatment.ts';
import { distil } from './ghostscript.ts';

const TO_UNICODE = PDFName.of('ToUnicode');
const LATIN = [...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** The PDF specification allows this many entries in one block of a character map. */
const BLOCK = 100;

const decoded = (stream: PDFRawStream): string => Buffer.from(decodePDFRawStream(stream).decode()).toString('latin1');

const fromHex = (hex: string): string => Buffer.from(hex, 'hex').swap16().toString('utf16le');
const toHex = (text: string): string => Buffer.from(text, 'utf16le').swap16().toString('hex');

/** Only the forms that Chromium writes. */
function entriesOf(map: string): [code: string, text: string][] {
  const lines = map.slice(map.indexOf('endcodespacerange')).matchAll(/^<(\w+)> (?:<(\w+)> )?<(\w+)>$/gm);
  return [...lines].flatMap(([, first = '', last, hex = '']): [string, string][] => {
    if (last === undefined) return [[first, fromHex(hex)]];
    const start = parseInt(first, 16);
    return Array.from({ length: parseInt(last, 16) - start + 1 }, (_, step) => [
      (start + step).toString(16).padStart(first.length, '0'),
      String.fromCodePoint(fromHex(hex).codePointAt(0)! + step),
    ]);
  });
}

function rewritten(map: string, claim: (text: string) => string): string {
  const lines = entriesOf(map).map(([code, text]) => `<${code}> <${toHex(claim(text))}>`);
  const blocks: string[] = [];
  for (let at = 0; at < lines.length; at += BLOCK) {
    const block = lines.slice(at, at + BLOCK);
    blocks.push(`${block.length} beginbfchar\n${block.join('\n')}\nendbfchar\n`);
  }
  return map.replace(/(?<=endcodespacerange\n)[^]*(?=endcmap)/, blocks.join(''));
}

function falseClaim(damage: Damage, random: Random): (text: string) => string {
  const [shuffled, digits, step] = [
    random.some(LATIN, LATIN.length),
    random.some([...'0123456789'], 3),
    random.int(1, 29),
  ];
  const [letter, taken] = random.pick(['ec', 'ao', 'nu', 'tl', 'rn']);
  const each = (pattern: RegExp, to: (code: number) => string) => (text: string) =>
    text.replace(pattern, (char) => to(char.charCodeAt(0)));
  switch (damage) {
    case 'shifted':
      return each(/\S/g, (code) => String.fromCharCode(code + step));
    // In another script, this is a legacy font on Latin codes.
    case 'scrambled':
      return each(/[\p{L}\p{M}]/gu, (code) => shuffled[code % shuffled.length]!);
    case 'private-use':
      return each(/\S/g, (code) => String.fromCharCode(0xf000 + (code % 0x800)));
    case 'digits':
      return (text) => (digits.includes(text) ? digits[(digits.indexOf(text) + 1) % digits.length]! : text);
    default:
      return (text) => (text === letter ? taken! : text);
  }
}

export async function damaged(bytes: Uint8Array, damage: Damage, seed: string): Promise<Uint8Array> {
  if (damage === 'outlines') return distil(bytes, '-dNoOutputFonts');
  const pdf = await PDFDocument.load(bytes, { updateMetadata: false });
  const { context } = pdf;
  const claim = falseClaim(damage, new Random(seed));
  for (const page of pdf.getPages()) {
    const contents = page.node.Contents();
    const streams = contents instanceof PDFArray ? contents.asArray().map((part) => context.lookup(part)) : [contents];
    const content = streams.map((stream) => decoded(stream as PDFRawStream)).join('\n');
    // ActualText would give the broken characters away.
    const changed =
      damage === 'doubled'
        ? `q ${content} Q q 1 0 0 1 0.3 0 cm ${content} Q`
        : content.replaceAll('/ActualText', '/Unused');
    page.node.set(PDFName.Contents, context.register(context.flateStream(changed)));
  }
  for (const [, font] of damage === 'doubled' ? [] : context.enumerateIndirectObjects()) {
    if (!(font instanceof PDFDict)) continue;
    const map = font.lookup(TO_UNICODE);
    if (!(map instanceof PDFRawStream)) continue;
    if (damage === 'no-map') font.delete(TO_UNICODE);
    else font.set(TO_UNICODE, context.register(context.flateStream(rewritten(decoded(map), claim))));
  }
  return pdf.save();
}

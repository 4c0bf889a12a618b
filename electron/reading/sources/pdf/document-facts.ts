// What the file says of itself. Its pages do not depend on this, so a fault here never fails them.
import type { Manager } from './core/internals.ts';

/** In characters. */
const LONGEST_LINE = 300;

const oneLine = (text: string | undefined): string | undefined =>
  text
    ?.replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, LONGEST_LINE)
    .toWellFormed();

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
    return oneLine(documentInfo?.Title);
  } catch {
    return undefined;
  }
}

/** From `/PageLabels`. */
export function labelOf({ pdfDocument }: Manager, page: number): string | undefined {
  try {
    const { pageLabels } = pdfDocument.catalog as { pageLabels?: string[] | null };
    return oneLine(pageLabels?.[page - 1]);
  } catch {
    return undefined;
  }
}

/** When the file was last changed or else made, by its information dictionary or else its XMP. In UTC, so that dates sort. */
export function dateOf({ pdfDocument }: Manager): string | undefined {
  try {
    const { documentInfo: info } = pdfDocument as { documentInfo?: { ModDate?: string; CreationDate?: string } };
    const stated = isoDate(info?.ModDate) ?? isoDate(info?.CreationDate);
    if (stated) return stated;
    const { metadata } = pdfDocument.catalog as { metadata?: { parsedData: Map<string, unknown> } | null };
    return isoDate(metadata?.parsedData.get('xmp:modifydate')) ?? isoDate(metadata?.parsedData.get('xmp:createdate'));
  } catch {
    return undefined;
  }
}

/** `D:20240305143000+01'00'`, or the same in ISO 8601. */
const DATE = /^(?:D:)?(\d{4})-?(\d\d)-?(\d\d)(?:T?(\d\d):?(\d\d)?:?(\d\d)?(?:\.\d+)?)?(?:([+-]\d\d)[':]?(\d\d)?|Z|$)/;

function isoDate(stated: unknown): string | undefined {
  const parts = typeof stated === 'string' && DATE.exec(stated.trim());
  if (!parts) return undefined;
  const [, year, month, day, hour = '00', minute = '00', second = '00', zone = '+00', zoneMinutes = '00'] = parts;
  const date = new Date(`${year}-${month}-${day}T${hour}:${minute}:${second}${zone}:${zoneMinutes}`);
  // A clock that was never set gives 1970 or earlier.
  return date.getUTCFullYear() > 1970 ? date.toISOString().replace('.000', '') : undefined;
}

// Files inside other files, such as `box.zip!/2024/report.pdf`. A holder is a container, or a PDF with attachments.

/** A file that is directly inside a holder. One of another type has neither a hash nor a problem. */
export interface Member {
  /** A relative path that is safe on every system, and unlike the others in any case. */
  name: string;
  size: number;
  sha256?: string;
  /** Completes a sentence that starts with its name. */
  problem?: string;
}

/** It follows from the holder's bytes and the passwords alone. */
export interface Contents {
  members: Member[];
  /** Why some may be missing. It completes a sentence that starts with the holder's name. */
  failure?: string;
  locked?: boolean;
}

/** The way to an inner file. */
export interface Within {
  /** Of the outer file, which is the one on the disk. */
  sha256: string;
  /** A member's name for each holder, from the outside in. */
  trail: string[];
}

/** Holders inside each other. A chain of forwarded messages that ends in a ZIP has five or so. */
export const MOST_DEPTH = 10;
/** In one holder, and in an outer file at all depths together. */
export const MOST_MEMBERS = 100_000;
/** Real PDFs pack to a tenth at best, and bombs to a thousandth. The base leaves room for a few plain bitmaps. */
const UNPACKED = { bytes: 2e9, times: 50 };

/** The limit that so many files and bytes pass, in a holder of that size. It completes a sentence about the holder. */
export function passedLimit(files: number, bytes: number, size: number): string | undefined {
  if (files > MOST_MEMBERS) return `holds more than the limit of ${MOST_MEMBERS.toLocaleString('en')} files. Split it.`;
  if (bytes <= UNPACKED.bytes + UNPACKED.times * size) return undefined;
  return `unpacks to more than the limit of ${UNPACKED.bytes / 1e9} GB plus ${UNPACKED.times} times its size. If you trust it, unpack it yourself.`;
}

/** The paths of the files that an inner file lies in, from the outside in. A real folder can look the same. */
export const holdersOf = (path: string): string[] =>
  Array.from(path.matchAll(/(?<=\.(?:pdf|zip|eml|msg))!+\//gi), ({ index }) => path.slice(0, index));

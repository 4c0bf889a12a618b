import type { Box } from '../../../shared/geometry.ts';
import type { PageContent } from './page-content.ts';
import type { Raster, RenderRequest } from './raster.ts';

/** Node reads at most 2 GiB into one buffer. */
export const MAX_FILE_BYTES = 2e9;
export const TOO_LARGE = `is larger than the limit of ${MAX_FILE_BYTES / 1e9} GB. Split it into parts.`;
export const EMPTY = 'is empty (0 bytes). Copy or download it again.';
export const TRUNCATED = 'is truncated: its end is missing. Copy or download it again.';
export const CHANGED = 'has changed since it was listed. Run the audit again.';

/** What a page holds and does not show. */
export interface Concealed {
  /** For each string of the page's content and its forms, in drawing order: whether none of it shows. */
  unseen: boolean[];
  /** More is unseen than those strings: part of one, or text of an annotation. */
  entangled: boolean;
  /** Paint or a picture lies over text, or over the detail of a picture. */
  covered: boolean;
  /** Dark ink through which a trace of the text may show. */
  bars: Box[];
  /** Part of a picture is cut off. */
  cropped: boolean;
  /** As the text layer claims it. It may include words that do show. */
  text: string;
}

/** An open PDF, or a picture file seen as pages. */
export interface SourceDocument {
  pageCount: number;
  gather(page: number): Promise<PageContent>;
  /** Absent on a picture file, which conceals nothing. */
  concealed?(page: number): Promise<Concealed>;
  /** The page as shown, in points. */
  pageSize(page: number): Promise<{ width: number; height: number }>;
  /** Rejects if a picture on the page fails to decode, so that a broken scan is never taken for a blank page. */
  render(page: number, request: RenderRequest): Promise<Raster>;
  close(): Promise<void>;
}

export type OpenFailure = 'empty' | 'not-pdf' | 'damaged' | 'password' | 'too-large' | 'changed';

/** The file as a whole cannot be read. The message completes a sentence that starts with the file's name. */
export class UnopenableError extends Error {
  readonly reason: OpenFailure;

  constructor(reason: OpenFailure, message: string) {
    super(message);
    this.reason = reason;
  }
}

export const lockedError = (passwords: readonly string[]): UnopenableError =>
  new UnopenableError(
    'password',
    passwords.length === 0 ? 'is password-protected.' : 'is password-protected, and no given password opens it.',
  );

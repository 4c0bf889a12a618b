import type { PageContent } from './page-content.ts';
import type { Raster, RenderRequest } from './raster.ts';

/** Node reads at most 2 GiB into one buffer. */
export const MAX_FILE_BYTES = 2e9;
export const TOO_LARGE = `is larger than the limit of ${MAX_FILE_BYTES / 1e9} GB. Split it into parts.`;

/** An open PDF, or a picture file seen as pages. */
export interface SourceDocument {
  pageCount: number;
  gather(page: number): Promise<PageContent>;
  /** The page as shown, in points. */
  pageSize(page: number): Promise<{ width: number; height: number }>;
  /** Rejects if a picture on the page fails to decode, so that a broken scan is never taken for a blank page. */
  render(page: number, request: RenderRequest): Promise<Raster>;
  close(): Promise<void>;
}

export type OpenFailure = 'empty' | 'not-pdf' | 'damaged' | 'password' | 'too-large';

/** The file as a whole cannot be read. The message completes a sentence that starts with the file's name. */
export class UnopenableError extends Error {
  readonly reason: OpenFailure;

  constructor(reason: OpenFailure, message: string) {
    super(message);
    this.reason = reason;
  }
}

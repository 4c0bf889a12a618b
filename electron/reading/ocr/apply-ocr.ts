import { findUnread } from './find-unread.ts';
import type { OcrJob, OcrResult } from './ocr-job.ts';

/** Reads what the text layer lacks or gets wrong. On a sound page it loads nothing and draws nothing. */
export async function applyOcr(job: OcrJob): Promise<OcrResult | 'needs-ocr'> {
  const { content, sheet, requests, options } = job;
  const unread = findUnread(content, sheet.words);
  if (unread.length + requests.length + content.ocrLayer.length === 0 && options.ocr !== 'always') {
    return { sheet, diagnoses: [], used: false, ignoredTextLayer: false };
  }
  if (job.deferOcr && options.ocr !== 'never') return 'needs-ocr';
  const { ocrPage } = await import('./ocr-page.ts');
  return ocrPage(job, unread);
}

import { findUnread, type Unread } from './find-unread.ts';
import { isMostlyText } from './holds-text.ts';
import type { OcrJob, OcrResult } from './ocr-job.ts';
import { viewOf } from './view-of.ts';

/** Reads what the text layer lacks or gets wrong. On a sound page it loads nothing and draws nothing. */
export async function applyOcr(job: OcrJob): Promise<OcrResult | 'needs-ocr'> {
  const { content, sheet, requests, options } = job;
  const unread: Unread[] = [];
  for (const area of findUnread(content, sheet.words)) if (await mayBeText(job, area)) unread.push(area);
  if (unread.length + requests.length + content.ocrLayer.length === 0 && options.ocr !== 'always') {
    return { sheet, diagnoses: [], used: false, ignoredTextLayer: false };
  }
  if (job.deferOcr && options.ocr !== 'never') return 'needs-ocr';
  const { ocrPage } = await import('./ocr-page.ts');
  return ocrPage(job, unread);
}

/** A picture that cannot be drawn stays in, so that reading it fails and names the cause. */
const mayBeText = (job: OcrJob, area: Unread): boolean | Promise<boolean> =>
  area.code !== 'text-in-image' || isMostlyText(viewOf(job, area), job.content).catch(() => true);

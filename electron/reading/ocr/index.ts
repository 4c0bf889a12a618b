// On a sound page, nothing here loads the engine or draws the page.
import type { OcrJob, OcrResult } from '../model/ocr-job.ts';
import { findUnread, type Unread } from './detect/find-unread.ts';
import { isMostlyText } from './detect/text-detection.ts';
import { viewOf } from './detect/view-of.ts';
import type * as Regions from './recognise/read-region.ts';

export { installedLanguages, installLanguage } from './languages/installed.ts';

export interface OcrPlan {
  /** Running it starts the engine. */
  slow: boolean;
  run(): Promise<OcrResult>;
}

/** Finds what the text layer lacks or gets wrong. */
export async function planOcr(job: OcrJob): Promise<OcrPlan> {
  const { content, pageWords, requests, options } = job;
  const unread: Unread[] = [];
  for (const area of findUnread(content, pageWords.words)) if (await mayBeText(job, area)) unread.push(area);
  if (unread.length + requests.length + content.ocrLayer.length === 0 && options.ocr !== 'always') {
    return { slow: false, run: async () => ({ pageWords, findings: [], used: false, ignoredTextLayer: false }) };
  }
  return { slow: options.ocr !== 'never', run: async () => (await import('./merge/ocr-page.ts')).ocrPage(job, unread) };
}

/** A picture that cannot be drawn stays in, so that reading it fails and names the cause. */
const mayBeText = (job: OcrJob, area: Unread): boolean | Promise<boolean> =>
  area.code !== 'text-in-image' || isMostlyText(viewOf(job, area), job.content).catch(() => true);

export const readLine: typeof Regions.readLine = async (...request) =>
  (await import('./recognise/read-region.ts')).readLine(...request);

export const readRegion: typeof Regions.readRegion = async (...request) =>
  (await import('./recognise/read-region.ts')).readRegion(...request);

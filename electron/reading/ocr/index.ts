// On a sound page, nothing here loads the engine or draws the page.
import { InkcheckError } from '../../../shared/errors.ts';
import type { Box } from '../../../shared/geometry.ts';
import type { Finding } from '../model/finding.ts';
import type { OcrJob, OcrResult } from '../model/ocr-job.ts';
import { partition } from '../model/sequences.ts';
import { findUnread } from './detect/find-unread.ts';
import type * as Regions from './recognise/read-region.ts';

export { isFilledByPictures } from './detect/pictures.ts';
export { digestOfModels } from './engine/paddle/model-folder.ts';
export { installedLanguages, installLanguage } from './languages/installed.ts';

export interface OcrPlan {
  /** Running it starts the engine. */
  slow: boolean;
  run(): Promise<OcrResult>;
}

/** Finds what the text layer lacks or gets wrong. */
export async function planOcr(job: OcrJob): Promise<OcrPlan> {
  const { content, pageWords, requests, options } = job;
  const sighting = await findUnread(job);
  const doubts = sighting.areas.length + sighting.snippets.length + requests.length + content.ocrLayer.length;
  const idle = doubts === 0 && options.ocr !== 'always';
  return {
    slow: !idle && options.ocr !== 'never',
    async run() {
      const result: OcrResult = idle
        ? { pageWords, findings: [], used: false, ignoredTextLayer: false }
        : await (await import('./merge/ocr-page.ts')).ocrPage(job, sighting);
      return { ...result, findings: withFigures(result.findings, sighting.figures) };
    },
  };
}

/** A page has one finding for all its figures. */
function withFigures(findings: readonly Finding[], figures: readonly Box[]): Finding[] {
  const [found, others] = partition(findings, ({ kind }) => kind === 'figures');
  const regions = [...figures, ...found.flatMap((finding) => finding.regions)];
  return regions.length > 0 ? [...others, { kind: 'figures', regions }] : others;
}

export const readLine: typeof Regions.readLine = async (...request) =>
  (await import('./recognise/read-region.ts')).readLine(...request);

export const readRegion: typeof Regions.readRegion = async (...request) =>
  (await import('./recognise/read-region.ts')).readRegion(...request);

/** Opens a user's folder of models, and says what is wrong with it, if anything. */
export async function faultOfModels(folder: string): Promise<string | undefined> {
  try {
    await (await import('./engine/paddle/paddle.ts')).secondEngine(folder);
    return undefined;
  } catch (error) {
    if (error instanceof InkcheckError) return error.message;
    throw error;
  }
}

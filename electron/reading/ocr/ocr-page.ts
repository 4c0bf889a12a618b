import { type Box, holdsCentre } from '../../../shared/geometry.ts';
import { hiddenText } from '../diagnoses/hidden-text.ts';
import { readOnRequest } from '../diagnoses/unread-text.ts';
import { unreadable } from '../diagnoses/unreadable.ts';
import { answerRequests } from './answer-requests.ts';
import { capture } from './capture.ts';
import { resolutionIn, type Unread } from './find-unread.ts';
import type { OcrJob, OcrResult } from './ocr-job.ts';
import { doubtsOf, outcomeOf, readUnread } from './read-unread.ts';
import { readView } from './read-view.ts';

/** A failure leaves the page with what was read so far, flagged with the cause. */
export async function ocrPage(job: OcrJob, unread: readonly Unread[]): Promise<OcrResult> {
  let result: OcrResult = { sheet: job.sheet, diagnoses: [], used: false, ignoredTextLayer: false };
  const add = (step: OcrResult): void => {
    result = { ...step, diagnoses: [...result.diagnoses, ...step.diagnoses], used: result.used || step.used };
  };
  try {
    if (job.options.ocr === 'always') return await readEverything(job, unread);
    if (job.requests.length > 0) add(await answerRequests(job));
    for (const area of unread) add(await readUnread({ ...job, sheet: result.sheet }, area));
    result.diagnoses.push(...strayLayer(job, unread));
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    if (result.diagnoses.length === 0) result.diagnoses.push(...job.requests.map(({ diagnosis }) => diagnosis));
    result.diagnoses.push(unreadable(cause));
    result.used = true;
  }
  return result;
}

async function readEverything({ document, content, options }: OcrJob, unread: readonly Unread[]): Promise<OcrResult> {
  const box: Box = [0, 0, content.width, content.height];
  const scanned = unread.some(({ code }) => code === 'scanned');
  const view = {
    document,
    page: content.page,
    box,
    ...(scanned && { resolution: resolutionIn(box, content.pictures) }),
  };
  const reading = await readView(view, await capture(view), options);
  const found = reading.sheet.words.length > 0 ? [readOnRequest({ code: 'scanned', box }, outcomeOf(reading))] : [];
  const { sheet, toPage } = reading;
  return { sheet, toPage, diagnoses: [...found, ...doubtsOf(reading)], used: true, ignoredTextLayer: true };
}

/** Invisible text on a picture that was not worth reading is no OCR layer. */
function strayLayer({ content }: OcrJob, unread: readonly Unread[]): OcrResult['diagnoses'] {
  const stray = content.ocrLayer.filter(({ x, y }) => !unread.some(({ box }) => holdsCentre(box, [x, y, x, y])));
  return hiddenText({ ...content, hidden: stray.map((glyph) => ({ glyph, cause: 'invisible' })) });
}

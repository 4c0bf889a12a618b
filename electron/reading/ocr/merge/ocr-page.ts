import { isOutOfMemory, messageOf } from '../../../../shared/errors.ts';
import { type Box, holdsCentre } from '../../../../shared/geometry.ts';
import type { Finding } from '../../model/finding.ts';
import { hiddenText } from '../../model/left-out.ts';
import type { OcrJob, OcrResult } from '../../model/ocr-job.ts';
import { withIllegible } from './illegible.ts';
import { resolutionIn, type Sighting, type Unread } from '../detect/unread.ts';
import { capture } from '../prepare/capture.ts';
import { readView } from '../recognise/read-view.ts';
import { answerRequests } from './answer-requests.ts';
import { doubtfulWords, readCode, readHandwriting } from './doubts.ts';
import { readSnippets } from './read-snippets.ts';
import { doubtsOf, outcomeOf, readUnread } from './read-unread.ts';

export async function ocrPage(job: OcrJob, sighting: Sighting): Promise<OcrResult> {
  const result = await readAll(job, sighting);
  return job.raw ? result : withIllegible(result);
}

/** A failure leaves the page with what was read so far, flagged with the cause. */
async function readAll(job: OcrJob, { areas: unread, snippets, handwriting = [] }: Sighting): Promise<OcrResult> {
  let result: OcrResult = { pageWords: job.pageWords, findings: [], used: false, ignoredTextLayer: false };
  const add = (step: OcrResult): void => {
    result = { ...step, findings: [...result.findings, ...step.findings], used: result.used || step.used };
  };
  try {
    if (job.options.ocr === 'always') {
      const everything = await readEverything(job, unread);
      return { ...everything, findings: [...everything.findings, ...doubtfulWords(everything)] };
    }
    if (job.requests.length > 0) add(await answerRequests(job));
    for (const area of unread) add(await readUnread({ ...job, pageWords: result.pageWords }, area));
    if (snippets.length > 0) add(await readSnippets({ ...job, pageWords: result.pageWords }, snippets));
    result.findings.push(
      ...doubtfulWords(result),
      ...readHandwriting(result, handwriting),
      ...readCode(result),
      ...strayLayer(job, unread),
    );
  } catch (error) {
    const cause = messageOf(error);
    if (result.findings.length === 0) result.findings.push(...job.requests);
    result.findings.push(
      isOutOfMemory(cause) ? { kind: 'out-of-memory', regions: [] } : { kind: 'unreadable', regions: [], cause },
    );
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
  const found: Finding[] =
    reading.pageWords.words.length > 0 ? [{ kind: 'read-on-request', regions: [box], ...outcomeOf(reading) }] : [];
  const { pageWords, toPage, rotation } = reading;
  return {
    pageWords,
    toPage,
    rotation,
    findings: [...found, ...doubtsOf(reading)],
    used: true,
    ignoredTextLayer: true,
  };
}

/** Invisible text on a picture that was not worth reading is no OCR layer. */
function strayLayer({ content }: OcrJob, unread: readonly Unread[]): Finding[] {
  const stray = content.ocrLayer.filter(({ x, y }) => !unread.some(({ box }) => holdsCentre(box, [x, y, x, y])));
  return hiddenText(stray.map((glyph) => ({ glyph, cause: 'invisible' })));
}

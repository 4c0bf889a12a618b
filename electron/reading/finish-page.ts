// The stages of a page.
import { wordsOfBlock } from '../../shared/blocks.ts';
import { REPAIRS } from '../../shared/diagnoses.ts';
import { putBackFurniture } from '../../shared/overrules.ts';
import type { PageReading, Source } from '../../shared/page.ts';
import type { ReadOptions } from '../../shared/read-options.ts';
import { timed } from '../system/stage-times.ts';
import { annotate } from './annotate.ts';
import { arrange } from './arrange.ts';
import { confidenceOf } from './diagnoses/confidence.ts';
import { diagnose } from './diagnoses/index.ts';
import type { GlyphDecisions } from './fonts/index.ts';
import type { LayoutDecisions } from './layout/document-layout.ts';
import { withBars } from './layout/marks/with-marks.ts';
import { isSlide } from './layout/prose/slides.ts';
import { buildWords } from './layout/words/build-words.ts';
import { isCued } from './model/cued-heading.ts';
import type { Finding } from './model/finding.ts';
import type { OcrResult } from './model/ocr-job.ts';
import type { PageContent } from './model/page-content.ts';
import type { PageWords } from './model/page-words.ts';
import { placeOnPage } from './model/place-boxes.ts';
import type { SourceDocument } from './model/source-document.ts';
import { planOcr } from './ocr/index.ts';
import { type GatheredPage, type RepairedText, repairText } from './repair-text.ts';

interface Job {
  page: GatheredPage;
  document: SourceDocument;
  glyphs: GlyphDecisions;
  layout: LayoutDecisions;
  options: ReadOptions;
}

/** A page whose fonts are mended. The caller may drop it and come back later if it needs OCR. */
export interface PendingPage {
  needsOcr: boolean;
  finish(): Promise<PageReading>;
}

export async function beginPage(job: Job): Promise<PendingPage> {
  const { page, document, options } = job;
  const { content } = page;
  const overruled = [...(options.without ?? []), ...(options.overrules?.[content.fingerprint] ?? [])];
  const without = new Set(REPAIRS.filter((repair) => overruled.includes(repair)));
  const text = repairText(page, job.glyphs, without);
  const ocr = await timed('ocr', () =>
    planOcr({
      document,
      content,
      pageWords: text.pageWords,
      requests: text.fonts.ocrRequests,
      options: without.has('ocr') ? { ...options, ocr: 'never' } : options,
      raw: without.has('illegible'),
      wordsOf: (glyphs) => buildWords(glyphs, content.tags).words,
    }),
  );
  return { needsOcr: ocr.slow, finish: async () => finishPage(job, text, overruled, await timed('ocr', ocr.run)) };
}

function finishPage(
  { page: { content }, layout }: Job,
  text: RepairedText,
  overruled: string[],
  ocr: OcrResult,
): PageReading {
  const { fonts } = text;
  const hasNewWords = ocr.pageWords !== text.pageWords && !overruled.includes('marks');
  // A straightened scan has a frame of its own, in which the page's boxes mean nothing.
  const pageWords = hasNewWords ? withBars(ocr.pageWords, ocr.toPage ? {} : content) : ocr.pageWords;
  const slide = isSlide(pageWords, layout.bodySize);
  const whole = { ...pageWords, bookmarks: content.bookmarks, slide };
  const arrangement = timed('layout', () => arrange(whole, content.page, layout));
  const headingCues = arrangement.blocks.filter(isCued).map(({ cues }) => cues);
  const { blocks, findings: arranged } = placeOnPage(arrangement, ocr.toPage);
  const found: Finding[] = [
    ...findingsOfSource(content),
    ...(ocr.ignoredTextLayer ? [] : text.findings),
    ...text.hidden,
    ...ocr.findings,
  ];
  const diagnoses = diagnose([...placeOnPage({ blocks: [], findings: found }).findings, ...arranged]);
  if (
    blocks.every((block) => wordsOfBlock(block).length === 0) &&
    diagnoses.every(({ code }) => code === 'hidden-text' || code === 'attachment' || code === 'figure')
  ) {
    const drawn = content.pictures.length + content.drawings.length + content.rules.length > 0;
    diagnoses.push(...diagnose([{ kind: 'blank', regions: [], drawn }]));
  }
  const coverage = ocr.ignoredTextLayer ? { confirmed: 0, notJudged: 0 } : fonts.coverage;
  return {
    page: content.page,
    width: content.width,
    height: content.height,
    fingerprint: content.fingerprint,
    rawText: content.rawText,
    blocks: putBackFurniture(blocks, overruled),
    diagnoses,
    ...confidenceOf({ blocks, diagnoses, coverage }),
    ...(content.title && { title: content.title }),
    ...(content.label && { label: content.label }),
    ...(content.date && { date: content.date }),
    ...(headingCues.length > 0 && { headingCues }),
    ...(slide && { slide }),
    ...annotate(content, blocks),
    source: sourceOf(ocr.pageWords, fonts.repaired),
    coverage,
    doubtfulGlyphs: ocr.ignoredTextLayer ? [] : fonts.doubtfulGlyphs,
    ...(!ocr.ignoredTextLayer && fonts.repairedGlyphs.length > 0 && { repairedGlyphs: fonts.repairedGlyphs }),
    ...(ocr.rotation && { rotation: ocr.rotation }),
    usedOcr: ocr.used || fonts.usedOcr,
    ...(found.some(({ kind }) => kind === 'out-of-memory') && { outOfMemory: true }),
  };
}

function findingsOfSource({ failures, outOfMemory, attachments = [], findings: seen = [] }: PageContent): Finding[] {
  const findings = [...failures.map((cause): Finding => ({ kind: 'unreadable', regions: [], cause })), ...seen];
  if (outOfMemory) findings.push({ kind: 'out-of-memory', regions: [] });
  return attachments.length > 0 ? [...findings, { kind: 'attachments', regions: [], names: attachments }] : findings;
}

function sourceOf({ words }: PageWords, repaired: boolean): Source {
  if (!words.some((word) => word.origin === 'ocr')) return repaired ? 'shapes' : 'text-layer';
  return words.every((word) => word.origin === 'ocr') ? 'ocr' : 'mixed';
}

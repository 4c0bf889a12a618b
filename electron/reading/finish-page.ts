// The stages of a page.
import { wordsOfBlock } from '../../shared/blocks.ts';
import type { PageReading, Source } from '../../shared/page.ts';
import type { ReadOptions } from '../../shared/read-options.ts';
import { timed } from '../system/stage-times.ts';
import { confidenceOf } from './diagnoses/confidence.ts';
import { diagnose } from './diagnoses/index.ts';
import { type GlyphDecisions, type MendedGlyphs, mendGlyphs } from './fonts/index.ts';
import type { LayoutDecisions } from './layout/document-layout.ts';
import { layOut } from './layout/lay-out.ts';
import { pageWordsOf } from './layout/page-words-of.ts';
import { buildWords } from './layout/words/build-words.ts';
import type { Finding } from './model/finding.ts';
import { doubledText, hiddenText } from './model/left-out.ts';
import type { OcrResult } from './model/ocr-job.ts';
import type { PackedGlyphs } from './model/packed-glyphs.ts';
import type { Glyph, PageContent } from './model/page-content.ts';
import type { PageWords, PlacedWord } from './model/page-words.ts';
import { placeOnPage } from './model/place-boxes.ts';
import type { SourceDocument } from './model/source-document.ts';
import { planOcr } from './ocr/index.ts';

export interface GatheredPage {
  /** Its own list of glyphs is empty. */
  content: PageContent;
  glyphs: PackedGlyphs;
  /** The words as the text layer claims them. */
  text: { words: PlacedWord[]; findings: Finding[] };
}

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
  const fonts = timed('shapes', () => mendGlyphs(page.glyphs, job.glyphs));
  const text = timed('layout', () => (fonts.glyphs ? buildWords(fonts.glyphs, content.tags) : page.text));
  const pageWords = timed('layout', () => pageWordsOf(content, text.words));
  const wordsOf = (glyphs: readonly Glyph[]): PlacedWord[] => buildWords(glyphs, content.tags).words;
  const ocr = await timed('ocr', () =>
    planOcr({ document, content, pageWords, requests: fonts.ocrRequests, options, wordsOf }),
  );
  return { needsOcr: ocr.slow, finish: async () => finishPage(job, fonts, text.findings, await timed('ocr', ocr.run)) };
}

function finishPage(
  { page: { content }, layout }: Job,
  fonts: MendedGlyphs,
  spacing: Finding[],
  ocr: OcrResult,
): PageReading {
  const laid = timed('layout', () => layOut(ocr.pageWords, content.page, layout));
  const { blocks, findings: arranged } = placeOnPage(laid, ocr.toPage);
  const found: Finding[] = [
    ...content.failures.map((cause): Finding => ({ kind: 'unreadable', regions: [], cause })),
    ...(ocr.ignoredTextLayer ? [] : [...fonts.findings, ...doubledText(content.doubles), ...spacing]),
    ...hiddenText(content.hidden),
    ...ocr.findings,
  ];
  const diagnoses = diagnose([...placeOnPage({ blocks: [], findings: found }).findings, ...arranged]);
  if (
    blocks.every((block) => wordsOfBlock(block).length === 0) &&
    diagnoses.every(({ code }) => code === 'hidden-text')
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
    rawText: content.rawText.toWellFormed(),
    blocks,
    diagnoses,
    confidence: confidenceOf(diagnoses, coverage),
    source: sourceOf(ocr.pageWords, fonts.repaired),
    coverage,
    doubtfulGlyphs: ocr.ignoredTextLayer ? [] : fonts.doubtfulGlyphs,
    ...(ocr.rotation && { rotation: ocr.rotation }),
    usedOcr: ocr.used || fonts.usedOcr,
  };
}

function sourceOf({ words }: PageWords, repaired: boolean): Source {
  if (!words.some((word) => word.origin === 'ocr')) return repaired ? 'shapes' : 'text-layer';
  return words.every((word) => word.origin === 'ocr') ? 'ocr' : 'mixed';
}

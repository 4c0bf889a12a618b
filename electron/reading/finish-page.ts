import { type Block, wordsOfBlock } from '../../shared/blocks.ts';
import type { Diagnosis } from '../../shared/diagnoses.ts';
import type { PageReading, Source } from '../../shared/page.ts';
import type { ReadOptions } from '../../shared/read-options.ts';
import { confidenceOf } from './diagnoses/confidence.ts';
import { blank } from './diagnoses/blank.ts';
import { doubledText } from './diagnoses/doubled-text.ts';
import { hiddenText } from './diagnoses/hidden-text.ts';
import { unreadable } from './diagnoses/unreadable.ts';
import { type GlyphDecisions, mendGlyphs } from './fonts/check-fonts.ts';
import type { LayoutDecisions } from './layout/document-layout.ts';
import { layOut } from './layout/lay-out.ts';
import { sheetOf } from './layout/sheet-of.ts';
import type { PlacedWord, Sheet } from './model/page-words.ts';
import { buildWords } from './layout/words/build-words.ts';
import { applyOcr } from './ocr/apply-ocr.ts';
import type { PageContent } from './model/page-content.ts';
import { placeBlocks, placeRegions } from './model/place-boxes.ts';
import type { SourceDocument } from './model/source-document.ts';
import { timed } from '../system/stage-times.ts';
import type { StowedGlyphs } from './model/packed-glyphs.ts';

export interface GatheredPage {
  /** Its own list of glyphs is empty. */
  content: PageContent;
  glyphs: StowedGlyphs;
  /** The words as the text layer claims them. */
  text: { words: PlacedWord[]; diagnoses: Diagnosis[] };
}

interface Job {
  page: GatheredPage;
  document: SourceDocument;
  glyphs: GlyphDecisions;
  layout: LayoutDecisions;
  options: ReadOptions;
  deferOcr: boolean;
}

/** Diagnose, apply the remedies, lay out, score. */
export async function finishPage(job: Job): Promise<PageReading | 'needs-ocr'> {
  const { page, document, options, deferOcr } = job;
  const { content } = page;
  const fonts = timed('shapes', () => mendGlyphs(page.glyphs, job.glyphs));
  const text = timed('layout', () => (fonts.glyphs ? buildWords(fonts.glyphs, content.tags) : page.text));
  const typed = timed('layout', () => sheetOf(content, text.words));
  const ocr = await timed('ocr', () =>
    applyOcr({ document, content, sheet: typed, requests: fonts.ocrRequests, options, deferOcr }),
  );
  if (ocr === 'needs-ocr') return ocr;
  const laid = timed('layout', () => layOut(ocr.sheet, content.page, job.layout));
  const blocks = placeBlocks(laid.blocks, ocr.toPage);
  const found = [
    ...content.failures.map((failure) => unreadable(failure)),
    ...(ocr.ignoredTextLayer ? [] : [...fonts.diagnoses, ...doubledText(content.doubles), ...text.diagnoses]),
    ...hiddenText(content),
    ...ocr.diagnoses,
  ];
  const diagnoses = [
    ...placeRegions(found),
    ...placeRegions(laid.diagnoses, ocr.toPage),
    ...(hasWords(blocks) ? [] : blank(content, found)),
  ];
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
    source: sourceOf(ocr.sheet, fonts.repaired),
    coverage,
    doubtfulGlyphs: ocr.ignoredTextLayer ? [] : fonts.doubtfulGlyphs,
    usedOcr: ocr.used || fonts.usedOcr,
  };
}

const hasWords = (blocks: readonly Block[]): boolean => blocks.some((block) => wordsOfBlock(block).length > 0);

function sourceOf({ words }: Sheet, repaired: boolean): Source {
  if (!words.some((word) => word.origin === 'ocr')) return repaired ? 'shapes' : 'text-layer';
  return words.every((word) => word.origin === 'ocr') ? 'ocr' : 'mixed';
}

// From a page's glyphs to its words, with every repair that a reviewer has not taken back.
import type { Repair } from '../../shared/diagnoses.ts';
import { timed } from '../system/stage-times.ts';
import { type GlyphDecisions, type MendedGlyphs, mendGlyphs } from './fonts/index.ts';
import { withMarks } from './layout/marks/with-marks.ts';
import { pageWordsOf } from './layout/page-words-of.ts';
import { type BuiltWords, buildWords } from './layout/words/build-words.ts';
import { rebuildWords } from './layout/words/rebuild-words.ts';
import type { Finding } from './model/finding.ts';
import { doubledText, hiddenText } from './model/left-out.ts';
import type { PackedGlyphs } from './model/packed-glyphs.ts';
import type { Glyph, PageContent } from './model/page-content.ts';
import type { PageWords } from './model/page-words.ts';

export interface GatheredPage {
  /** Its own list of glyphs is empty. */
  content: PageContent;
  glyphs: PackedGlyphs;
  /** The words as the text layer claims them. */
  text: BuiltWords;
}

export interface RepairedText {
  pageWords: PageWords;
  fonts: MendedGlyphs;
  /** About the visible text. They lapse if OCR replaces it. */
  findings: Finding[];
  hidden: Finding[];
}

const UNJUDGED: GlyphDecisions = { fonts: new Map(), putToOcr: new Set() };

export function repairText(page: GatheredPage, decisions: GlyphDecisions, without: ReadonlySet<Repair>): RepairedText {
  const { content } = page;
  const fonts = timed('shapes', () => mendGlyphs(page.glyphs, without.has('fonts') ? UNJUDGED : decisions));
  const putBack = [
    ...(without.has('hidden-text') ? content.hidden.map(({ glyph }) => glyph) : []),
    ...(without.has('doubled-text') ? content.doubles : []),
  ];
  let all: Glyph[] | undefined;
  const glyphs = (): Glyph[] =>
    (all ??= [...(fonts.glyphs ?? page.glyphs.usesOf(() => true)), ...putBack].sort((a, b) => a.order - b.order));
  return timed('layout', () => {
    const plain = without.has('word-spacing');
    const mended = (): BuiltWords =>
      fonts.glyphs ? rebuildWords(page.text, fonts.glyphs, fonts.changed, content.tags) : page.text;
    const text = putBack.length > 0 || plain ? buildWords(glyphs(), content.tags, { plain }) : mended();
    const typed = pageWordsOf(content, text.words);
    const marked = without.has('marks') ? { pageWords: typed, findings: [] } : withMarks(typed, content, glyphs);
    const doubles = without.has('doubled-text') ? [] : doubledText(content.doubles);
    return {
      pageWords: marked.pageWords,
      fonts,
      findings: [...fonts.findings, ...doubles, ...text.findings, ...marked.findings],
      hidden: without.has('hidden-text') ? [] : hiddenText(content.hidden),
    };
  });
}

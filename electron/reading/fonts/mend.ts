// Applies a document's verdicts to one page.
import type { DoubtfulGlyph, GlyphCoverage } from '../../../shared/page.ts';
import type { Finding } from '../model/finding.ts';
import type { OcrFallback } from '../model/glyph-fault.ts';
import type { OcrRequest } from '../model/ocr-job.ts';
import type { PackedGlyphs } from '../model/packed-glyphs.ts';
import type { Glyph, GlyphForm } from '../model/page-content.ts';
import { doubtfulGlyph } from './doubtful-glyph.ts';
import { fontFaults, type FoundGlyph, joinedLetters, ocrRequestOf } from './findings.ts';
import type { GlyphDecisions, Verdict } from './verdicts/verdict.ts';

export interface MendedGlyphs {
  /** Undefined if nothing changed. */
  glyphs: Glyph[] | undefined;
  findings: Finding[];
  ocrRequests: OcrRequest[];
  coverage: GlyphCoverage;
  doubtfulGlyphs: DoubtfulGlyph[];
  repaired: boolean;
  usedOcr: boolean;
}

interface Tally {
  verdict: Verdict;
  fallback: OcrFallback | undefined;
  count: number;
}

/** A reviewer will not name more than this on one page, and each is stored. */
const MOST_DOUBTFUL = 12;
/** The confidence that marks a doubtful glyph's word for the reviewer. */
const DOUBTED = 0.5;

export function mendGlyphs(glyphs: PackedGlyphs, decisions: GlyphDecisions): MendedGlyphs {
  const tallies = tally(glyphs, decisions);
  const usesOf = (test: (form: GlyphForm) => boolean): Glyph[] => glyphs.usesOf(test);
  const faulty = usesOf((form) => typeof tallies.get(form)!.verdict === 'object' && !tallies.get(form)!.fallback);
  const found = [...Map.groupBy(faulty, ({ form }) => form)].flatMap(([form, uses]): FoundGlyph[] => {
    const finding = tallies.get(form)!.verdict;
    return typeof finding === 'object' ? [{ form, finding, uses }] : [];
  });
  const fallingBack = Map.groupBy(
    usesOf((form) => tallies.get(form)!.fallback !== undefined),
    ({ form }) => tallies.get(form)!.fallback!,
  );
  const changes = [...tallies.values()].some(({ verdict }) => typeof verdict === 'object' || verdict === 'traceless');
  const mended = changes ? mendedGlyphs(glyphs, tallies) : undefined;
  return {
    glyphs: mended,
    findings: [
      ...fontFaults(found),
      ...joinedLetters(usesOf((form) => /[ﬀ-ﬆ]/.test(form.claim) && typeof tallies.get(form)!.verdict !== 'object')),
    ],
    ocrRequests: Array.from(fallingBack, ([fallback, uses]) => ocrRequestOf(fallback, uses)),
    coverage: coverageOf(tallies),
    doubtfulGlyphs: found
      .filter(({ finding }) => finding.basis === 'doubt' || finding.basis === 'sign')
      .slice(0, MOST_DOUBTFUL)
      .map((doubt) => doubtfulGlyph(doubt, mended ?? [])),
    repaired: found.some(({ finding: { basis } }) => basis !== 'doubt' && basis !== 'sign'),
    usedOcr: [...tallies.keys()].some(({ key }) => decisions.putToOcr.has(key)),
  };
}

function tally({ forms, counts }: PackedGlyphs, { fonts }: GlyphDecisions): Map<GlyphForm, Tally> {
  return new Map(
    forms.map((form, index) => {
      const font = fonts.get(form.font.id);
      const verdict = font?.exceptions.get(form.key) ?? font?.usual ?? 'not-judged';
      return [form, { verdict, fallback: font?.fallback, count: counts[index]! }];
    }),
  );
}

function mendedGlyphs(glyphs: PackedGlyphs, tallies: ReadonlyMap<GlyphForm, Tally>): Glyph[] {
  const mended = glyphs.usesOf((form) => {
    const { verdict } = tallies.get(form)!;
    return typeof verdict === 'object' ? verdict.text !== '' : verdict !== 'traceless';
  });
  for (const glyph of mended) {
    const { verdict } = tallies.get(glyph.form)!;
    if (typeof verdict !== 'object') continue;
    glyph.text = verdict.text;
    if (verdict.basis === 'doubt' || verdict.basis === 'sign') glyph.confidence = DOUBTED;
  }
  return mended;
}

/** Spaces are left out, as they have no shape to judge. */
function coverageOf(tallies: ReadonlyMap<GlyphForm, Tally>): GlyphCoverage {
  let [all, confirmed, notJudged] = [0, 0, 0];
  for (const [{ claim }, { verdict, count }] of tallies) {
    if (verdict === 'traceless' || (typeof verdict === 'object' ? verdict.text : claim).trim() === '') continue;
    all += count;
    if (verdict === 'confirmed') confirmed += count;
    else if (verdict === 'not-judged') notJudged += count;
  }
  return { confirmed: confirmed / (all || 1), notJudged: notJudged / (all || 1) };
}

// Applies a document's verdicts to one page.
import type { Diagnosis } from '../../../shared/diagnoses.ts';
import type { DoubtfulGlyph, GlyphCoverage } from '../../../shared/page.ts';
import { doubtfulGlyph } from '../diagnose/doubtful-glyph.ts';
import { fontFaults, type FoundGlyph } from '../diagnose/font-faults.ts';
import { joinedLetters } from '../diagnose/joined-letters.ts';
import { referredFont } from '../diagnose/referred-font.ts';
import type { OcrRequest } from '../ocr/requests.ts';
import type { Glyph, GlyphForm, PageContent } from '../page-content.ts';
import type { GlyphDecisions, Referral, Verdict } from './verdicts/verdict.ts';

export interface MendedGlyphs {
  /** The page's own array if nothing changed. */
  glyphs: Glyph[];
  diagnoses: Diagnosis[];
  ocrRequests: OcrRequest[];
  coverage: GlyphCoverage;
  doubtfulGlyphs: DoubtfulGlyph[];
  repaired: boolean;
  usedOcr: boolean;
}

interface Tally {
  verdict: Verdict;
  referral: Referral | undefined;
  count: number;
}

/** A reviewer will not name more than this on one page, and each is stored. */
const MOST_DOUBTFUL = 12;
/** The confidence that marks a doubtful glyph's word for the reviewer. */
const DOUBTED = 0.5;

export function mendGlyphs({ glyphs }: PageContent, decisions: GlyphDecisions): MendedGlyphs {
  const tallies = tally(glyphs, decisions);
  const usesOf = (test: (form: GlyphForm) => boolean): Glyph[] => {
    const forms = new Set([...tallies.keys()].filter(test));
    return forms.size > 0 ? glyphs.filter(({ form }) => forms.has(form)) : [];
  };
  const faulty = usesOf((form) => typeof tallies.get(form)!.verdict === 'object' && !tallies.get(form)!.referral);
  const found = [...Map.groupBy(faulty, ({ form }) => form)].flatMap(([form, uses]): FoundGlyph[] => {
    const finding = tallies.get(form)!.verdict;
    return typeof finding === 'object' ? [{ form, finding, uses }] : [];
  });
  const referred = Map.groupBy(
    usesOf((form) => tallies.get(form)!.referral !== undefined),
    ({ form }) => tallies.get(form)!.referral!,
  );
  const changes = [...tallies.values()].some(({ verdict }) => typeof verdict === 'object' || verdict === 'traceless');
  const mended = changes ? mendedGlyphs(glyphs, tallies) : glyphs;
  return {
    glyphs: mended,
    diagnoses: [
      ...fontFaults(found),
      ...joinedLetters(usesOf((form) => /[ﬀ-ﬆ]/.test(form.claim) && typeof tallies.get(form)!.verdict !== 'object')),
    ],
    ocrRequests: Array.from(referred, ([referral, uses]) => referredFont(referral, uses)),
    coverage: coverageOf(tallies),
    doubtfulGlyphs: found
      .filter(({ finding }) => finding.basis === 'doubt' || finding.basis === 'sign')
      .slice(0, MOST_DOUBTFUL)
      .map((doubt) => doubtfulGlyph(doubt, mended)),
    repaired: found.some(({ finding: { basis } }) => basis !== 'doubt' && basis !== 'sign'),
    usedOcr: [...tallies.keys()].some(({ key }) => decisions.putToOcr.has(key)),
  };
}

function tally(glyphs: readonly Glyph[], { fonts }: GlyphDecisions): Map<GlyphForm, Tally> {
  const tallies = new Map<GlyphForm, Tally>();
  for (const { form } of glyphs) {
    const counted = tallies.get(form);
    if (counted) counted.count++;
    else {
      const font = fonts.get(form.font.id);
      const verdict = font?.exceptions.get(form.key) ?? font?.usual ?? 'not-judged';
      tallies.set(form, { verdict, referral: font?.referral, count: 1 });
    }
  }
  return tallies;
}

function mendedGlyphs(glyphs: readonly Glyph[], tallies: ReadonlyMap<GlyphForm, Tally>): Glyph[] {
  const mended: Glyph[] = [];
  for (const glyph of glyphs) {
    const { verdict } = tallies.get(glyph.form)!;
    if (typeof verdict === 'object') {
      const inDoubt = verdict.basis === 'doubt' || verdict.basis === 'sign';
      if (verdict.text !== '') mended.push({ ...glyph, text: verdict.text, confidence: inDoubt ? DOUBTED : 1 });
    } else if (verdict !== 'traceless') mended.push(glyph);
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

// Applies a document's verdicts to one page.
import type { Diagnosis } from '../../../shared/diagnoses.ts';
import type { DoubtfulGlyph, GlyphCoverage } from '../../../shared/page.ts';
import { doubtfulGlyph } from '../diagnoses/doubtful-glyph.ts';
import { fontFaults, type FoundGlyph } from '../diagnoses/font-faults.ts';
import { joinedLetters } from '../diagnoses/joined-letters.ts';
import { referredFont } from '../diagnoses/referred-font.ts';
import type { OcrRequest } from '../ocr/requests.ts';
import type { Glyph, GlyphForm } from '../model/page-content.ts';
import type { StowedGlyphs } from '../model/packed-glyphs.ts';
import type { GlyphDecisions, Referral, Verdict } from './verdicts/verdict.ts';

export interface MendedGlyphs {
  /** Undefined if nothing changed. */
  glyphs: Glyph[] | undefined;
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

export function mendGlyphs(glyphs: StowedGlyphs, decisions: GlyphDecisions): MendedGlyphs {
  const tallies = tally(glyphs, decisions);
  const usesOf = (test: (form: GlyphForm) => boolean): Glyph[] => glyphs.usesOf(test);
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
  const mended = changes ? mendedGlyphs(glyphs, tallies) : undefined;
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
      .map((doubt) => doubtfulGlyph(doubt, mended ?? [])),
    repaired: found.some(({ finding: { basis } }) => basis !== 'doubt' && basis !== 'sign'),
    usedOcr: [...tallies.keys()].some(({ key }) => decisions.putToOcr.has(key)),
  };
}

function tally({ forms, counts }: StowedGlyphs, { fonts }: GlyphDecisions): Map<GlyphForm, Tally> {
  return new Map(
    forms.map((form, index) => {
      const font = fonts.get(form.font.id);
      const verdict = font?.exceptions.get(form.key) ?? font?.usual ?? 'not-judged';
      return [form, { verdict, referral: font?.referral, count: counts[index]! }];
    }),
  );
}

function mendedGlyphs(glyphs: StowedGlyphs, tallies: ReadonlyMap<GlyphForm, Tally>): Glyph[] {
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

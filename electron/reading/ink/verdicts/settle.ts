// Chooses between the readings that a shape allows, from the words that the glyph stands in.
import { lookOf, scriptOf } from '../language/look-alikes.ts';
import { wordCost } from '../language/word-cost.ts';
import type { SurveyedGlyph } from '../survey.ts';
import { type Reading, shapeCost } from './readings.ts';
import { type Case, type FontCase, NO_FIT } from './standing.ts';

export interface Choice {
  text: string;
  /** That the text, or one that looks the same, is right. */
  chance: number;
  /** The readings that were weighed, likeliest first. */
  rivals: string[];
}

/** In nats: how much a claim that fits its shape counts. Lower rewrites sound text; higher misses l swapped with I. */
const TRUST = { honest: 13, suspect: 7, lying: 1.5, inCase: 4 };
/** In nats. Context cannot make up more than this. */
const MAX_DEFICIT = 14;
/** In nats. A reading that the ink disfavours by more than this is out, whatever the context: μg is not mg. */
const MAX_SHAPE_DEFICIT = 9;
/** In nats. Only a reading that fits about as well as the claim may dispute it. */
const MAX_TWIN_DEFICIT = 4;
/** In nats, over the best reading: a claim that is not among the nearest shapes at all. */
const UNLISTED_COST = 7;
/** In nats: that the glyph is something with no reference shape. */
const OTHERWISE_COST = shapeCost(NO_FIT) + 2;
const MOST_RIVALS = 10;
/** In nats. A font rarely draws one character in two ways. */
const DUPLICATE_COST = 3;
/** In nats, for a letter of a script that the font shows no other sign of. */
const STRAY_SCRIPT_COST = 4;
/** Words count in full up to this many, and then as a square root, since one habit of spelling shows in them all. */
const INDEPENDENT_WORDS = 4;
const ROUNDS = 3;

interface Question {
  glyph: SurveyedGlyph;
  font: FontCase;
  options: Pick<Reading, 'text' | 'cost'>[];
  /** The cost of the glyph being something that has no reference shape. */
  otherwise: number;
}

/** Answers for the glyphs that are `open`, and for those whose claim fits but has a close rival. */
export function settle(
  fonts: readonly FontCase[],
  isOpen: (subject: Case, font: FontCase) => boolean,
  known: ReadonlyMap<SurveyedGlyph, string>,
): Map<SurveyedGlyph, Choice> {
  const questions = fonts
    .flatMap((font) =>
      font.cases.flatMap((subject) =>
        known.has(subject.glyph) ? [] : questionOf(subject, font, isOpen(subject, font)),
      ),
    )
    .sort((a, b) => b.glyph.uses - a.glyph.uses);
  const texts = new Map(known);
  for (const { glyph, options } of questions) texts.set(glyph, options[0]!.text);
  const costs = new Map<string, number>();
  const choices = new Map<SurveyedGlyph, Choice>();
  // Each answer is context for the others, so go round until none changes.
  for (let round = 0, changed = true; changed && round < ROUNDS; round++) {
    changed = false;
    for (const question of questions) {
      const choice = choose(question, texts, costs);
      changed ||= choice.text !== texts.get(question.glyph);
      texts.set(question.glyph, choice.text);
      choices.set(question.glyph, choice);
    }
  }
  return choices;
}

function questionOf(subject: Case, font: FontCase, open: boolean): Question[] {
  const { glyph, readings, claimed, standing } = subject;
  if (readings.length === 0 || (!open && !isDisputable(subject, font))) return [];
  const trusted = !open && !font.lies;
  const all = readings
    .filter((reading) => !trusted || lookOf(reading.text) !== lookOf(glyph.claim))
    .filter((reading) => reading.cost < readings[0]!.cost + MAX_SHAPE_DEFICIT)
    .filter((reading) => open || !claimed || reading.cost < claimed.cost + MAX_TWIN_DEFICIT)
    .map((reading) => ({ text: reading.text, cost: reading.cost + scriptCost(reading.text, font) }));
  if (!open) {
    const cost = claimed?.cost ?? readings[0]!.cost + UNLISTED_COST;
    all.push({ text: glyph.claim, cost: cost - trustIn(subject, font) });
  }
  all.sort((a, b) => a.cost - b.cost);
  const options = all.filter(({ cost }) => cost < all[0]!.cost + MAX_DEFICIT).slice(0, MOST_RIVALS);
  if (trusted && options.length === 1 && options[0]!.text === glyph.claim) return [];
  return [{ glyph, font, options, otherwise: standing === 'fits' ? Infinity : OTHERWISE_COST }];
}

/** Signs come in all sizes and sit anywhere, so only letters, digits and small stops can lose to a rival of their shape. */
function isDisputable({ glyph: { claim }, standing, claimed }: Case, { lies, suspect }: FontCase): boolean {
  if (standing === 'strange') return /^[\p{L}\d]$/u.test(claim);
  if (standing !== 'fits' || lookOf(claimed!.text) !== lookOf(claim)) return false;
  return /^[\p{L}\d.,'’_-]+$/u.test(claim) || ((lies || suspect) && /^[!-~·°]$/.test(claim));
}

function trustIn({ glyph: { claim }, readings }: Case, { lies, suspect, face }: FontCase): number {
  if (lies) return TRUST.lying;
  const best = readings[0]!.text;
  const otherCase = lookOf(best) !== lookOf(claim) && lookOf(best.toLowerCase()) === lookOf(claim.toLowerCase());
  if (otherCase && face.plainCases) return TRUST.inCase;
  return suspect ? TRUST.suspect : TRUST.honest;
}

function scriptCost(text: string, { face: { scripts } }: FontCase): number {
  const script = scriptOf(text);
  if (!script) return 0;
  const most = Math.max(scripts.latin + 1, scripts.greek, scripts.cyrillic);
  const count = scripts[script] + Number(script === 'latin');
  return Math.min(STRAY_SCRIPT_COST, Math.log((most + 0.1) / (count + 0.1)));
}

function choose(question: Question, texts: ReadonlyMap<SurveyedGlyph, string>, costs: Map<string, number>): Choice {
  const { glyph, font, options, otherwise } = question;
  const textOf = (other: SurveyedGlyph): string => texts.get(other) ?? other.claim;
  const weight = Math.min(1, Math.sqrt(INDEPENDENT_WORDS / glyph.words.length));
  const weighed = options.map(({ text, cost }) => {
    let context = 0;
    for (const { glyphs } of options.length > 1 ? glyph.words : []) {
      const word = glyphs.map((member) => (member === glyph ? text : textOf(member))).join('');
      if (!costs.has(word)) costs.set(word, wordCost(word.replace(/[ﬀ-ﬆ]/g, (joined) => joined.normalize('NFKC'))));
      context += costs.get(word)!;
    }
    const taken = font.glyphs.some((other) => textOf(other) === text && other.shape?.hash !== glyph.shape?.hash);
    return { text, cost, total: cost + weight * context + (taken ? DUPLICATE_COST : 0) };
  });
  weighed.sort((a, b) => a.total - b.total);
  const best = weighed[0]!;
  let odds = best.text === glyph.claim ? 0 : Math.exp(best.cost - otherwise);
  for (const { text, total } of weighed) if (lookOf(text) !== lookOf(best.text)) odds += Math.exp(best.total - total);
  return { text: best.text, chance: 1 / (1 + odds), rivals: weighed.map(({ text }) => text) };
}

// Chooses between the readings that a shape allows, from the words that the glyph stands in.
import { isUnusable, lookOf } from '../language/look-alikes.ts';
import { wordCost } from '../language/word-cost.ts';
import type { SurveyedGlyph } from '../survey.ts';
import { type Question, TRUST } from './question.ts';

export interface Choice {
  text: string;
  /** That the text, or one that looks the same, is right. */
  chance: number;
  /** The readings that were weighed, likeliest first. */
  rivals: string[];
}

/** In nats. A font rarely draws one character in two ways. */
const DUPLICATE_COST = 3;
/** Words count in full up to this many, and then as a square root, since one habit of spelling shows in them all. */
const INDEPENDENT_WORDS = 4;
/** In nats, trust included. Lower misses a lone swapped l; higher weighs the words of most glyphs in every sound font. */
const MAX_DOUBTED_LEAD = 14;
const ROUNDS = 3;

/** `known` holds the glyphs that a reviewer or a convention has named. */
export function settle(
  asked: readonly Question[],
  known: ReadonlyMap<SurveyedGlyph, string>,
): Map<SurveyedGlyph, Choice> {
  const questions = asked.toSorted((a, b) => b.glyph.uses - a.glyph.uses);
  const texts = new Map(known);
  for (const { glyph, options } of questions) texts.set(glyph, options[0]!.text);
  const textOf = (glyph: SurveyedGlyph): string => texts.get(glyph) ?? glyph.claim;
  const costs = new Map<string, number>();
  const choices = new Map<SurveyedGlyph, Choice>();
  // Each answer is context for the others, so go round until none changes.
  for (let round = 0, changed = true; changed && round < ROUNDS; round++) {
    changed = false;
    for (const question of questions) {
      const choice = choose(question, textOf, costs);
      changed ||= choice.text !== texts.get(question.glyph);
      texts.set(question.glyph, choice.text);
      choices.set(question.glyph, choice);
    }
  }
  return choices;
}

function choose(question: Question, textOf: (glyph: SurveyedGlyph) => string, costs: Map<string, number>): Choice {
  const { glyph, font, options, otherwise, trust } = question;
  const others = options.length > 1 ? font.glyphs.filter(({ shape }) => shape?.hash !== glyph.shape?.hash) : [];
  // Where a lying glyph turns out to be the claimed character, the two have probably changed places.
  const displaced = others.some(
    (other) => textOf(other) === glyph.claim && other.claim !== glyph.claim && other.mapped && !isUnusable(other.claim),
  );
  const trustLeft = displaced ? Math.min(trust, TRUST.lying) : trust;
  // A rival that the ink does not favour, against a fully trusted claim, could win only on odd spelling.
  const settled = trustLeft === TRUST.honest && options[1] && options[1].cost - options[0]!.cost > MAX_DOUBTED_LEAD;
  const weighed = options.slice(0, settled ? 1 : undefined);
  const taken = new Set(settled ? [] : others.map((other) => lookOf(textOf(other))));
  const totals = weighed.map(({ text, cost }) => {
    const context =
      weighed.length > 1 ? contextCost(glyph, (member) => (member === glyph ? text : textOf(member)), costs) : 0;
    const lostTrust = text === glyph.claim ? trust - trustLeft : 0;
    return { text, cost, total: cost + context + lostTrust + (taken.has(lookOf(text)) ? DUPLICATE_COST : 0) };
  });
  totals.sort((a, b) => a.total - b.total);
  const best = totals[0]!;
  let odds = best.text === glyph.claim ? 0 : Math.exp(best.cost - otherwise);
  const lookAs = (text: string): string => lookOf(question.eitherCase.has(text) ? text.toLowerCase() : text);
  for (const { text, total } of totals) {
    if (lookOf(text) !== lookOf(best.text) && lookAs(text) !== lookAs(best.text)) odds += Math.exp(best.total - total);
  }
  return { text: best.text, chance: 1 / (1 + odds), rivals: totals.map(({ text }) => text) };
}

function contextCost(
  { words }: SurveyedGlyph,
  textOf: (glyph: SurveyedGlyph) => string,
  costs: Map<string, number>,
): number {
  let sum = 0;
  for (const { glyphs } of words) {
    let word = '';
    for (const glyph of glyphs) word += textOf(glyph);
    let cost = costs.get(word);
    if (cost === undefined)
      costs.set(word, (cost = wordCost(word.replace(/[ﬀ-ﬆ！-～]/g, (form) => form.normalize('NFKC')))));
    sum += cost;
  }
  return sum * Math.min(1, Math.sqrt(INDEPENDENT_WORDS / words.length));
}

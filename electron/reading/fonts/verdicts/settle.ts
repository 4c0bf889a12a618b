// Chooses between the readings that a shape allows, from the words that the glyph stands in.
import { lookOf } from '../language/look-alikes.ts';
import type { SurveyedGlyph } from '../survey.ts';
import { type Choice, type Question, TRUST } from './question.ts';
import { isDisplaced } from './witnesses.ts';
import { contextCost, type TextOf } from './words.ts';

/** In nats. A font rarely draws one character in two ways. */
const DUPLICATE_COST = 3;
/** In nats, trust included. Lower misses a lone swapped l; higher weighs the words of most glyphs in every sound font. */
const MAX_DOUBTED_LEAD = 14;
const ROUNDS = 3;

/** `known` holds the glyphs that were named without their shapes. */
export function settle(
  asked: readonly Question[],
  known: ReadonlyMap<SurveyedGlyph, string>,
): Map<SurveyedGlyph, Choice> {
  const questions = asked.toSorted((a, b) => b.subject.glyph.uses - a.subject.glyph.uses);
  const texts = new Map(known);
  for (const { subject, options } of questions) texts.set(subject.glyph, options[0]!.text);
  const textOf = (glyph: SurveyedGlyph): string => texts.get(glyph) ?? glyph.claim;
  const choices = new Map<SurveyedGlyph, Choice>();
  // Each answer is context for the others, so go round until none changes.
  for (let round = 0, changed = true; changed && round < ROUNDS; round++) {
    changed = false;
    for (const question of questions) {
      const choice = choose(question, textOf);
      changed ||= choice.text !== texts.get(question.subject.glyph);
      texts.set(question.subject.glyph, choice.text);
      choices.set(question.subject.glyph, choice);
    }
  }
  return choices;
}

function choose(question: Question, textOf: TextOf): Choice {
  const { subject, font, options, otherwise, trust } = question;
  const { glyph } = subject;
  const isContested = options.length > 1;
  const trustLeft = isContested && isDisplaced(subject, font, textOf) ? Math.min(trust, TRUST.lying) : trust;
  // A rival that the ink does not favour, against a fully trusted claim, could win only on odd spelling.
  const settled = trustLeft === TRUST.honest && options[1] && options[1].cost - options[0]!.cost > MAX_DOUBTED_LEAD;
  const weighed = options.slice(0, settled ? 1 : undefined);
  const others = weighed.length > 1 ? font.glyphs.filter(({ shape }) => shape?.hash !== glyph.shape?.hash) : [];
  const taken = new Set(others.map((other) => lookOf(textOf(other))));
  const totals = weighed.map(({ text, cost }) => {
    const context = weighed.length > 1 ? contextCost(glyph, text, textOf) : 0;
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

// The most probable risks of a page that OCR read.
import { chanceRight, isName, type OcrRisks } from '../../../electron/reading/diagnoses/ocr-risk.ts';
import { bestOf, countOf, sumOf } from '../../../electron/reading/model/statistics.ts';
import { termsOf } from '../../../electron/reading/ocr/witness/spelling.ts';
import { type Word, wordsOfBlock } from '../../../shared/blocks.ts';
import { DEFAULT_THRESHOLD } from '../../../shared/page.ts';
import { without } from '../score/tokens.ts';
import { folded, type HeardPage } from './label.ts';

interface Trial {
  publisher: string;
  words: Word[];
  right: boolean;
}

/** The share of its transcript's words that a right page has. */
const LEAST_FOUND = 0.95;

/** The chance that a right page is called wrong for a slip of its transcript or an error that neither engine doubts. */
const UNFORESEEN = 0.1;

const START: OcrRisks = { power: 1.3, number: 1, loneDigit: 1, name: 1, evenOdds: 0.05 };

/** The spread of a risk's logarithm about its start, before any page is seen. */
const PRIOR_SPREAD = 1;

const ROUNDS = 12;
const STEPS = [1 / 1.5, 1 / 1.1, 1, 1.1, 1.5];

/** A page is wrong if a number or a name was read as another, or many words were. */
function trialOf({ publisher, transcript, reading }: HeardPage): Trial {
  const words = reading.blocks.flatMap(wordsOfBlock).filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
  const [wanted, found] = [transcript, words.map(({ text }) => text).join(' ')].map((text) => termsOf(folded(text)));
  const [missing, extra] = [without(wanted!, found!), without(found!, wanted!)];
  const isMisread = (test: (text: string) => boolean): boolean => missing.some(test) && extra.some(test);
  const right =
    missing.length <= (1 - LEAST_FOUND) * wanted!.length &&
    !isMisread((text) => /\d/.test(text)) &&
    !isMisread((text) => isName({ text }));
  return { publisher, words, right };
}

/** A page in a language that is not installed is flagged for that. */
const trialsOf = (pages: readonly HeardPage[]): Trial[] =>
  pages.filter(({ reading }) => !reading.diagnoses.some(({ missingLanguage }) => missingLanguage)).map(trialOf);

function fit(trials: readonly Trial[]): OcrRisks {
  const names = Object.keys(START) as (keyof OcrRisks)[];
  const logChance = (risks: OcrRisks): number =>
    sumOf(trials, ({ words, right }) => {
      const chance = (1 - UNFORESEEN) * chanceRight(words, words.length, risks);
      return Math.log(right ? Math.max(chance, 1e-3) : 1 - chance);
    }) - sumOf(names, (name) => Math.log(risks[name] / START[name]) ** 2 / (2 * PRIOR_SPREAD ** 2));
  let risks = START;
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of names) {
      const near = STEPS.map((step) => ({ ...risks, [name]: Number((step * risks[name]).toPrecision(2)) }));
      risks = bestOf(near, logChance)!;
    }
  }
  return risks;
}

export const fitRisks = (pages: readonly HeardPage[]): OcrRisks => fit(trialsOf(pages));

/** For each publisher, with risks that were fitted without it. Only OCR's doubt in its words flags a page here. */
export function heldOutRisks(pages: readonly HeardPage[]): string[][] {
  const trials = trialsOf(pages);
  const rows = Array.from(
    Map.groupBy(trials, ({ publisher }) => publisher),
    ([publisher, own]) => {
      const risks = fit(trials.filter((trial) => trial.publisher !== publisher));
      const count = (right: boolean, flagged: boolean): number =>
        countOf(
          own,
          (trial) =>
            trial.right === right &&
            chanceRight(trial.words, trial.words.length, risks) < DEFAULT_THRESHOLD === flagged,
        );
      return [publisher, count(true, false), count(true, true), count(false, true), count(false, false)].map(String);
    },
  );
  return [['', 'right', 'needless', 'caught', 'silent'], ...rows];
}

// Long words have a dictionary behind them. Numbers and short words have only their ink, so they are read again.
import { DOUBTFUL_WORD } from '../../../../shared/blocks.ts';
import { bestOf, sumOf } from '../../model/statistics.ts';
import type { ReadWord } from '../engine/engine.ts';
import { readComponents, type Variation } from '../engine/read-piece.ts';
import type { InkedImage } from '../prepare/straighten.ts';
import { AMOUNT, heldToInk } from './number-ink.ts';

/** Each is unlike the first reading, which had the line for context. The later ones only settle a dispute. */
const VARIATIONS: readonly Variation[] = [
  { widening: 1.3 },
  { gamma: 0.6, widening: 1.1, digitsOnly: true },
  { gamma: 1.6, widening: 1.6, digitsOnly: true },
];

/** The confidence of a word on which the readings differ, and of one that the ink or later readings put right. */
export const DISPUTED = 0.45;
export const RESTORED = 0.8;

/** What a reading adds to one that it repeats, as a share of its own confidence: their errors are not independent. */
const ECHO = 0.6;

/** A losing reading that is less sure than this disputes nothing. Lower flags right pages; higher lets wrong digits pass. */
const LEAST_DISSENT = { againstTwo: 0.6, againstThree: 0.85 };

/** A reading that is less sure than this is noise, and has no vote. */
const LEAST_VOTE = 0.15;

/** In readings: by how many one text must lead all others together, to end the dispute early. */
const LEAD = 2;

/** Short words that are read less surely than this are read again. */
const SURE_SHORT_WORD = 0.75;

/** In characters. */
const LONGEST_SHORT_WORD = 2;

interface Vote {
  text: string;
  confidence: number;
  /** Its confidence before the ink put a stop right, which is what it can dispute with. */
  own: number;
}

export const needsSecondReading = ({ text, confidence }: ReadWord): boolean =>
  !/\p{Lo}/u.test(text) && (/\d/.test(text) || (text.length <= LONGEST_SHORT_WORD && confidence < SURE_SHORT_WORD));

/** `isFigure`: its place shows that it is a number, whatever it was read as. */
export async function readAgain(word: ReadWord, image: InkedImage, isFigure = false): Promise<ReadWord> {
  const ink = image.components.within(word.box);
  if (ink.length === 0) return word;
  const read = unsigned(word.text);
  const voteFor = (text: string, own: number): Vote[] => {
    const held = heldToInk(text, ink);
    if (!held || (isFigure && !AMOUNT.test(held))) return [];
    // Most of the doubt was about the stop.
    return [{ text: held, own, confidence: held === text ? own : Math.min(RESTORED, own + DISPUTED) }];
  };
  const votes = voteFor(read, word.confidence);
  const [first] = votes;
  const isBare = isFigure || /^[\d.,()$£€%-]+$/.test(read);
  let verdict = verdictOf(votes, first);
  for (const { digitsOnly, ...variation } of VARIATIONS) {
    const parts = await readComponents(image.bitmap, ink, image.languages, {
      ...variation,
      digitsOnly: isBare && digitsOnly,
    });
    const text = unsigned(
      parts
        .map((part) => part.text)
        .join('')
        .trim(),
    );
    const confidence = Math.min(...parts.map((part) => part.confidence));
    if (confidence >= LEAST_VOTE && isRival(text, word)) votes.push(...voteFor(text, confidence));
    verdict = verdictOf(votes, first);
    if (verdict && verdict.lead >= LEAD && verdict.confidence >= DOUBTFUL_WORD) break;
  }
  if (!verdict) return { ...word, confidence: Math.min(word.confidence, DISPUTED) };
  return { ...word, text: word.text.slice(0, -read.length) + verdict.text, confidence: verdict.confidence };
}

/** Out of its line, ink reads as anything: a word of the dictionary gives way only to another, and a sure number to a number. */
function isRival(text: string, word: ReadWord): boolean {
  if (/\d/.test(word.text)) return /\d/.test(text) || (word.confidence < RESTORED && /\p{L}/u.test(text));
  return word.inDictionary ? /^[\p{L}\d]/u.test(text) : text !== '';
}

function verdictOf(
  votes: readonly Vote[],
  first: Vote | undefined,
): (Pick<Vote, 'text' | 'confidence'> & { lead: number }) | undefined {
  const camps = Map.groupBy(votes, (vote) => core(vote.text)).values();
  const winners = bestOf(camps, (camp) => camp.length + sumOf(camp, ({ confidence }) => confidence));
  if (!winners) return undefined;
  const { text } = winners[0]!;
  const losers = votes.filter((vote) => !winners.includes(vote));
  const [high, ...echoes] = winners.map(({ confidence }) => confidence).sort((a, b) => b - a) as [number, ...number[]];
  const digitsOf = (number: string): string => number.replace(/[^\p{L}\d]/gu, '');
  // A letter in the place of a digit is no rival number. And a sign alone often gives no reading, which disputes nothing.
  const isDisputed =
    winners.length === 1
      ? losers.length > 0 || !first
      : losers.some(
          (vote) =>
            vote.own >= LEAST_DISSENT[winners.length > 2 ? 'againstThree' : 'againstTwo'] &&
            /\p{L}/u.test(vote.text) === /\p{L}/u.test(text) &&
            AMOUNT.test(vote.text) &&
            digitsOf(vote.text) !== digitsOf(text),
        );
  const confidence = isDisputed
    ? Math.min(high, DISPUTED)
    : echoes.reduce((sofar, echo) => sofar + (1 - sofar) * ECHO * echo, high);
  return { text, confidence, lead: winners.length - losers.length };
}

/** Without what Tesseract makes of a minus sign, which `withMinus` settles from the ink. */
export const unsigned = (text: string): string => text.replace(/^[-−–—~=_“"]+(?=\p{Sc}?\d)/u, '');

const core = (text: string): string => text.replace(/(?<=.)[^\p{L}\d%]+$/u, '').replace(/^[“‘"'([]+/, '');

// Long words have a dictionary behind them. Numbers and short words have only their ink, so they are read again.
import { heightOf } from '../../../../shared/geometry.ts';
import type { ReadWord } from '../engine/engine.ts';
import { readComponents } from '../engine/read-piece.ts';
import type { Bitmap } from '../image/bitmap.ts';
import type { Blob } from '../image/blobs.ts';
import { lacksStop, withStops } from './stops.ts';

/** Words read less surely than this are read again. Higher costs time on pages of figures. */
const SURE = { number: 0.85, short: 0.75 };

/** In characters. */
const LONGEST_SHORT_WORD = 2;

/** Alone, and then wider, which gives the network more steps for each digit. */
const WIDENINGS = [1, 1.3];

/** The confidence of a word on which the readings differ, and of a number whose stop was put back from the ink. */
const DISPUTED = 0.45;
const RESTORED = 0.8;

/** What a reading adds to one that it repeats, as a share of its own confidence: their errors are not independent. */
const ECHO = 0.6;

type Vote = Pick<ReadWord, 'text' | 'confidence'>;

export function needsSecondLook({ text, confidence }: ReadWord, ink: readonly Blob[]): boolean {
  if (ink.length === 0 || /\p{Lo}/u.test(text)) return false;
  if (/\d/.test(text)) return confidence < SURE.number || lacksStop(text, ink) || lacksDigits(text, ink);
  return text.length <= LONGEST_SHORT_WORD && confidence < SURE.short;
}

export async function lookAgain(
  word: ReadWord,
  bitmap: Bitmap,
  ink: readonly Blob[],
  languages: readonly string[],
): Promise<ReadWord> {
  const first = checked(word, ink);
  const votes = first ? [first] : [];
  for (const widening of WIDENINGS) {
    const words = await readComponents(bitmap, ink, languages, widening);
    const text = words.map((part) => part.text).join('');
    const vote = text && checked({ text, confidence: Math.min(...words.map((part) => part.confidence)) }, ink);
    if (!vote) continue;
    const twin = votes.find((other) => core(other.text) === core(vote.text));
    if (twin) {
      const [low, high] = [Math.min(vote.confidence, twin.confidence), Math.max(vote.confidence, twin.confidence)];
      // Overruling the first reading, which had the line for context, leaves some doubt.
      return { ...word, text: twin.text, confidence: twin === votes[0] ? high + (1 - high) * ECHO * low : high };
    }
    votes.push(vote);
  }
  const [best = word] = votes;
  // Alone, a sign or a single letter often gives no reading at all, which disputes nothing.
  return votes.length === 1 && first
    ? { ...word, ...first }
    : { ...word, text: best.text, confidence: Math.min(best.confidence, DISPUTED) };
}

/** The reading if the ink allows it, with any stop put back. */
function checked({ text, confidence }: Vote, ink: readonly Blob[]): Vote | undefined {
  if (lacksDigits(text, ink)) return undefined;
  if (!lacksStop(text, ink)) return { text, confidence };
  const restored = withStops(text, ink);
  // Most of the doubt was about the stop.
  return restored ? { text: restored, confidence: Math.min(RESTORED, confidence + DISPUTED) } : undefined;
}

function lacksDigits(text: string, ink: readonly Blob[]): boolean {
  if (!/^[\d.,]+$/.test(text)) return false;
  const tallest = Math.max(...ink.map(({ box }) => heightOf(box)));
  const tall = ink.filter(({ box }) => heightOf(box) > 0.8 * tallest);
  const apart = tall.filter(({ box }, i) => i === 0 || box[0] >= tall[i - 1]!.box[2]);
  return apart.length > text.replace(/\D/g, '').length;
}

const core = (text: string): string => text.replace(/(?<=.)[^\p{L}\d%]+$/u, '').replace(/^[“‘"'([]+/, '');

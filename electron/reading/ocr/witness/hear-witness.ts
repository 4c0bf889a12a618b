// Holds Tesseract's reading against the second engine's. Agreement confirms a word, and evidence settles a dispute.
import { channel } from 'node:diagnostics_channel';
import { type Box, heightOf, overlapX, overlapY } from '../../../../shared/geometry.ts';
import { indexByCentre } from '../../model/box-index.ts';
import { bestOf } from '../../model/statistics.ts';
import { AMOUNT, withStopsOfInk } from '../correct/number-ink.ts';
import type { ReadLine, ReadWord } from '../engine/engine.ts';
import { meanConfidence } from '../engine/read-piece.ts';
import type { InkedImage } from '../prepare/straighten.ts';
import { chancesOf, type ChoiceWeights } from './chances.ts';
import FITTED from './choice.json' with { type: 'json' };
import { type Evidence, evidenceOf, type Standing, standingOf, type Surroundings, surroundingsOf } from './evidence.ts';
import { boxOfPair, type Pair, pairsOf } from './pairs.ts';
import { readSecond } from './second-reading.ts';
import { isSpeltIn, termsOf, textOf, withLackingSigns } from './spelling.ts';

export interface Hearing {
  standing: Standing;
  first: string;
  second: string;
  evidence: Evidence;
}

/** The fit of the weights listens here. */
export const HEARINGS = channel('inkcheck:ocr-hearings');

const WEIGHTS: ChoiceWeights = FITTED;

/** Chances of being right, below which a word is dropped: where the detector found no text, where the second engine read nothing of a scrap, and where it alone read something. */
const LEAST_CHANCE = { notFound: 0.4, scrap: 0.15, secondOnly: 0.3 };

/** Tesseract's confidence. */
const SURE_SIGN = 0.7;

/** A losing reading with this chance is offered to the reviewer. */
const CLOSE = 0.15;

/** An engine's own confidence. A losing number that is read this surely is offered too, however the evidence falls. */
const SURE = 0.9;

/** In letter heights: how much taller or shorter a digit may be. */
const DIGIT_SPREAD = 0.4;

/** In heights of a word. One that only the second engine read joins the line of a word this near. */
const SAME_LINE_GAP = 1.2;

export async function withWitness(
  lines: readonly ReadLine[],
  image: InkedImage,
): Promise<{ lines: ReadLine[]; unread: Box[] }> {
  const pairs = await pairsIn(lines.flat(), image);
  const around = surroundingsOf(pairs, image);
  const replaced = new Map<ReadWord, ReadLine>();
  const [added, unread]: [ReadLine, Box[]] = [[], []];
  for (const pair of pairs) {
    const words = settled(pair, around);
    for (const [index, word] of pair.first.entries()) replaced.set(word, index === 0 ? words : []);
    if (pair.first.length === 0) added.push(...words);
    if (words.length === 0 && pair.isFound && termsOf(textOf(pair.second)).join('').length > 2)
      unread.push(boxOfPair(pair));
  }
  const heard = lines.map((line) => line.flatMap((word) => replaced.get(word) ?? word));
  return { lines: withAdded(heard, added), unread };
}

async function pairsIn(words: readonly ReadWord[], image: InkedImage): Promise<Pair[]> {
  const { witness, components } = image;
  if (!witness) return words.map((word) => ({ first: [word], second: [], isFound: true, isAsked: false }));
  const { engine, strips, knowsScript } = witness;
  // The second engine seldom misses a stop, so one that only the ink has is a speck.
  const withStops = (word: ReadWord): ReadWord => {
    const held = withStopsOfInk(word, components);
    return held.text.length === word.text.length ? held : word;
  };
  const reading = await readSecond(engine, strips, words, image, knowsScript);
  return pairsOf(words, reading)
    .filter(({ first }) => (first.length > 0 ? isSpeltIn(engine.alphabet, textOf(first)) : knowsScript))
    .filter(({ first, isAsked }) => isAsked || (knowsScript && !reading.settled.has(first[0]!)))
    .map((pair) => ({ ...pair, second: withLackingSigns(pair.second, pair.first, engine.alphabet).map(withStops) }));
}

function settled(pair: Pair, around: Surroundings): ReadLine {
  const { first, second, isFound } = pair;
  if (first.length === 1 && first[0]!.isMark) return first;
  const standing = standingOf(pair);
  const hasTerms = (words: ReadLine): boolean => termsOf(textOf(words)).length > 0;
  // The second engine makes stops and dashes of specks, and letters of signs. Tesseract makes a stroke of a 1, and § of a 5.
  const isSign = !hasTerms(first) && !textOf(first).includes('\ufffd');
  if (isSign && (!hasTerms(second) || (meanConfidence(first) >= SURE_SIGN && !/[|!\]§]/.test(textOf(first)))))
    return first;
  const chancesAs = (own: Standing): ReturnType<typeof chancesOf> => chancesOf(evidence, WEIGHTS[own]);
  const evidence = evidenceOf(pair, around);
  HEARINGS.publish({ standing, first: textOf(first), second: textOf(second), evidence } satisfies Hearing);
  const chances = chancesAs(standing);
  const isSecond = chances.second > chances.first;
  const isAlike = standing === 'agreed' || standing === 'punctuation';
  const confidence = isAlike ? chancesAs('agreed').first : Math.max(chances.first, chances.second);
  const isScrap = standing === 'first only' && textOf(first).length <= 2;
  const least = !isFound ? LEAST_CHANCE.notFound : isScrap ? LEAST_CHANCE.scrap : 0;
  if (confidence < least && evidence['among figures']! < 1) return [];
  // Pale print has no ink to speak for it. What is read surely there goes out, however doubtful.
  const isPlain = textOf(second).length > 1 && meanConfidence(second) >= SURE;
  if (standing === 'second only' && confidence < LEAST_CHANCE.secondOnly && !isPlain)
    return isCell(pair, evidence, around) ? [{ ...second[0]!, text: '\ufffd', confidence: 0, characters: [] }] : [];
  const [winner, loser] = isSecond ? [second.map((word) => inPlaceOf(first, word, around)), first] : [first, second];
  const isClose =
    !isAlike &&
    loser.length > 0 &&
    (Math.min(chances.first, chances.second) >= CLOSE || (standing === 'numbers' && isSureNumber(loser)));
  return winner.map((word) => ({
    ...word,
    confidence,
    ...(isClose && winner.length === 1 && { alternative: textOf(loser) }),
  }));
}

const isSureNumber = (words: ReadLine): boolean =>
  words.every(({ text, confidence }) => AMOUNT.test(text) && confidence >= SURE);

/** Ink as tall as a digit in a column of figures. Its cell may not pass as empty, and is read once more as a figure. */
function isCell(pair: Pair, evidence: Evidence, { image: { components, letterHeight } }: Surroundings): boolean {
  const isDigit = ({ box }: { box: Box }): boolean => Math.abs(heightOf(box) / letterHeight - 1) < DIGIT_SPREAD;
  return evidence['among figures'] === 1 && components.within(boxOfPair(pair)).some(isDigit);
}

/** Tesseract's baseline is the whole line's, and so steadier. */
function inPlaceOf([own]: ReadLine, word: ReadWord, { image: { isWord } }: Surroundings): ReadWord {
  const terms = termsOf(word.text);
  const isLevel = own !== undefined && Math.abs(own.baseline - word.baseline) < heightOf(word.box) / 3;
  return {
    ...word,
    baseline: isLevel ? own.baseline : word.baseline,
    inDictionary: terms.length > 0 && terms.every((term) => !/\d/.test(term) && isWord(term)),
  };
}

function withAdded(lines: readonly ReadLine[], added: ReadLine): ReadLine[] {
  const result = lines.map((line) => [...line]);
  const lineOf = new Map(result.flatMap((line) => line.map((word): [ReadWord, ReadLine] => [word, line])));
  const inBand = indexByCentre([...lineOf.keys(), ...added], ({ box }) => box);
  for (const word of added.toSorted((a, b) => a.box[0] - b.box[0])) {
    const height = heightOf(word.box);
    const neighbour = bestOf(
      inBand([-Infinity, word.box[1], Infinity, word.box[3]]).filter(
        (other) =>
          lineOf.has(other) &&
          overlapY(other.box, word.box) > Math.max(height, heightOf(other.box)) / 2 &&
          overlapX(other.box, word.box) > -SAME_LINE_GAP * height,
      ),
      ({ box }) => overlapX(box, word.box),
    );
    const line = neighbour ? lineOf.get(neighbour)! : (result[result.length] = []);
    const isLevel = neighbour !== undefined && Math.abs(neighbour.baseline - word.baseline) < height / 3;
    line.splice(line.findLastIndex(({ box }) => box[0] < word.box[0]) + 1, 0, {
      ...word,
      baseline: isLevel ? neighbour.baseline : word.baseline,
    });
    lineOf.set(word, line);
  }
  return result.filter((line) => line.length > 0);
}

// What speaks for each of two readings, as named amounts. `choice.json` holds their fitted weights.
import { type Box, boxAround, centreX, heightOf, widthOf } from '../../../../shared/geometry.ts';
import { indexByCentre, type Search } from '../../model/box-index.ts';
import { countOf, mean, median, shareOf } from '../../model/statistics.ts';
import { AMOUNT, heldToInk, tallIn } from '../correct/number-ink.ts';
import type { ReadLine, ReadWord, Recognised } from '../engine/engine.ts';
import { meanConfidence } from '../engine/read-piece.ts';
import type { InkedImage } from '../prepare/straighten.ts';
import { boxOfPair, type Pair } from './pairs.ts';
import { stretchesOf, termsOf, textOf } from './spelling.ts';

export type Evidence = Record<string, number>;

/** How the readings of a pair stand to each other. Each has its own weights. */
export type Standing =
  'agreed' | 'punctuation' | 'spaces' | 'numbers' | 'words' | 'first only' | 'second only' | 'alone';

export function standingOf({ first, second, isAsked }: Pair): Standing {
  const [own, other] = [textOf(first), textOf(second)];
  if (!isAsked) return 'alone';
  if (own === '' || other === '') return own === '' ? 'second only' : 'first only';
  if (own === other) return 'agreed';
  if (termsOf(own).join(' ') === termsOf(other).join(' ')) return 'punctuation';
  if (termsOf(own).join('') === termsOf(other).join('')) return 'spaces';
  return /\d/.test(own + other) ? 'numbers' : 'words';
}

/** What the rest of the page shows. */
export interface Surroundings {
  image: InkedImage;
  /** How often the engines agreed on each term, and on each form of number. */
  agreed: Map<string, number>;
  numbersIn: Search<ReadWord>;
  /** In pixels: the usual step from one digit to the next. */
  pitch: number;
  /** The kind of picture, as it shows in the readings. */
  picture: Evidence;
}

const formOf = (text: string): string =>
  text
    .replace(/\d{1,3}(?=[.,]\d)/, '#')
    .replace(/\d/g, '0')
    .replace(/^\W+|\W+$/g, '');

/** A number's last separator and the digits after it, as in `,000`. */
const endingOf = (text: string): string => /(?<=\d)[.,]\d+(?=\W*$)/.exec(text)?.[0].replace(/\d/g, '0') ?? '';

export function surroundingsOf(pairs: readonly Pair[], image: InkedImage): Surroundings {
  const asked = pairs.filter(({ isAsked }) => isAsked);
  const alike = pairs.filter((pair) => ['agreed', 'punctuation'].includes(standingOf(pair)));
  const words = alike.flatMap(({ first }) => first);
  const numbers = words.filter(({ text }) => AMOUNT.test(text));
  const agreed = new Map<string, number>();
  for (const key of [...termsOf(textOf(words)), ...numbers.flatMap(({ text }) => [` ${formOf(text)}`, endingOf(text)])])
    agreed.set(key, (agreed.get(key) ?? 0) + 1);
  // A few words say little about a picture, so each figure starts from that of a fair scan.
  const [usual, weight] = [0.85, 5];
  const steadied = (figure: number, count: number): number =>
    logit((figure * count + usual * weight) / (count + weight));
  const [firsts, seconds] = [pairs.flatMap(({ first }) => first), pairs.flatMap(({ second }) => second)];
  return {
    image,
    agreed,
    numbersIn: indexByCentre(numbers, ({ box }) => box),
    pitch: median(
      numbers.filter(({ text }) => text.length > 1).map(({ text, box }) => widthOf(box) / (extentOf(text) - NARROWER)),
    ),
    picture: {
      'page agreement': steadied(alike.length / Math.max(1, asked.length), asked.length),
      'page first confidence': steadied(meanConfidence(firsts), firsts.length),
      'page second confidence': steadied(meanConfidence(seconds), seconds.length),
    },
  };
}

/** Bounded, and scaled to about the size of the other amounts. */
const logit = (chance: number): number => Math.log((chance + 0.01) / (1.01 - chance)) / 3;

export function evidenceOf(pair: Pair, around: Surroundings): Evidence {
  const { first, second, isFound, isAsked } = pair;
  const own = prefixed('first', readingEvidence(first, around));
  if (!isAsked) return { base: 1, ...own, 'page first confidence': around.picture['page first confidence']! };
  const box = boxOfPair(pair);
  const height = heightOf(box);
  const inColumn = around
    .numbersIn([box[0] - height, -Infinity, box[2] + height, Infinity])
    .filter(
      (other) => Math.min(Math.abs(other.box[2] - box[2]), Math.abs(centreX(other.box) - centreX(box))) < height / 2,
    );
  const amongFigures = Math.min(1, inColumn.length / 4);
  const fitsColumn = (words: ReadLine): number =>
    amongFigures * shareOf(inColumn, ({ text }) => formOf(text) === formOf(textOf(words)));
  return {
    base: 1,
    ...around.picture,
    ...own,
    ...prefixed('second', readingEvidence(second, around)),
    ...differenceOf(first, second),
    found: Number(isFound),
    ...prefixed('first', widthEvidence(first, box, around)),
    ...prefixed('second', widthEvidence(second, box, around)),
    'odd size': Math.min(1.5, Math.abs(Math.log(height / around.image.letterHeight / 1.2))),
    narrow: Number(widthOf(box) < 0.3 * height),
    'among figures': amongFigures,
    'first fits column': fitsColumn(first),
    'second fits column': fitsColumn(second),
  };
}

/** How many digits more or fewer than a reading has would fit in its place. */
function widthEvidence(words: ReadLine, box: Box, { pitch }: Surroundings): Evidence {
  const text = textOf(words);
  if (!AMOUNT.test(text) || pitch === 0) return {};
  const spare = widthOf(box) / pitch + NARROWER - extentOf(text);
  return {
    'fits more digits': Math.min(1.5, Math.max(0, spare)),
    'fits fewer digits': Math.min(1.5, Math.max(0, -spare)),
  };
}

/** In digits: a number's ink is narrower than its digits' pitch by the space after the last. */
const NARROWER = 0.2;

/** In digits. A stop takes half the room. */
const extentOf = (text: string): number => text.length - (text.match(/[.,:()-]/g)?.length ?? 0) / 2;

const prefixed = (side: string, evidence: Evidence): Evidence =>
  Object.fromEntries(Object.entries(evidence).map(([name, amount]) => [`${side} ${name}`, amount]));

/** A word that was mended no longer has the characters that were read. */
const charactersOf = ({ text, box, confidence, characters }: ReadWord): Recognised[] =>
  characters.map((character) => character.text).join('') === text
    ? characters
    : Array.from(text, (character) => ({ text: character, box, confidence }));

const DATE_OR_CODE = /^\W?\d+(?:[-/:.]\d+)+\W?$/;

function readingEvidence(words: ReadLine, { image, agreed }: Surroundings): Evidence {
  if (words.length === 0) return {};
  const text = textOf(words);
  const terms = termsOf(text);
  const lettered = terms.filter((term) => /\p{L}/u.test(term));
  const known = lettered.filter((term) => !/\d/.test(term) && image.isWord(term));
  const ink = image.components.within(boxAround(words));
  const characters = text.replace(/[\s.,'‘’"“”\-_:;]/g, '').length;
  const height = Math.max(1, heightOf(boxAround(words)));
  const spaces = words.slice(1).map(({ box }, index) => (box[0] - words[index]!.box[2]) / height);
  const gaps = words.flatMap(({ box }) =>
    image.components.within(box).map((blob, i, all) => (i > 0 ? (blob.box[0] - all[i - 1]!.box[2]) / height : 0)),
  );
  const confidences = words.flatMap(charactersOf).map(({ confidence }) => confidence);
  return {
    confidence: logit(Math.min(...words.map(({ confidence }) => confidence))),
    'mean confidence': logit(mean(confidences)),
    length: Math.log(1 + terms.join('').length) / 2,
    'one character': Number(terms.join('').length === 1),
    'no term': Number(terms.length === 0),
    words: Math.log(words.length),
    'long known word': Number(known.some(({ length }) => length > 3) && known.length === lettered.length),
    'short known word': Number(known.length > 0 && known.every(({ length }) => length <= 3)),
    'unknown word': Number(known.length < lettered.length),
    number: Number(words.every((word) => AMOUNT.test(word.text) || DATE_OR_CODE.test(word.text))),
    'letter amid digits': Number(
      /\d[oOlIiSBZg|](?:\d|th|st|nd|rd)|^\W?[oOlIS][.,]?\d|[$£€][iIlOoS]|\d[.,]\p{L}/u.test(text),
    ),
    'digit amid letters': Number(/\p{L}[01568]\p{L}|^[015]\p{L}{2}|\p{L}{3}[015]$/u.test(text)),
    'mixed case': Number(/\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}/u.test(text)),
    'odd signs': Math.min(
      2,
      text.match(/[|~_^`{}[\]\\<>«»¢¥§\ufffd]|[\d-][!?]|[!?]\w|^[‘’'".,:;—]|[.,]{2}/gu)?.length ?? 0,
    ),
    'lacking sign': Number(/[£€°]|(?![a-z])\p{sc=Latin}/iu.test(text)),
    'point before thousands': Number(/[1-9]\d*\.\d{3}(?!\d)/.test(text)),
    'comma before cents': Number(/\d,\d\d?(?!\d)/.test(text)),
    'stop before capital': Number(/\p{L}{2}[.,:]\p{Lu}|\p{Ll}{2}\p{Lu}\./u.test(text)),
    'lone bracket': Number(/[(]/.test(text) !== /[)]/.test(text)),
    'ends in stop': Number(/[.,;]$/.test(text)),
    signs: Math.min(3, text.match(/[^\p{L}\p{N}\s]/gu)?.length ?? 0) / 2,
    'seen on page': Number(terms.length > 0 && terms.every((term) => term.length > 1 && (agreed.get(term) ?? 0) > 0)),
    'form on page': Number(/\d\d/.test(text) && (agreed.get(` ${formOf(text)}`) ?? 0) > 1),
    'ending on page': Number(endingOf(text) !== '' && agreed.has(endingOf(text))),
    'ending new to page': Number(endingOf(text) !== '' && !agreed.has(endingOf(text))),
    'ink over': ink.length > 0 ? Math.min(2, Math.max(0, tallIn(ink).length - characters)) / 2 : 1,
    'ink short': ink.length > 0 ? Math.min(2, Math.max(0, characters - tallIn(ink).length)) / 2 : 1,
    'ink disputes stops': Number(words.length === 1 && ink.length > 0 && heldToInk(text, ink) !== text),
    'tight space': Math.max(0, 1 - 2 * Math.max(0, Math.min(0.5, ...spaces))),
    'widest gap': Math.min(1, 2 * Math.max(0, ...gaps)),
  };
}

/** By digit: what it is taken for. */
const LOOK_ALIKES = ['OoQDUC:', 'lIi|!]T', 'Zz', 'B', 'A', 'Ss$§', 'Gbé', 'T?/', 'B&S', 'gq'];

const isLookAlike = (digits: string, signs: string): boolean =>
  digits !== '' &&
  digits.length === signs.length &&
  Array.from(digits).every((digit, at) => LOOK_ALIKES[Number(digit)]?.includes(signs[at]!));

function differenceOf(first: ReadLine, second: ReadLine): Evidence {
  if (first.length === 0 || second.length === 0) return {};
  const [own, other] = [first, second].map((words) => words.flatMap(charactersOf));
  const spelt = (characters: typeof own): string => characters!.map(({ text }) => text[0]).join('');
  const stretches = stretchesOf(spelt(own), spelt(other));
  const differing = stretches.filter(([a, b]) => a !== b);
  /** The least confidence in a character that the other engine did not read. */
  const sureness = (side: 0 | 1): number => {
    const characters = [own!, other!][side]!;
    let [at, least] = [0, 1];
    for (const stretch of stretches) {
      const disputed = stretch[0] === stretch[1] ? [] : characters.slice(at, at + stretch[side].length);
      least = Math.min(least, ...disputed.map(({ confidence }) => confidence));
      at += stretch[side].length;
    }
    return logit(least);
  };
  const [a, b] = [textOf(first), textOf(second)];
  const shared = stretches.map(([one, two]) => (one === two ? one : '')).join('');
  const inNumber = Number(!/\p{L}{2}/u.test(shared) || /[-#]\W?$/.test(shared));
  const digitsOf = (text: string): string => text.replace(/\D/g, '');
  return {
    'first sure of difference': sureness(0),
    'second sure of difference': sureness(1),
    differences: Math.min(4, differing.length) / 2,
    'share alike': 1 - differing.flat().join('').length / Math.max(1, own!.length + other!.length),
    'first adds': Math.min(
      2,
      countOf(differing, ([, missing]) => missing === ''),
    ),
    'second adds': Math.min(
      2,
      countOf(differing, ([missing]) => missing === ''),
    ),
    'case only': Number(a.toLowerCase() === b.toLowerCase()),
    'same digits': Number(digitsOf(a) !== '' && digitsOf(a) === digitsOf(b)),
    'stop or comma': Number(a.replaceAll(',', '.') === b.replaceAll(',', '.')),
    'first has digit for look-alike':
      inNumber * Number(differing.length > 0 && differing.every(([one, two]) => isLookAlike(one, two))),
    'second has digit for look-alike':
      inNumber * Number(differing.length > 0 && differing.every(([one, two]) => isLookAlike(two, one))),
    'first has digit in word': (1 - inNumber) * Number(differing.some(([one, two]) => isLookAlike(one, two))),
    'second has digit in word': (1 - inNumber) * Number(differing.some(([one, two]) => isLookAlike(two, one))),
    'first has digits alone': Number(digitsOf(a) !== '' && digitsOf(b) === ''),
    'second has digits alone': Number(digitsOf(b) !== '' && digitsOf(a) === ''),
  };
}

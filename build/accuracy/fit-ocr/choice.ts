// The most probable weights of the choice between the engines.
import { countOf } from '../../../electron/reading/model/statistics.ts';
import {
  chancesOf,
  type ChoiceWeights,
  type Side,
  SIDES,
  type SideWeights,
} from '../../../electron/reading/ocr/witness/chances.ts';
import type { Evidence, Standing } from '../../../electron/reading/ocr/witness/evidence.ts';
import type { HeardPage, Labelled } from './label.ts';

interface Trial {
  evidence: Evidence;
  /** Absent if neither reading is right. */
  right?: Side;
  /** The chance that its transcript has a slip there, and bears out no reading whatever the page says. */
  slip: number;
  /** How many trials it counts for. */
  count?: number;
}

/** The spread of a weight before any page is seen. */
const PRIOR_SPREAD = 1;

/** One hearing in so many is a dispute on a fair scan. Those of a cleaner publisher count for more, up to a limit. */
const USUAL_DISPUTES = 8;
const MOST_COUNT = 3;

const isDispute = ({ standing }: Pick<Labelled, 'standing'>): boolean =>
  ['numbers', 'words', 'spaces'].includes(standing);

const ADAM = { rounds: 400, rate: 0.05, momentum: 0.9, memory: 0.99 };

const ONE_READING: Partial<Record<Standing, Side>> = {
  agreed: 'first',
  alone: 'first',
  'first only': 'first',
  'second only': 'second',
};

/** In evidence: a confidence of about 0.95. Where both engines are as sure and agree, it is the transcript that errs. */
const BEYOND_DOUBT = 0.9;

function slipRateOf(hearings: readonly Labelled[]): number {
  const sure = hearings.filter(
    ({ standing, evidence }) =>
      standing === 'agreed' && Math.min(evidence['first confidence']!, evidence['second confidence']!) > BEYOND_DOUBT,
  );
  return countOf(sure, ({ right }) => right.length === 0) / Math.max(1, sure.length);
}

/** What is known without the second engine. */
const OWN = /^(?:base|page first|first (?!fits|sure|adds|has|seen|form|ending))/;

/** Agreed words are seldom wrong, and more evidence than this would only learn what transcripts leave out. */
const PLAIN = /^(?:base|page|found|odd size|narrow|(?:first|second) confidence|first (?:one|long known|number))/;

const only = (evidence: Evidence, names: RegExp): Evidence =>
  Object.fromEntries(Object.entries(evidence).filter(([name]) => names.test(name)));

/** Each hearing also shows how Tesseract does alone, and one that differs in punctuation shows how agreed words do. */
function trialsOf({ standing, evidence, first, right, exact }: Labelled, slip: number): [Standing, Trial][] {
  const own = right.find((side) => side === 'first');
  const alone: [Standing, Trial][] =
    first === '' ? [] : [['alone', { evidence: only(evidence, OWN), right: own, slip }]];
  if (standing === 'alone') return alone;
  if (standing !== 'agreed' && standing !== 'punctuation')
    return right.length > 1 ? alone : [...alone, [standing, { evidence, right: right[0], slip }]];
  const marks: [Standing, Trial][] =
    standing === 'punctuation' && exact.length === 1 ? [[standing, { evidence, right: exact[0], slip }]] : [];
  return [...alone, ['agreed', { evidence: only(evidence, PLAIN), right: own, slip }], ...marks];
}

export function fitChoice(pages: readonly HeardPage[]): ChoiceWeights {
  const trials = [...Map.groupBy(pages, ({ publisher }) => publisher).values()].flatMap((own) => {
    const hearings = own.flatMap((page) => page.hearings);
    const slip = slipRateOf(hearings);
    const all = hearings.flatMap((hearing) => trialsOf(hearing, slip));
    // Clean scans have few disputes, and are most of what users bring.
    const count = Math.min(MOST_COUNT, Math.sqrt(hearings.length / countOf(hearings, isDispute) / USUAL_DISPUTES));
    return all.map(([standing, trial]): [Standing, Trial] => [
      standing,
      isDispute({ standing }) ? { ...trial, count } : trial,
    ]);
  });
  const fitted = Array.from(
    Map.groupBy(trials, ([standing]) => standing),
    ([standing, own]): [Standing, SideWeights] => {
      const side = ONE_READING[standing];
      return [
        standing,
        fit(
          own.map(([, trial]) => trial),
          side ? [side] : SIDES,
        ),
      ];
    },
  );
  return Object.fromEntries(fitted.sort(([a], [b]) => a.localeCompare(b))) as ChoiceWeights;
}

/** By gradient ascent (Kingma and Ba, "Adam", 2015). */
function fit(trials: readonly Trial[], sides: readonly Side[]): SideWeights {
  const names = [...new Set(trials.flatMap(({ evidence }) => Object.keys(evidence)))].sort();
  const rows = trials.map(({ evidence }) => Float64Array.from(names, (name) => evidence[name] ?? 0));
  const [weights, moments, squares] = [0, 0, 0].map(() => sides.map(() => new Float64Array(names.length)));
  for (let round = 1; round <= ADAM.rounds; round++) {
    const slopes = weights!.map((own) =>
      own.map((weight, at) => (names[at] === 'base' ? 0 : -weight / PRIOR_SPREAD ** 2)),
    );
    for (const [index, { right, slip, count = 1 }] of trials.entries()) {
      const row = rows[index]!;
      const odds = weights!.map((own) => Math.exp(dot(own, row)));
      const neither = 1 / odds.reduce((total, one) => total + one, 1);
      // A label of "neither" counts only as far as it is no slip of the transcript.
      const belief = right ? 1 : ((1 - slip) * neither) / (slip + (1 - slip) * neither);
      for (const [k, side] of sides.entries()) {
        const [slope, error] = [slopes[k]!, count * belief * (Number(side === right) - odds[k]! * neither)];
        for (let at = 0; at < row.length; at++) slope[at]! += error * row[at]!;
      }
    }
    for (const [k, slope] of slopes.entries()) {
      for (const [at, amount] of slope.entries()) {
        const moment = (moments![k]![at] = ADAM.momentum * moments![k]![at]! + (1 - ADAM.momentum) * amount);
        const square = (squares![k]![at] = ADAM.memory * squares![k]![at]! + (1 - ADAM.memory) * amount ** 2);
        weights![k]![at]! += (ADAM.rate * moment) / (Math.sqrt(square / (1 - ADAM.memory ** round)) + 1e-8);
      }
    }
  }
  const named = (own: Float64Array): Evidence =>
    Object.fromEntries(
      names
        .map((name, at): [string, number] => [name, Number(own[at]!.toFixed(2))])
        .filter(([, weight]) => weight !== 0),
    );
  return Object.fromEntries(sides.map((side, k) => [side, named(weights![k]!)]));
}

function dot(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += a[at]! * b[at]!;
  return total;
}

/** For each publisher, with weights that were fitted without it: the disputes in which each way of choosing is right. */
export function heldOutChoices(pages: readonly HeardPage[]): string[][] {
  const rows = Array.from(
    Map.groupBy(pages, ({ publisher }) => publisher),
    ([publisher, own]) => {
      const weights = fitChoice(pages.filter((page) => page.publisher !== publisher));
      const disputes = own.flatMap(({ hearings }) => hearings).filter(isDispute);
      const chosen = countOf(disputes, ({ standing, evidence, right }) => {
        const { first, second } = chancesOf(evidence, weights[standing]);
        return right.includes(second > first ? 'second' : 'first');
      });
      const bySide = SIDES.map((side) => countOf(disputes, ({ right }) => right.includes(side)));
      const either = countOf(disputes, ({ right }) => right.length > 0);
      return [publisher, own.length, disputes.length, ...bySide, chosen, either].map(String);
    },
  );
  return [['', 'pages', 'disputes', 'Tesseract', 'PaddleOCR', 'chosen', 'either'], ...rows];
}

// A line runs if other pages show that it does: they repeat it in the same place, or its number advances with theirs.
import type { QuarterTurn } from '../../../../shared/geometry.ts';
import type { Leaf } from '../../model/page-words.ts';
import { gather } from '../../model/sequences.ts';
import { countOf } from '../../model/statistics.ts';
import type { MarginRow, Side } from './margins.ts';
import { endsInLabel, holdsLabelledValue, isMoneyOrLoneNumber } from './page-numbers.ts';

/** In pages. Lower misses a book's alternating headers; higher matches lines by chance. */
const REACH = 4;
/** In pages. In a longer document two pages can start alike by chance, so a third must agree. */
export const SHORT_DOCUMENT = 4;
/** In points. Lower misses footers that move with their page's size; higher matches a first line with a second. */
const MAX_DRIFT = 10;
/** In points: how far a row can move when its fonts are mended. */
const MAX_SHIFT = 2;
/** How far a number may be from the page's own and still count it. Higher takes the numbers of a batch of invoices. */
const MAX_OFFSET = 30;
/** Of the pairs of letters in two readings by OCR. Lower confuses the titles of chapters; higher misses smudged lines. */
const MIN_LIKENESS = 0.8;
const LONGEST_LINE = 240;

/** A page of the file, or one of the two that face each other on it. */
interface PageAt {
  page: number;
  leaf?: Leaf;
}

/** Facing pages count twice as fast as their sheets. */
const countAt = ({ page, leaf }: PageAt): number => (leaf === undefined ? page : 2 * page - 1 + leaf);

/** Where a line stands on its page. */
export interface MarginPlace {
  /** The way that it runs. */
  turn: QuarterTurn;
  side: Side;
  depth: number;
}

/** What other pages show of the line that stands there. */
export interface RunningPlace extends MarginPlace {
  leaf?: Leaf;
  runs: boolean;
  /** An earlier page has the same line. */
  repeats: boolean;
}

/** As much of a row as other pages need to know. */
export interface MarginLine extends MarginPlace, PageAt {
  text: string;
  folio?: number;
  /** Besides the folio, it holds a figure, which always stays, or a labelled value. */
  holds?: 'figure' | 'value';
  ocr: boolean;
}

export function marginLineOf(
  { side, depth, line, phrases, folio, leaf }: MarginRow,
  page: number,
  turn: QuarterTurn,
): MarginLine {
  const rest = folio?.rest ?? phrases.map((phrase) => phrase.text);
  // A figure follows its label, and a number that opens the row is more likely the page's.
  const holds = rest.some((text, index) => isMoneyOrLoneNumber(text) && (index > 0 || /\D/.test(text)))
    ? 'figure'
    : holdsLabelledValue(rest.join(' '))
      ? 'value'
      : undefined;
  const ocr = line.words[0].origin === 'ocr';
  return { page, leaf, turn, side, depth, text: line.text.slice(0, LONGEST_LINE), folio: folio?.value, holds, ocr };
}

export const isAt = (a: MarginPlace, b: MarginPlace, slack: number = MAX_SHIFT): boolean =>
  a.turn === b.turn && a.side === b.side && Math.abs(a.depth - b.depth) < slack;

/** `pages` holds each page's lines, in page order. */
export function runningPlacesIn(pages: readonly (readonly MarginLine[])[]): Map<number, RunningPlace[]> {
  const witnesses = pages.length > SHORT_DOCUMENT ? 2 : 1;
  const places = new Map<number, RunningPlace[]>();
  pages.forEach((lines, index) => {
    const near = gather(pages.slice(Math.max(0, index - REACH), index + REACH + 1), (others) => others);
    for (const line of lines) {
      const { page, leaf, turn, side, depth } = line;
      const place = { leaf, turn, side, depth, runs: runs(line, near, witnesses), repeats: repeatsEarlier(line, near) };
      if (place.runs || place.repeats) places.set(page, [...(places.get(page) ?? []), place]);
    }
  });
  return places;
}

/** `witnesses` is how many other pages must bear it out. */
export function runs(line: MarginLine, near: readonly MarginLine[], witnesses: number): boolean {
  if (line.holds === 'figure') return false;
  const others = near.filter((other) => countAt(other) !== countAt(line));
  const advancing = countOf(others, (other) => advances(line, other));
  const faces = (other: MarginLine): boolean => other.page === line.page && advances(line, other);
  const counted =
    others.some(faces) || advancing >= (Math.abs((line.folio ?? 0) - countAt(line)) > MAX_OFFSET ? 2 : witnesses);
  if (counted && !line.holds) return true;
  // What looked like a page number and does not count the pages is a figure, unless it is a year.
  if (line.folio !== undefined && !counted && advancing === 0 && isMoneyOrLoneNumber(String(line.folio))) return false;
  const repeats = others.filter((other) => isRepeat(line, other, counted));
  return repeats.length >= (counted ? 1 : witnesses);
}

export const repeatsEarlier = (line: MarginLine, near: readonly MarginLine[]): boolean =>
  near.some((other) => countAt(other) < countAt(line) && isRepeat(line, other, advances(line, other)));

const advances = (line: MarginLine, other: MarginLine): boolean =>
  line.folio !== undefined && other.folio !== undefined && line.folio - other.folio === countAt(line) - countAt(other);

function isRepeat(line: MarginLine, other: MarginLine, counted: boolean): boolean {
  // A scan's paper lies differently on each page.
  const scanned = line.ocr || other.ocr;
  if (scanned ? line.side !== other.side : !isAt(line, other, MAX_DRIFT)) return false;
  if (line.text === other.text) return true;
  const [wording, otherWording] = [wordingOf(line.text), wordingOf(other.text)];
  if (scanned ? likeness(wording, otherWording) < MIN_LIKENESS : wording !== otherWording) return false;
  const [numbers, otherNumbers] = [line, other].map(({ text }) => [...text.matchAll(/\d+/g)]) as [
    RegExpExecArray[],
    RegExpExecArray[],
  ];
  return (
    numbers.length === otherNumbers.length &&
    numbers.every(({ 0: digits, index }, place) => {
      const step = Number(digits) - Number(otherNumbers[place]?.[0]);
      const countsPages =
        index === 0 ||
        (counted && Number(digits) === line.folio) ||
        Math.abs(Number(digits) - countAt(line)) <= MAX_OFFSET;
      return (
        step === 0 ||
        (step === countAt(line) - countAt(other) && countsPages && !endsInLabel(line.text.slice(0, index)))
      );
    })
  );
}

/** All but the digits counts, since a broken font may give no letters until it is mended. */
const wordingOf = (text: string): string => text.toLowerCase().replace(/[\d ]/g, '');

/** Dice's coefficient over pairs of letters. */
function likeness(a: string, b: string): number {
  const [ours, theirs] = [a, b].map((text) => new Set(Array.from(text, (_, at) => text.slice(at, at + 2)))) as [
    Set<string>,
    Set<string>,
  ];
  return (2 * countOf([...ours], (pair) => theirs.has(pair))) / (ours.size + theirs.size || 1);
}

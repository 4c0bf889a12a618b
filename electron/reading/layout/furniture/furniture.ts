// Sets aside what the document shows to be furniture. In doubt, a line stays in the text.
import type { Furniture, TextBlock } from '../../../../shared/blocks.ts';
import { boxAround, type QuarterTurn } from '../../../../shared/geometry.ts';
import type { PageWords, PlacedWord } from '../../model/page-words.ts';
import { gather, partition, type Some } from '../../model/sequences.ts';
import { joinLines, plainWord } from '../lines/join-lines.ts';
import { joined, type Line } from '../lines/line.ts';
import { textShare } from '../lines/style.ts';
import { isClauseNumber } from '../lines/tokens.ts';
import { lineNumbersOf } from './line-numbers.ts';
import { type MarginRow, marginRowsOf, type Side } from './margins.ts';
import { isPageNumber, namesPage } from './page-numbers.ts';
import { isAt, type MarginLine, marginLineOf, repeatsEarlier, type RunningPlace, runs } from './running-lines.ts';

/** Times the body's size. A larger line at the top of a page is its title, even if each page has the same. */
const MAX_SIZE = 1.25;
/** The same for a page number alone. */
const MAX_NUMBER_SIZE = 2;
/** The same for a title beside a number. Higher takes numbered headings. */
const MAX_TITLE_SIZE = 1.05;
/** Of a page's text. A file that tags more as artifacts does not mean pagination by it. */
const MOST_ARTIFACTS = 0.8;

/** What the rest of the document says about a page's margins. */
export interface FurnitureEvidence {
  page: number;
  /** The size of the body's text. */
  em: number;
  running: readonly RunningPlace[];
  /** The margins of some scanned pages, for a page whose words were not known in time. */
  samples: readonly MarginLine[];
}

export interface Parted {
  /** What goes before and after the body. */
  header: TextBlock[];
  footer: TextBlock[];
  rest: PageWords;
}

/** A table that is printed sideways has its page's header and number the usual way up. */
export const turnsWithMargins = (main: QuarterTurn): QuarterTurn[] => (main === 0 ? [0] : [main, 0]);

/** The page's margin rows, once its line numbers are out of their way. */
export function marginsOf(page: PageWords): { lineNumbers: PlacedWord[]; rows: MarginRow[] } {
  const lineNumbers = lineNumbersOf(page);
  return { lineNumbers, rows: marginRowsOf(without(page, lineNumbers)) };
}

export const marginLinesOf = (pageWords: PageWords, page: number, turn: QuarterTurn): MarginLine[] =>
  marginsOf(pageWords).rows.map((row) => marginLineOf(row, page, turn));

function without(page: PageWords, words: readonly PlacedWord[]): PageWords {
  const gone = new Set(words);
  return gone.size === 0 ? page : { ...page, words: page.words.filter((word) => !gone.has(word)) };
}

/** `page` has been turned by `turn`, and only what is then upright is looked at. */
export function partFurniture(page: PageWords, turn: QuarterTurn, evidence: FurnitureEvidence): Parted {
  const { lineNumbers, rows } = marginsOf(page);
  const tagsCount = textShare(page.words, (word) => word.artifact ?? false) < MOST_ARTIFACTS;
  const taken = [...lineNumbers];
  const blocksAt = (side: Side): TextBlock[] => {
    const own = rows.filter((each) => each.side === side);
    // From the inside out, since a row that is close to the next can go only if that one has gone.
    let innerGone = false;
    const found = own
      .toReversed()
      .map((row) => {
        const free: boolean = innerGone || row.stance === 'apart';
        const line = marginLineOf(row, evidence.page, turn);
        const blocks = blocksOfRow(row, line, { free, outermost: row === own[0], tagsCount }, evidence);
        innerGone = blocks.length > 0;
        return blocks;
      })
      .reverse();
    // A line that stays is moved to the edge only if it passes no other on the way. Under a title, it is a subtitle.
    const isBound = (block: TextBlock): boolean => block.kind !== 'furniture' || block.role === 'header';
    const moved = found.map((blocks, at) => {
      const passes = blocks.some(isBound) && found.slice(0, at).some(({ length }) => length === 0);
      if (!passes && blocks.length > 0) taken.push(...own[at]!.line.words);
      return passes ? [] : blocks;
    });
    return (side === 'header' ? moved : moved.reverse()).flat();
  };
  const [header, footer] = [blocksAt('header'), blocksAt('footer')];
  if (lineNumbers.length > 0)
    footer.unshift({
      kind: 'furniture',
      role: 'line-number',
      box: boxAround(lineNumbers),
      words: lineNumbers.map(plainWord),
    });
  return { header, footer, rest: without(page, taken) };
}

/** Nothing, for a row that is part of the body. */
function blocksOfRow(
  row: MarginRow,
  line: MarginLine,
  { free, outermost, tagsCount }: Record<'free' | 'outermost' | 'tagsCount', boolean>,
  { em, running, samples }: FurnitureEvidence,
): TextBlock[] {
  const { side, phrases, stance } = row;
  const { text, size, words } = row.line;
  const place = running.find((each) => each.leaf === line.leaf && isAt(each, line));
  const shown = line.ocr ? runs(line, samples, 1) : place?.runs;
  if (isPageNumber(text)) {
    // It may be a year, a postcode or an amount.
    const tooLong = /^\d{4}/.test(text) && !shown;
    const clear = free || namesPage(text) || (shown && stance === 'close');
    return clear && !tooLong && size < MAX_NUMBER_SIZE * em && (shown || outermost || namesPage(text))
      ? [blockOf(phrases, 'page-number')]
      : [];
  }
  if (!free || size > MAX_SIZE * em) return [];
  // A word processor tags all of a footer, and people type totals there.
  const mayBeTotal = line.holds || (/\p{L} \d+$/u.test(text) && !phrases.some((phrase) => namesPage(phrase.text)));
  // A header's tag is sometimes left open over the heading under it.
  const mayBeHeading = !outermost && isClauseNumber(words[0].text);
  const isRunning = shown || (tagsCount && !mayBeTotal && !mayBeHeading && words.every((word) => word.artifact));
  if (isRunning && (line.ocr ? repeatsEarlier(line, samples) : place?.repeats)) return [blockOf(phrases, side)];
  if (!isRunning && (!outermost || !row.folio || line.holds || size > MAX_TITLE_SIZE * em)) return [];
  // Where it first comes it may say what no other page does. It stays, at the edge, where it cuts no sentence.
  const [numbers, others] = partition(
    phrases,
    ({ text: own }) => isPageNumber(own) && (namesPage(own) || (!!shown && own === `${row.folio?.value}`)),
  );
  return gather([others, numbers], (part) =>
    part.length > 0 ? [blockOf(part as Some<Line>, part === numbers ? 'page-number' : undefined)] : [],
  );
}

function blockOf(phrases: Some<Line>, role?: Furniture['role']): TextBlock {
  const line = joined(phrases);
  const prose = { box: line.box, words: joinLines([line]) };
  return role ? { kind: 'furniture', role, ...prose } : { kind: 'paragraph', ...prose };
}

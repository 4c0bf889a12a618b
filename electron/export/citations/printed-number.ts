import { type Furniture, joinWords, wordsOfBlock } from '../../../shared/blocks.ts';
import type { SettledPage } from '../../../shared/page-record.ts';

type Page = Pick<SettledPage, 'blocks'>;

/** As in `Page 3 of 7`, `A-3` or `– iv –`. */
const NUMBER = /(?:(?<!\p{L})[A-Z]-|\d{1,2}-(?=\d))?\d+|(?<!\p{L})[ivxIVX]+(?!\p{L})/u;

const linesOf = (page: Page | undefined, ...roles: Furniture['role'][]): string[] =>
  page?.blocks.flatMap((block) =>
    block.kind === 'furniture' && roles.includes(block.role) ? joinWords(block.words) : [],
  ) ?? [];

const printedOn = (page: Page | undefined): string[] =>
  linesOf(page, 'page-number').flatMap((line) => NUMBER.exec(line)?.[0] ?? []);

const runningLines = (page: Page | undefined): string[] => linesOf(page, 'header', 'footer');

/** Those that stand by themselves. */
const numbersIn = (lines: readonly string[]): number[] =>
  lines.flatMap((line) => line.match(/(?<![^\s|])\d{1,4}(?![^\s|/])/g)?.map(Number) ?? []);

const patternOf = (line: string): string => line.replace(/\d+/g, '0');

/** The number that a page shows. In a running line it is the one that advances from the page before or to the next. */
export function printedNumber(page: Page, before: Page | undefined, after: Page | undefined): string | undefined {
  const [first, second] = printedOn(page);
  // Facing pages on one sheet.
  if (Number(second) === Number(first) + 1) return `${first}–${second}`;
  if (first) return first;
  // Where a running line first comes, it is part of the text.
  const next = new Set(runningLines(after).map(patternOf));
  const lines = page.blocks.map((block) => joinWords(wordsOfBlock(block))).filter((line) => next.has(patternOf(line)));
  const shows = (other: Page | undefined, number: number): boolean =>
    numbersIn([...runningLines(other), ...printedOn(other)]).includes(number);
  return numbersIn([...runningLines(page), ...lines])
    .find((number) => shows(before, number - 1) || shows(after, number + 1))
    ?.toString();
}

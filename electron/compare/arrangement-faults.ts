// Text that has the page's words, and has them in an order that changes what they say.
import type { Alignment } from './align/leftovers.ts';
import type { OurPage, Range, TableRow } from './align/our-text.ts';
import { NONE } from './align/tiling.ts';
import type { TextFault } from './word-faults.ts';

/** In tokens. A shorter tile may be a common phrase that was matched in the wrong place. */
const SURE_TILE = 4;

/** In tokens. Shorter blocks are captions, labels and notes, whose place in the order is a matter of taste. */
const LONG_BLOCK = 25;

/** How many times its own length a row may be spread over. Wrapped cells printed line by line stay within it. */
const ROW_SPREAD = 2;

/** The share of a table's rows that must be scattered. Lower blames a table for one repeated figure. */
const SCATTERED_ROWS = 0.3;

/** In tokens: about a page. */
const NEARBY = 600;

/** Tokens that are quoted on each side of a break. */
const CONTEXT = 5;

function sureTokens([from, to]: Range, { tiling }: Alignment): number[] {
  const tokens: number[] = [];
  for (let token = from; token < to; token++) if (tiling.tileLength[token]! >= SURE_TILE) tokens.push(token);
  return tokens;
}

/** Whether their text, between two of our tokens that follow each other, goes back or through another block. */
function strays(before: number, after: number, [from, to]: Range, { theirs, tiling }: Alignment): boolean {
  const [left, right] = [tiling.theirOf[before]!, tiling.theirOf[after]!];
  if (right === left + 1 || theirs.pieceOf[left] !== theirs.pieceOf[right]) return false;
  if (right < left) return true;
  for (let token = left + 1; token < right; token++) {
    const match = tiling.ourOf[token]!;
    if (match !== NONE && (match < from || match >= to) && tiling.tileLength[match]! >= SURE_TILE) return true;
  }
  return false;
}

function orderFaults({ prose, range }: OurPage, alignment: Alignment): TextFault[] {
  const { theirs, tiling } = alignment;
  const at = (token: number): TextFault => {
    const match = tiling.theirOf[token]!;
    const around = (centre: number, [from, to]: Range): Range => [
      Math.max(from, centre - CONTEXT + 1),
      Math.min(to, centre + CONTEXT + 1),
    ];
    return {
      fault: 'order',
      ours: around(token, range),
      theirs: around(match, theirs.pieces[theirs.pieceOf[match]!]!.range),
    };
  };
  const findings: TextFault[] = [];
  let previous: number | undefined;
  for (const block of prose) {
    const tokens = sureTokens(block, alignment);
    const broken = tokens.find(
      (token, index) => index + 1 < tokens.length && strays(token, tokens[index + 1]!, block, alignment),
    );
    if (broken !== undefined) findings.push(at(broken));
    if (tokens.length < LONG_BLOCK) continue;
    const [last, first] = [tiling.theirOf[previous ?? NONE] ?? NONE, tiling.theirOf[tokens[0]!]!];
    if (first < last && theirs.pieceOf[first] === theirs.pieceOf[last]) findings.push(at(previous!));
    previous = tokens.at(-1);
  }
  return findings;
}

function matchesOf({ range }: TableRow, { tiling }: Alignment): number[] {
  return [...tiling.theirOf.subarray(...range)].filter((match) => match !== NONE).sort((a, b) => a - b);
}

function isScattered(row: TableRow, alignment: Alignment): boolean {
  const matches = matchesOf(row, alignment);
  const { pieceOf, pieces, tokens } = alignment.theirs;
  if (matches.length < 2 || pieceOf[matches[0]!] !== pieceOf[matches.at(-1)!]) return false;
  if (matches.at(-1)! - matches[0]! < ROW_SPREAD * (row.range[1] - row.range[0])) return false;
  // A short row may stand whole nearby, while its figures were matched with equal ones elsewhere.
  const ids = alignment.ours.tokens.ids.slice(...row.range);
  const [from, to] = pieces[pieceOf[matches[0]!]!]!.range;
  for (let at = Math.max(from, matches[0]! - NEARBY); at < Math.min(to, matches[0]! + NEARBY); at++) {
    if (ids.every((id, offset) => tokens.ids[at + offset] === id)) return false;
  }
  return true;
}

/** Nothing shows that a cell was empty, so the figure after it reads as the column before. */
function isClosedUp({ afterEmpty }: TableRow, { ours, theirs, tiling }: Alignment): boolean {
  return afterEmpty.some((token) => {
    const match = tiling.theirOf[token]!;
    const adjoins =
      match > 0 && tiling.theirOf[token - 1] === match - 1 && theirs.pieceOf[match - 1] === theirs.pieceOf[match];
    return adjoins && ours.tokens.isNumber(token) && !/[\t|<;,]| {2}/.test(theirs.tokens.gapAfter(match - 1));
  });
}

function tableFaults(rows: TableRow[], alignment: Alignment): TextFault[] {
  const scattered = rows.filter((row) => isScattered(row, alignment));
  const row =
    scattered.length > SCATTERED_ROWS * rows.length ? scattered[0] : rows.find((one) => isClosedUp(one, alignment));
  if (!row) return [];
  const start = matchesOf(row, alignment)[0]!;
  return [
    {
      fault: 'table',
      ours: row.range,
      theirs: [start, Math.min(start + row.range[1] - row.range[0], alignment.theirs.pieceOf.length)],
    },
  ];
}

export const arrangementFaults = (page: OurPage, alignment: Alignment): TextFault[] => [
  ...page.tables.flatMap((rows) => tableFaults(rows, alignment)),
  ...orderFaults(page, alignment),
];

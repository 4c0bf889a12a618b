// Text as printed, judged as a person reads it: along a line, or on down a column.
import { joinWords } from '../../../shared/blocks.ts';
import { wordsOf } from '../../../shared/corrections.ts';
import { columnRuns, type Piece, piecesOf, shareColumns, type Stretch } from '../../../shared/printed/pieces.ts';
import type { TruthTable } from '../documents/truth.ts';
import { indexOfRun, tokensOf } from './tokens.ts';

/** In words. Longer text is prose, which is harmed by a neighbour on its lines. Lower blames addresses and long labels. */
export const MIN_PROSE_WORDS = 15;
/** In lines: past a blank one and a neighbour's. */
const MAX_DROP = 3;

export type Printed = Piece[][];

type Tokenise = (text: string) => string[];

interface Spot extends Stretch {
  line: number;
  tokens: string[];
}

/** `known` holds the page's tokens. A word that is broken at a hyphen is made whole on its first line if it is one of them. */
export function printedOf(text: string, known: ReadonlySet<string>): Printed {
  const lines = piecesOf({ words: wordsOf(text, [0, 0, 0, 0]) });
  for (const run of columnRuns(lines)) {
    run.slice(1).forEach(({ words: below }, index) => {
      const [end, start] = [run[index]!.words.at(-1), below[0]];
      if (!end || !start || !/.[-‐–—/]$/.test(end.text)) return;
      const whole = [end.text + start.text, end.text.slice(0, -1) + start.text].find((word) =>
        tokensOf(word).every((token) => known.has(token)),
      );
      if (!whole) return;
      end.text = whole;
      below.shift();
    });
  }
  return lines;
}

export const textOfPrinted = (lines: Printed): string =>
  lines.map((line) => line.map(({ words }) => joinWords(words)).join('\t')).join('\n');

const spotsOf = (lines: Printed, tokenise: Tokenise): Spot[] =>
  lines
    .flatMap((line, index) =>
      line.map((piece) => ({ ...piece, line: index, tokens: tokenise(joinWords(piece.words)) })),
    )
    .filter(({ tokens }) => tokens.length > 0);

/** Each chain of whole pieces that spells the tokens. A piece goes on right of, or under, any before it. */
function chainsOf(spots: readonly Spot[], tokens: readonly string[]): Spot[][] {
  const after = (spot: Spot): Spot[] => {
    const under = spots.filter(
      (other) => other.line > spot.line && other.line <= spot.line + MAX_DROP && shareColumns(spot, other),
    );
    const right = spots[spots.indexOf(spot) + 1];
    return [...(right?.line === spot.line ? [right] : []), ...under.filter(({ line }) => line === under[0]!.line)];
  };
  const grown = (chain: Spot[], done: number): Spot[][] =>
    done === tokens.length
      ? [chain]
      : [...new Set(chain.length === 0 ? spots : chain.flatMap(after))]
          .filter((spot) => !chain.includes(spot) && spot.tokens.every((token, at) => token === tokens[done + at]))
          .flatMap((spot) => grown([...chain, spot], done + spot.tokens.length));
  return grown([], 0);
}

export const readsAsPrinted = (blocks: readonly Printed[], run: readonly string[], tokenise: Tokenise): boolean =>
  blocks.some((lines) => chainsOf(spotsOf(lines, tokenise), run).length > 0);

const hullOf = (spots: readonly Stretch[]): Stretch => ({
  from: Math.min(...spots.map(({ from }) => from)),
  to: Math.max(...spots.map(({ to }) => to)),
});

const linesOf = (spots: readonly Spot[]): Stretch => hullOf(spots.map(({ line }) => ({ from: line, to: line + 1 })));

/** A chain for each cell, from the left. A cell that is centred on its row may stand a line off the rest. */
function rowIn(choices: readonly Spot[][][], placed: Spot[][] = []): Spot[][] | undefined {
  const options = choices[placed.length];
  if (!options) return placed;
  const [left, { from, to }] = [placed.at(-1), linesOf(placed.flat())];
  const offBy = (chain: Spot[]): number => Math.max(0, linesOf(chain).from - to + 1, from - linesOf(chain).to + 1);
  const fitting = left
    ? options
        .filter((chain) => hullOf(chain).from >= hullOf(left).to && offBy(chain) <= 1)
        .sort((a, b) => offBy(a) - offBy(b))
    : options;
  for (const chain of fitting) {
    const row = rowIn(choices, [...placed, chain]);
    if (row) return row;
  }
  return undefined;
}

function faultIn(truth: TruthTable, spots: readonly Spot[], tokenise: Tokenise): string | undefined {
  const columns = new Map<number, Stretch[]>();
  const free = new Set(spots);
  let top = 0;
  for (const row of truth.body) {
    const cells = [...row.entries()].filter(([, { text }]) => tokenise(text).length > 0);
    const open = [...free].filter(({ line }) => line >= top);
    const chains = rowIn(cells.map(([, { text }]) => chainsOf(open, tokenise(text))));
    if (!chains) return `as printed, this row is not side by side: ${cells.map(([, { text }]) => text).join(' | ')}`;
    for (const spot of chains.flat()) free.delete(spot);
    if (chains[0]) top = chains.at(-1)![0]!.line - 1;
    cells.forEach(([column, cell], at) => {
      // A lone cell, such as a section's title, may run over any columns.
      if (cell.columns === 1 && cells.length > 1)
        columns.set(column, [...(columns.get(column) ?? []), hullOf(chains[at]!)]);
    });
  }
  const bands = [...columns].sort(([a], [b]) => a - b).map(([column, cells]) => ({ column, ...hullOf(cells) }));
  if (bands.some((band, at) => at > 0 && band.from < bands[at - 1]!.to))
    return 'as printed, cells are in the wrong columns';
  for (const [column, { text, columns: span }] of truth.head.flatMap((row) => [...row.entries()])) {
    const from = bands.findLast((band) => band.column < column)?.to ?? -Infinity;
    const to = bands.find((band) => band.column >= column + span)?.from ?? Infinity;
    const tokens = tokenise(text);
    // Headings that nearly touch are one piece, as they are on the page.
    const places = [
      ...chainsOf([...free], tokens),
      ...[...free].filter((spot) => indexOfRun(spot.tokens, tokens) >= 0).map((spot) => [spot]),
    ];
    if (tokens.length > 0 && !places.some((chain) => shareColumns(hullOf(chain), { from, to })))
      return `as printed, the heading "${text}" is not over its column`;
  }
  return undefined;
}

/** For each block that has the table's first cells, why it is not the table: nothing if it is. */
export function printedTableFaults(
  truth: TruthTable,
  blocks: readonly Printed[],
  tokenise: Tokenise,
): (string | undefined)[] {
  const first = truth.body[0]?.flatMap(({ text }) => tokenise(text)) ?? [];
  return blocks
    .map((lines) => spotsOf(lines, tokenise))
    .filter((spots) => first.every((token) => spots.some(({ tokens }) => tokens.includes(token))))
    .map((spots) => faultIn(truth, spots, tokenise));
}

// A page's unmatched tokens, as differences that a person can check.
import type { Difference, Fault } from '../../shared/comparison.ts';
import { boxAround } from '../../shared/geometry.ts';
import type { Alignment, Leftovers } from './align/leftovers.ts';
import type { Range } from './align/our-text.ts';
import { NONE } from './align/tiling.ts';
import { AFTER_DASH, NEGATIVE, type Tokens } from './align/tokens.ts';

/** In characters. */
const LONGEST_QUOTE = 100;
/** In tokens: about as much as is quoted. */
const LONGEST_MARK = 16;

/** Up to this many letters are a formula's symbols, which may be spaced either way. More are words run together or apart. */
const SYMBOL_LETTERS = 3;

/** Tokens of theirs that are no fault where they replace nothing. */
export interface MayAdd {
  furniture(id: number): boolean;
  repeat(id: number): boolean;
}

/** A fault, with our tokens and theirs. Either range may be empty. */
export interface TextFault {
  fault: Fault;
  ours: Range;
  theirs: Range;
}

const NOTHING: Range = [0, 0];

const tokensIn = ([from, to]: Range): number[] => Array.from({ length: to - from }, (_, at) => from + at);

const single = (token: number): Range => [token, token + 1];

function runsOf(tokens: Iterable<number>): Range[] {
  const runs: Range[] = [];
  for (const token of [...tokens].sort((a, b) => a - b)) {
    if (runs.at(-1)?.[1] === token) runs.at(-1)![1]++;
    else runs.push(single(token));
  }
  return runs;
}

export function differenceOf(
  { fault, ours: [from, to], theirs: range }: TextFault,
  { ours, theirs, tiling }: Alignment,
): Difference {
  const beside = ours.boxes[tiling.ourOf[range[0] - 1] ?? NONE];
  const box =
    to > from
      ? boxAround(ours.boxes.slice(from, Math.min(to, from + LONGEST_MARK)).map((one) => ({ box: one })))
      : beside;
  return {
    fault,
    expected: ours.tokens.quote(from, to, LONGEST_QUOTE),
    found: theirs.tokens.quote(...range, LONGEST_QUOTE),
    box,
  };
}

/** Numbers that match but for a minus. In a table, equal figures may have been paired crosswise, which cancels out. */
function signFaults([from, to]: Range, { ours, theirs, tiling }: Alignment): TextFault[] {
  const open = new Map<string, TextFault[]>();
  for (let token = from; token < to; token++) {
    const match = tiling.theirOf[token]!;
    // Among chunks, a figure matched by itself may be a repeat of another.
    if (match === NONE || (tiling.repeats && tiling.tileLength[token] === 1)) continue;
    const [our, their] = [ours.tokens.signs[token]!, theirs.tokens.signs[match]!];
    const startsPiece = tiling.repeats && theirs.pieceOf[match - 1] !== theirs.pieceOf[match];
    const lost = our & NEGATIVE && !(their & AFTER_DASH) && !startsPiece;
    if (!lost && !(their & NEGATIVE && !(our & AFTER_DASH))) continue;
    const key = (way: unknown): string => `${way ? '-' : '+'}${ours.tokens.ids[token]}`;
    if (open.get(key(!lost))?.pop()) continue;
    if (!open.has(key(lost))) open.set(key(lost), []);
    open.get(key(lost))!.push({ fault: 'wrong-numbers', ours: single(token), theirs: single(match) });
  }
  return [...open.values()].flat();
}

export function wordFaults(
  range: Range,
  { missing, extra, overflow }: Leftovers,
  alignment: Alignment,
  mayAdd: MayAdd,
): TextFault[] {
  const { ours, theirs, tiling } = alignment;
  const ourNumber = (token: number): boolean => ours.tokens.isNumber(token);
  const theirNumber = (token: number): boolean => theirs.tokens.isNumber(token);
  const isFurniture = (run: Range): boolean =>
    run[1] - run[0] > 1 && tokensIn(run).every((token) => mayAdd.furniture(theirs.tokens.ids[token]!));
  const spelt = (tokens: Tokens, run: Range): string =>
    tokensIn(run)
      .map((token) => tokens.spelling(token))
      .join('');
  const isSure = (run: Range): boolean => !tokensIn(run).every((token) => ours.doubtful.has(token));
  const added = new Set(runsOf(extra).filter((run) => !isFurniture(run)));
  const byStart = new Map([...added].map((run) => [tiling.ourOf[run[0] - 1] ?? NONE, run]));
  const byEnd = new Map([...added].map((run) => [tiling.ourOf[run[1]] ?? NONE, run]));
  const findings = signFaults(range, alignment);
  const lost: number[][] = [];
  for (const run of runsOf(missing)) {
    const partner = [byStart.get(run[0] - 1), byEnd.get(run[1] === ours.pageOf.length ? NONE : run[1])].find(
      (other) => other && added.has(other),
    );
    if (partner) added.delete(partner);
    if (!isSure(run)) continue;
    if (!partner) {
      lost.push(tokensIn(run));
      continue;
    }
    const letters = spelt(ours.tokens, run);
    if (letters.length <= SYMBOL_LETTERS && !/\d/.test(letters) && letters === spelt(theirs.tokens, partner)) continue;
    const [figures, misread] = [tokensIn(run).filter(ourNumber), tokensIn(partner).filter(theirNumber)];
    if (figures.length < run[1] - run[0]) findings.push({ fault: 'wrong-words', ours: run, theirs: partner });
    const inStep = figures.length === misread.length;
    for (const [at, figure] of inStep ? figures.entries() : [])
      findings.push({ fault: 'wrong-numbers', ours: single(figure), theirs: single(misread[at]!) });
    // Figures inside a garbled sentence are better shown as that sentence.
    const mostlyFigures = 2 * figures.length >= run[1] - run[0];
    if (mostlyFigures && !inStep) findings.push({ fault: 'wrong-numbers', ours: run, theirs: partner });
  }
  const surplus = new Set(
    [...added]
      .flatMap(tokensIn)
      .filter((token) => !mayAdd.furniture(theirs.tokens.ids[token]!) && !mayAdd.repeat(theirs.tokens.ids[token]!)),
  );
  const unpaired = new Set(lost.flat());
  // In a table that was read down its columns, a misread figure does not stand where ours does.
  const strays = [...surplus].filter(theirNumber).reverse();
  for (const figure of [...unpaired].filter(ourNumber).slice(0, strays.length)) {
    const stray = strays.pop()!;
    findings.push({ fault: 'wrong-numbers', ours: single(figure), theirs: single(stray) });
    unpaired.delete(figure);
    surplus.delete(stray);
  }
  return [
    ...findings,
    ...runsOf(unpaired).map((run): TextFault => ({ fault: 'missing-words', ours: run, theirs: NOTHING })),
    ...[...runsOf(surplus), ...(overflow ? [overflow] : [])].map((run): TextFault => ({
      fault: 'extra-words',
      ours: NOTHING,
      theirs: run,
    })),
  ];
}

// Places on the page that both sides can point at.
import { type Block, type Cell, isDoubtful, type Word, wordsOfBlock } from '../../shared/blocks.ts';
import type { Diagnosis, DiagnosisCode } from '../../shared/diagnoses.ts';
import { type Box, boxAround, holdsCentre, overlapArea } from '../../shared/geometry.ts';
import { signal } from '../app/signal.ts';

export interface Spot {
  box: Box;
  word?: Word;
  /** The parts of the box that are meant, if not all of it. */
  regions?: readonly Box[];
  /** The picture zooms to it, rather than only scrolling it into view. */
  zoom?: boolean;
  /** It came from the editor's caret, which therefore stays where it is. */
  fromCaret?: boolean;
}

/** The word under the pointer, on either side. */
export const pointedWord = signal<Word | null>(null);

export const spotOver = (regions: readonly Box[]): Spot => ({
  box: boxAround(regions.map((box) => ({ box }))),
  regions,
});

/** Nothing if it is a word. */
export const regionsOf = (spot: Spot | undefined): readonly Box[] =>
  spot && !spot.word ? (spot.regions ?? [spot.box]) : [];

/** A typed word lies nowhere. */
export const liesIn = (regions: readonly Box[], { box, typed }: Pick<Word, 'box' | 'typed'>): boolean =>
  !typed && regions.some((region) => holdsCentre(region, box));

/** The word that a glyph's box belongs to, or the box alone if that word has been edited away. */
export function spotAt(blocks: readonly Block[], box: Box): Spot {
  const under = blocks.flatMap(wordsOfBlock).filter((word) => overlapArea(word.box, box) > 0);
  const word = under.find((one) => holdsCentre(one.box, box)) ?? under[0];
  return { box: word?.box ?? box, word };
}

/** The table or text as printed that is marked; or else the first that is as printed, or the first table. */
export function gridAt(blocks: readonly Block[], spot: Spot | undefined): Block | undefined {
  const grids = blocks.filter(({ kind }) => kind === 'table' || kind === 'preformatted');
  const marked = spot && grids.find(({ box }) => holdsCentre(box, spot.box));
  return marked ?? grids.find(({ kind }) => kind === 'preformatted') ?? grids[0];
}

/** A diagnosis above this left nothing for a person to check. */
export const SETTLED = 0.95;

/** The faults that are about how words are arranged, and so mark no word as doubtful. */
const OF_ARRANGEMENT: readonly DiagnosisCode[] = [
  'reading-order',
  'doubtful-layout',
  'doubtful-table',
  'broken-flow',
  'wrong-sum',
];

/** The gravest first. */
export const layoutDoubts = (diagnoses: readonly Diagnosis[]): Diagnosis[] =>
  diagnoses
    .filter(
      ({ code, confidence, regions }) => OF_ARRANGEMENT.includes(code) && confidence < SETTLED && regions.length > 0,
    )
    .sort((a, b) => a.confidence - b.confidence);

/** A page opens at its gravest fault if that is one of arrangement, since no word of it would catch the eye. */
export function openingSpot(diagnoses: readonly Diagnosis[]): Spot | undefined {
  const [doubt] = layoutDoubts(diagnoses);
  return doubt && diagnoses.every(({ confidence }) => confidence >= doubt.confidence)
    ? spotOver(doubt.regions)
    : undefined;
}

/** The cells with a word in those regions, of each table that does not lie in them whole. */
export const cellsIn = (blocks: readonly Block[], regions: readonly Box[]): Cell[] =>
  blocks.flatMap((block) => {
    const filled = block.kind === 'table' ? block.cells.filter(({ words }) => words.length > 0) : [];
    const inside = filled.filter(({ words }) => words.some((word) => liesIn(regions, word)));
    return inside.length < filled.length ? inside : [];
  });

/** The doubtful words and tables in reading order, and then the other places that a diagnosis points at. */
export function doubtsOf(blocks: readonly Block[], diagnoses: readonly Diagnosis[]): Spot[] {
  const marked = blocks.flatMap((block): Spot[] => [
    ...(block.kind === 'table' && block.doubtful ? [{ box: block.box }] : []),
    ...wordsOfBlock(block).flatMap((word) => (isDoubtful(word) ? [{ box: word.box, word }] : [])),
  ]);
  const open = diagnoses.filter(({ confidence }) => confidence < SETTLED);
  const regions = (open.length + marked.length > 0 ? open : diagnoses).flatMap((diagnosis) => diagnosis.regions);
  const unmarked = regions.filter((region) => !marked.some(({ box }) => holdsCentre(region, box)));
  return [...marked, ...unmarked.map((box) => ({ box }))];
}

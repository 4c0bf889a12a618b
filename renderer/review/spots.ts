// Places on the page that both sides can point at.
import { type Block, DOUBTFUL_WORD, type Word, wordsOfBlock } from '../../shared/blocks.ts';
import type { Diagnosis } from '../../shared/diagnoses.ts';
import { type Box, holdsCentre, overlapArea } from '../../shared/geometry.ts';
import { signal } from '../app/signal.ts';

export interface Spot {
  box: Box;
  word?: Word;
  /** The picture zooms to it, rather than only scrolling it into view. */
  zoom?: boolean;
  /** It came from the editor's caret, which therefore stays where it is. */
  fromCaret?: boolean;
}

/** The word under the pointer, on either side. */
export const pointedWord = signal<Word | null>(null);

export const isDoubtful = ({ confidence = 1 }: Word): boolean => confidence < DOUBTFUL_WORD;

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

// Each letter and digit that layout was given ends in exactly one block.
import { type Word, wordsOfBlock } from '../../../shared/blocks.ts';
import { holdsCentre } from '../../../shared/geometry.ts';
import { gather } from '../model/sequences.ts';
import { sumOf } from '../model/statistics.ts';
import type { Check } from './checked-page.ts';

/** A formula's linear form may spell out a sign, as in `sqrt`. More than this is text that came out twice. */
const MOST_ADDED = 24;

/** Raising or joining a character does not make it another. */
const lettersOf = (texts: readonly string[]): string =>
  texts
    .join('')
    .normalize('NFKD')
    .replace(/[^\p{L}\p{N}]+/gu, '');

const lengthOf = (words: readonly Word[]): number => sumOf(words, ({ text }) => text.length);

export const completeness: Check = ({ blocks, source }) => {
  const words = gather(blocks, wordsOfBlock);
  const markers = blocks.flatMap((block) => (block.kind === 'list-item' ? [block.marker] : []));
  if (lengthOf(source.words) === lengthOf(words) + sumOf(markers, (marker) => marker.length)) return [];
  const given = lettersOf(source.words.map(({ text }) => text));
  const kept = lettersOf([...markers, ...words.map(({ text }) => text)]);
  // Word processors set the letter o as a bullet, and every bullet becomes a dash.
  const lost = given.length - kept.length;
  if (lost <= markers.filter((marker) => marker === '-').length && -lost <= MOST_ADDED) return [];
  const missing = source.words.filter(
    ({ box, text }) => lettersOf([text]) !== '' && !words.some((word) => holdsCentre(word.box, box)),
  );
  return [{ kind: 'lost-text', regions: missing.map(({ box }) => box), characters: lost }];
};

// What a tagged PDF says of its tables. Tags are evidence: they count only where the page agrees with them.
import { type Box, boxAround, grown } from '../../../../shared/geometry.ts';
import type { PlacedWord } from '../../model/page-words.ts';
import { groupBy, groupWhile } from '../../model/sequences.ts';
import type { Line } from '../lines/line.ts';
import type { GridCell } from './cells.ts';
import type { Tier } from './tiers.ts';

/** The box of each tagged table that has several rows on this page. */
export function taggedBoxesOf(words: readonly PlacedWord[]): Box[] {
  const tagged = words.filter((word) => word.tag?.cell);
  return [...groupBy(tagged, (word) => word.tag?.cell?.table).values()]
    .filter((own) => own.some((word) => word.tag?.cell?.row !== own[0].tag?.cell?.row))
    .map((own) => grown(boxAround(own), 1));
}

export function areInTwoCells({ tag: a }: PlacedWord, { tag: b }: PlacedWord): boolean {
  return a?.cell !== undefined && b?.cell !== undefined && a.cell.id !== b.cell.id;
}

/** For each line, whether the tags start a row at it. Undefined unless each tagged row is one run of whole lines. */
export function taggedStartsOf(tiers: readonly Tier[]): boolean[] | undefined {
  const rowsOf = ({ cells }: Tier): Set<string | undefined> =>
    new Set(cells.map(({ line }) => line.words[0].tag?.cell?.row));
  const sets = tiers.map(rowsOf);
  if (sets.some((rows) => rows.size > 1)) return undefined;
  const rows = sets.map(([row]) => row);
  const runs = groupWhile(rows, (a, b) => a === b);
  // Only a header may be untagged: it is an artifact where it is repeated.
  if (runs.length < 3 || new Set(rows).size < runs.length || rows.lastIndexOf(undefined) >= (runs[0]?.length ?? 0))
    return undefined;
  return rows.map((row, index) => index > 0 && row !== rows[index - 1]);
}

export function agreesWithTags(filled: readonly GridCell[]): boolean {
  const idOf = ({ words }: Line): string | undefined => words[0].tag?.cell?.id;
  const ids = filled.map(
    ({ phrases: [first, ...rest] }) => first && rest.every((line) => idOf(line) === idOf(first)) && idOf(first),
  );
  return ids.every(Boolean) && new Set(ids).size === ids.length;
}

export const isTaggedHeader = ({ phrases }: GridCell): boolean =>
  phrases[0]?.words[0].tag?.roles.includes('TH') ?? false;

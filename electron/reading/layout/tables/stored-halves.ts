// Two tables side by side can line up as one. The file tells them apart: it stores each row by row, and one after the other.
import type { PlacedWord } from '../../model/page-words.ts';
import { partition } from '../../model/sequences.ts';
import { wordsOf } from '../lines/line.ts';
import type { Grid, GridCell } from './cells.ts';
import { linesOfCells } from './traits.ts';

/** The words on each side of the boundary that the file crosses only once, if there is just one. */
export function halvesOf({ cells, columns }: Grid): [PlacedWord[], PlacedWord[]] | undefined {
  // OCR's order is a guess at blocks, and parts one table as readily as two.
  if (columns.length < 3 || cells.some(({ phrases }) => phrases[0]?.words[0].origin === 'ocr')) return undefined;
  const orderOf = ({ phrases }: GridCell): number => phrases[0]?.words[0].order ?? 0;
  const stored = cells.filter(({ phrases }) => phrases.length > 0).sort((a, b) => orderOf(a) - orderOf(b));
  const crossings = columns.map(() => 0);
  stored.forEach(({ column }, index) => {
    const from = stored[index - 1]?.column ?? column;
    for (let divider = Math.min(from, column); divider < Math.max(from, column); divider++) crossings[divider]!++;
  });
  const parting = crossings.indexOf(1);
  if (parting < 0 || parting !== crossings.lastIndexOf(1)) return undefined;
  const [first, second] = partition(stored, ({ column }) => column <= parting);
  const wordsIn = (half: GridCell[]): PlacedWord[] => wordsOf(linesOfCells(half)).sort((a, b) => a.order - b.order);
  return [wordsIn(first), wordsIn(second)];
}

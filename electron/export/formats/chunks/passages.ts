// Undoes the page breaks: a paragraph or table that runs over several pages becomes one passage.
import { type Block, joinWords, type Table, type TextBlock } from '../../../../shared/blocks.ts';
import type { ExportPage } from '../../export-job.ts';
import { repeatedRows } from './continued-table.ts';
import { endsSentence } from './sentences.ts';

export interface Part<Kind extends Block = Block> {
  block: Kind;
  page: ExportPage;
}

/** All its parts are tables, or none is. */
export type Passage = [Part, ...Part[]];

/** Stands where a page was omitted or has not been read. Nothing is joined across it. */
export const GAP = 'gap';

/** In words. Lower joins a caption to the next page; higher cuts a sentence that goes on with a name. */
const MIN_RUNNING_PROSE = 12;

export function* passagesOf(pages: Iterable<ExportPage>, keepFurniture: boolean): Generator<Passage | typeof GAP> {
  // The passage that may still go on, then the furniture that has to wait for its end.
  let held: Passage[] = [];
  let lastPage = 0;
  for (const page of pages) {
    if (page.omitted || page.page !== lastPage + 1) {
      yield* held.splice(0);
      yield GAP;
    }
    lastPage = page.page;
    for (const block of page.blocks) {
      if (block.kind === 'furniture') {
        if (keepFurniture) held.push([{ block, page }]);
      } else if (held[0] && carriesOn(held[0], { block, page })) {
        held[0].push({ block, page });
      } else {
        yield* held;
        held = [[{ block, page }]];
      }
    }
  }
  yield* held;
}

function carriesOn(passage: Passage, { block, page }: Part): boolean {
  const last = passage.at(-1)!;
  if (page.page !== last.page.page + 1) return false;
  if (last.block.kind !== 'table') return block.kind === 'paragraph' && runsInto(last.block, block);
  return block.kind === 'table' && repeatedRows(passage[0].block as Table, block) !== undefined;
}

function runsInto(before: TextBlock, after: TextBlock): boolean {
  if (before.kind !== 'paragraph' && before.kind !== 'list-item') return false;
  if ([before, after].some((block) => block.kind === 'paragraph' && block.formula)) return false;
  const end = joinWords(before.words);
  if (end === '' || endsSentence(end)) return false;
  if (/^[\p{Ll}\p{Lo}]/u.test(joinWords(after.words))) return true;
  return before.words.length >= MIN_RUNNING_PROSE && /[\p{L},-]$/u.test(end);
}

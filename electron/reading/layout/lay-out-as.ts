// Words under a reading that is given: as a rival to the layout's own, or for a reviewer who knows better.
import type { Block } from '../../../shared/blocks.ts';
import { boxAround } from '../../../shared/geometry.ts';
import type { PageWords } from '../model/page-words.ts';
import { gather, partition } from '../model/sequences.ts';
import { decideLayout } from './document-layout.ts';
import { bestGrid } from './grids/prove.ts';
import { findingsOfTables, tableOf } from './grids/table-of.ts';
import { type Layout, layOutUpright, printedOf } from './lay-out-upright.ts';
import { vocabularyOf } from './lines/hyphens.ts';
import { wordsOf } from './lines/line.ts';
import { phrasesOf } from './lines/phrases.ts';
import { sizeOf } from './lines/style.ts';
import { cut } from './regions/cut.ts';
import { edgesAround, edgesOf } from './regions/edges.ts';
import { linesIn, orderOfFile, pieceOfLine } from './regions/piece.ts';
import type { Aligned } from './regions/region.ts';
import { readsRightToLeft } from './scripts.ts';
import { standInsFor } from './stray-text.ts';
import { findingTurnedBack, isUpright, mainTurn, turned, turnedBack } from '../model/turns.ts';

/** One table; columns that are read one after another; or the lines as they were printed. */
export type ForcedReading = 'table' | 'columns' | 'printed';

/** Lays out all of `pageWords.words`, and takes none for furniture. Words that make no grid are given as printed. */
export function layOutAs(pageWords: PageWords, reading: ForcedReading): Layout {
  if (pageWords.words.length === 0) return { blocks: [], findings: [] };
  const turn = mainTurn(pageWords.words);
  const upright = turned(pageWords, turn);
  const [level, sideways] = partition(upright.words, isUpright);
  const flat = {
    ...upright,
    words: [...level, ...[...standInsFor(sideways).keys()].map((word) => ({ ...word, angle: 0 }))],
  };
  const blocks = READINGS[reading](flat);
  return {
    blocks: blocks.map((block) => turnedBack(block, turn, upright)),
    findings: findingsOfTables(blocks.filter((block) => block.kind === 'table')).map((finding) =>
      findingTurnedBack(finding, turn, upright),
    ),
  };
}

const READINGS: Record<ForcedReading, (pageWords: PageWords) => Block[]> = {
  table: asTable,
  columns: asColumns,
  printed: (pageWords) => [printedOf(asRegion(pageWords))],
};

function asRegion(pageWords: PageWords): Aligned {
  const words = [...pageWords.words];
  const [box, em] = [boxAround(words), sizeOf(words)];
  return { kind: 'aligned', box, words, edges: edgesAround(edgesOf(pageWords, em), box) };
}

function asTable(pageWords: PageWords): Block[] {
  const attempt = bestGrid(asRegion(pageWords));
  if (attempt.grid.columns < 2) return READINGS.printed(pageWords);
  const { proof: _, ...table } = tableOf(attempt, vocabularyOf(pageWords.words));
  return [table];
}

function asColumns(pageWords: PageWords): Block[] {
  const { words } = pageWords;
  const orderOf = orderOfFile(words);
  const columns = cut(
    phrasesOf(words).map((line) => pieceOfLine(line, orderOf)),
    {
      areColumns: (left, right) => left.length > 1 && right.length > 1,
      em: sizeOf(words),
      rightToLeft: readsRightToLeft(words),
    },
  );
  const decisions = { ...decideLayout([]), bodySize: sizeOf(words) };
  return gather(
    columns,
    (column) =>
      layOutUpright({ ...pageWords, words: wordsOf(linesIn(column)).sort((a, b) => a.order - b.order) }, 0, decisions)
        .blocks,
  );
}

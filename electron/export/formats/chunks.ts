import { createHash } from 'node:crypto';
import { withoutControls } from '../../../shared/control-characters.ts';
import { defaultMinTokens } from '../../../shared/export-options.ts';
import { type Box, boxAround } from '../../../shared/geometry.ts';
import { type CopyMarks, copyMarksOf, labelOf, sizeOf } from '../../../shared/page-record.ts';
import type { Status } from '../../../shared/page.ts';
import { citedPages } from '../citations/cited-pages.ts';
import type { RecordFormat, RecordOptions, RecordSource } from '../export-job.ts';
import { annotationsOf, type ChunkAnnotations } from './chunks/annotations.ts';
import { pack } from './chunks/pack.ts';
import { passagesOf } from './chunks/passages.ts';
import { runsOf } from './chunks/sections.ts';
import { titleOf } from './chunks/title.ts';
import { pagesOf, type PageBox } from './chunks/units.ts';

/** One line of a `chunks` export. */
export interface Chunk extends CopyMarks, ChunkAnnotations {
  id: string;
  root: string;
  file: string;
  sha256: string;
  date: string | null;
  title: string;
  headings: string[];
  pages: number[];
  /** One for each of `pages`. */
  pageLabels: string[];
  boxes: { page: number; box: Box; pageWidth: number; pageHeight: number }[];
  status: Status;
  confidence: number;
  tokens: number;
  /** One sentence or row, with any heading over it, that is longer than the size by itself. */
  oversize: boolean;
  outOfDate: boolean;
  text: string;
}

/** A page that a person has seen is trusted more than one that was mended unseen. */
const WORST_FIRST: readonly Status[] = ['flagged', 'repaired', 'corrected', 'accepted', 'clean'];

export const chunks: RecordFormat<Chunk> = { key: 'id', recordsOf: chunksOf };

function* chunksOf(source: RecordSource, options: RecordOptions): Generator<Chunk> {
  const { root, file, sha256 } = source;
  const idOf = idMaker(source);
  const title = withoutControls(titleOf(source));
  const { chunkTokens: size, overlapTokens: overlap, minTokens: min = defaultMinTokens(size) } = options;
  for (const units of runsOf(passagesOf(citedPages(source), options.keepFurniture), title, min)) {
    for (const { text, tokens, places, headings } of pack(units, { size, min, overlap })) {
      if (text.trim() === '') continue;
      const pages = pagesOf(places);
      yield {
        id: idOf(text),
        root,
        file,
        sha256,
        ...copyMarksOf(source),
        date: pages[0]?.date ?? null,
        title,
        headings,
        pages: pages.map(({ page }) => page),
        pageLabels: pages.map(labelOf),
        boxes: boxesOf(places),
        ...annotationsOf(places),
        status: WORST_FIRST.find((status) => pages.some((page) => page.status === status)) ?? 'flagged',
        confidence: Math.min(...pages.map(({ confidence }) => confidence)),
        tokens,
        oversize: tokens > size,
        outOfDate: source.outOfDate !== undefined,
        text,
      };
    }
  }
}

/** One box for each block that the chunk draws on. */
const boxesOf = (places: readonly PageBox[]): Chunk['boxes'] =>
  Array.from(
    Map.groupBy(places, ({ part }) => part),
    ([{ page }, inBlock]) => ({ page: page.page, box: boxAround(inBlock), ...sizeOf(page) }),
  );

/** Ids are UUIDs (version 8), since some vector stores take nothing else. Equal texts in a file are numbered. */
function idMaker({ root, file }: RecordSource): (text: string) => string {
  const uses = new Map<string, number>();
  const hash = (...parts: unknown[]): string => createHash('sha256').update(JSON.stringify(parts)).digest('hex');
  return (text) => {
    const key = hash(root, file, text);
    uses.set(key, (uses.get(key) ?? 0) + 1);
    return hash(key, uses.get(key)).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
  };
}

// Which of a page's links and comments belong to a chunk.
import { withoutFurniture, wordsOfBlock } from '../../../../shared/blocks.ts';
import { type Box, heightOf, holdsCentre, overlapArea, overlapX, overlapY } from '../../../../shared/geometry.ts';
import type { PageComment } from '../../../../shared/page.ts';
import type { ExportPage } from '../../export-job.ts';
import { pagesOf, type PageBox } from './units.ts';

export interface ChunkAnnotations {
  links: { page: number; text: string; url: string }[];
  comments: { page: number; text: string; author: string | null }[];
}

export function annotationsOf(places: readonly PageBox[]): ChunkAnnotations {
  const pages = pagesOf(places);
  const drawsOn = (page: ExportPage, words: readonly Box[]): boolean =>
    places.some(({ part, box }) => part.page === page && words.some((word) => holdsCentre(box, word)));
  return {
    links: pages.flatMap((page) =>
      (page.links ?? []).flatMap(({ text, url, boxes }) =>
        drawsOn(page, boxes) ? { page: page.page, text, url } : [],
      ),
    ),
    comments: pages.flatMap((page) =>
      (page.comments ?? [])
        .filter((comment) => drawsOn(page, anchorOf(comment, page)))
        .map(({ text, author }) => ({ page: page.page, text, author })),
    ),
  };
}

/** The word that it covers most, or else the nearest. A note in the margin belongs to the line beside it. */
function anchorOf({ box: own }: PageComment, { blocks }: ExportPage): Box[] {
  const distance = (box: Box): number =>
    Math.max(0, -overlapX(own, box)) + heightOf(box) * Math.max(0, -overlapY(own, box)) - overlapArea(own, box);
  const words = withoutFurniture(blocks).flatMap(wordsOfBlock);
  return words.length === 0 ? [] : [words.reduce((a, b) => (distance(b.box) < distance(a.box) ? b : a)).box];
}

import { areaOf, type Box, heightOf, intersection } from '../../../../shared/geometry.ts';
import type { ReadOptions } from '../../../../shared/read-options.ts';
import type { PageWords } from '../../model/page-words.ts';
import type { BoxMap } from '../../model/place-boxes.ts';
import type { SourceDocument } from '../../model/source-document.ts';
import { resolutionIn } from '../detect/unread.ts';
import type { Recognised } from '../engine/engine.ts';
import { readComponents } from '../engine/read-piece.ts';
import { capture } from '../prepare/capture.ts';
import { readView } from './read-view.ts';

/** In pixels. Tesseract scales each line to about this height. */
const LINE_HEIGHT = 56;

/** Reads one upright line of drawn text. Gives an entry for each character but spaces, with its box on the page. */
export async function readLine(
  document: SourceDocument,
  page: number,
  box: Box,
  options: ReadOptions,
): Promise<Recognised[]> {
  if (!(areaOf(box) > 0)) return [];
  const { bitmap, toPage } = await capture({ document, page, box }, (72 * LINE_HEIGHT) / heightOf(box));
  const words = await readComponents(bitmap, [{ box: [0, 0, bitmap.width, bitmap.height] }], options.languages);
  return words.flatMap(({ characters }) =>
    characters.map((character) => ({ ...character, box: toPage(character.box) })),
  );
}

/** Reads everything in a box afresh, whatever the text layer says. */
export async function readRegion(
  document: SourceDocument,
  page: number,
  region: Box,
  options: ReadOptions,
): Promise<{ pageWords: PageWords; toPage?: BoxMap }> {
  const { width, height, pictures } = await document.gather(page);
  const box = intersection(region, [0, 0, width, height]);
  if (!(areaOf(box) > 0)) return { pageWords: { width, height, words: [], rules: [], fills: [], figures: [] } };
  const view = { document, page, box, resolution: resolutionIn(box, pictures) };

  const { pageWords, toPage } = await readView(view, await capture(view), options);
  return { pageWords, toPage };
}

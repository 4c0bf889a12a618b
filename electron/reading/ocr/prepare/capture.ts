import { areaOf, type Box, heightOf, widthOf } from '../../../../shared/geometry.ts';
import type { BoxMap } from '../../model/place-boxes.ts';
import type { Raster } from '../../model/raster.ts';
import type { SourceDocument } from '../../model/source-document.ts';
import { blankBitmap, copyBox, cutOut, erase, greyOf } from '../image/bitmap.ts';
import { evenLight } from '../image/even-light.ts';
import { clearHighlights } from '../image/highlights.ts';
import { stretchLevels } from '../image/levels.ts';
import { invertDarkPanels } from '../image/light-text.ts';
import { liftOverprint, type Overprint } from '../image/overprint.ts';
import { type Survey, surveyInk } from '../image/survey.ts';
import type { Drawn } from './drawn.ts';
import { flatten } from './flatten.ts';

/** A part of a page to look at. */
export interface View {
  document: Pick<SourceDocument, 'render'>;
  page: number;
  box: Box;
  /** The pixels per inch of the picture there. Absent for drawn text, which is sharp at any size. */
  resolution?: number;
  /** If given, everything outside these boxes is left out. */
  only?: readonly Box[];
  /** Boxes to leave out, such as words that are already known. */
  without?: readonly Box[];
}

/** A view as dark ink on white. */
export interface Capture extends Drawn, Survey {
  /** Seals and signatures that were lifted off the type. Their boxes are on the page. */
  overprints: Overprint[];
}

/** Pixels per inch. More costs time and reads ordinary type no better. */
export const USUAL_DPI = 300;

/** An A2 sheet at 300 dpi. Tesseract needs about 20 bytes for each. */
export const MOST_PIXELS = 36e6;

/** In pixels. Tesseract keeps positions in 16 bits. */
export const LONGEST_SIDE = 30_000;

/** Draws the view at `dpi`, or at its picture's own resolution if that is less. */
export async function drawView(view: View, dpi: number): Promise<Drawn & { raster: Raster }> {
  const { box } = view;
  const scale = Math.min(
    Math.min(dpi, view.resolution ?? dpi) / 72,
    Math.sqrt(MOST_PIXELS / areaOf(box)),
    LONGEST_SIDE / Math.max(widthOf(box), heightOf(box)),
  );
  const toPage: BoxMap = (b) => [
    b[0] / scale + box[0],
    b[1] / scale + box[1],
    b[2] / scale + box[0],
    b[3] / scale + box[1],
  ];
  const fromPage: BoxMap = (b) => [
    (b[0] - box[0]) * scale,
    (b[1] - box[1]) * scale,
    (b[2] - box[0]) * scale,
    (b[3] - box[1]) * scale,
  ];

  const raster = await view.document.render(view.page, { scale, region: box });
  return { bitmap: greyOf(raster), raster, scale, toPage, fromPage };
}

export async function capture(view: View, dpi = USUAL_DPI): Promise<Capture> {
  const drawn = await drawView(view, dpi);
  const lifted = view.only ? [] : liftOverprint(drawn.bitmap, drawn.raster, drawn.scale);
  const overprints = lifted.map(({ box, mark }) => ({ box: drawn.toPage(box), mark }));
  const flat = view.resolution && !view.only ? flatten(drawn, drawn.raster) : undefined;
  const { bitmap: whole, scale, toPage, fromPage } = flat ?? drawn;
  invertDarkPanels(whole, scale);
  clearHighlights(whole, scale);
  evenLight(whole, scale);
  flat?.clearDesk();
  const bitmap = view.only ? blankBitmap(whole.width, whole.height) : whole;
  for (const part of view.only ?? []) {
    // Each part may have an ink of its own.
    const { bitmap: piece, x, y } = cutOut(whole, fromPage(part), 0);
    stretchLevels(piece);
    if (x + piece.width <= whole.width && y + piece.height <= whole.height)
      copyBox(piece, [0, 0, piece.width, piece.height], bitmap, x, y);
  }
  for (const part of view.without ?? []) erase(bitmap, fromPage(part));
  return { ...surveyInk(bitmap), bitmap, overprints, scale, toPage, fromPage };
}

import type { PageContent } from '../../model/page-content.ts';
import { rawTextOf } from '../../model/raw-text.ts';
import { findMarks } from '../marks/find-marks.ts';
import { cutFigures } from '../visibility/cut-figures.ts';
import { whatShows } from '../visibility/what-shows.ts';
import { annotationsOf, dropLinks } from './annotations.ts';
import { type CorePage, type OperatorList, OPS } from './core/internals.ts';
import { operatorListOf } from './core/operator-list.ts';
import { withLosses } from './core/warnings.ts';
import { fingerprintOf } from './fingerprint.ts';
import { frameOf } from './page-frame.ts';
import { isBlack } from './paint/graphics-state.ts';
import type { PlacedImage } from './paint/paint-image.ts';
import { Painter } from './paint/painter.ts';
import { tagsOf } from './tags.ts';

type LayerTest = (layer: unknown) => boolean;

export async function gatherPage(
  page: CorePage,
  number: number,
  layerTest: () => Promise<LayerTest>,
): Promise<PageContent> {
  const frame = frameOf(page);
  dropLinks(page);
  const { result: operators, losses } = await withLosses(() => operatorListOf(page));
  const { fields, notes, attachments } = await annotationsOf(page, frame.toShown);
  const painter = new Painter({
    frame,
    isLayerVisible: usesLayers(operators) ? await layerTest() : () => true,
    skippedAnnotations: new Set(fields.keys()),
  });
  painter.paint(operators);
  const { painting, images } = painter;
  const formValues = [...fields.values()];
  const sight = whatShows(painting, [0, 0, frame.width, frame.height]);
  const cut = cutFigures(painting.runs, sight.glyphs);
  const tagged = painting.runs.some((run) => (run.glyphs[0]?.mark ?? -1) >= 0);
  return {
    page: number,
    width: frame.width,
    height: frame.height,
    fingerprint: fingerprintOf(
      painting,
      images.map(({ image }) => image.stream),
      formValues.map(({ stored }) => stored),
    ),
    // This also joins the string's pieces, which would take 32 bytes a character for as long as the page is kept.
    rawText: rawTextOf(painting.runs).toWellFormed(),
    ...sight,
    findings: cut.length > 0 ? [{ kind: 'cut-figures', regions: cut }] : [],
    fills: painting.fills,
    drawings: painting.drawings,
    pictures: painting.pictures,
    drawPictures: drawerOf(images),
    formValues: [...formValues, ...notes],
    blackBars: painting.patches
      .filter(({ solid, covers, colour }) => (solid || covers) && isBlack(colour))
      .map(({ box }) => box),
    drawnMarks: findMarks(painting.smallShapes),
    attachments,
    tags: tagged ? tagsOf(page) : new Map(),
    failures: [...losses, ...painter.failures],
  };
}

/** Made apart from `gatherPage`, so that it does not keep the page's operators alive. */
const drawerOf =
  (images: readonly PlacedImage[]): PageContent['drawPictures'] =>
  async (request) =>
    (await import('./draw-pictures.ts')).drawPictures(images, request);

const usesLayers = ({ fnArray, argsArray }: OperatorList): boolean =>
  fnArray.some((operator, i) => operator === OPS.beginMarkedContentProps && (argsArray[i] as unknown[])[0] === 'OC');

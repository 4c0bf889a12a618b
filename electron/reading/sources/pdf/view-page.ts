// Paints a page, and sorts its glyphs into what shows and what does not.
import { type Box, heightOf, overlapArea } from '../../../../shared/geometry.ts';
import { type Easel, mayBeDark, withoutBlackedOut } from '../visibility/blacked-out.ts';
import { type Sight, whatShows } from '../visibility/what-shows.ts';
import { type Annotations, annotationsOf, dropLinks } from './annotations.ts';
import { type CorePage, type OperatorList, OPS } from './core/internals.ts';
import { operatorListOf } from './core/operator-list.ts';
import { type Losses, withLosses } from './core/warnings.ts';
import type { Display } from './display.ts';
import { frameOf } from './page-frame.ts';
import { isBlack } from './paint/graphics-state.ts';
import { Painter } from './paint/painter.ts';
import type { PictureMemory } from './picture-memory.ts';

export interface PageView extends Annotations {
  box: Box;
  /** It painted the page without its filled fields. */
  bare: Painter;
  /** It also painted the fields that meet a bar, since each of their glyphs must be judged in its place. */
  painter: Painter;
  /** The other fields. */
  openFields: Annotations['fields'];
  sight: Sight;
  /** Where only a drawing showed dark ink in the place of text. */
  bars: Box[];
  easel: Easel;
  losses: Losses;
}

export async function viewPage(
  page: CorePage,
  number: number,
  display: () => Promise<Display>,
  pictures: PictureMemory,
): Promise<PageView> {
  const frame = frameOf(page);
  dropLinks(page);
  const { result: operators, losses } = await withLosses(() => operatorListOf(page));
  const annotations = await annotationsOf(page, frame.toShown);
  const { fields } = annotations;
  const isLayerVisible = usesLayers(operators) ? await (await display()).layerTest() : () => true;
  const paintWithout = (skipped: typeof fields): Painter => {
    const painter = new Painter({ frame, isLayerVisible, skippedAnnotations: new Set(skipped.keys()) });
    painter.paint(operators);
    return painter;
  };
  const bare = paintWithout(fields);
  const openFields = new Map([...fields].filter(([, { box }]) => !meetsBar(box, bare)));
  const painter = openFields.size === fields.size ? bare : paintWithout(openFields);
  const { painting, images } = painter;
  const box: Box = [0, 0, frame.width, frame.height];
  const easel: Easel = {
    page: async (request) => (await display()).render(number, { ...request, lenient: true }),
    picture: ({ order }) => pictures.draw(images.find((image) => image.order === order)!),
  };
  const shown = await withoutBlackedOut(whatShows(painting, box), painting, box, easel);
  return { ...annotations, ...shown, box, bare, painter, openFields, easel, losses };
}

const meetsBar = (field: Box, { painting, annotationsFrom }: Painter): boolean =>
  painting.patches.some(
    (patch) =>
      (patch.order >= annotationsFrom ? mayBeDark(patch) : patch.solid && isBlack(patch.colour)) &&
      overlapArea(patch.box, field) > heightOf(field) ** 2 / 4,
  );

const usesLayers = ({ fnArray, argsArray }: OperatorList): boolean =>
  fnArray.some((operator, i) => operator === OPS.beginMarkedContentProps && (argsArray[i] as unknown[])[0] === 'OC');

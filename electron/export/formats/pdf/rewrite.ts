import { PDFArray, PDFDict, type PDFDocument, PDFName, type PDFPageLeaf } from '@cantoo/pdf-lib';
import { setImmediate } from 'node:timers/promises';
import { compose } from '../../../../shared/matrix.ts';
import type { SourceDocument } from '../../../reading/index.ts';
import type { ExportPage } from '../../export-job.ts';
import { LayerFont } from './layer-font.ts';
import { damaged, save } from './load-save.ts';
import { TextMuter } from './mute-text.ts';
import { embedPicture } from './page-picture.ts';
import { fromShown } from './page-space.ts';
import { FONT_NAME, operands, textLayer } from './text-layer.ts';

export interface Rewritten {
  bytes: Uint8Array;
  /** The pages whose fonts were changed. */
  muted: Omit<ExportPage, 'blocks'>[];
}

const key = PDFName.of;

/** Gives each of `pages` its cleaned text, or empties it. Those in `asPictures` are drawn afresh from `source`. */
export async function rewrite(
  document: PDFDocument,
  pages: Iterable<ExportPage>,
  source: SourceDocument,
  asPictures: ReadonlySet<number>,
): Promise<Rewritten> {
  const leaves = document.getPages().map(({ node }) => node);
  if (leaves.length !== source.pageCount) throw damaged('its list of pages is broken');
  const [font, muter] = [new LayerFont(document.context), new TextMuter(document.context)];
  const muted: Rewritten['muted'] = [];
  for (const { blocks, ...page } of pages) {
    // A turn of the event loop frees the last page's pixels, and lets a cancellation in.
    await setImmediate();
    const leaf = leaves[page.page - 1]!;
    if (page.omitted) {
      empty(leaf);
      continue;
    }
    if (asPictures.has(page.page)) await drawAsPicture(leaf, page.page, source);
    else if (muter.mute(leaf)) muted.push(page);
    addText(leaf, textLayer(blocks, [0, 0, page.width, page.height], font, fromShown(leaf)), font);
  }
  font.embed();
  return { bytes: await save(document), muted };
}

/** The page itself stays, so that page numbers, links and bookmarks still hold. */
function empty(leaf: PDFPageLeaf): void {
  for (const name of ['Annots', 'Thumb', 'PieceInfo', 'Metadata', 'StructParents']) leaf.delete(key(name));
  leaf.set(key('Resources'), leaf.context.obj({}));
  leaf.set(key('Contents'), leaf.context.obj([]));
}

async function drawAsPicture(leaf: PDFPageLeaf, page: number, source: SourceDocument): Promise<void> {
  const { context } = leaf;
  // The picture shows every other kind of annotation already.
  const links = (leaf.Annots()?.asArray() ?? []).filter((entry) => {
    const annotation = context.lookup(entry);
    return annotation instanceof PDFDict && annotation.lookup(key('Subtype')) === key('Link');
  });
  empty(leaf);
  const { width, height } = await source.pageSize(page);
  const matrix = compose(fromShown(leaf), [width, 0, 0, -height, 0, height]);
  leaf.set(key('Annots'), context.obj(links));
  leaf.set(key('Resources'), context.obj({ XObject: { Page: await embedPicture(context, source, page) } }));
  leaf.set(key('Contents'), context.obj([context.register(context.stream(`q ${operands(matrix)} cm /Page Do Q`))]));
}

/** The text goes first, where no state that the page's own content leaves behind can move it. */
function addText(leaf: PDFPageLeaf, operators: string, font: LayerFont): void {
  const { context } = leaf;
  const resources = leaf.lookup(key('Resources'), PDFDict);
  const known = resources.lookup(key('Font'));
  const fonts = known instanceof PDFDict ? known : context.obj({});
  fonts.set(key(FONT_NAME), font.ref);
  resources.set(key('Font'), fonts);
  leaf.lookup(key('Contents'), PDFArray).insert(0, context.register(context.flateStream(operators)));
}

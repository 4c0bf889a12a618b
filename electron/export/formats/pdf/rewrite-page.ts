import { PDFArray, type PDFContext, PDFDict, type PDFPageLeaf } from '@cantoo/pdf-lib';
import { wordsOfBlock } from '../../../../shared/blocks.ts';
import { compose } from '../../../../shared/matrix.ts';
import type { Concealed, SourceDocument } from '../../../reading/index.ts';
import type { ExportPage } from '../../export-job.ts';
import { UndecodableContent } from './content.ts';
import { LayerFont } from './layer-font.ts';
import { TextMuter } from './mute-text.ts';
import { dictAt, filterList, keepOnly, key, says } from './objects.ts';
import { embedPicture } from './page-picture.ts';
import { fromShown } from './page-space.ts';
import { ResourcePruner } from './prune-resources.ts';
import { StringRemover } from './remove-strings.ts';
import type { Secrets } from '../../secrets.ts';
import { FONT_NAME, operands, textLayer } from './text-layer.ts';

/** `muted`: it may no longer look as it did. `replaced`: it does, or it is empty. */
type Outcome = 'untouched' | 'muted' | 'replaced';

/** What gives a page its place and its size. */
const FRAME = ['Type', 'Parent', 'MediaBox', 'CropBox', 'BleedBox', 'TrimBox', 'ArtBox', 'Rotate', 'UserUnit'];

const has = ({ diagnoses }: ExportPage, wanted: string): boolean => diagnoses.some(({ code }) => code === wanted);

/** It may have passed a limit, and nothing in an export could stop its parsing. Hidden text shows that it did not. */
const mayNeverLoad = (page: ExportPage): boolean => has(page, 'unreadable') && !has(page, 'hidden-text');

export function needsRewriting(page: ExportPage): boolean {
  const { omitted, status, source, diagnoses, blocks } = page;
  if (omitted || status === 'corrected' || has(page, 'hidden-text')) return true;
  // We have nothing better than whatever text a page that failed to load holds.
  if (status === 'clean' || (blocks.length === 0 && has(page, 'unreadable'))) return false;
  return source !== 'text-layer' || diagnoses.some(({ remedy }) => remedy !== 'none');
}

export class PageRewriter {
  /** Some page had writing under a cover. */
  hasCovered = false;
  readonly #source: SourceDocument;
  readonly #secrets: Secrets;
  readonly #omitsPages: boolean;
  readonly #font: LayerFont;
  readonly #muter: TextMuter;
  readonly #remover: StringRemover;
  readonly #pruner: ResourcePruner;

  constructor(context: PDFContext, source: SourceDocument, secrets: Secrets, omitsPages: boolean) {
    this.#source = source;
    this.#secrets = secrets;
    this.#omitsPages = omitsPages;
    this.#font = new LayerFont(context);
    this.#muter = new TextMuter(context);
    this.#remover = new StringRemover(context);
    this.#pruner = new ResourcePruner(context);
  }

  async rewrite(leaf: PDFPageLeaf, page: ExportPage, asPicture: boolean): Promise<Outcome> {
    const concealed =
      needsRewriting(page) && !mayNeverLoad(page) ? await this.#source.concealed?.(page.page) : undefined;
    this.#secrets.withhold(concealed?.text ?? '');
    this.hasCovered ||= concealed?.covered === true;
    const outcome = asPicture ? undefined : this.#keepDrawing(leaf, page, concealed);
    if (outcome === 'untouched') return outcome;
    if (!outcome) await this.#drawAsPicture(leaf, page, concealed);
    this.#addText(leaf, page);
    return outcome ?? 'replaced';
  }

  /** Call it after the last page. */
  finish(): void {
    this.#font.embed();
  }

  /** Undefined if the page's own drawing cannot be cleared of what it does not show. */
  #keepDrawing(leaf: PDFPageLeaf, page: ExportPage, concealed: Concealed | undefined): Outcome | undefined {
    // The rest of a cropped scan may be the facing page.
    const mayHoldOmitted = concealed?.cropped && this.#omitsPages && ['ocr', 'mixed'].includes(page.source);
    if (concealed?.covered || concealed?.entangled || mayHoldOmitted) return undefined;
    try {
      if (!this.#remover.remove(leaf, concealed?.unseen ?? [])) return undefined;
      this.#pruner.prune(leaf);
      if (!needsRewriting(page)) return 'untouched';
      return this.#muter.mute(leaf) ? 'muted' : 'replaced';
    } catch (error) {
      if (!(error instanceof UndecodableContent)) throw error;
      if (!mayNeverLoad(page)) return undefined;
      empty(leaf);
      return 'replaced';
    }
  }

  async #drawAsPicture(
    leaf: PDFPageLeaf,
    { page, blocks }: ExportPage,
    concealed: Concealed | undefined,
  ): Promise<void> {
    const { context } = leaf;
    // The picture shows every other kind of annotation already. A link's address may repeat the words under a bar.
    filterList(leaf, 'Annots', (annotation) => says(annotation, 'Subtype', 'Link') && !concealed?.covered);
    empty(leaf, 'Annots');
    const { width, height } = await this.#source.pageSize(page);
    const matrix = compose(fromShown(leaf), [width, 0, 0, -height, 0, height]);
    const written = blocks.flatMap(wordsOfBlock).flatMap(({ text, box }) => (text === '███' ? [box] : []));
    const picture = await embedPicture(context, this.#source, page, concealed ? [...concealed.bars, ...written] : []);
    leaf.set(key('Resources'), context.obj({ XObject: { Page: picture } }));
    leaf.set(key('Contents'), context.obj([context.register(context.stream(`q ${operands(matrix)} cm /Page Do Q`))]));
  }

  /** The text goes first, where no state that the page's own content leaves behind can move it. */
  #addText(leaf: PDFPageLeaf, { blocks, width, height }: ExportPage): void {
    const { context } = leaf;
    const resources = leaf.lookup(key('Resources'), PDFDict);
    const fonts = dictAt(resources, 'Font') ?? context.obj({});
    fonts.set(key(FONT_NAME), this.#font.ref);
    resources.set(key('Font'), fonts);
    const operators = textLayer(blocks, [0, 0, width, height], this.#font, fromShown(leaf));
    leaf.lookup(key('Contents'), PDFArray).insert(0, context.register(context.flateStream(operators)));
  }
}

/** The page itself stays, so that page numbers, links and bookmarks still hold. */
export function empty(leaf: PDFPageLeaf, ...kept: string[]): void {
  keepOnly(leaf, ...FRAME, ...kept);
  leaf.set(key('Resources'), leaf.context.obj({}));
  leaf.set(key('Contents'), leaf.context.obj([]));
}

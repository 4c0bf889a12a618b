import {
  core,
  type CoreFont,
  type CoreGlyph,
  type CorePage,
  type Dict,
  type Evaluator,
  type ImageRequest,
  type OperatorList,
  OPS,
  type PageImage,
  type PreEvaluatedFont,
  type TranslatedFont,
} from './internals.ts';
import { override } from './override.ts';
import { handler } from './parse-document.ts';
import { unheard } from './warnings.ts';

export const DISPLAY_INTENT = 0x02;
const UNOPTIMISED_INTENT = 0x100;

/** What pdf.js learnt from a font's dictionary before it loaded the font. */
export const fontFacts = new WeakMap<Dict, PreEvaluatedFont>();

const base = core.PartialEvaluator.prototype;

/** pdf.js's evaluator without the work that only drawing needs. Fonts and images go into the list as they are. */
const gatheringEvaluator: Evaluator = override(Object.create(base), {
  async handleSetFont(
    this: Evaluator,
    resources: Dict,
    args: [{ name?: string } | undefined] | null,
    ref: unknown,
    _list: unknown,
    task: unknown,
    state: { font: CoreFont },
    ...rest: unknown[]
  ): Promise<TranslatedFont> {
    const name = args?.[0]?.name;
    const translated = await this.loadFont(name, ref, resources, task, ...rest);
    if (name !== undefined && !this.parsingType3Font) {
      this.loadedFonts.set(resources, (this.loadedFonts.get(resources) ?? new Map()).set(name, translated));
    }
    state.font = translated.font;
    return translated;
  },

  preEvaluateFont(this: Evaluator, dict: Dict): PreEvaluatedFont {
    const facts = base.preEvaluateFont.call(this, dict);
    fontFacts.set(dict, facts);
    return facts;
  },

  translateFont(this: Evaluator, facts: PreEvaluatedFont): Promise<CoreFont> {
    return unheard(() => base.translateFont.call(this, facts));
  },

  handleText: (chars: string, state: { font: CoreFont }): CoreGlyph[] => state.font.charsToGlyphs(chars),

  async buildPaintImageXObject(this: Evaluator, request: ImageRequest): Promise<void> {
    // A bitmap glyph is traced into an outline.
    if (this.parsingType3Font) return base.buildPaintImageXObject.call(this, request);
    const { image, resources, operatorList } = request;
    const layer = image.dict.has('OC')
      ? await this.parseMarkedContentProps(image.dict.get('OC'), resources)
      : undefined;
    const decode: PageImage['decode'] = async () => {
      const { xref, globalColorSpaceCache, _pdfFunctionFactory: pdfFunctionFactory } = this;
      const settings = { ...request, res: resources, xref, globalColorSpaceCache, pdfFunctionFactory };
      return unheard(async () => (await core.PDFImage.buildImage(settings)).createImageData(true));
    };
    operatorList.addImageOps(OPS.paintImageXObject, [{ stream: image, decode } satisfies PageImage], layer);
  },

  // A substitute's shapes prove nothing, and without one the font is marked as missing its file.
  fetchStandardFontData: async (): Promise<null> => null,
  handleSMask: (): void => undefined,
  parseShading: (): string => 'shading',
  hasBlendModes: (): boolean => false,
});

export async function operatorListOf(page: CorePage): Promise<OperatorList> {
  const create = (Object.getPrototypeOf(page) as CorePage)._createPartialEvaluator;
  override(page, {
    _createPartialEvaluator: (...args: unknown[]): Evaluator =>
      Object.assign(Object.create(gatheringEvaluator), create.apply(page, args), { loadedFonts: new Map() }),
  });
  const list: OperatorList = { fnArray: [], argsArray: [] };
  const sink = {
    ready: Promise.resolve(),
    enqueue(chunk: OperatorList): void {
      list.fnArray.push(...chunk.fnArray);
      list.argsArray.push(...chunk.argsArray);
    },
  };
  const task = new core.WorkerTask('gather');
  await page.getOperatorList({ handler, sink, task, intent: DISPLAY_INTENT | UNOPTIMISED_INTENT });
  return list;
}

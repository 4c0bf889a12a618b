import {
  core,
  type CoreFont,
  type CoreGlyph,
  type CoreImage,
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
    operatorList.addImageOps(OPS.paintImageXObject, [pageImageOf(request, this)], layer);
  },

  // A substitute's shapes prove nothing, and without one the font is marked as missing its file.
  fetchStandardFontData: async (): Promise<null> => null,
  handleSMask: (): void => undefined,
  parseShading: (): string => 'shading',
  hasBlendModes: (): boolean => false,
});

/** It lives until its page is finished, so it holds neither the request nor the evaluator, which lead to the operators. */
function pageImageOf(
  { image, resources: res, isInline, localColorSpaceCache }: ImageRequest,
  { xref, globalColorSpaceCache, _pdfFunctionFactory: pdfFunctionFactory }: Evaluator,
): PageImage {
  const settings = { image, res, isInline, localColorSpaceCache, xref, globalColorSpaceCache, pdfFunctionFactory };
  return {
    stream: image,
    decode: () => unheard(async () => pixelsOf(await core.PDFImage.buildImage(settings))),
  };
}

/** A scan in black and white stays packed, since it would take 32 times the room. */
async function pixelsOf(image: CoreImage): ReturnType<PageImage['decode']> {
  const { width, height, bpc, colorSpace, smask, mask, needsDecode } = image;
  if (bpc !== 1 || colorSpace?.name !== 'DeviceGray' || smask || mask) return image.createImageData(true);
  const bits = await image.getImageBytes(height * Math.ceil(width / 8), {});
  // pdf.js would invert the stream's own buffer, and so again each time that the picture is drawn.
  return { width, height, bits: needsDecode ? bits.map((byte) => byte ^ 0xff) : bits };
}

/** No closure of `operatorListOf`: pdf.js keeps its pages, which would then keep their operators. */
function createGatheringEvaluator(this: CorePage, ...args: unknown[]): Evaluator {
  const plain = (Object.getPrototypeOf(this) as CorePage)._createPartialEvaluator.apply(this, args);
  return Object.assign(Object.create(gatheringEvaluator), plain, { loadedFonts: new Map() });
}

export async function operatorListOf(page: CorePage): Promise<OperatorList> {
  override(page, { _createPartialEvaluator: createGatheringEvaluator });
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

// The parts of pdf.js's parser that Inkcheck uses. None is public API: the version is pinned, `build/patch-pdfjs.ts`
// exposes them, and the tests of this folder hold them to these types.
import { pathToFileURL } from 'node:url';
import { packagePath } from '../../../../system/paths.ts';
import type { Raster } from '../../../model/raster.ts';

export interface Dict {
  objId: string | null;
  get(key: string, alternative?: string): unknown;
  /** With the references in an array resolved. */
  getArray(key: string): unknown;
  has(key: string): boolean;
}

/** A stream of the file has `bytes` up to `end`; a decoded one has `buffer` up to `bufferLength`. */
export interface Stream {
  dict: Dict;
  pos: number;
  bytes?: Uint8Array;
  start?: number;
  end?: number;
  buffer?: Uint8Array;
  bufferLength?: number;
  reset(): void;
  getBytes(): Uint8Array;
  getOriginalStream(): Stream;
}

export interface FlateStream extends Stream {
  stream: Stream;
  eof: boolean;
  readBlock(): void;
}

export interface Lexer {
  stream: Stream;
  currentChar: number;
  knownCommands: Record<string, unknown> | null;
  /** Its tokens go to the parser of a page's operators, and are not looked at one by one. */
  readsOperands: boolean;
  getObj(): unknown;
}

export interface OperatorList {
  fnArray: number[];
  argsArray: unknown[];
}

export interface CoreGlyph {
  originalCharCode: number;
  unicode: string;
  fontChar: string;
  /** In glyph space. */
  width: number;
  /** The vertical advance, and the offset of the vertical origin. */
  vmetric?: [number, number, number];
  /** Code 32, which takes word spacing. */
  isSpace: boolean;
  isInFont: boolean;
  operatorListId?: string;
  accent: { fontChar: string; offset: { x: number; y: number } } | null;
}

export interface CoreFont {
  /** Set on a font that failed to load, which then yields no glyphs. */
  error?: string;
  name?: string;
  /** The font rebuilt as OpenType. */
  data?: Uint8Array;
  missingFile: boolean;
  isType3Font?: boolean;
  isMonospace?: boolean;
  composite?: boolean;
  vertical?: boolean;
  fontMatrix?: number[];
  differences?: Map<number, string>;
  /** Glyph names by code. */
  defaultEncoding?: string[];
  /** The same by the font program, where the file names no base encoding. */
  builtInEncoding?: (string | undefined)[] | null;
  toUnicode?: { get(code: number): string | number | undefined };
  charProcOperatorList?: Map<string, OperatorList>;
  renderer: { cmap: unknown; glyphs: unknown[]; compileGlyph(program: unknown, glyphId: number): ArrayLike<number> };
  charsToGlyphs(chars: string): CoreGlyph[];
}

export interface TranslatedFont {
  font: CoreFont;
  dict: Dict | undefined;
}

export interface PreEvaluatedFont {
  baseDict: Dict;
  descriptor?: Dict;
  toUnicode?: unknown;
  /** Equal for fonts that pdf.js treats as one, given the same descriptor. */
  hash: string;
}

/** Black and white as the file packs it: eight pixels a byte from the highest bit, 1 for white, each row in whole bytes. */
export interface Bits {
  width: number;
  height: number;
  bits: ArrayLike<number>;
}

export interface CoreImage {
  width: number;
  height: number;
  bpc: number;
  /** Its /Decode array inverts it. */
  needsDecode: boolean;
  colorSpace?: { name: string };
  smask?: unknown;
  mask?: unknown;
  getImageBytes(length: number, options: object): Promise<Uint8Array>;
  createImageData(forceRgba: true): Promise<Raster>;
}

/** The argument of an image operator in a gathered list. */
export interface PageImage {
  stream: Stream;
  decode(): Promise<Raster | Bits>;
}

export interface ImageRequest {
  resources: Dict;
  isInline: boolean;
  localColorSpaceCache: unknown;
  image: Stream;
  operatorList: { addImageOps(operator: number, args: unknown[], optionalContent: unknown): void };
}

export interface Evaluator {
  parsingType3Font: boolean;
  xref: unknown;
  _pdfFunctionFactory: unknown;
  globalColorSpaceCache: unknown;
  /** By resource dictionary and name. */
  loadedFonts: Map<Dict, Map<string, TranslatedFont>>;
  loadFont(name: string | undefined, ref: unknown, resources: Dict, ...rest: unknown[]): Promise<TranslatedFont>;
  preEvaluateFont(dict: Dict): PreEvaluatedFont;
  translateFont(facts: PreEvaluatedFont): Promise<CoreFont>;
  buildPaintImageXObject(request: ImageRequest): Promise<void>;
  parseMarkedContentProps(properties: unknown, resources: Dict): Promise<unknown>;
}

export interface Annotation {
  id: string;
  rect: [number, number, number, number];
  fieldType?: string;
  fieldValue?: string | string[] | null;
  /** The lines of its appearance. */
  textContent?: string[];
  options?: { exportValue: string; displayValue: string }[];
  password?: boolean;
  hidden?: boolean;
  checkBox?: boolean;
  radioButton?: boolean;
  exportValue?: string;
  buttonValue?: string;
}

export interface StructureRoot {
  parentTree: { get(key: number): unknown } | null;
  roleMap: Map<string, string>;
}

/** A page's reference or index, the kind of view, and its numbers. */
export type Destination = [page: unknown, kind: { name: string }, ...numbers: unknown[]];

export interface OutlineItem {
  title: string;
  dest: Destination | string | null;
  items: OutlineItem[];
}

export interface Catalog {
  collection: unknown;
  needsRendering: boolean;
  structTreeRoot: StructureRoot | null;
  documentOutline: OutlineItem[] | null;
  getDestination(name: string): Destination | null;
}

export interface Handler {
  send(): void;
  sendWithPromise(action: string, request: { kind: string; filename: string }): Promise<Uint8Array>;
}

export interface CorePage {
  ref: unknown;
  pageIndex: number;
  view: [number, number, number, number];
  rotate: number;
  userUnit: number;
  annotations: unknown[];
  pageDict: Dict;
  pdfManager: Manager;
  xref: { fetchIfRef(object: unknown): unknown };
  _createPartialEvaluator(...args: unknown[]): Evaluator;
  getOperatorList(request: { handler: Handler; sink: unknown; task: unknown; intent: number }): Promise<void>;
  getAnnotationsData(handler: Handler, task: unknown, intent: number): Promise<Annotation[]>;
}

export interface Manager {
  pdfDocument: {
    numPages: number;
    xref: CorePage['xref'] & { getCatalogObj(): Dict; encrypt?: { encryptionKey: Uint8Array | null } };
    formInfo: { hasXfa: boolean; hasFields: boolean };
    catalog: Catalog;
  };
  initDocument(recover: boolean): Promise<void>;
  getPage(index: number): Promise<CorePage>;
  terminate(): void;
}

interface Core {
  WorkerMessageHandler: { initializeFromPort(port: unknown): void };
  LocalPdfManager: new (settings: object) => Manager;
  PartialEvaluator: { prototype: Evaluator };
  WorkerTask: new (name: string) => unknown;
  IdentityToUnicodeMap: new () => object;
  FlateStream: { prototype: FlateStream };
  Lexer: { prototype: Lexer };
  Name: { get(name: string): unknown };
  Cmd: { get(command: string): unknown };
  EvalState: new () => { pathBuffer: unknown; pathMinMax: unknown };
  OperatorList: { prototype: object };
  PDFImage: { buildImage(settings: object): Promise<CoreImage> };
  OPS: typeof import('pdfjs-dist').OPS;
  lookupCmap(cmap: unknown, fontChar: string): { glyphId: number };
  /** Code points by glyph name. */
  getGlyphsUnicode(): Record<string, number | undefined>;
  getDingbatsGlyphsUnicode(): Record<string, number | undefined>;
  stringToPDFString(bytes: string): string;
  hooks: { warn(message: string): void; exactOutlines?: boolean };
}

export const core: Core = await import(pathToFileURL(packagePath('inkcheck', 'dist', 'pdf-core.js')).href);

export const { OPS } = core;

/** pdf.js wants each of these to end in a slash. Without `wasmUrl` it drops CCITT, JBIG2 and JPEG 2000 images. */
export const DATA_FOLDERS = {
  cMapUrl: `${packagePath('pdfjs-dist', 'cmaps')}/`,
  standardFontDataUrl: `${packagePath('pdfjs-dist', 'standard_fonts')}/`,
  wasmUrl: `${packagePath('pdfjs-dist', 'wasm')}/`,
};

export const isDict = (value: unknown): value is Dict => typeof (value as Dict | undefined)?.has === 'function';

export const nameOf = (value: unknown): string | undefined => (value as { name?: string } | undefined)?.name;

// The only entry for code outside this folder. pdf.js, the canvas and OCR are loaded when they are first used.
export { unreadablePage } from './diagnoses/unreadable.ts';
export { type Decisions, DocumentReader, type Summary } from './document-reader.ts';
export type { Raster } from './model/raster.ts';
export {
  type Concealed,
  MAX_FILE_BYTES,
  type SourceDocument,
  TOO_LARGE,
  TRUNCATED,
  UnopenableError,
} from './model/source-document.ts';
export { digestOfModels, faultOfModels, installedLanguages, installLanguage } from './ocr/index.ts';
export { readerVersion } from './reader-version.ts';
export { drawLayout } from './render/draw-layout.ts';
export { encodePng, encodeRaster } from './render/encode.ts';
export { assertUnchanged, readListed } from './sources/containers/inner-file.ts';
export { listContents } from './sources/containers/list-contents.ts';
export { openHolder } from './sources/containers/open-holder.ts';
export { pictureFormatOf } from './sources/image-file/image-format.ts';
export { openSource } from './sources/open-source.ts';
export { isCutShort, readSource } from './sources/read-source.ts';

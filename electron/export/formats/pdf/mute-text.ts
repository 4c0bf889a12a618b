// Makes a page's own text extract as white space. Its glyphs are drawn as before, because only the fonts' maps to
// Unicode change. Whatever changes is copied first, since a clean page may share it.
import {
  decodePDFRawStream,
  PDFArray,
  type PDFContext,
  PDFDict,
  PDFName,
  type PDFObject,
  type PDFPageLeaf,
  PDFRawStream,
  type PDFRef,
} from '@cantoo/pdf-lib';
import { blankMap } from './unicode-map.ts';

const key = PDFName.of;

/** Marked content can override a font's text, directly or through the tags. Renaming these keys unhooks both. */
const OVERRIDES = /\/(?:ActualText(?=[\s(<])|MCID(?=\s+\d))/g;

export class TextMuter {
  readonly #context: PDFContext;
  readonly #copies = new Map<PDFObject, PDFRef>();
  readonly #maps = new Map<number, PDFRef>();

  constructor(context: PDFContext) {
    this.#context = context;
  }

  /** Leaves the page with resources of its own. False if no font has been met, as in a scan, so no drawing can differ. */
  mute(page: PDFPageLeaf): boolean {
    page.set(key('Resources'), this.#resources(page.Resources() ?? this.#context.obj({})));
    const contents = page.lookup(key('Contents'));
    const streams = contents instanceof PDFArray ? contents.asArray() : contents ? [page.get(key('Contents'))!] : [];
    page.set(key('Contents'), this.#context.obj(streams.map((stream) => this.#drawing(stream))));
    page.delete(key('StructParents'));
    for (const entry of page.Annots()?.asArray() ?? []) {
      const annotation = this.#context.lookup(entry);
      if (annotation instanceof PDFDict) this.#replaceEach(annotation, 'AP', (look) => this.#appearance(look));
    }
    return this.#maps.size > 0;
  }

  #resources(original: PDFDict): PDFDict {
    const resources = original.clone();
    this.#replaceEach(resources, 'Font', (font) => this.#font(font));
    this.#replaceEach(resources, 'XObject', (object) => this.#drawing(object));
    this.#replaceEach(resources, 'Pattern', (pattern) => this.#drawing(pattern));
    this.#replaceEach(resources, 'Properties', (properties) => this.#properties(properties));
    this.#replaceEach(resources, 'ExtGState', (state) => this.#graphicsState(state));
    return resources;
  }

  #replaceEach(holder: PDFDict, name: string, replace: (entry: PDFObject) => PDFObject): void {
    const entries = holder.lookup(key(name));
    if (entries instanceof PDFDict) holder.set(key(name), mapped(entries, replace));
  }

  /** The reference exists before the copy does, so that a form that lists itself ends the walk. */
  #once(original: PDFObject, copy: () => PDFObject): PDFRef {
    const known = this.#copies.get(original);
    if (known) return known;
    const ref = this.#context.nextRef();
    this.#copies.set(original, ref);
    this.#context.assign(ref, copy());
    return ref;
  }

  #font(entry: PDFObject): PDFObject {
    const font = this.#context.lookup(entry);
    if (!(font instanceof PDFDict)) return entry;
    return this.#once(font, () => {
      const codeBytes = font.lookup(key('Subtype')) === key('Type0') ? 2 : 1;
      const map = this.#maps.get(codeBytes) ?? this.#context.register(this.#context.flateStream(blankMap(codeBytes)));
      this.#maps.set(codeBytes, map);
      const copy = font.clone();
      copy.set(key('ToUnicode'), map);
      return copy;
    });
  }

  /** A content stream, form or tiling pattern. */
  #drawing(entry: PDFObject): PDFObject {
    const stream = this.#context.lookup(entry);
    if (!(stream instanceof PDFRawStream) || stream.dict.lookup(key('Subtype')) === key('Image')) return entry;
    return this.#once(stream, () => {
      const copy = this.#withoutOverrides(stream);
      const resources = stream.dict.lookup(key('Resources'));
      const muted = resources instanceof PDFDict && this.#once(resources, () => this.#resources(resources));
      if (muted) copy.dict.set(key('Resources'), muted);
      return copy;
    });
  }

  #withoutOverrides(stream: PDFRawStream): PDFRawStream {
    const content = decoded(stream);
    const renamed = content.replace(OVERRIDES, (name) => name.toLowerCase());
    if (renamed === content) return PDFRawStream.of(stream.dict.clone(), stream.contents);
    const copy = this.#context.flateStream(Buffer.from(renamed, 'latin1'));
    for (const [name, value] of stream.dict.entries()) {
      if (!['/Filter', '/DecodeParms', '/Length'].includes(name.asString())) copy.dict.set(name, value);
    }
    return copy;
  }

  /** A check box has one for each of its states. */
  #appearance(entry: PDFObject): PDFObject {
    const states = this.#context.lookup(entry);
    return states instanceof PDFDict ? mapped(states, (state) => this.#drawing(state)) : this.#drawing(entry);
  }

  #properties(entry: PDFObject): PDFObject {
    const properties = this.#context.lookup(entry);
    if (!(properties instanceof PDFDict) || !properties.has(key('ActualText'))) return entry;
    const copy = properties.clone();
    copy.delete(key('ActualText'));
    return copy;
  }

  #graphicsState(entry: PDFObject): PDFObject {
    const state = this.#context.lookup(entry);
    if (!(state instanceof PDFDict)) return entry;
    const font = state.lookup(key('Font'));
    if (!(font instanceof PDFArray) || font.size() !== 2) return entry;
    const copy = state.clone();
    copy.set(key('Font'), this.#context.obj([this.#font(font.get(0)), font.get(1)]));
    return copy;
  }
}

function mapped(original: PDFDict, replace: (entry: PDFObject) => PDFObject): PDFDict {
  const copy = original.clone();
  for (const [name, entry] of original.entries()) copy.set(name, replace(entry));
  return copy;
}

/** A stream that cannot be decoded is left as it is. */
function decoded(stream: PDFRawStream): string {
  try {
    return Buffer.from(decodePDFRawStream(stream).decode()).toString('latin1');
  } catch {
    return '';
  }
}

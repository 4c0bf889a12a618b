// What an embedded TrueType or OpenType program says its glyphs are. A subsetter may keep any of these tables or none.
import { createRequire } from 'node:module';
import { type Gsub, sourcesIn, type Substitution } from './font-substitutions.ts';

/** fontkit's font, with the decoded tables that its declarations leave out. A damaged table is undefined. */
interface Program {
  characterSet: number[];
  glyphForCodePoint(codePoint: number): { id: number } | null;
  getGlyph(id: number): { name?: string | null } | null;
  cmap?: { tables: { platformID: number; encodingID: number }[] };
  GSUB?: Gsub;
}

/** Substitutions of substitutions. An Indic conjunct takes about three, and some fonts substitute in a circle. */
const MAX_DEPTH = 4;
/** For one glyph. More are variants of one text. */
const MOST_TEXTS = 6;

const isUnicode = ({ platformID, encodingID }: { platformID: number; encodingID: number }): boolean =>
  platformID === 0 || (platformID === 3 && (encodingID === 1 || encodingID === 10));

export class FontTables {
  readonly #program: Program;
  #characters: Map<number, string[]> | undefined;
  #sources: Map<number, Substitution[]> | undefined;

  /** Throws if the bytes are no such font. fontkit takes 80 ms to load, which most sound files never need. */
  constructor(bytes: Uint8Array) {
    const fontkit: typeof import('@cantoo/fontkit') = createRequire(import.meta.url)('@cantoo/fontkit');
    this.#program = fontkit.create(bytes) as unknown as Program;
  }

  /** By the Unicode `cmap`. Subsetters fill the Macintosh and symbol ones with codes of their own. */
  charactersOf(glyph: number): readonly string[] {
    if (!this.#characters) {
      const characters = (this.#characters = new Map<number, string[]>());
      for (const codePoint of this.#program.cmap?.tables.some(isUnicode) ? this.#program.characterSet : []) {
        const id = this.#program.glyphForCodePoint(codePoint)?.id;
        if (id)
          characters.set(id, [...(characters.get(id) ?? []).slice(0, MOST_TEXTS), String.fromCodePoint(codePoint)]);
      }
    }
    return this.#characters.get(glyph) ?? [];
  }

  nameOf(glyph: number): string {
    return this.#program.getGlyph(glyph)?.name ?? '';
  }

  /** The texts that `GSUB` turns into the glyph. */
  textsBehind(glyph: number, depth = MAX_DEPTH): string[] {
    const texts = new Set<string>();
    this.#sources ??= sourcesIn(this.#program.GSUB);
    for (const { glyphs, followsBase } of depth > 0 ? (this.#sources.get(glyph) ?? []).slice(0, MOST_TEXTS) : []) {
      const parts = glyphs.map((part) => this.charactersOf(part)[0] ?? this.textsBehind(part, depth - 1)[0]);
      if (parts.includes(undefined)) continue;
      // The first Indic specification has fonts list such a consonant before its virama, though it is written after.
      texts.add(followsBase ? parts.join('').replace(/^(\p{L})(\p{Mn})$/u, '$2$1') : parts.join(''));
    }
    return [...texts];
  }
}

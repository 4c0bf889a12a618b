// The distinct glyphs of a document: what each looks like, and a few words that hold it.
import type { Font, Glyph, GlyphForm } from '../model/page-content.ts';
import { lookOf } from './language/look-alikes.ts';
import { type Likeness, measure, type Measurement } from './shapes/measure.ts';
import { shapeClasses } from './shapes/reference.ts';

/** Per glyph. Fewer leave l and I unsettled; more make summaries large and add little. */
const SAMPLE_WORDS = 12;
/** In ems. Lower takes kerning for a space; higher runs the words of a tight line together. */
export const WORD_GAP = 0.15;
/** A shape distance over the nearest. Lower reads the tables of more sound fonts; higher leaves twins to context. */
const PLAIN_SLACK = 0.15;
/** In glyphs. Scripts without spaces, and dot leaders, are cut into words of this length. */
const LONGEST_WORD = 24;

export interface SampleWord<Member> {
  page: number;
  glyphs: Member[];
  /** The same for the same glyphs, on any worker. */
  hash: number;
}

interface Surveyed<Member> extends Omit<GlyphForm, 'outline' | 'ownTexts'> {
  /** Empty for a glyph that is plainly what it claims, whose font's tables are then never read. */
  ownTexts: readonly string[];
  /** Absent if there is no outline to measure. */
  shape: Measurement | undefined;
  uses: number;
  /** The first distinct words that hold it, which are the same however the pages were split into runs. */
  words: SampleWord<Member>[];
}

/** Words name their glyphs by index. */
export type GlyphSummary = Surveyed<number>[];

export interface SurveyedGlyph extends Surveyed<SurveyedGlyph> {}

export interface SurveyedFont {
  font: Font;
  glyphs: SurveyedGlyph[];
}

interface Entry {
  surveyed: Surveyed<number>;
  index: number;
  seed: number;
  space: boolean;
}

/** Takes the pages of one run in order. */
export class GlyphSurvey {
  readonly #entries = new Map<GlyphForm, Entry>();

  add(page: number, glyphs: readonly Glyph[]): void {
    const entries = this.#entries;
    const word: Entry[] = [];
    let previous: Glyph | undefined;
    for (let i = 0; i < glyphs.length; i++) {
      const glyph = glyphs[i]!;
      let entry = entries.get(glyph.form);
      if (!entry) entries.set(glyph.form, (entry = entryOf(glyph.form, entries.size)));
      entry.surveyed.uses++;
      if (entry.space || word.length === LONGEST_WORD || (previous && !adjoins(previous, glyph))) endWord(word, page);
      if (!entry.space) word.push(entry);
      previous = glyph;
    }
    endWord(word, page);
  }

  summary(): GlyphSummary {
    return Array.from(this.#entries.values(), ({ surveyed }) => surveyed);
  }
}

function entryOf({ outline: outlineOf, ownTexts: ownTextsOf, ...form }: GlyphForm, index: number): Entry {
  const outline = outlineOf();
  const shape = outline && measure(outline);
  let seed = 0;
  for (let i = 0; i < form.key.length; i++) seed = Math.imul(seed ^ form.key.charCodeAt(i), 0x01000193);
  const space = shape ? !shape.whole : form.claim.trim() === '';
  const ownTexts = isPlain(form, shape) ? [] : (ownTextsOf?.() ?? []);
  return { surveyed: { ...form, shape, ownTexts, uses: 0, words: [] }, index, seed, space };
}

function isPlain({ claim, mapped }: Pick<GlyphForm, 'claim' | 'mapped'>, shape: Measurement | undefined): boolean {
  if (!mapped || !shape) return false;
  if (!shape.whole) return claim === ' ';
  const isNearest = (text: string, { matches }: Likeness): boolean =>
    matches.some(
      ({ shape: index, distance }) =>
        distance < matches[0]!.distance + PLAIN_SLACK && lookOf(shapeClasses()[index]!.text) === text,
    );
  const look = lookOf(claim);
  return (
    isNearest(look, shape.whole) ||
    (shape.accented !== undefined && isNearest(look.replace(/\p{M}+$/u, ''), shape.accented))
  );
}

function adjoins(previous: Glyph, glyph: Glyph): boolean {
  const dx = glyph.x - previous.x;
  const dy = glyph.y - previous.y;
  const tracking = previous.spacing > 0 ? Math.min(previous.spacing, WORD_GAP * glyph.size) : 0;
  const reach = previous.advance + tracking + WORD_GAP * glyph.size;
  return dx * dx + dy * dy < reach * reach && (glyph.angle !== 0 || Math.abs(dy) < WORD_GAP * glyph.size);
}

/** Offers the word to its glyphs, and empties it. */
function endWord(word: Entry[], page: number): void {
  let sample: SampleWord<number> | undefined;
  for (const { surveyed } of word) {
    if (surveyed.words.length === SAMPLE_WORDS) continue;
    sample ??= {
      page,
      glyphs: word.map(({ index }) => index),
      hash: word.reduce((hash, { seed }) => Math.imul((hash >>> 7) ^ hash ^ seed, 0x5bd1e995), 1),
    };
    if (wants(surveyed.words, sample)) surveyed.words.push(sample);
  }
  word.length = 0;
}

const wants = (words: readonly SampleWord<unknown>[], { hash }: SampleWord<unknown>): boolean =>
  words.length < SAMPLE_WORDS && !words.some((word) => word.hash === hash);

/** The summaries are in page order. Fonts and glyphs come in order of first use. */
export function mergeSummaries(summaries: readonly GlyphSummary[]): SurveyedFont[] {
  const merged = new Map<string, SurveyedGlyph>();
  for (const summary of summaries) {
    const glyphs = summary.map((surveyed) => {
      if (!merged.has(surveyed.key)) merged.set(surveyed.key, { ...surveyed, uses: 0, words: [] });
      return merged.get(surveyed.key)!;
    });
    summary.forEach(({ uses, words }, index) => {
      const glyph = glyphs[index]!;
      glyph.uses += uses;
      for (const word of words) {
        if (wants(glyph.words, word)) glyph.words.push({ ...word, glyphs: word.glyphs.map((at) => glyphs[at]!) });
      }
    });
  }
  const fonts = Map.groupBy(merged.values(), ({ font }) => font.id);
  return Array.from(fonts.values(), (glyphs) => ({ font: glyphs[0]!.font, glyphs }));
}

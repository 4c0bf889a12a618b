// The input of layout, the same for glyphs and for OCR.
import type { Word } from '../../../shared/blocks.ts';
import type { Box } from '../../../shared/geometry.ts';
import type { Bookmark } from './bookmark.ts';
import type { Fill, Rule, Tag } from './page-content.ts';

/** A stretch of a word on one baseline. Offsets are in points from the word's start, and up from its baseline. */
export interface Level {
  text: string;
  from: number;
  to: number;
  rise: number;
  size: number;
}

export interface PlacedWord extends Word {
  /** The baseline's y; its x for a word that runs up or down. */
  baseline: number;
  /** The height of the em in points. */
  size: number;
  /** Where the word runs, in clockwise degrees: 0 is rightwards, 90 downwards. */
  angle: number;
  bold: boolean;
  italic: boolean;
  monospace: boolean;
  /** The font's name without its subset prefix; empty for OCR. */
  font: string;
  colour: number;
  /** Its place in drawing order, or in OCR's reading order. */
  order: number;
  origin: 'glyphs' | 'ocr' | 'form';
  tag?: Tag;
  artifact?: boolean;
  /** On a word that OCR read and knows. */
  inDictionary?: boolean;
  /** Only on a word with superscripts or subscripts. */
  levels?: readonly Level[];
  /** On a fraction or a power that was put on its line: the box around its parts. */
  ink?: Box;
  /** On an upright stand-in for sideways text: where that text really is. */
  turnedBox?: Box;
}

/** The first or second of two facing pages, as they are read. */
export type Leaf = 0 | 1;

export interface PageWords {
  width: number;
  height: number;
  words: readonly PlacedWord[];
  rules: readonly Rule[];
  fills: readonly Fill[];
  /** Pictures, and drawn shapes that are neither rules nor fills. A page's background is not one. */
  figures: readonly Box[];
  /** Black bars that OCR found. */
  bars?: readonly Box[];
  /** Set where these are the words of one of a sheet's facing pages. */
  leaf?: Leaf;
  /** These two are set only where a whole page is laid out. */
  bookmarks?: readonly Bookmark[];
  slide?: boolean;
}

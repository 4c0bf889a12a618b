// What the gather stage finds on a page. Positions are in points from the top left of the page as shown.
import type { Box } from '../../../shared/geometry.ts';
import type { PageFacts } from '../../../shared/page.ts';
import type { Bookmark } from './bookmark.ts';
import type { Finding } from './finding.ts';
import type { Raster, RegionRequest } from './raster.ts';
import type { Tag } from './tag.ts';

export type { Tag };

export interface Font {
  /** Unique in the document, and the same in every worker. */
  id: string;
  /** As the file names it, with its subset prefix. */
  name: string;
  /** If not, a viewer draws a substitute, whose shapes prove nothing. */
  embedded: boolean;
  /** Its glyphs are drawing programs in any unit, so sizes are estimates, and one font can mix faces. */
  type3: boolean;
  /** The file gives a ToUnicode map, as opposed to an encoding that text is guessed from. */
  hasUnicodeMap: boolean;
  bold: boolean;
  italic: boolean;
  monospace: boolean;
  vertical: boolean;
}

/** Flat path commands in ems, y up, from the glyph's origin: 0 move, 1 line, 2 cubic, 3 quadratic, 4 close. */
export type Outline = ArrayLike<number>;

/** One distinct glyph of one font. All its uses on a page share the object. */
export interface GlyphForm {
  /** Unique in the document, and the same in every worker. */
  key: string;
  font: Font;
  code: number;
  /** What the text layer says, unnormalised. For an unmapped glyph it may be the raw code, which can look valid. */
  claim: string;
  /** False where the font says nothing about this glyph, so that the claim is only its raw code. */
  mapped: boolean;
  /** In ems. */
  advance: number;
  /** Empty for a glyph that draws nothing; undefined if the font is not embedded or the outline failed to load. */
  outline(): Outline | undefined;
  /** What the font program's own cmap, glyph names and GSUB say that the glyph is, likeliest first. Read on demand. */
  ownTexts?(): readonly string[];
}

/** One use of a glyph. Lists of them are in drawing order and include space glyphs. */
export interface Glyph {
  form: GlyphForm;
  /** The claim at first; the mended text after the shape check. */
  text: string;
  /** The origin, on the baseline. */
  x: number;
  y: number;
  /** The length of the advance in points, without character or word spacing. */
  advance: number;
  /** The character spacing in points that follows the advance. */
  spacing: number;
  /** The height of the em in points. */
  size: number;
  /** Where the advance points, in clockwise degrees from 0 to 360: 0 is rightwards, 90 downwards. */
  angle: number;
  /** 0xRRGGBB. */
  colour: number;
  /** Stroked as well as filled, or drawn twice, to look bold. */
  thickened: boolean;
  /** Its place among everything that the page draws. */
  order: number;
  /** The marked-content id that a tagged PDF's structure refers to, or -1. */
  mark: number;
  /** Marked as an artifact, which is a tagged PDF's word for furniture and decoration. */
  artifact: boolean;
  /** Set below 1 by the shape check where it is unsure. */
  confidence: number;
}

export type HiddenCause = 'invisible' | 'background-colour' | 'covered' | 'clipped' | 'hidden-layer' | 'off-page';

export interface HiddenGlyph {
  glyph: Glyph;
  cause: HiddenCause;
}

/** A visible horizontal or vertical line: a stroked segment, a side of a stroked rectangle, or a thin filled one. */
export interface Rule {
  box: Box;
  horizontal: boolean;
  /** Absent on rules found in a picture. White rules are kept only where they lie on a darker fill. */
  colour?: number;
  /** Its place in drawing order. Absent on rules found in a picture. */
  order?: number;
}

/** A filled rectangle too thick to be a rule. White ones are included. */
export interface Fill {
  box: Box;
  colour: number;
  order: number;
}

/** A painted path that is neither rules nor fills: part of a chart, a logo, or text drawn as outlines. */
export interface Drawing {
  box: Box;
  filled: boolean;
  curved: boolean;
  colour: number;
  /** The boxes of a filled path's closed parts, if it has several: a line of outlined text is often one path. */
  parts: Box[];
  /** The boxes of a stroked path's parts, if it has several: handwriting is often one path. */
  strokes?: Box[];
  /** The ends of its segments, four numbers each, if they are few and all straight. */
  lines?: number[];
  segments: number;
}

export interface Picture {
  /** The part that shows. */
  box: Box;
  /** Pixels per inch as placed. */
  resolution: number;
  pixelWidth: number;
  pixelHeight: number;
  /** One bit a pixel. */
  bilevel: boolean;
  /** It has a mask or is one, so what lies under it may show. */
  seeThrough: boolean;
  /** Names its pixels and their placing within the document. Absent for an inline image. */
  key?: string;
  order: number;
}

/** The value of a filled form field, or the text of a typed-on note. */
export interface FormValue {
  box: Box;
  text: string;
}

export interface LinkArea {
  box: Box;
  url: string;
}

/** A small drawing that may be a tick, a cross, a tick box or a radio button. The words beside it decide. */
export interface DrawnMark {
  box: Box;
  /** The last four are boxes or rings. A `dotted` one may as well be an ornament, and a `filled` one a chart's key. */
  kind: 'tick' | 'cross' | 'ticked' | 'dotted' | 'empty' | 'filled';
  /** Its frame is a ring. */
  round?: boolean;
  /** It lies on a slanted or curved line, as the points of a plot do. */
  onLine?: boolean;
  /** Of its middle. */
  colour: number;
}

/** Lines in the shape of a root sign, whose bar runs from the top right of `sign` to `end`. */
export interface DrawnRoot {
  sign: Box;
  end: number;
}

export interface PageContent extends Omit<PageFacts, 'links'> {
  page: number;
  width: number;
  height: number;
  fingerprint: string;
  rawText: string;
  /** What a reader sees, each glyph once. */
  glyphs: Glyph[];
  /** Text that cannot be seen but lies on or under a picture: probably a scan's OCR layer. */
  ocrLayer: Glyph[];
  hidden: HiddenGlyph[];
  /** The second copies of text drawn twice. */
  doubles: Glyph[];
  rules: Rule[];
  fills: Fill[];
  drawings: Drawing[];
  pictures: Picture[];
  /** A quick drawing of the pictures alone, if they allow one. */
  drawPictures?(request: RegionRequest): Promise<Raster | undefined>;
  formValues: FormValue[];
  /** Opaque black paint, and other dark ink in the place of text. Either may be a redaction. */
  blackBars?: Box[];
  /** Gradients and patterns. */
  shadings?: Box[];
  drawnMarks?: DrawnMark[];
  drawnRoots?: DrawnRoot[];
  /** The names of the files attached to the page, and on the first page those of the document. */
  attachments?: string[];
  /** On the first page: the title in the file's metadata. */
  title?: string;
  bookmarks?: Bookmark[];
  linkAreas?: LinkArea[];
  /** By `Glyph.mark`. Empty for an untagged page. */
  tags: Map<number, Tag>;
  findings?: Finding[];
  /** What failed to load, in plain words. */
  failures: string[];
  outOfMemory?: boolean;
}

/** The glyph's cell: its advance by one em, from 0.2 em below the baseline. */
export function glyphBox(glyph: Glyph): Box {
  const { x, y, size } = glyph;
  return glyph.angle === 0 && !glyph.form.font.vertical
    ? [x, y - 0.8 * size, x + glyph.advance, y + 0.2 * size]
    : turnedGlyphBox(glyph);
}

function turnedGlyphBox({ x, y, advance, size, angle, form }: Glyph): Box {
  if (form.font.vertical) return [x - size / 2, y, x + size / 2, y + advance];
  const cos = Math.cos((angle * Math.PI) / 180);
  const sin = Math.sin((angle * Math.PI) / 180);
  const [upX, upY] = [sin * size, -cos * size];
  return [
    x + Math.min(0, cos * advance) + Math.min(0.8 * upX, -0.2 * upX),
    y + Math.min(0, sin * advance) + Math.min(0.8 * upY, -0.2 * upY),
    x + Math.max(0, cos * advance) + Math.max(0.8 * upX, -0.2 * upX),
    y + Math.max(0, sin * advance) + Math.max(0.8 * upY, -0.2 * upY),
  ];
}

// Geometry cannot tell what a picture, a pattern or a blend does to the text in its place. Such places are drawn, and a
// glyph is hidden where the drawing shows solid ink. A page that has none of them is never drawn.
import {
  areaOf,
  type Box,
  boxAround,
  centreX,
  centreY,
  grown,
  heightOf,
  holdsPoint,
  intersection,
} from '../../../../shared/geometry.ts';
import { type Glyph, glyphBox } from '../../model/page-content.ts';
import type { Raster, RegionRequest } from '../../model/raster.ts';
import { groupWhile, lastOf } from '../../model/sequences.ts';
import { countOf } from '../../model/statistics.ts';
import type { Painting, Patch } from '../painting.ts';
import { looksSame, PatchGrid } from './patch-grid.ts';
import { type Drawn, isDark, isNearlyDark, LEAST_LETTER_CONTRAST, solidInkAt } from './solid-ink.ts';
import type { Sight } from './what-shows.ts';

export interface Easel {
  page(request: RegionRequest): Promise<Raster>;
  /** One picture alone on white, which costs far less. Undefined if only the page's own drawing can show it. */
  picture(patch: Patch): Promise<Drawn | undefined>;
}

/** Pixels per point. Lower blurs small light type into its dark ground. */
const SCALE = 2;
/** An A1 sheet at that scale. */
const MOST_PIXELS = 16e6;
/** In points. Thinner lines are strikes and underlines; these can be stacked into a bar. */
const THINNEST_STRIP = 1;
/** A thin pen needs this many strokes to black out a word, and the scribble is at most this many points high. */
const SCRIBBLE = { segments: 10, height: 40 };

/** Paint that may hide a glyph. `over` is false for its ground, and for the scan that an OCR layer belongs to. */
interface Doubt {
  patch: Patch;
  over: boolean;
}

/** Moves the glyphs that lie in solid ink to `hidden`. `bars` are the places where that ink is dark. */
export async function withoutBlackedOut(
  sight: Sight,
  painting: Painting,
  page: Box,
  easel: Easel,
): Promise<{ sight: Sight; bars: Box[] }> {
  const suspects = await suspectsOf(sight, painting, page, easel);
  if (suspects.size === 0) return { sight, bars: [] };
  const around = boxAround(Array.from(suspects.keys(), (glyph) => ({ box: grown(glyphBox(glyph), glyph.size) })));
  const region = intersection(around, page);
  const scale = Math.min(SCALE, Math.sqrt(MOST_PIXELS / areaOf(region)));
  const drawn = { raster: await easel.page({ scale, region }), region, scale };
  const inks = new Map<Glyph, number>();
  for (const [glyph, paintedOver] of suspects) {
    const ink = solidInkAt(glyph, drawn);
    if (ink !== undefined && (paintedOver || isDark(ink))) inks.set(glyph, ink);
  }
  const stretches = [...stretchesIn(sight.glyphs, inks), ...wordsIn(sight.ocrLayer, inks)];
  const gone = new Set(stretches.flat());
  const hidden = [...sight.hidden, ...Array.from(gone, (glyph) => ({ glyph, cause: 'covered' as const }))];
  return {
    sight: {
      ...sight,
      glyphs: sight.glyphs.filter((glyph) => !gone.has(glyph)),
      ocrLayer: sight.ocrLayer.filter((glyph) => !gone.has(glyph)),
      hidden: hidden.sort((a, b) => a.glyph.order - b.glyph.order),
    },
    bars: stretches
      .filter((stretch) => stretch.some((glyph) => isDark(inks.get(glyph) ?? 0xffffff)))
      .map((stretch) => boxAround(stretch.map((glyph) => ({ box: glyphBox(glyph) })))),
  };
}

/** The glyphs that only a drawing of the page can clear, each with whether something was painted over it. */
async function suspectsOf(sight: Sight, painting: Painting, page: Box, easel: Easel): Promise<Map<Glyph, boolean>> {
  const suspects = new Map<Glyph, boolean>();
  const patches = [...painting.patches, ...slightInk(painting, sight.glyphs)];
  if (!patches.some(mayBeDark)) return suspects;
  const grid = new PatchGrid(patches, page);
  const byPicture = new Map<Patch, Glyph[]>();
  for (const glyphs of [glyphsNear(patches.filter(mayMatter), sight.glyphs, page), sight.ocrLayer]) {
    for (const glyph of glyphs) {
      for (const { patch, over } of doubtsAbout(glyph, glyphs === sight.ocrLayer, grid)) {
        if (!patch.picture) suspects.set(glyph, over || suspects.get(glyph) === true);
        else if (byPicture.has(patch)) byPicture.get(patch)!.push(glyph);
        else byPicture.set(patch, [glyph]);
      }
    }
  }
  for (const [patch, glyphs] of byPicture) {
    const alone = await easel.picture(patch);
    for (const glyph of glyphs) {
      if (!suspects.has(glyph) && (!alone || isDark(solidInkAt(glyph, alone) ?? 0xffffff))) suspects.set(glyph, false);
    }
  }
  return suspects;
}

/** It could cover a glyph, or be a ground that drowns a dark one. */
const mayMatter = ({ colour, sheer }: Patch): boolean => !sheer && (colour === undefined || isNearlyDark(colour));

/** Those whose middle a patch reaches, which on an ordinary page are few. */
function glyphsNear(patches: readonly Patch[], glyphs: readonly Glyph[], page: Box): Glyph[] {
  const grid = new PatchGrid(patches, page);
  return glyphs.filter((glyph) => {
    const cell = glyphBox(glyph);
    return grid.holds(centreX(cell), centreY(cell));
  });
}

export const mayBeDark = ({ colour, sheer }: Patch): boolean => !sheer && (colour === undefined || isDark(colour));

const isBlock = ({ text }: Glyph): boolean => text === '█';

/** Ink that makes no patch, and can still add up to a bar. */
export function slightInk({ rules, drawings }: Painting, glyphs: readonly Glyph[]): Patch[] {
  return [
    ...rules.filter(({ box, horizontal }) => horizontal && heightOf(box) >= THINNEST_STRIP),
    ...drawings.filter(
      ({ box, filled, segments }) => !filled && segments >= SCRIBBLE.segments && heightOf(box) <= SCRIBBLE.height,
    ),
    ...glyphs.filter(isBlock).map((glyph) => ({ box: glyphBox(glyph), colour: glyph.colour })),
  ]
    .map(({ box, colour }) => ({ box, colour, order: Infinity, solid: false, picture: false }))
    .filter(mayBeDark);
}

/** An OCR layer claims what the scan shows, so all that lies on the scan is over it, whichever was drawn first. */
function doubtsAbout(glyph: Glyph, inLayer: boolean, grid: PatchGrid): Doubt[] {
  const doubts: Doubt[] = [];
  if (isBlock(glyph)) return doubts;
  const cell = glyphBox(glyph);
  const [x, y] = [centreX(cell), centreY(cell)];
  let isGround = false;
  for (const patch of grid.near(x, y)) {
    if (patch.sheer || !holdsPoint(patch.box, x, y) || (patch.covers ?? patch.inks)?.(x, y) === false) continue;
    isGround ||= inLayer ? patch.picture : patch.order < glyph.order;
    const matters = inLayer ? !isGround || mayBeDark(patch) : isGround ? mayDrown(glyph, patch) : mayBeDark(patch);
    if (matters) doubts.push({ patch, over: !isGround });
    if (isGround && (patch.solid || patch.covers || (patch.colour === undefined && !patch.picture))) break;
  }
  return doubts;
}

const mayDrown = ({ colour }: Glyph, ground: Patch): boolean =>
  isDark(colour) &&
  (ground.colour === undefined ? ground.picture : looksSame(colour, ground.colour, LEAST_LETTER_CONTRAST));

const follows = (glyph: Glyph, last: Glyph, gap: number): boolean =>
  Math.hypot(glyph.x - last.x, glyph.y - last.y) <= last.advance + gap * last.size;

const isLetter = ({ text }: Glyph): boolean => /[^\s\p{P}\p{S}]/u.test(text);

/** In ems. */
const GAP = { inWord: 0.15, inLine: 1 };

/** A full stop or a dash has too little ink to show that it is missing, and goes only with the letters beside it. */
function stretchesIn(glyphs: readonly Glyph[], inks: ReadonlyMap<Glyph, number>): Glyph[][] {
  const solid = glyphs.filter((glyph) => inks.has(glyph));
  return groupWhile(solid, (last, glyph) => follows(glyph, last, GAP.inLine)).filter((stretch) =>
    stretch.some(isLetter),
  );
}

/** A layer places its words well and their letters badly, so a word goes whole if more than its edge is in the ink. */
function wordsIn(layer: readonly Glyph[], inks: ReadonlyMap<Glyph, number>): Glyph[][] {
  const isInk = (glyph: Glyph): boolean => glyph.text.trim() !== '';
  const words = groupWhile(layer, (last, glyph) => isInk(last) && follows(glyph, last, GAP.inWord));
  const gone = words.filter((word) => {
    const letters = word.filter(isLetter);
    return countOf(letters, (glyph) => inks.has(glyph)) >= Math.min(2, letters.length || 1);
  });
  return groupWhile(gone, (last, word) => follows(word[0], lastOf(last), GAP.inLine)).map((line) => line.flat());
}

// The lines that could bound cells: rules, and the sides of shaded areas.
import {
  type Box,
  boxAround,
  centreX,
  centreY,
  grown,
  heightOf,
  holdsBox,
  widthOf,
} from '../../../../shared/geometry.ts';
import { indexByCentre, type Search } from '../../model/box-index.ts';
import type { Fill } from '../../model/page-content.ts';
import type { PageWords, PlacedWord } from '../../model/page-words.ts';
import { gather, groupWhile, rankBy, type Some, sortBy } from '../../model/sequences.ts';
import { sumOf } from '../../model/statistics.ts';

/** In ems. Lower doubles thick and double rules; higher merges the rules of a tiny table. */
const SNAP = 0.25;
/** In fills. The shading of a line of text is drawn soon after the shading of its cell. */
const NESTING_REACH = 40;
/** Of the page's width and height. A fill as large as this is a background. */
const MIN_BACKGROUND = 0.9;
const WHITE = 0xffffff;

export interface Edge {
  /** Its y if it is horizontal, else its x. */
  at: number;
  from: number;
  to: number;
  /** At least partly a rule, and not only the side of a fill. */
  ruled: boolean;
}

export interface Edges {
  /** Each sorted by `at`. */
  across: Edge[];
  down: Edge[];
  /** In points. Edges that are closer than this are one, or touch. */
  snap: number;
}

export const lengthOf = (edge: Edge): number => edge.to - edge.from;

/** No channel is darker than three quarters of white. */
const isTint = (colour: number): boolean => colour !== WHITE && (colour & 0xc0c0c0) === 0xc0c0c0;

export function edgesOf(pageWords: PageWords, em: number): Edges {
  const across: Edge[] = [];
  const down: Edge[] = [];
  const snap = SNAP * em;
  const wordsIn = indexByCentre(pageWords.words, ({ box }) => box);
  // A sliver in the pale colour of a stripe is a spacer cell of that stripe.
  const tints = new Set<number | undefined>(pageWords.fills.map(({ colour }) => colour).filter(isTint));
  for (const { box, horizontal, colour } of pageWords.rules) {
    if (horizontal) across.push({ at: centreY(box), from: box[0], to: box[2], ruled: true });
    else down.push({ at: centreX(box), from: box[1], to: box[3], ruled: !tints.has(colour) });
  }
  for (const shade of shadesOf(pageWords)) {
    if (heightOf(shade) < 2 * em && hugs(shade, wordsIn, snap)) continue;
    const [left, top, right, bottom] = shade;
    for (const at of [top, bottom]) across.push({ at, from: left, to: right, ruled: false });
    for (const at of [left, right]) down.push({ at, from: top, to: bottom, ruled: false });
  }
  const isUnderline = ({ at, from, to }: Edge): boolean => hugs([from, at - em, to, at], wordsIn, snap);
  return { across: merged(across, snap).filter((edge) => !isUnderline(edge)), down: merged(down, snap), snap };
}

/** Words fill the box from end to end, as over an underline or in a highlight. */
function hugs(box: Box, wordsIn: Search<PlacedWord>, snap: number): boolean {
  const words = wordsIn(box);
  const [left, , right] = boxAround(words);
  return (
    Math.abs(left - box[0]) < snap &&
    Math.abs(right - box[2]) < 2 * snap &&
    sumOf(words, (word) => widthOf(word.box) + word.size / 2) > widthOf(box)
  );
}

function shadesOf({ fills, width, height }: PageWords): Box[] {
  const isBackground = ({ box }: Fill): boolean =>
    widthOf(box) > MIN_BACKGROUND * width && heightOf(box) > MIN_BACKGROUND * height;
  const repeats = (fill: Fill, index: number): boolean => {
    for (let back = index - 1; back >= Math.max(0, index - NESTING_REACH); back--) {
      const under = fills[back] as Fill;
      if (holdsBox(grown(under.box, 1), fill.box)) return under.colour === fill.colour;
    }
    return false;
  };
  const shades = fills.filter((fill, index) => fill.colour !== WHITE && !isBackground(fill) && !repeats(fill, index));
  return groupWhile(shades, continuesShade).map(boxAround);
}

/** Word processors shade a cell one line at a time. */
const continuesShade = ({ box: above, colour }: Fill, fill: Fill): boolean =>
  fill.colour === colour &&
  Math.abs(fill.box[0] - above[0]) + Math.abs(fill.box[2] - above[2]) + Math.abs(fill.box[1] - above[3]) < 1;

/** Edges at nearly the same place. Takes them sorted by `at`. */
export const levelsOf = (edges: readonly Edge[], snap: number): Some<Edge>[] =>
  groupWhile(edges, (previous, edge, [first]) => edge.at - previous.at <= snap && edge.at - first.at <= 2 * snap);

function merged(edges: Edge[], snap: number): Edge[] {
  edges.sort((a, b) => a.at - b.at);
  const whole = gather(levelsOf(edges, snap), (level) => {
    const joined: Edge[] = [];
    for (const edge of sortBy(level, ({ from }) => from)) {
      const last = joined.at(-1);
      if (last && edge.from < last.to + snap) {
        if (lengthOf(edge) > lengthOf(last)) last.at = edge.at;
        last.to = Math.max(last.to, edge.to);
        last.ruled ||= edge.ruled;
      } else joined.push(edge);
    }
    return joined;
  });
  return whole.filter((edge) => lengthOf(edge) > 2 * snap).sort((a, b) => a.at - b.at);
}

const placeOf = (edge: Edge): number => edge.at;

export function edgesIn({ across, down, snap }: Edges, box: Box): Edges {
  const within = (edges: Edge[], low: number, high: number, from: number, to: number): Edge[] =>
    edges
      .slice(rankBy(edges, placeOf, low - snap), rankBy(edges, placeOf, high + snap))
      .filter((edge) => edge.to > from + snap && edge.from < to - snap);
  return {
    across: within(across, box[1], box[3], box[0], box[2]),
    down: within(down, box[0], box[2], box[1], box[3]),
    snap,
  };
}

/** With the rules that close it in, but not the walls of what stands over or under it. */
export function edgesAround(edges: Edges, box: Box): Edges {
  const around = grown(box, 2 * edges.snap);
  return { ...edgesIn(edges, around), down: edgesIn(edges, [around[0], box[1], around[2], box[3]]).down };
}

/** The edges that lie between `low` and `high`, and pass through `through`. */
export const edgesBetween = (edges: readonly Edge[], low: number, high: number, through: number): Edge[] =>
  edges
    .slice(rankBy(edges, placeOf, low), rankBy(edges, placeOf, high))
    .filter(({ from, to }) => from < through && through < to);

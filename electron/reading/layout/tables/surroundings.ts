// What is drawn in and around an area, as far as it says whether the area is part of a chart or a diagram.
import { type Box, grown, heightOf, widthOf } from '../../../../shared/geometry.ts';
import type { Search } from '../../model/box-index.ts';
import { countOf } from '../../model/statistics.ts';
import { type Edges, edgesIn } from './edges.ts';
import { looseEndsOf } from './frames.ts';

/** In points. Lower misses the wires that lead to a row of pins; higher sees the chart above a table. */
const REACH = 24;
/** In points. Smaller shapes are bullets, ticks and outlined letters. */
const MIN_SHAPE = 14;

export interface Surroundings {
  /** The pictures and curves whose middles lie in the area. */
  figures: readonly Box[];
  /** How many lie in it or near it. */
  shapes: number;
  /** How many rules end in the open there, counted the way in which fewer do. */
  looseEnds: number;
}

export function surroundingsOf(box: Box, edges: Edges, figuresIn: Search<Box>): Surroundings {
  const near = grown(box, REACH);
  const figures = figuresIn(near);
  if (figures.length === 0) return { figures, shapes: 0, looseEnds: 0 };
  return {
    figures: figuresIn(box),
    shapes: countOf(figures, (figure) => Math.max(widthOf(figure), heightOf(figure)) > MIN_SHAPE),
    looseEnds: looseEndsOf({ ...edgesIn(edges, near), box: near }),
  };
}

import type { Block } from '../../../../shared/blocks.ts';
import type { Box } from '../../../../shared/geometry.ts';
import type { Some } from '../../model/sequences.ts';
import type { Line } from '../lines/line.ts';

/** Lines that belong together, before it is known whether they are a paragraph, a heading or an item. */
export interface Passage {
  lines: Some<Line>;
  box: Box;
  /** The box of the region that it is in, shared by all the region's passages. */
  column: Box;
  /** It is one line of an address. */
  inAddress?: boolean;
}

/** A block is finished already: a table, a listing, or a label with its value. */
export type Part = Passage | Block;

export const isBlock = (part: Part | Line[]): part is Block => 'kind' in part;

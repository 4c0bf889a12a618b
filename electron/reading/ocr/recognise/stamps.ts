import type { Box } from '../../../../shared/geometry.ts';
import type { SecondEngine } from '../engine/engine.ts';
import type { Overprint } from '../image/overprint.ts';

/** A stamp's letters over the page's. */
const LARGER = 1.5;

/** The boxes of the colour that was lifted off the type and has writing of its own. */
export async function stampsAmong(
  overprints: readonly Overprint[],
  engine: SecondEngine | undefined,
  letterHeight: number,
): Promise<Box[]> {
  const stamps: Box[] = [];
  for (const { box, mark } of overprints)
    if (!engine || (await engine.findLines(mark, LARGER * letterHeight)).length > 0) stamps.push(box);
  return stamps;
}

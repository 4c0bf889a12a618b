import { AXES, project, type ShapeClass, type Spread, STEPS } from '../../electron/reading/fonts/shapes/reference.ts';
import { discriminantProjection } from './discriminant.ts';
import type { Sample } from './samples.ts';

/** More examples fit odd faces better, and slow every search. */
const MOST_EXAMPLES = { common: 56, rare: 20 };
/** In the unit of `Match.distance`. An example this near to another adds nothing. */
const NEAR_ENOUGH = 0.15;

export function shapeTable(samples: readonly Sample[]): { classes: ShapeClass[]; bytes: Buffer } {
  const groups = [...Map.groupBy(samples, ({ text, role, variant }) => `${text} ${role} ${variant}`).values()];
  const projection = discriminantProjection(groups.map((group) => group.map(({ features }) => features)));
  const examples = groups.map((group) =>
    representatives(
      group.map(({ features }) => project(features, projection)),
      /^([!-~]|f[fil])$/.test(group[0]!.text) && !group[0]!.variant ? MOST_EXAMPLES.common : MOST_EXAMPLES.rare,
    ),
  );
  const classes = groups.map((group, index) => ({
    text: group[0]!.text,
    role: group[0]!.role,
    examples: examples[index]!.length,
    top: spreadOf(group.map(({ position }) => position.top)),
    bottom: spreadOf(group.map(({ position }) => position.bottom)),
    logWidth: spreadOf(group.map(({ position }) => position.logWidth)),
  }));
  const points = Int8Array.from(examples.flat().flatMap((point) => [...point]));
  return { classes, bytes: Buffer.concat([new Uint8Array(projection.buffer), new Uint8Array(points.buffer)]) };
}

function spreadOf(values: readonly number[]): Spread {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length;
  return [Number(mean.toFixed(3)), Number(Math.sqrt(variance).toFixed(3))];
}

/** Greedy k-medoids: each pick is the point that brings the rest nearest to a pick. */
function representatives(points: readonly Int8Array[], most: number): Int8Array[] {
  const distances = points.map((a) =>
    points.map((b) => a.reduce((sum, value, axis) => sum + (value - b[axis]!) ** 2, 0) / (AXES * STEPS ** 2)),
  );
  let nearest = points.map(() => 1000);
  const picks: Int8Array[] = [];
  while (picks.length < most && Math.max(...nearest) > NEAR_ENOUGH) {
    const gains = distances.map((row) => row.reduce((sum, d, i) => sum + Math.max(0, nearest[i]! - d), 0));
    const pick = gains.indexOf(Math.max(...gains));
    picks.push(points[pick]!);
    nearest = nearest.map((distance, i) => Math.min(distance, distances[pick]![i]!));
  }
  return picks;
}

// Fisher's linear discriminant: the axes along which characters differ most, and faces least.
import { FEATURE_COUNT as N } from '../../electron/reading/fonts/shapes/features.ts';
import { AXES } from '../../electron/reading/fonts/shapes/reference.ts';

type Vector = Float64Array;

/** As a share of the mean variance. Lower trusts details that only the reference faces share; higher blurs c into e. */
const SHRINKAGE = 0.3;
const ITERATIONS = 120;

const zeros = (): Vector[] => Array.from({ length: N }, () => new Float64Array(N));

function dot(a: Vector, b: Vector): number {
  let sum = 0;
  for (let i = 0; i < N; i++) sum += a[i]! * b[i]!;
  return sum;
}

function addTimes(sum: Vector, vector: ArrayLike<number>, factor: number): void {
  for (let i = 0; i < N; i++) sum[i]! += factor * vector[i]!;
}

function meanOf(vectors: readonly ArrayLike<number>[]): Vector {
  const mean = new Float64Array(N);
  for (const vector of vectors) addTimes(mean, vector, 1 / vectors.length);
  return mean;
}

function addScatter(scatter: Vector[], vector: ArrayLike<number>, centre: Vector, weight: number): void {
  const offset = centre.map((value, i) => vector[i]! - value);
  scatter.forEach((row, i) => addTimes(row, offset, weight * offset[i]!));
}

/** The inverse of the Cholesky factor, which turns the scatter into the identity. */
function whitening(scatter: readonly Vector[]): Vector[] {
  const [factor, inverse] = [zeros(), zeros()];
  factor.forEach((row, i) => {
    for (let j = 0; j <= i; j++) {
      const rest = scatter[i]![j]! - dot(row, factor[j]!);
      row[j] = i === j ? Math.sqrt(rest) : rest / factor[j]![j]!;
    }
    inverse[i]![i] = 1 / row[i]!;
    for (let j = 0; j < i; j++) addTimes(inverse[i]!, inverse[j]!, -row[j]! / row[i]!);
  });
  return inverse;
}

const times = (matrix: readonly Vector[], vector: Vector): Vector =>
  Float64Array.from(matrix, (row) => dot(row, vector));

/** The leading eigenvectors, by orthogonal iteration. */
function leadingAxes(scatter: readonly Vector[]): Vector[] {
  const axes = scatter.slice(0, AXES).map((row, axis) => row.map((_, i) => Math.sin((axis + 1) * (i + 1))));
  for (let round = 0; round < ITERATIONS; round++) {
    axes.forEach((axis, index) => {
      const next = times(scatter, axis);
      for (const earlier of axes.slice(0, index)) addTimes(next, earlier, -dot(next, earlier));
      const length = Math.sqrt(dot(next, next));
      axes[index] = next.map((value) => value / length);
    });
  }
  return axes;
}

/** For each axis, a row of weights and then an offset. */
export function discriminantProjection(classes: readonly (readonly Float32Array[])[]): Float32Array {
  const all = classes.flat();
  const centre = meanOf(all);
  const means = classes.map(meanOf);
  const [within, between] = [zeros(), zeros()];
  classes.forEach((members, c) => members.forEach((member) => addScatter(within, member, means[c]!, 1 / all.length)));
  const variance = within.reduce((sum, row, i) => sum + row[i]!, 0) / N;
  within.forEach((row, i) => (row[i]! += SHRINKAGE * variance));
  const white = whitening(within);
  const whiteCentre = times(white, centre);
  means.forEach((mean, c) => addScatter(between, times(white, mean), whiteCentre, classes[c]!.length / all.length));
  return Float32Array.from(
    leadingAxes(between).flatMap((axis) => {
      const weights = new Float64Array(N);
      white.forEach((row, i) => addTimes(weights, row, axis[i]!));
      return [...weights, -dot(weights, centre)];
    }),
  );
}

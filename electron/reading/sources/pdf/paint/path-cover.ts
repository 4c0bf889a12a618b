// Which points a path paints. Few paths are ever asked, so each is flattened on first need.
import { type Matrix, OPERANDS, transformPath } from '../../../../../shared/matrix.ts';
import type { PointTest } from '../../painting.ts';

/** Straight pieces for each curve. A quarter circle of 10 points then strays by a tenth of a point. */
const CURVE_STEPS = 6;

export function fillCover(path: Float32Array, matrix: Matrix, evenOdd: boolean): PointTest {
  let edges: number[] | undefined;
  return (x, y) => {
    edges ??= edgesOf(transformPath(matrix, path), true);
    let winding = 0;
    for (let i = 0; i < edges.length; i += 4) {
      const y0 = edges[i + 1]!;
      const y1 = edges[i + 3]!;
      if (y0 <= y === y1 <= y) continue;
      if (x < edges[i]! + ((y - y0) * (edges[i + 2]! - edges[i]!)) / (y1 - y0)) winding += y1 > y0 ? 1 : -1;
    }
    return evenOdd ? winding % 2 !== 0 : winding !== 0;
  };
}

/** `overhang` is how far the paint is taken to reach past the end of a segment. */
export function strokeCover(path: Float32Array, matrix: Matrix, half: number, overhang: number): PointTest {
  let edges: number[] | undefined;
  return (x, y) => {
    edges ??= edgesOf(transformPath(matrix, path), false);
    for (let i = 0; i < edges.length; i += 4) {
      const dx = edges[i + 2]! - edges[i]!;
      const dy = edges[i + 3]! - edges[i + 1]!;
      const px = x - edges[i]!;
      const py = y - edges[i + 1]!;
      const length = Math.sqrt(dx * dx + dy * dy);
      const along = (px * dx + py * dy) / length;
      if (along >= -overhang && along <= length + overhang && Math.abs(px * dy - py * dx) <= half * length) return true;
    }
    return false;
  };
}

/** The ends of straight segments, four numbers each. A fill closes every subpath. */
function edgesOf(path: readonly number[], closing: boolean): number[] {
  const edges: number[] = [];
  let [x, y, startX, startY] = [0, 0, 0, 0];
  const lineTo = (toX: number, toY: number): void => {
    if (toX !== x || toY !== y) edges.push(x, y, toX, toY);
    x = toX;
    y = toY;
  };
  for (let i = 0; i < path.length; i += 1 + OPERANDS[path[i]!]!) {
    const command = path[i]!;
    const points = path.slice(i + 1, i + 1 + OPERANDS[command]!);
    if (command === 4 || (command === 0 && closing)) lineTo(startX, startY);
    if (command === 0) [x, y] = [startX, startY] = [points[0]!, points[1]!];
    else if (command === 1) lineTo(points[0]!, points[1]!);
    else if (command !== 4) {
      const controls = [x, y, ...points];
      for (let step = 1; step <= CURVE_STEPS; step++) {
        const point = pointOnCurve(controls, step / CURVE_STEPS);
        lineTo(point[0]!, point[1]!);
      }
    }
  }
  if (closing) lineTo(startX, startY);
  return edges;
}

/** De Casteljau's construction. The point is the result's first two numbers. */
function pointOnCurve(controls: readonly number[], t: number): number[] {
  const points = controls.slice();
  for (let end = points.length - 2; end > 0; end -= 2) {
    for (let i = 0; i < end; i++) points[i]! += t * (points[i + 2]! - points[i]!);
  }
  return points;
}

import { type Box, greater, lesser } from '../../../../shared/geometry.ts';
import type { Bitmap } from './bitmap.ts';

/** A connected piece of ink. */
export interface Blob {
  box: Box;
  /** In pixels. */
  area: number;
  /** Triples of row, first column and the column after the last, from the top down. */
  runs: number[];
}

/** Joins the runs of pixels darker than `threshold` that touch, corners included. */
export function findBlobs({ width, height, data }: Bitmap, threshold: number): Blob[] {
  const runs: number[] = [];
  const parents: number[] = [];
  const rootOf = (run: number): number => {
    while (parents[run] !== run) run = parents[run] = parents[parents[run]!]!;
    return run;
  };
  let above = 0;
  for (let y = 0; y < height; y++) {
    const rowStart = parents.length;
    for (let x = 0, row = y * width; x < width; x++) {
      if (data[row + x]! >= threshold) continue;
      const start = x;
      while (x < width && data[row + x]! < threshold) x++;
      const run = parents.length;
      parents.push(run);
      runs.push(y, start, x);
      while (above < rowStart && runs[3 * above + 2]! < start) above++;
      for (let other = above; other < rowStart && runs[3 * other + 1]! <= x; other++) {
        const a = rootOf(run);
        const b = rootOf(other);
        parents[greater(a, b)] = lesser(a, b);
      }
    }
    above = rowStart;
  }

  const blobs: (Blob & { box: [number, number, number, number] })[] = [];
  const places = new Int32Array(parents.length);
  for (let run = 0; run < parents.length; run++) {
    const y = runs[3 * run]!;
    const x0 = runs[3 * run + 1]!;
    const x1 = runs[3 * run + 2]!;
    const root = rootOf(run);
    if (root === run) places[run] = blobs.push({ box: [x0, y, x1, y], area: 0, runs: [] }) - 1;
    const blob = blobs[places[root]!]!;
    blob.box[0] = lesser(blob.box[0], x0);
    blob.box[2] = greater(blob.box[2], x1);
    blob.box[3] = y + 1;
    blob.area += x1 - x0;
    blob.runs.push(y, x0, x1);
  }
  return blobs;
}

export function forEachRun({ runs }: Blob, visit: (y: number, x0: number, x1: number) => void): void {
  for (let i = 0; i < runs.length; i += 3) visit(runs[i]!, runs[i + 1]!, runs[i + 2]!);
}

export const paintBlob = ({ data, width }: Bitmap, blob: Blob, level: number): void =>
  forEachRun(blob, (y, x0, x1) => data.fill(level, y * width + x0, y * width + x1));

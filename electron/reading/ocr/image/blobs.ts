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
export function findBlobs(bitmap: Bitmap, threshold: number): Blob[] {
  const runs = runsOf(bitmap, threshold);
  const parents = joinRuns(runs);
  const blobs: Growing[] = [];
  // A parent comes before its children, so each entry can be replaced by its blob's number in turn.
  for (let run = 0; run < parents.length; run++) {
    const parent = parents[run]!;
    const y = runs[3 * run]!;
    const x0 = runs[3 * run + 1]!;
    const x1 = runs[3 * run + 2]!;
    parents[run] = parent === run ? blobs.push({ box: [x0, y, x1, y], area: 0, runs: [] }) - 1 : parents[parent]!;
    addRun(blobs[parents[run]!]!, y, x0, x1);
  }
  return blobs;
}

type Growing = Blob & { box: [number, number, number, number] };

function addRun(blob: Growing, y: number, x0: number, x1: number): void {
  blob.box[0] = lesser(blob.box[0], x0);
  blob.box[2] = greater(blob.box[2], x1);
  blob.box[3] = y + 1;
  blob.area += x1 - x0;
  blob.runs.push(y, x0, x1);
}

function runsOf({ width, height, data }: Bitmap, threshold: number): number[] {
  const runs: number[] = [];
  // A function for each row is optimised once, where one long loop would be left and entered again for each picture.
  for (let y = 0; y < height; y++) addRunsOfRow(data, y, width, threshold, runs);
  return runs;
}

function addRunsOfRow(data: Uint8Array, y: number, width: number, threshold: number, runs: number[]): void {
  for (let x = 0, row = y * width; x < width; x++) {
    if (data[row + x]! >= threshold) continue;
    const start = x;
    while (x < width && data[row + x]! < threshold) x++;
    runs.push(y, start, x);
  }
}

/** For each run, an earlier run of the same blob, or itself if it is the first. */
function joinRuns(runs: readonly number[]): Int32Array {
  const parents = new Int32Array(runs.length / 3);
  for (let run = 0, above = 0; run < parents.length; run++) {
    const row = runs[3 * run]! - 1;
    parents[run] = run;
    while (runs[3 * above]! < row || (runs[3 * above] === row && runs[3 * above + 2]! < runs[3 * run + 1]!)) above++;
    for (let other = above; runs[3 * other] === row && runs[3 * other + 1]! <= runs[3 * run + 2]!; other++) {
      const a = rootOf(parents, run);
      const b = rootOf(parents, other);
      parents[greater(a, b)] = lesser(a, b);
    }
  }
  return parents;
}

function rootOf(parents: Int32Array, run: number): number {
  while (parents[run] !== run) run = parents[run] = parents[parents[run]!]!;
  return run;
}

export function forEachRun({ runs }: Blob, visit: (y: number, x0: number, x1: number) => void): void {
  for (let i = 0; i < runs.length; i += 3) visit(runs[i]!, runs[i + 1]!, runs[i + 2]!);
}

export const paintBlob = ({ data, width }: Bitmap, blob: Blob, level: number): void =>
  forEachRun(blob, (y, x0, x1) => data.fill(level, y * width + x0, y * width + x1));

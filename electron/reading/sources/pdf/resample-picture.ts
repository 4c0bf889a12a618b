// A decoded picture at the size that it is looked at. Going through a canvas would take several times as long.
import type { Raster } from '../../model/raster.ts';
import type { Bits } from './core/internals.ts';

/** Averaging whole pixels distorts letters at a smaller reduction. */
const LEAST_REDUCTION = 2;

/** The image on white, if it is wanted at its own size or much smaller. */
export function resampled(source: Raster | Bits, width: number, height: number): Raster | undefined {
  const [across, down] = [source.width / width, source.height / height];
  if (!(across === 1 && down === 1) && Math.min(across, down) < LEAST_REDUCTION) return undefined;
  if (across === 1 && down === 1 && 'data' in source && isOpaque(source)) return source;
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  const edges = Int32Array.from({ length: width + 1 }, (_, x) => Math.round(x * across));
  for (let y = 0; y < height; y++) {
    const [top, bottom, row] = [Math.round(y * down), Math.round((y + 1) * down), data.subarray(4 * y * width)];
    if ('bits' in source) averageBits(source, top, bottom, edges, row);
    else averageRow(source, top, bottom, edges, row);
  }
  return { width, height, data };
}

function isOpaque({ data }: Raster): boolean {
  for (let at = 3; at < data.length; at += 4) if (data[at] !== 255) return false;
  return true;
}

function averageRow(
  { data, width }: Raster,
  top: number,
  bottom: number,
  edges: Int32Array,
  row: Uint8ClampedArray,
): void {
  for (let x = 0; x + 1 < edges.length; x++) {
    const left = edges[x]!;
    const right = edges[x + 1]!;
    let red = 0;
    let green = 0;
    let blue = 0;
    for (let y = top; y < bottom; y++) {
      for (let at = 4 * (y * width + left), end = 4 * (y * width + right); at < end; at += 4) {
        const alpha = data[at + 3]!;
        red += (255 - data[at]!) * alpha;
        green += (255 - data[at + 1]!) * alpha;
        blue += (255 - data[at + 2]!) * alpha;
      }
    }
    const weight = 1 / (255 * (right - left) * (bottom - top));
    row[4 * x] = 255 - red * weight;
    row[4 * x + 1] = 255 - green * weight;
    row[4 * x + 2] = 255 - blue * weight;
  }
}

function averageBits(
  { bits, width }: Bits,
  top: number,
  bottom: number,
  edges: Int32Array,
  row: Uint8ClampedArray,
): void {
  const stride = Math.ceil(width / 8);
  const blacks = new Int32Array(8 * stride);
  for (let y = top; y < bottom; y++) {
    for (let column = 0; column < stride; column++) {
      // The rows that a damaged picture lacks are white.
      const byte = bits[y * stride + column] ?? 0xff;
      if (byte !== 0xff) for (let bit = 0; bit < 8; bit++) blacks[8 * column + bit]! += ((byte >> (7 - bit)) & 1) ^ 1;
    }
  }
  for (let x = 0; x + 1 < edges.length; x++) {
    let black = 0;
    for (let at = edges[x]!; at < edges[x + 1]!; at++) black += blacks[at]!;
    if (black === 0) continue;
    const weight = 1 / (255 * (edges[x + 1]! - edges[x]!) * (bottom - top));
    row[4 * x] = row[4 * x + 1] = row[4 * x + 2] = 255 - 255 * 255 * black * weight;
  }
}

import type { Bitmap } from './bitmap.ts';

/** Each pixel becomes the lightest within `across` columns and `down` rows of it. */
export const lightest = (bitmap: Bitmap, across: number, down: number): Bitmap => spread(bitmap, across, down, 1);

export const darkest = (bitmap: Bitmap, across: number, down: number): Bitmap => spread(bitmap, across, down, -1);

/** Each pass can triple the reach, so the cost grows with its logarithm. */
function spread({ width, height, data: source }: Bitmap, across: number, down: number, sign: 1 | -1): Bitmap {
  let data = source;
  for (const [reach, horizontal] of [[across, true] as const, [down, false] as const]) {
    for (let done = 0; done < reach;) {
      const step = Math.min(2 * done + 1, reach - done);
      data = pass({ width, height, data }, horizontal ? step : 0, horizontal ? 0 : step, sign);
      done += step;
    }
  }
  return { width, height, data };
}

function pass({ width, height, data }: Bitmap, dx: number, dy: number, sign: 1 | -1): Uint8Array {
  const result = new Uint8Array(data.length);
  for (let y = 0; y < height; y++) {
    const row = y * width;
    const before = Math.max(0, y - dy) * width;
    const after = Math.min(height - 1, y + dy) * width;
    for (let x = 0; x < width; x++) {
      const a = data[before + (x > dx ? x - dx : 0)]!;
      const b = data[after + (x + dx < width ? x + dx : width - 1)]!;
      const own = data[row + x]!;
      const other = (a - b) * sign > 0 ? a : b;
      result[row + x] = (other - own) * sign > 0 ? other : own;
    }
  }
  return result;
}

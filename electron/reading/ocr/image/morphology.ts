import { type Bitmap, WHITE } from './bitmap.ts';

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
  // The darkest level is the lightest of the inverted ones.
  const flip = sign === 1 ? 0 : WHITE;
  for (let y = 0; y < height; y++) {
    const row = y * width;
    const before = Math.max(0, y - dy) * width;
    const after = Math.min(height - 1, y + dy) * width;
    for (let x = 0; x < width; x++) {
      const a = data[before + (x > dx ? x - dx : 0)]! ^ flip;
      const b = data[after + (x + dx < width ? x + dx : width - 1)]! ^ flip;
      result[row + x] = larger(larger(a, b), data[row + x]! ^ flip) ^ flip;
    }
  }
  return result;
}

/** Without a branch, which the grain of paper would make the processor guess wrongly. */
const larger = (a: number, b: number): number => a - ((a - b) & ((a - b) >> 31));

import type { Extent } from './contours.ts';

/** The heights of a face's x and H in ems. */
export interface FaceHeights {
  small: number;
  capital: number;
}

export const STANDARD_FACE: FaceHeights = { small: 0.48, capital: 0.69 };

export interface Position {
  top: number;
  bottom: number;
  logWidth: number;
}

/** Where a glyph would sit if its face had the standard heights, so that c and C differ in any face at any scale. */
export function standardPosition({ left, bottom, right, top }: Extent, { small, capital }: FaceHeights): Position {
  const scale = STANDARD_FACE.capital / capital;
  const standard = (y: number): number => {
    if (y <= 0 || y >= capital) return y * scale;
    if (y <= small) return (y * STANDARD_FACE.small) / small;
    return STANDARD_FACE.small + ((y - small) / (capital - small)) * (STANDARD_FACE.capital - STANDARD_FACE.small);
  };
  return { top: standard(top), bottom: standard(bottom), logWidth: Math.log((right - left) * scale) };
}

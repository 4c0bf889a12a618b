import type { Box } from '../../../shared/geometry.ts';

/** 400 MB as RGBA. An A0 sheet at 250 dpi fits. */
export const MAX_RASTER_PIXELS = 100e6;

/** RGBA pixels on a white ground. */
export interface Raster {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

export interface RenderRequest {
  /** Pixels per point. */
  scale: number;
  /** The whole page unless given. */
  region?: Box;
  /** Draw what can be drawn, even if a picture fails to decode. For showing a page to a person. */
  lenient?: boolean;
}

export type RegionRequest = Required<Pick<RenderRequest, 'scale' | 'region'>>;

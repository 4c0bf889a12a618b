import type { Canvas, Image } from '@napi-rs/canvas';

/** One picture of a file. */
export interface Frame {
  /** In pixels, as decoded. */
  width: number;
  height: number;
  /** Across and down, if the file says. */
  dpi: [number, number] | undefined;
  /** The EXIF orientation that is still to be applied, from 1 to 8. */
  orientation: number;
  bilevel: boolean;
  /** The bytes that hold its pixels. */
  stored: Uint8Array[];
  decode(): Promise<Canvas | Image>;
}

import type { Canvas, Image } from '@napi-rs/canvas';

export type PictureFormat = 'png' | 'jpeg' | 'tiff';

const SIGNATURES: Record<string, PictureFormat> = {
  '89504e47': 'png',
  ffd8ff: 'jpeg',
  '49492a00': 'tiff',
  '4d4d002a': 'tiff',
  '49492b00': 'tiff',
  '4d4d002b': 'tiff',
};

export function pictureFormatOf(bytes: Uint8Array): PictureFormat | undefined {
  const start = Buffer.from(bytes.subarray(0, 4)).toString('hex');
  return Object.entries(SIGNATURES).find(([signature]) => start.startsWith(signature))?.[1];
}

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

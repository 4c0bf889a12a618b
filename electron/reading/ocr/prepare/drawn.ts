import type { BoxMap } from '../../model/place-boxes.ts';
import type { Bitmap } from '../image/bitmap.ts';

/** A part of a page as a bitmap. */
export interface Drawn {
  bitmap: Bitmap;
  /** Pixels per point. */
  scale: number;
  toPage: BoxMap;
  fromPage: BoxMap;
}

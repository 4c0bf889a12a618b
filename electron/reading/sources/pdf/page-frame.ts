import { compose, type Matrix } from '../../../../shared/matrix.ts';
import type { CorePage } from './core/internals.ts';

export interface PageFrame {
  width: number;
  height: number;
  /** From the page's own space to points from the top left as shown: cropped, scaled by its user unit and turned. */
  toShown: Matrix;
}

export function frameOf({ view, rotate, userUnit }: CorePage): PageFrame {
  const [width, height] = [(view[2] - view[0]) * userUnit, (view[3] - view[1]) * userUnit];
  const upright: Matrix = [userUnit, 0, 0, -userUnit, -view[0] * userUnit, view[3] * userUnit];
  switch (rotate) {
    case 90:
      return { width: height, height: width, toShown: compose([0, 1, -1, 0, height, 0], upright) };
    case 180:
      return { width, height, toShown: compose([-1, 0, 0, -1, width, height], upright) };
    case 270:
      return { width: height, height: width, toShown: compose([0, -1, 1, 0, 0, width], upright) };
    default:
      return { width, height, toShown: upright };
  }
}

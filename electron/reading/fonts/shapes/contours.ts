import type { Outline } from '../../model/page-content.ts';

/** In ems, y up. */
export interface Extent {
  left: number;
  bottom: number;
  right: number;
  top: number;
}

/** A closed polygon, as x, y pairs. */
export interface Contour extends Extent {
  points: number[];
}

/** Straight pieces per curve. More change nothing at the size that shapes are compared at. */
const CURVE_STEPS = 4;

export function contoursOf(outline: Outline): Contour[] {
  const contours: Contour[] = [];
  let points: number[] = [];
  const close = (): void => {
    const contour = points.length >= 6 && contourOf(points);
    if (contour && contour.right > contour.left && contour.top > contour.bottom) contours.push(contour);
    points = points.slice(0, 2);
  };
  for (let i = 0; i < outline.length;) {
    const command = outline[i++];
    if (command === 0) {
      close();
      points = [outline[i++]!, outline[i++]!];
    } else if (command === 1) points.push(outline[i++]!, outline[i++]!);
    else if (command === 2 || command === 3) {
      addCurve(points, outline, i, command === 2);
      i += command === 2 ? 6 : 4;
    } else close();
  }
  close();
  return contours;
}

function addCurve(points: number[], outline: Outline, at: number, cubic: boolean): void {
  const start = points.length - 2;
  if (start < 0) return;
  for (let step = 1; step <= CURVE_STEPS; step++) {
    const t = step / CURVE_STEPS;
    const s = 1 - t;
    for (let axis = 0; axis < 2; axis++) {
      const from = points[start + axis]!;
      const first = outline[at + axis]!;
      const second = outline[at + 2 + axis]!;
      points.push(
        cubic
          ? s * s * s * from + 3 * s * t * (s * first + t * second) + t * t * t * outline[at + 4 + axis]!
          : s * s * from + 2 * s * t * first + t * t * second,
      );
    }
  }
}

export function contourOf(points: number[]): Contour {
  const contour = { points, left: Infinity, bottom: Infinity, right: -Infinity, top: -Infinity };
  for (let i = 0; i < points.length; i += 2) {
    contour.left = Math.min(contour.left, points[i]!);
    contour.right = Math.max(contour.right, points[i]!);
    contour.bottom = Math.min(contour.bottom, points[i + 1]!);
    contour.top = Math.max(contour.top, points[i + 1]!);
  }
  return contour;
}

export function extentOf(parts: readonly Extent[]): Extent {
  const extent = { left: Infinity, bottom: Infinity, right: -Infinity, top: -Infinity };
  for (const { left, bottom, right, top } of parts) {
    extent.left = Math.min(extent.left, left);
    extent.bottom = Math.min(extent.bottom, bottom);
    extent.right = Math.max(extent.right, right);
    extent.top = Math.max(extent.top, top);
  }
  return extent;
}

export interface Parts {
  body: Contour[];
  above: Contour[];
  below: Contour[];
}

/** As a share of the glyph's height. An accent may dip this far into its letter's box, as a tonos beside a capital does not. */
const MARK_OVERLAP = 0.03;

/** Takes a letter's accents off, so that a few marks and letters cover all their combinations. */
export function partsOf(contours: readonly Contour[]): Parts | undefined {
  if (contours.length < 2) return undefined;
  const whole = extentOf(contours);
  const slack = MARK_OVERLAP * (whole.top - whole.bottom);
  const tallest = contours.reduce((a, b) => (b.top - b.bottom > a.top - a.bottom ? b : a));
  const parts: Parts = { body: [], above: [], below: [] };
  for (const contour of contours) {
    if (contour.bottom > tallest.top - slack) parts.above.push(contour);
    else if (contour.top < tallest.bottom + slack) parts.below.push(contour);
    else parts.body.push(contour);
  }
  return parts.body.length > 0 && parts.body.length < contours.length ? parts : undefined;
}

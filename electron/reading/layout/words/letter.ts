import type { Glyph } from '../../model/page-content.ts';

/** A glyph in the frame of its own line, whichever way that runs. */
export interface Letter {
  glyph: Glyph;
  /** With any accents that stand on it. */
  text: string;
  start: number;
  end: number;
  /** Grows towards the next line. */
  baseline: number;
  size: number;
  confidence: number;
  space: boolean;
}

export function letterOf(glyph: Glyph): Letter {
  const { text, size, confidence, angle } = glyph;
  let start = glyph.x;
  let baseline = glyph.y;
  if (angle !== 0) {
    const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
    start = glyph.x * cos + glyph.y * sin;
    baseline = glyph.y * cos - glyph.x * sin;
  }
  const code = text.charCodeAt(0);
  const space = text === ' ' || ((code < 32 || code > 126) && text.trim() === '');
  return { glyph, text, start, end: start + glyph.advance, baseline, size, confidence, space };
}

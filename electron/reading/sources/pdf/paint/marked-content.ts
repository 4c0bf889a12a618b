import type { Glyph } from '../../../model/page-content.ts';
import type { TextRun } from '../../painting.ts';
import { core } from '../core/internals.ts';
import type { LoadedFont } from '../loaded-font.ts';

/** What the enclosing marked-content sequences say about the content at hand. */
export interface Marks {
  id: number;
  artifact: boolean;
  hidden: boolean;
  /** The text that stands for the sequence's glyphs, and the runs that it has shown so far. */
  actual: { text: string; runs: TextRun[]; font?: LoadedFont } | undefined;
}

export const NO_MARKS: Marks = { id: -1, artifact: false, hidden: false, actual: undefined };

/** Scripts whose glyphs are drawn in another order than their characters are written in. */
const REORDERED_SCRIPT = /[\u0900-\u0DFF\u0E00-\u0FFF\u1000-\u109F\u1780-\u17FF]/;
/** In characters. More than this on one glyph describes it rather than spells it. */
const LONGEST_CLUSTER = 12;

export function innerMarks(outer: Marks, tag: string | undefined, id: unknown, actualText: unknown): Marks {
  const text = typeof actualText === 'string' ? core.stringToPDFString(actualText) : undefined;
  return {
    id: typeof id === 'number' ? id : outer.id,
    artifact: outer.artifact || tag === 'Artifact',
    hidden: outer.hidden,
    actual: outer.actual ?? (text?.trim() && !/[\0\uFFFD]/.test(text) ? { text, runs: [] } : undefined),
  };
}

/**
 * /ActualText is one more claim. It replaces the font's where it names one glyph, which the shape check then verifies,
 * or a cluster that no map from glyph to character can spell.
 */
export function applyActualText({ text, runs, font }: NonNullable<Marks['actual']>): void {
  const glyphs = runs.flatMap((run) => run.glyphs);
  const [first] = glyphs;
  if (!first || !font || glyphs.map((glyph) => glyph.text).join('') === text) return;
  const alone = glyphs.length === 1;
  const cluster = REORDERED_SCRIPT.test(text) && glyphs.every((glyph) => Math.abs(glyph.y - first.y) < first.size);
  if (alone ? text.length > LONGEST_CLUSTER : !cluster) return;
  const merged: Glyph = { ...first, form: font.relabel(first.form, text, alone), text };
  if (!alone && first.angle === 0) {
    merged.x = glyphs.reduce((left, glyph) => Math.min(left, glyph.x), Infinity);
    merged.advance = glyphs.reduce((right, glyph) => Math.max(right, glyph.x + glyph.advance), -Infinity) - merged.x;
  }
  for (const run of runs) run.glyphs = run.glyphs.includes(first) ? [merged] : [];
}

// Most repairs touch a bullet or a ligature here and there, so only the lines that hold them are built again.
import type { Glyph, Tag } from '../../model/page-content.ts';
import { groupWhile } from '../../model/sequences.ts';
import { BRAHMIC, IDEOGRAPHIC } from '../scripts.ts';
import { MAX_RISE } from './accents.ts';
import { type BuiltWords, buildWords } from './build-words.ts';

/** `built` was made from the page's glyphs before `changed`, which may be gone from `glyphs`, were mended. */
export function rebuildWords(
  built: BuiltWords,
  glyphs: readonly Glyph[],
  changed: readonly Glyph[],
  tags: Map<number, Tag>,
): BuiltWords {
  const isLevel = built.words.every(({ angle }) => angle === 0) && changed.every(({ angle }) => angle === 0);
  if (!isLevel || built.findings.length > 0) return buildWords(glyphs, tags);
  const baselines = baselinesNear(changed, glyphs);
  const touched = glyphs.filter(({ y }) => baselines.has(y));
  // The order of these scripts is judged by the whole page.
  if (touched.some(({ text }) => text >= '\u0900' && (BRAHMIC.test(text) || IDEOGRAPHIC.test(text)))) {
    return buildWords(glyphs, tags);
  }
  const { words, findings } = buildWords(touched, tags);
  const kept = built.words.filter(({ baseline }) => !baselines.has(baseline));
  return { words: [...kept, ...words].sort((a, b) => a.order - b.order), findings };
}

/** Those of the changed glyphs, and of every index or accent that could share a word with them. */
function baselinesNear(changed: readonly Glyph[], glyphs: readonly Glyph[]): Set<number> {
  const sizes = new Map<number, number>();
  for (const list of [glyphs, changed]) {
    for (const { y, size } of list) if (size > (sizes.get(y) ?? 0)) sizes.set(y, size);
  }
  const reaches = Array.from(sizes, ([y, size]) => ({ y, top: y - MAX_RISE * size, bottom: y + MAX_RISE * size }));
  reaches.sort((a, b) => a.y - b.y);
  // A baseline may be in reach of a large glyph that is not its neighbour in the list.
  for (let i = 1; i < reaches.length; i++) reaches[i]!.bottom = Math.max(reaches[i]!.bottom, reaches[i - 1]!.bottom);
  for (let i = reaches.length - 1; i > 0; i--) reaches[i - 1]!.top = Math.min(reaches[i - 1]!.top, reaches[i]!.top);
  const own = new Set(changed.map(({ y }) => y));
  const lines = groupWhile(reaches, (above, below) => below.y < above.bottom || above.y > below.top);
  return new Set(lines.filter((line) => line.some(({ y }) => own.has(y))).flatMap((line) => line.map(({ y }) => y)));
}

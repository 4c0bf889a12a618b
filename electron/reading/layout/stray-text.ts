// Text that does not run the way the page does: the titles of axes and columns, notes in the margin, stamps.
import type { TextBlock } from '../../../shared/blocks.ts';
import { boxAround } from '../../../shared/geometry.ts';
import { plainWord } from './lines/join-lines.ts';
import { groupWhile } from './sequences.ts';
import type { PlacedWord } from './sheet.ts';

/** Times the body's size. Lower takes the slanted labels of charts for watermarks; higher misses small stamps. */
const MIN_WATERMARK = 2;
/** In ems. Slanted words further apart are separate labels. */
const MAX_GAP = 1;

/** Slanted words have no lines to be sorted into, so they are read as drawn. */
export function slantedBlocks(words: readonly PlacedWord[], em: number): TextBlock[] {
  const follows = (a: PlacedWord, b: PlacedWord): boolean =>
    Math.abs(a.angle - b.angle) < 20 &&
    Math.max(b.box[0] - a.box[2], a.box[0] - b.box[2], b.box[1] - a.box[3], a.box[1] - b.box[3]) < MAX_GAP * a.size;
  return groupWhile(words, follows).map((group) => {
    const prose = { box: boxAround(group), words: group.map(plainWord) };
    return group[0].size > MIN_WATERMARK * em
      ? { kind: 'furniture', role: 'watermark', ...prose }
      : { kind: 'paragraph', ...prose };
  });
}

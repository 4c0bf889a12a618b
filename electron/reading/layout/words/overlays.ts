// Signs that TeX draws as one glyph over another: ©, ≠ and ↦.
import type { Letter } from './letter.ts';

const CIRCLED: Record<string, string> = { c: '©', R: '®' };
const NEGATION = '\u0338';

const isRing = (text: string): boolean => text === '○' || text === '◯' || text === '\u20dd';

/** The stroke of ≠ and the bar of ↦ have no width. Where their font has no map, their codes are those of 6 and 7. */
export const isOverlay = ({ text, start, end }: Letter): boolean =>
  end === start ? text === '/' || text === '6' || text === '7' : isRing(text);

/** Makes one letter of each pair. */
export function withOverlaysJoined(letters: readonly Letter[]): Letter[] {
  return letters.filter((overlay, index) => {
    if (!isOverlay(overlay)) return true;
    for (const under of [letters[index + 1], letters[index - 1]]) {
      const text = under && signOf(overlay, under);
      if (!text) continue;
      Object.assign(under, {
        text,
        start: Math.min(under.start, overlay.start),
        end: Math.max(under.end, overlay.end),
      });
      return false;
    }
    return true;
  });
}

function signOf({ text, start, end, size }: Letter, under: Letter): string | undefined {
  if (isRing(text)) return start < under.start && under.end < end ? CIRCLED[under.text] : undefined;
  if (Math.abs(under.start - start) > size / 10) return undefined;
  if (text === '7') return under.text === '→' ? '↦' : undefined;
  const negated = (under.text + NEGATION).normalize('NFC');
  return negated.length === 1 ? negated : undefined;
}

import { heightOf, widthOf } from '../../../../shared/geometry.ts';
import type { ReadWord } from '../engine/engine.ts';
import { readComponents } from '../engine/read-piece.ts';
import type { Bitmap } from '../image/bitmap.ts';
import type { Blob } from '../image/blobs.ts';
import type { Components } from '../image/components.ts';

/** In heights of the line's tall letters. Quotation marks are raised as far, and are shorter. */
const RAISED = { foot: 0.28, height: 0.52 };

/** Tesseract's misreadings of raised digits, after a word. */
const MISREAD = /^(.*\p{L}{2}[.,;:)”’]*?[.,;:)]?)([®©°*?!¢%>"'’”™\d][®©°*?!¢%"'’”™\ds]{0,2})([.,;:)]?)$/u;

const LEAST_CONFIDENCE = 0.75;

/** Reads the raised number of a footnote apart from its word. `rise` is the height of the line's tall letters. */
export async function mendNoteMark(
  word: ReadWord,
  rise: number,
  bitmap: Bitmap,
  components: Components,
  languages: readonly string[],
): Promise<ReadWord> {
  const [, stem, , stop] = MISREAD.exec(word.text) ?? [];
  if (!stem) return word;
  const ink = components.within(word.box).slice(0, stop ? -1 : undefined);
  const isRaised = ({ box }: Blob): boolean =>
    word.baseline - box[3] >= RAISED.foot * rise &&
    heightOf(box) >= RAISED.height * rise &&
    widthOf(box) < 2 * heightOf(box);
  const raised = ink.slice(ink.findLastIndex((blob) => !isRaised(blob)) + 1);
  if (raised.length === 0 || raised.length === ink.length) return word;
  const [read, ...more] = await readComponents(bitmap, raised, languages);
  if (!read || more.length > 0 || !/^\d{1,3}$/.test(read.text) || read.confidence < LEAST_CONFIDENCE) return word;
  const letters = word.characters.slice(0, stem.length).filter(({ text }) => /\p{L}/u.test(text));
  const confidence = Math.min(read.confidence, ...letters.map((letter) => letter.confidence));
  return { ...word, text: `${stem}${read.text}${stop}`, confidence };
}

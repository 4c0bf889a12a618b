import type { Word } from '../../../../shared/blocks.ts';
import { centreX, centreY, grown, heightOf, holdsPoint } from '../../../../shared/geometry.ts';

/** OCR is a witness only for words that it is this sure of. */
export const SURE = 0.8;

export interface Agreement {
  /** Fresh words that could serve as witnesses. */
  witnesses: number;
  /** Those that the old text does not have in their place. */
  differing: Word[];
}

/** Accents, case and punctuation between letters differ between engines and languages without either being broken. */
const folded = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/(?<=\d)[.,](?=\d)|([^\p{L}\p{N}])/gu, (kept, other?: string) => (other ? '' : kept));

/** Holds the words that a page claims against fresh OCR of the same place. All boxes are on the page. */
export function agreement(claimed: readonly Word[], fresh: readonly Word[]): Agreement {
  const witnesses = fresh.filter(({ text, confidence = 1 }) => confidence >= SURE && folded(text) !== '');
  const differing = witnesses.filter(({ text, box }) => {
    const around = grown(box, heightOf(box) / 3);
    const there = claimed
      .filter(
        (word) =>
          holdsPoint(around, centreX(word.box), centreY(word.box)) || holdsPoint(word.box, centreX(box), centreY(box)),
      )
      .map((word) => folded(word.text));
    return !there.includes(folded(text)) && !(/\p{Lo}/u.test(text) && there.join('').includes(folded(text)));
  });
  return { witnesses: witnesses.length, differing };
}

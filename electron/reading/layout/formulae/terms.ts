// The words of a page while the parts of its formulae are being put together.
import { type Box, boxAround } from '../../../../shared/geometry.ts';
import { indexByCentre, type Search } from '../../model/box-index.ts';
import type { Level, PlacedWord } from '../../model/page-words.ts';
import { gather, lastOf, type Some } from '../../model/sequences.ts';
import { bestOf } from '../../model/statistics.ts';
import { writeLevels } from '../words/superscripts.ts';

/** In ems. Terms that are closer have no space between them. */
export const TOUCHING = 0.16;
/** Of the base's size. Lower misses the indices of word processors; higher takes small capitals. */
export const MAX_INDEX_SIZE = 0.86;
/** In points. Lower misses the exponent of a long term; higher is slower. */
const LONGEST_WORD = 240;

/** Words that can be replaced, and still be found by where they first stood. */
export class Terms {
  readonly #words: readonly PlacedWord[];
  readonly #search: Search<PlacedWord>;
  readonly #replaced = new Map<PlacedWord, readonly PlacedWord[]>();

  constructor(words: readonly PlacedWord[]) {
    this.#words = words;
    this.#search = indexByCentre(words, (word) => word.box);
  }

  /** The upright glyphs whose middles lie between two heights, and that reach between two sides. */
  near([left, top, right, bottom]: Box): PlacedWord[] {
    const reaches = ({ box, angle, origin }: PlacedWord): boolean =>
      box[2] > left && box[0] < right && angle === 0 && origin === 'glyphs';
    const around: Box = [left - LONGEST_WORD / 2, top, right + LONGEST_WORD / 2, bottom];
    return this.#current(this.#search(around, (word) => reaches(word) || !this.has(word))).filter(reaches);
  }

  has(word: PlacedWord): boolean {
    return !this.#replaced.has(word);
  }

  /** The new words stand where the first of the old ones did. */
  replace(old: readonly PlacedWord[], fresh: readonly PlacedWord[]): void {
    old.forEach((word, index) => this.#replaced.set(word, index === 0 ? fresh : []));
  }

  all(): readonly PlacedWord[] {
    return this.#current(this.#words);
  }

  #current(words: readonly PlacedWord[]): readonly PlacedWord[] {
    if (this.#replaced.size === 0 || words.every((word) => this.has(word))) return words;
    return gather(words, (word) => {
      const fresh = this.#replaced.get(word);
      return fresh ? this.#current(fresh) : [word];
    });
  }
}

/** Where a word's ink is. A fraction's own box is only as tall as its line. */
export const inkOf = (word: PlacedWord): Box => word.ink ?? word.box;

export const levelsIn = (word: PlacedWord): readonly Level[] =>
  word.levels ?? [{ text: word.text, from: 0, to: word.box[2] - word.box[0], rise: 0, size: word.size }];

/** A word for each level. */
export function takenApart(word: PlacedWord): PlacedWord[] {
  if (!word.levels) return [word];
  return word.levels.map(({ text, from, to, rise, size }) => {
    const baseline = word.baseline - rise;
    const box: Box = [word.box[0] + from, baseline - 0.8 * size, word.box[0] + to, baseline + 0.2 * size];
    return { ...word, text, box, baseline, size, levels: undefined, ink: undefined };
  });
}

/** One word of terms that follow each other, on the baseline of the largest. */
export function putTogether(parts: Some<PlacedWord>, setting: 'prose' | 'formula'): PlacedWord {
  const base = bestOf(parts, (part) => Math.round(part.size)) ?? parts[0];
  const left = parts[0].box[0];
  const levels = gather(parts, (part) =>
    levelsIn(part).map((level) => {
      const rise = level.rise + base.baseline - part.baseline;
      const shift = part.box[0] - left;
      const isIndex = level.size < MAX_INDEX_SIZE * base.size && Math.abs(rise) > 0.05 * base.size;
      return { ...level, from: level.from + shift, to: level.to + shift, rise: isIndex ? rise : 0 };
    }),
  );
  const word = onLineOf(base, parts, writeLevels(levels, setting).join(''));
  return { ...word, before: parts[0].before, levels: levels.length > 1 ? levels : undefined };
}

/** A word that covers `parts`, and is laid out as if it stood on the line of `model`. */
export function onLineOf(model: PlacedWord, parts: Some<PlacedWord>, text: string): PlacedWord {
  const ink = boxAround(parts.map((part) => ({ box: inkOf(part) })));
  const doubts = gather(parts, ({ confidence }) => (confidence === undefined ? [] : [confidence]));
  return {
    ...parts[0],
    text,
    box: [ink[0], model.box[1], ink[2], model.box[3]],
    ink,
    baseline: model.baseline,
    size: model.size,
    confidence: doubts.length > 0 ? Math.min(...doubts) : undefined,
    levels: undefined,
    before: undefined,
  };
}

/** Terms that stand on one line, as text. */
export function linearText(terms: Some<PlacedWord>): string {
  const words: Some<PlacedWord>[] = [];
  for (const term of terms.toSorted((a, b) => a.box[0] - b.box[0])) {
    const word = words.at(-1);
    const apart = !word || term.box[0] - boxAround(word)[2] > TOUCHING * term.size || (term.ink ?? lastOf(word).ink);
    if (apart) words.push([term]);
    else word.push(term);
  }
  return words.map((word) => putTogether(word, 'formula').text).join(' ');
}

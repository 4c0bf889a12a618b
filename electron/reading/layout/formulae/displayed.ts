// Whether a line is a formula and no sentence.
import type { Paragraph } from '../../../../shared/blocks.ts';
import { countOf } from '../../model/statistics.ts';
import { joinLines } from '../lines/join-lines.ts';
import { type Line, lineOf } from '../lines/line.ts';
import { formulaText } from './linear-form.ts';

/** Of a line's terms. Lower misses formulae with named quantities; higher takes sentences that hold one. */
const MOST_WORDS = 0.2;

const RELATION = /[=≈≠≡≤≥∝⇒⇔∑∏∫]/;
const FUNCTION = /^(?:(?:arc)?(?:sin|cos|tan)h?|log|exp|lim|max|min|det|mod)/;
const SYMBOL = /[\p{Script=Greek}∂∇√∞∑∏∫\u{1d400}-\u{1d7ff}]/u;

/** It states a relation, has next to no words, and is set as mathematics: with italic letters, symbols or indices. */
export function isFormula({ text, words }: Line): boolean {
  if (!RELATION.test(text) || words.some((word) => word.origin !== 'glyphs')) return false;
  const plain = countOf(
    words,
    (word) =>
      /^\p{L}{3,}[,.:]?$/u.test(word.text) &&
      !FUNCTION.test(word.text) &&
      !word.levels &&
      !(word.italic && word.text.length < 5),
  );
  if (plain > MOST_WORDS * words.length || words.every((word) => word.monospace)) return false;
  return (
    SYMBOL.test(text) || words.some((word) => word.levels ?? word.ink ?? (word.italic && /\p{L}/u.test(word.text)))
  );
}

export function formulaOf(line: Line): Paragraph {
  const [first, ...rest] = line.words.map((word) => ({ ...word, text: formulaText(word) }));
  return {
    kind: 'paragraph',
    formula: true,
    box: line.box,
    words: joinLines([first ? lineOf([first, ...rest]) : line]),
  };
}

// Wrapped lines into one stretch of words.
import type { Word } from '../../../../shared/blocks.ts';
import type { PlacedWord } from '../../model/page-words.ts';
import { isUnspaced, readsRightToLeft } from '../scripts.ts';
import { logicalLine } from '../words/logical-order.ts';
import { isOneWord, splitsWord, type Vocabulary, vocabularyOf } from './hyphens.ts';
import { type Line, wordsOf } from './line.ts';

/** Drops what only layout needs, so that it is not stored. */
export function plainWord({ text, box, ink, turnedBox, confidence, struck, alternative }: PlacedWord): Word {
  const word: Word = { text, box: turnedBox ?? ink ?? box };
  if (confidence !== undefined) word.confidence = confidence;
  if (struck) word.struck = true;
  if (alternative !== undefined) word.alternative = alternative;
  return word;
}

/** The halves of a hyphenated word stay two words with nothing between them, so that each keeps its box. */
export function joinLines(lines: readonly Line[], vocabulary: Vocabulary = vocabularyOf(wordsOf(lines))): Word[] {
  const rightToLeft = readsRightToLeft(wordsOf(lines));
  const words: Word[] = [];
  let last: PlacedWord | undefined;
  for (const line of lines) {
    logicalLine(line.words, rightToLeft).forEach((placed, index) => {
      const word = plainWord(placed);
      const previous = words.at(-1);
      if (previous && index === 0) {
        if (last && breaksInName(last, placed)) word.before = '';
        else joinAtBreak(previous, word, vocabulary);
      } else if (previous && placed.before !== undefined) word.before = placed.before;
      words.push(word);
      last = placed;
    });
  }
  return words;
}

/** A path or an identifier, which its type sets off from the sentence, breaks after a slash or an underscore. */
const breaksInName = (end: PlacedWord, start: PlacedWord): boolean =>
  end.monospace &&
  start.monospace &&
  (/\w_$|^\/.*\w\/$/.test(end.text) || (/\w\/.*\w\.$/.test(end.text) && /^[a-z]/.test(start.text)));

function joinAtBreak(end: Word, start: Word, vocabulary: Vocabulary): void {
  if (/[\p{L}\d][-‐]$/u.test(end.text) && /^[\p{L}\d]/u.test(start.text)) {
    // A hyphen before a conjunction hangs, as in "pre- and post-war".
    if (/^(?:and|or|und|oder)$/.test(start.text) && !isOneWord(end.text.slice(0, -1), start.text, vocabulary)) return;
    if (splitsWord(end.text.slice(0, -1), start.text, vocabulary)) end.text = end.text.slice(0, -1);
    start.before = '';
  } else if (breaksWithoutSpace(end.text, start.text)) start.before = '';
}

function breaksWithoutSpace(end: string, start: string): boolean {
  // Such text also breaks inside a number.
  if (/[^ -~]/.test(end) && Array.from(end).some(isUnspaced) && Array.from(start).some(isUnspaced)) return true;
  const inAddress = /^\W?(?:https?:|www\.)/.test(end) && /[/._=&?%]$/.test(end) && /^[a-z\d%].*[/._=-]\w/.test(start);
  return inAddress || /[\p{L}\d][–—]$/u.test(end);
}

import { isDoubtful } from '../../../../shared/blocks.ts';
import { type Box, holdsCentre } from '../../../../shared/geometry.ts';
import type { Finding } from '../../model/finding.ts';
import type { OcrResult } from '../../model/ocr-job.ts';
import { sumOf } from '../../model/statistics.ts';
import { isFresh } from '../recognise/belief.ts';
import type { Skipped } from '../recognise/read-view.ts';

/** Weighs all that OCR read on a page at once. */
export function doubtfulWords({ pageWords, toPage = (box) => box }: OcrResult): Finding[] {
  const words = pageWords.words.filter((word) => isFresh(word) && /[\p{L}\p{N}]/u.test(word.text));
  if (words.length === 0) return [];
  const regions = words.filter(isDoubtful).map(({ box }) => toPage(box));
  return [{ kind: 'doubtful-words', regions, words, pageWords: pageWords.words.length }];
}

export function skippedInk(skipped: readonly Skipped[]): Finding[] {
  if (skipped.length === 0) return [];
  return [
    { kind: 'skipped-ink', regions: skipped.map(({ box }) => box), letters: sumOf(skipped, (ink) => ink.letters) },
  ];
}

export const missingLanguage = (language: string | undefined, regions: Box[]): Finding[] =>
  language === undefined ? [] : [{ kind: 'missing-language', regions, language }];

export const foundAt = (kind: 'lifted-stamp' | 'read-handwriting', regions: Box[]): Finding[] =>
  regions.length > 0 ? [{ kind, regions }] : [];

/** OCR is made for print, and errs on handwriting with no sign of doubt. */
export function readHandwriting({ pageWords, toPage = (box) => box }: OcrResult, lines: readonly Box[]): Finding[] {
  const read = pageWords.words.filter(isFresh);
  return foundAt(
    'read-handwriting',
    lines.filter((line) => read.some(({ box }) => holdsCentre(line, toPage(box)))),
  );
}

/** Words with the punctuation of a program. Fewer are a formula, an address or specks. */
const FEWEST_CODE_WORDS = 5;

/** OCR drops lone signs and indents, which a program cannot do without. */
export function readCode({ pageWords, toPage = (box) => box }: OcrResult): Finding[] {
  const signs = pageWords.words.filter(
    ({ origin, text }) =>
      origin === 'ocr' && /^(?:[{}]|\/\/|[-+=!<>:]=)$|[a-z]_[a-z]|[a-z]\([a-z*]{2}|\w\[\w+\]|^[a-z_]+:$/.test(text),
  );
  const kinds = new Set(signs.map(({ text }) => text.replace(/[\p{L}\d]/gu, '')));
  return signs.length >= FEWEST_CODE_WORDS && kinds.size > 2
    ? [{ kind: 'read-code', regions: signs.map(({ box }) => toPage(box)) }]
    : [];
}

import { DOUBTFUL_WORD, type Word } from '../../../../shared/blocks.ts';
import type { Finding } from '../../model/finding.ts';
import { sumOf } from '../../model/statistics.ts';
import type { Skipped } from '../recognise/read-view.ts';

export function doubtfulWords(read: readonly Word[]): Finding[] {
  const words = read.filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
  const regions = words.filter(({ confidence = 1 }) => confidence < DOUBTFUL_WORD).map(({ box }) => box);
  return [{ kind: 'doubtful-words', regions, words }];
}

export function skippedInk(skipped: readonly Skipped[]): Finding[] {
  if (skipped.length === 0) return [];
  return [
    { kind: 'skipped-ink', regions: skipped.map(({ box }) => box), letters: sumOf(skipped, (ink) => ink.letters) },
  ];
}

export const missingLanguage = (language: string | undefined): Finding[] =>
  language === undefined ? [] : [{ kind: 'missing-language', regions: [], language }];

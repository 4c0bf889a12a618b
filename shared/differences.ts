import { diffArrays } from 'diff';
import type { Block } from './blocks.ts';
import { toPlainText } from './plain-text.ts';

/** Past this many changed words the texts are simply different, and finding the shortest edit would take seconds. */
const LONGEST_EDIT = 1500;

export interface Stretch {
  kind: 'same' | 'removed' | 'added';
  words: string[];
}

export interface Change {
  ours: string;
  theirs: string;
  /** The words just before it. */
  after: string;
}

export const splitWords = (text: string): string[] => text.split(/\s+/).filter(Boolean);

export function diffWords(from: string[], to: string[]): Stretch[] {
  const parts = diffArrays(from, to, { maxEditLength: LONGEST_EDIT });
  if (!parts) {
    return [
      { kind: 'removed', words: from },
      { kind: 'added', words: to },
    ];
  }
  return parts.map(({ added, removed, value }) => ({
    kind: added ? 'added' : removed ? 'removed' : 'same',
    words: value,
  }));
}

/** Where another reading departs from ours. Numbers stand apart, because an invented one looks as good as a true one. */
export function differences(ours: readonly Block[], theirs: readonly Block[]): { numbers: Change[]; words: Change[] } {
  const changes: Change[] = [];
  let [after, open] = ['', false];
  for (const { kind, words } of diffWords(splitWords(toPlainText(ours)), splitWords(toPlainText(theirs)))) {
    if (kind === 'same') after = words.slice(-3).join(' ');
    else {
      if (!open) changes.push({ ours: '', theirs: '', after });
      changes.at(-1)![kind === 'removed' ? 'ours' : 'theirs'] = words.join(' ');
    }
    open = kind !== 'same';
  }
  const numeric = (change: Change): boolean => /\p{N}/u.test(change.ours + change.theirs);
  return { numbers: changes.filter(numeric), words: changes.filter((change) => !numeric(change)) };
}

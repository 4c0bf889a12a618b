// What is kept beside a page's reading so that the page can be found. Reader threads work it out.
import type { PageReading } from './page.ts';
import { indexedText } from './search.ts';
import { searchedText } from './searched-text.ts';

export interface PageIndex {
  text: string;
  hidden: string;
  repairedGlyphs: { key: string; uses: number }[];
}

/** `plain` is the blocks' plain text, if it is at hand. */
export const pageIndexOf = ({ blocks, diagnoses, repairedGlyphs = [] }: PageReading, plain?: string): PageIndex => ({
  text: indexedText(searchedText(blocks, plain)),
  hidden: indexedText(diagnoses.flatMap(({ hiddenText }) => hiddenText ?? []).join('\n')),
  repairedGlyphs: repairedGlyphs.map(({ key, count }) => ({ key, uses: count })),
});

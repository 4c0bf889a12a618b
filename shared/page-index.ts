// What is kept beside a page's reading so that the page can be found. Reader threads work it out.
import type { PageReading } from './page.ts';
import { toPlainText } from './plain-text.ts';

export interface PageIndex {
  text: string;
}

export const pageIndexOf = ({ blocks }: PageReading): PageIndex => ({ text: toPlainText(blocks) });

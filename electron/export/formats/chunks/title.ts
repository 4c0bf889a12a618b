import { posix } from 'node:path';
import { type Heading, markedText } from '../../../../shared/blocks.ts';
import type { ExportFile } from '../../export-job.ts';

/** A cover may be blank or a picture. Higher takes a chapter's heading for the title. */
const OPENING_PAGES = 3;

const SECTION_NUMBER = /^(?:\d{1,2}(?:\.\d+)*\.?|[IVX]+\.) /;

/** The highest heading of the first page that has text, or else the file's name. */
export function titleOf(source: Pick<ExportFile, 'file' | 'pages'>): string {
  const opening = Iterator.from(source.pages())
    .take(OPENING_PAGES)
    .find(({ omitted, blocks }) => omitted || blocks.some(({ kind }) => kind !== 'furniture'));
  const headings = opening?.blocks.filter((block): block is Heading => block.kind === 'heading') ?? [];
  const [highest] = headings.toSorted((a, b) => a.level - b.level);
  const text = markedText(highest?.words ?? []).trim();
  return text === '' || SECTION_NUMBER.test(text) ? posix.parse(source.file).name : text;
}

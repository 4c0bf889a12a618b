import { type Block, withoutFurniture } from '../../../shared/blocks.ts';
import { toMarkdown } from '../../../shared/markdown.ts';
import { toPlainText } from '../../../shared/plain-text.ts';
import type { FolderFormat } from '../export-job.ts';

export type TextFormat = 'txt' | 'md';

/** In `txt` a form feed stands between pages, as in pdftotext's output, so the nth part is page n. */
export function* documentText(
  pages: Iterable<{ page: number; blocks: readonly Block[] }>,
  format: TextFormat,
  keepFurniture: boolean,
): Generator<string> {
  let previous: number | undefined;
  for (const { page, blocks } of pages) {
    const text = (format === 'txt' ? toPlainText : toMarkdown)(keepFurniture ? blocks : withoutFurniture(blocks));
    if (format === 'md' && text === '') continue;
    const gap = format === 'txt' ? '\f'.repeat(page - (previous ?? 1)) : previous === undefined ? '' : '\n';
    yield text === '' ? gap : `${gap}${text}\n`;
    previous = page;
  }
}

const textFormat = (format: TextFormat): FolderFormat =>
  function* ({ files, options }) {
    for (const file of files) {
      const content = documentText(file.pages(), format, options.keepFurniture);
      yield { path: `${file.name}.${format}`, content, source: file };
    }
  };

export const txt = textFormat('txt');
export const md = textFormat('md');

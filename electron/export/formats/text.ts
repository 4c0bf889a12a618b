import { type Block, withoutFurniture } from '../../../shared/blocks.ts';
import { type Comment, markdownPieces } from '../../../shared/markdown.ts';
import { toPlainText } from '../../../shared/plain-text.ts';
import type { ExportPage, FolderFormat } from '../export-job.ts';

export type TextFormat = 'txt' | 'md';

type TextPage = Pick<ExportPage, 'page' | 'status' | 'review' | 'diagnoses' | 'blocks'> & { omitted?: boolean };

const goesOutFlagged = ({ status, omitted }: TextPage): boolean => status === 'flagged' && !omitted;

/** `firstPage` is the one that no form feed stands before. */
export function documentText(
  pages: Iterable<TextPage>,
  format: TextFormat,
  keepFurniture: boolean,
  firstPage = 1,
): Iterable<string> {
  const shown = Iterator.from(pages).map((page) =>
    keepFurniture ? page : { ...page, blocks: withoutFurniture(page.blocks) },
  );
  return format === 'txt' ? plainText(shown, firstPage) : markdown(shown);
}

/** A form feed stands between pages, as in pdftotext's output, so the nth part is page n. */
function* plainText(pages: Iterable<TextPage>, firstPage: number): Generator<string> {
  let previous = firstPage;
  for (const { page, blocks } of pages) {
    const text = toPlainText(blocks);
    yield '\f'.repeat(page - previous) + (text && `${text}\n`);
    previous = page;
  }
}

/** The pages are one text, so that a list keeps its numbers and its depth over a page break. */
function* markdown(pages: IteratorObject<TextPage>): Generator<string> {
  let ending = '';
  for (const piece of markdownPieces(pages.flatMap(withWarning))) {
    yield piece;
    ending = '\n';
  }
  yield ending;
}

function withWarning(page: TextPage): (Block | Comment)[] {
  if (!goesOutFlagged(page)) return page.blocks;
  const codes = [...new Set(page.diagnoses.map(({ code }) => code))].join(', ');
  const state = page.review ? 'known to be wrong' : 'not reviewed';
  const text = `Inkcheck: page ${page.page} is flagged and ${state}${codes && ` (${codes})`}`;
  return [{ kind: 'comment', text }, ...page.blocks];
}

const textFormat = (format: TextFormat): FolderFormat =>
  function* ({ files, options }) {
    for (const file of files) {
      const flaggedPages: number[] = [];
      const pages = Iterator.from(file.pages()).map((page) => {
        if (goesOutFlagged(page)) flaggedPages.push(page.page);
        return page;
      });
      const content = documentText(pages, format, options.keepFurniture);
      yield { path: `${file.name}.${format}`, content, source: file, flaggedPages };
    }
  };

export const txt = textFormat('txt');
export const md = textFormat('md');

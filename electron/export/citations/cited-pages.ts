import { wordsOfBlock } from '../../../shared/blocks.ts';
import { withoutControls } from '../../../shared/control-characters.ts';
import type { ExportFile, ExportPage } from '../export-job.ts';
import { type Discretion, discretionOf } from './discretion.ts';
import { printedNumber } from './printed-number.ts';

/** Such as `12`, `iv` or `A-3`. */
const PLAIN_LABEL = /^(?:(?:[A-Z][-. ]?)?\d{1,5}|[ivxlc]+|[IVXLC]+)$/;

/** A file's pages, each with its label and with only the links and comments that may go out. */
export function* citedPages(source: Pick<ExportFile, 'pages'>): Generator<ExportPage> {
  let known: Discretion | undefined;
  // It reads the whole file, and most files have nothing to ask it about.
  const discretion = (): Discretion => (known ??= discretionOf(source.pages()));

  function cited(page: ExportPage, before?: ExportPage, after?: ExportPage): ExportPage {
    const { label, links = [], comments = [], omitted, replacedBlocks, blocks } = page;
    const stated = label && (PLAIN_LABEL.test(label) || (!omitted && discretion().allowsText(label)));
    const said = replacedBlocks && unspaced(blocks.flatMap(wordsOfBlock).reduce((all, { text }) => all + text, ''));
    return {
      ...page,
      label: stated ? label : printedNumber(page, before, after),
      links: (omitted ? [] : links)
        .map((link) => ({ ...link, text: withoutControls(link.text) }))
        // A reviewer may have taken its words out on purpose.
        .filter(({ text, url }) => (said?.includes(unspaced(text)) ?? true) && discretion().allowsAddress(url)),
      comments: (omitted ? [] : comments)
        .filter(({ text }) => discretion().allowsText(text))
        .map(({ author, ...rest }) => ({ ...rest, author: author && discretion().allowsText(author) ? author : null })),
    };
  }

  let [before, page]: (ExportPage | undefined)[] = [];
  for (const after of source.pages()) {
    if (page) yield cited(page, before, after);
    [before, page] = [page, after];
  }
  if (page) yield cited(page, before);
}

const unspaced = (text: string): string => text.replace(/\s/g, '');

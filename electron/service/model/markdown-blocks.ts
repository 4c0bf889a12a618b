// Markdown goes through HTML, because models mix the two freely and one walk then serves both.
import { DomUtils, parseDocument } from 'htmlparser2';
import { Marked } from 'marked';
import type { Block } from '../../../shared/blocks.ts';
import { escapeHtml } from '../../../shared/html.ts';
import type { Box } from '../../../shared/geometry.ts';
import { type Element, isElement, type Node, textOf, wordsOf } from './html-text.ts';
import { tableOf } from './html-table.ts';

const CONTAINERS = /^(?:p|div|blockquote|section|center|figure|figcaption|caption|html|body|hr)$/;
const BLOCKS = /^(?:h[1-6]|ul|ol|pre|table)$/;
const OTHER_TAGS = /^(?:li|t[rdh]|thead|tbody|tfoot|col|colgroup|br|b|i|u|s|a|em|strong|su[bp]|span|code|img)$/;

const isMarkup = (name: string): boolean => [CONTAINERS, BLOCKS, OTHER_TAGS].some((tags) => tags.test(name));

const markdown = new Marked({
  renderer: {
    // `<name>` on a form is text, and would vanish as a tag.
    html: ({ text }) =>
      text.replace(/<\/?([a-z][^\s/<>]*)[^<>]*>/gi, (tag, name: string) =>
        isMarkup(name.toLowerCase()) ? tag : escapeHtml(tag),
      ),
    checkbox: ({ checked }) => (checked ? '☒ ' : '☐ '),
    // HTML would number the items afresh, and the page's own numbers must stay.
    listitem(item) {
      const label = /^\s*(\d+[.)])/.exec(item.raw)?.[1] ?? '-';
      return `<li data-label="${label}">${this.parser.parse(item.tokens)}</li>`;
    },
  },
  tokenizer: {
    // "~5 to ~7" is no strikethrough, and "2*3*4" no emphasis.
    del: () => undefined,
    // A footnote such as "[1]: Smith" would vanish as a link's definition, and <a@b.org> would lose its brackets.
    def: () => undefined,
    autolink: () => undefined,
    emStrong: (source, _masked, before = '') => (/[\p{L}\p{N}]/u.test(before) && source[0] === '*' ? undefined : false),
  },
});

const PIPE_TABLE = /^\|.*\| *\n\|[-:| ]+\| *(?:\n\|.*\| *)*$/gm;

/** Markdown drops the cells of a row that is wider than the header, so the header is widened first. */
function squared(table: string): string {
  const [head = '', , ...body] = table.split('\n');
  const width = (row: string): number => row.split(/(?<!\\)\|/).length - 2;
  const columns = body.reduce((most, row) => Math.max(most, width(row)), width(head));
  return [head + ' |'.repeat(columns - width(head)), `|${'---|'.repeat(columns)}`, ...body].join('\n');
}

export const blocksOfMarkdown = (text: string, box: Box): Block[] =>
  blocksOf(parseDocument(markdown.parse(text.replace(PIPE_TABLE, squared), { async: false })).children, box, 0);

function blocksOf(nodes: readonly Node[], box: Box, depth: number): Block[] {
  const blocks: Block[] = [];
  let inline: Node[] = [];
  const endParagraph = (): void => {
    blocks.push({ kind: 'paragraph', box, words: wordsOf(textOf(inline), box) });
    inline = [];
  };
  for (const node of nodes) {
    if (isElement(node) && (BLOCKS.test(node.name) || CONTAINERS.test(node.name))) {
      endParagraph();
      blocks.push(...blocksOfElement(node, box, depth));
    } else inline.push(node);
  }
  endParagraph();
  return blocks.filter((block) => (block.kind === 'table' ? block.cells : block.words).length > 0);
}

function blocksOfElement(element: Element, box: Box, depth: number): Block[] {
  const { name, children } = element;
  if (CONTAINERS.test(name)) return blocksOf(children, box, depth);
  if (name === 'table') {
    const captions = DomUtils.getElementsByTagName('caption', children, false);
    return [...blocksOf(captions, box, depth), tableOf(element, box)];
  }
  if (name === 'pre') return [{ kind: 'code', box, words: wordsOf(textOf(children), box, true) }];
  if (name[0] === 'h') return [{ kind: 'heading', level: Number(name[1]), box, words: wordsOf(textOf(children), box) }];
  return children.filter(isElement).flatMap((item, index): Block[] => {
    const marker = item.attribs['data-label'] ?? (name === 'ol' ? `${index + 1}.` : '-');
    const inside = blocksOf(item.children, box, depth + 1);
    const [first] = inside;
    if (first?.kind === 'paragraph') return inside.with(0, { ...first, kind: 'list-item', depth, marker });
    // A bare "12." parses as an empty item.
    return marker === '-' ? inside : [{ kind: 'paragraph', box, words: wordsOf(marker, box) }, ...inside];
  });
}

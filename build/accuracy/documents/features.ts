// The names that results are grouped by.
import { everyNode, type Look, type Node, type Page, type Span, spansOf, type Table, textsOf } from './model.ts';

const when = (holds: unknown, name: string): string[] => (holds ? [name] : []);

function spanFeatures(span: Span): string[] {
  if (typeof span === 'string') return [];
  if ('by' in span) return [`${span.kind}:${span.by}`];
  if ('as' in span) return [`${span.kind}:${span.as}`];
  return span.kind === 'picture' ? ['picture:inline'] : when(span.kind !== 'bold', `text:${span.kind}`);
}

function tableFeatures({ style, columns, head, body }: Table): string[] {
  return [
    `table:rules-${style.rules}`,
    ...when(head.length > 0, `table:header-${style.header}`),
    ...when(style.emptyFoot, 'table:empty-foot'),
    ...when(style.zebra, 'table:zebra'),
    ...when(style.labelsOutside, 'table:labels-outside'),
    ...when(
      columns.some(({ width }) => width),
      `table:wrapped-${style.align}`,
    ),
    ...when(
      body.flat().some((cell) => cell?.text.length === 0),
      'table:empty-cells',
    ),
    ...when(body.length <= 2, 'table:short'),
  ];
}

function nodeFeatures(node: Node): string[] {
  switch (node.kind) {
    case 'table':
      return tableFeatures(node);
    case 'pairs':
      return [`labels:${node.layout}`, ...when(node.late, 'labels:flattened')];
    case 'paragraph':
      return [...when(node.dropCap, 'text:drop-cap'), ...when(node.slant, 'furniture:slanted-text')];
    case 'columns':
      return [`layout:columns-${node.count}`];
    case 'lines':
      return ['labels:address'];
    case 'stamp':
      return ['furniture:stamp'];
    case 'numbered-lines':
      return ['furniture:line-numbers'];
    case 'picture':
      return ['picture:block'];
    case 'vertical':
      return ['script:vertical'];
    case 'list':
    case 'code':
    case 'typed':
    case 'formula':
    case 'footnote':
      return [node.kind];
    default:
      return [];
  }
}

export function featuresOf(page: Page, look: Look): string[] {
  const nodes = everyNode(page.nodes);
  return [
    ...nodes.flatMap((node) => [...nodeFeatures(node), ...(node.features ?? [])]),
    ...nodes.flatMap(textsOf).flatMap(spansOf).flatMap(spanFeatures),
    ...when(page.head, page.head?.running ? 'furniture:running-head' : 'furniture:content-at-head'),
    ...when(page.foot, page.foot?.running ? 'furniture:page-number' : 'furniture:content-at-foot'),
    ...when(page.watermark, 'furniture:watermark'),
    ...when(look.shuffled, 'layout:drawn-out-of-turn'),
    ...when(look.tagged, 'tagged'),
    ...when(look.justified, 'text:justified'),
    ...when(look.hyphenated, 'text:hyphenated'),
    ...when(look.tracking, 'text:tracked-headings'),
    ...when(look.language !== 'en', `language:${look.language}`),
  ];
}

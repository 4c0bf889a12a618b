// A document as HTML with one fixed box for each page, so that what falls on a page is known.
import { readFileSync } from 'node:fs';
import { escapeHtml } from '../../../shared/html.ts';
import type { Cell, Document, Look, MarginLine, Node, Page, Pairs, Table } from '../documents/model.ts';
import { textHtml } from './html-text.ts';

const STYLE = readFileSync(new URL('page.css', import.meta.url), 'utf8');

const ROW_STYLE = readFileSync(new URL('label-rows.css', import.meta.url), 'utf8');

const classes = (names: Record<string, unknown>): string =>
  Object.keys(names)
    .filter((name) => names[name])
    .join(' ');

function tableHtml({ columns, head, body, style }: Table): string {
  const cellHtml = (tag: string) => (cell: Cell | null, at: number) => {
    if (!cell) return '';
    const { align, width } = columns[at]!;
    const css = `text-align:${cell.columns && tag === 'th' ? 'center' : align};${width ? `width:${width}em;white-space:normal` : ''}`;
    const marks = classes({ bold: cell.bold, indent: cell.indent, label: at === 0 });
    return `<${tag} class="${marks}" style="${css}" colspan="${cell.columns ?? 1}" rowspan="${cell.rows ?? 1}"><span>${textHtml(cell.text)}</span></${tag}>`;
  };
  const rows = (of: Table['body'], tag: string): string =>
    of.map((row) => `<tr>${row.map(cellHtml(tag)).join('')}</tr>`).join('');
  const foot = style.emptyFoot
    ? `<tr style="height:${style.emptyFoot}em;background:none">${'<td></td>'.repeat(columns.length)}</tr>`
    : '';
  const marks = classes({ zebra: style.zebra, wide: style.wide, 'labels-outside': style.labelsOutside });
  return `<table class="rules-${style.rules} header-${style.header} ${marks}" style="--padding:${style.padding.join('em ')}em;--align:${style.align}"><thead>${rows(head, 'th')}</thead><tbody>${rows(body, 'td')}${foot}</tbody></table>`;
}

function pairsHtml({ pairs, layout, across, late }: Pairs): string {
  const colon = layout === 'colon' || layout === 'underlined' ? ':' : '';
  const entries = pairs.map(
    ([label, value]) =>
      `<div><span class="name">${escapeHtml(label)}${colon}</span> <span class="value"><span>${textHtml(value)}</span></span></div>`,
  );
  return `<div class="pairs ${layout} ${late ? 'late' : ''}" style="--across:${across}">${entries.join('')}</div>`;
}

function nodeHtml(node: Node, look: Look): string {
  const all = (nodes: Node[]): string => nodes.map((child) => nodeHtml(child, look)).join('\n');
  switch (node.kind) {
    case 'heading':
      return `<h${node.level}>${escapeHtml(node.text)}</h${node.level}>`;
    case 'paragraph': {
      const slant = node.slant ? ` style="rotate:${node.slant}deg;margin:3.5em 0;width:fit-content"` : '';
      return `<p class="${classes({ small: node.small, bold: node.bold, 'drop-cap': node.dropCap })}"${slant}>${textHtml(node.text, look.hyphenated)}</p>`;
    }
    case 'list': {
      const items = node.items.map(
        ({ marker, text, depth }) =>
          `<li style="margin-inline-start:${2.4 * depth}em"><span style="min-width:${marker.length > 2 ? 2.6 : 1.5}em">${marker}</span><div>${textHtml(text, look.hyphenated)}</div></li>`,
      );
      return `<ul class="${node.spaced ? 'spaced' : ''}">${items.join('')}</ul>`;
    }
    case 'lines':
      return `<div class="lines ${classes({ right: node.right, titled: node.boldFirst })}">${node.lines.map((line) => `<div>${escapeHtml(line)}</div>`).join('')}</div>`;
    case 'table':
      return tableHtml(node);
    case 'pairs':
      return pairsHtml(node);
    case 'choices': {
      const options = node.options.map(
        ([mark, label]) =>
          `<span class="whole">${(node.markLast ? [label, textHtml([mark])] : [textHtml([mark]), label]).join(' ')}</span>`,
      );
      return `<div class="choices ${node.stacked ? 'stacked' : ''}"><span>${escapeHtml(node.question)}</span>${options.join('')}</div>`;
    }
    case 'code':
      return `<pre class="${node.shaded ? 'shaded' : ''}">${escapeHtml(node.lines.join('\n'))}</pre>`;
    case 'typed':
      return `<pre>${escapeHtml(node.lines.join('\n'))}</pre>`;
    case 'formula':
      return `<math display="block">${node.mathml}</math>`;
    case 'footnote':
      return `<div class="footnote small"><sup>${node.mark}</sup> ${escapeHtml(node.text)}</div>`;
    case 'beside':
      return `<div class="sides">${node.sides.map((side, at) => `<div style="flex:${node.shares[at]}">${all(side)}</div>`).join('')}</div>`;
    case 'columns':
      return `<div class="columns" style="columns:${node.count};column-gap:${node.gap}em;column-rule:${node.ruled ? '.5pt solid #888' : 'none'}">${all(node.nodes)}</div>`;
    case 'box':
      return `<aside class="${node.shaded ? 'shaded' : 'framed'}">${all(node.nodes)}</aside>`;
    case 'picture':
    case 'vertical':
      return `<div class="${node.kind}">${all(node.nodes)}</div>`;
    case 'numbered-lines':
      return `<div class="numbered" style="--lines:${node.count}"><div>${Array.from({ length: node.count }, (_, at) => at + 1).join('<br>')}</div><div>${all(node.nodes)}</div></div>`;
    case 'stamp':
      return `<div class="stamp" style="rotate:${node.angle}deg">${node.text}</div>`;
    case 'drawing':
      return `<figure>${node.svg}</figure>`;
    case 'fill':
      return '<div style="flex:1"></div>';
  }
}

/** Chromium draws positioned boxes in the order of their z-index. */
const SHUFFLE = `<script>document.querySelectorAll('p, li, h2, h3, td > span, th > span, .name, .value').forEach((box, at) => Object.assign(box.style, { position: 'relative', zIndex: (at * 37) % 101 }))</script>`;

function pageHtml(page: Page, look: Look): string {
  const margin = (tag: string, line?: MarginLine): string =>
    line
      ? `<${tag} class="${line.running ? 'small' : ''}">${line.texts.map((text) => `<span>${escapeHtml(text)}</span>`).join('')}</${tag}>`
      : '';
  const watermark = page.watermark ? `<div class="watermark">${page.watermark}</div>` : '';
  const body = page.nodes.map((node) => nodeHtml(node, look)).join('\n');
  return `<section>${watermark}${margin('header', page.head)}<main>${body}</main>${margin('footer', page.foot)}</section>`;
}

export function htmlOf({ look, pages }: Document): string {
  const [width, height] = look.paper;
  const variables = `--width:${width}pt;--height:${height}pt;--margin:${look.margin}pt;--font:'${look.font}';--heading-font:'${look.headingFont}';--mono:'${look.monoFont}';--colour:${look.colour};--tracking:${look.tracking}em`;
  // Korean that wraps between any two syllables leaves no way to tell whether a line ends at a space.
  const breaks = look.language === 'ko' ? ';word-break:keep-all' : '';
  const body = pages.map((page) => pageHtml(page, look)).join('\n');
  const rowStyle = /"pairs (?:flush|hanging|ends|entries)/.test(body) ? ROW_STYLE : '';
  const marks = classes({ justified: look.justified, indented: look.indented, ticked: look.margin % 2 });
  return `<!doctype html><html lang="${look.language}" dir="${look.rightToLeft ? 'rtl' : 'ltr'}" style="font-size:${look.size}pt;line-height:${look.leading};${variables}${breaks}"><meta charset="utf-8"><style>@page{size:${width}pt ${height}pt;margin:0}${STYLE}${rowStyle}</style><body class="${marks}">${body}${look.shuffled ? SHUFFLE : ''}</body></html>`;
}

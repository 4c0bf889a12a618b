// A document through LibreOffice Writer, as a flat OpenDocument file.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { escapeHtml } from '../../../shared/html.ts';
import {
  type Cell,
  childrenOf,
  type Document,
  everyNode,
  type Look,
  type MarginLine,
  type Node,
  type Pairs,
  type Span,
  spansOf,
  type Table,
  type Text,
  textsOf,
} from '../documents/model.ts';
import { withSoftHyphens } from './html-text.ts';
import type { Workbench } from './workbench.ts';

/** In ems: wide enough for a bold digit of any face in use, since Writer breaks a word that its cell cannot hold. */
const CHARACTER_WIDTH = 0.72;

const NAMESPACES = { office: 'office', style: 'style', text: 'text', table: 'table', fo: 'xsl-fo-compatible' };
const BOLD = 'fo:font-weight="bold" style:font-weight-complex="bold" style:font-weight-asian="bold"';
const RULE = '0.6pt solid #555555';

const SPAN_STYLES: Partial<Record<string, string>> = {
  bold: BOLD,
  italic: 'fo:font-style="italic"',
  underline: 'style:text-underline-style="solid"',
  raised: 'style:text-position="super 65%"',
  lowered: 'style:text-position="sub 65%"',
  struck: 'style:text-line-through-style="solid"',
};

const lengthOf = (text: Text): number =>
  spansOf(text).reduce((sum, span) => sum + (typeof span === 'string' ? span.length : 2), 0);

function columnEms({ columns, head, body, style }: Table): number[] {
  const cellEms = (cell?: Cell | null): number =>
    !cell || cell.columns ? 0 : CHARACTER_WIDTH * lengthOf(cell.text) + (cell.indent ? 1.1 : 0);
  return columns.map(
    ({ width }, at) =>
      2 * style.padding[1] + (width ?? Math.max(1, ...[...head, ...body].map((row) => cellEms(row[at])))),
  );
}

class Writer {
  readonly #styles = new Map<string, string>();
  readonly #look: Look;

  constructor(look: Look) {
    this.#look = look;
  }

  styles(): string {
    return [...this.#styles]
      .map(([rest, name]) => `<style:style style:name="${name}" ${rest}</style:style>`)
      .join('\n');
  }

  #style(family: string, properties: string, attributes = ''): string {
    const rest = `style:family="${family}" ${attributes}>${properties}`;
    if (!this.#styles.has(rest)) this.#styles.set(rest, `S${this.#styles.size}`);
    return this.#styles.get(rest)!;
  }

  #points(ems: number): string {
    return `${(ems * this.#look.size).toFixed(1)}pt`;
  }

  #span(span: Span): string {
    if (typeof span === 'string') {
      return escapeHtml(span)
        .replaceAll('\n', '<text:line-break/>')
        .replaceAll('\t', '<text:tab/>')
        .replace(/^ +| {2,}/g, (gap) => `<text:s text:c="${gap.length}"/>`);
    }
    if (span.kind === 'mark') return span.mark;
    if (span.kind === 'ruby')
      return `<text:ruby><text:ruby-base>${span.text}</text:ruby-base><text:ruby-text>${span.reading}</text:ruby-text></text:ruby>`;
    return `<text:span text:style-name="${this.#style('text', `<style:text-properties ${SPAN_STYLES[span.kind]}/>`)}">${'text' in span ? escapeHtml(span.text) : ''}</text:span>`;
  }

  paragraph(
    text: Text,
    { ems = 1, font = this.#look.font, layout = '', letters = '', tabs = '', tag = 'p', master = '' },
  ): string {
    const { language, rightToLeft, leading } = this.#look;
    const faces = ['fo:font-family', 'style:font-family-complex', 'style:font-family-asian'].map(
      (name) => `${name}="${font}"`,
    );
    const sizes = ['fo:font-size', 'style:font-size-complex', 'style:font-size-asian'].map(
      (name) => `${name}="${this.#points(ems)}"`,
    );
    const direction = rightToLeft ? 'style:writing-mode="rl-tb" fo:text-align="end"' : '';
    const style = this.#style(
      'paragraph',
      `<style:paragraph-properties fo:line-height="${Math.max(100, Math.round(leading * 85))}%" ${direction} ${layout}><style:tab-stops>${tabs}</style:tab-stops></style:paragraph-properties><style:text-properties ${[...faces, ...sizes].join(' ')} fo:language="${language.slice(0, 2)}" ${letters}/>`,
      master && `style:master-page-name="${master}"`,
    );
    return `<text:${tag} text:style-name="${style}">${spansOf(text)
      .map((span) => this.#span(span))
      .join('')}</text:${tag.split(' ')[0]}>`;
  }

  marginLine(tag: string, line: MarginLine | undefined, width: number): string {
    if (!line) return '';
    const tabs = `<style:tab-stop style:position="${width / 2}pt" style:type="center"/><style:tab-stop style:position="${width}pt" style:type="right"/>`;
    return `<style:${tag}>${this.paragraph(line.texts.join('\t'), { ems: 0.85, tabs })}</style:${tag}>`;
  }

  #cell(content: string, properties = '', spans = ''): string {
    return `<table:table-cell table:style-name="${this.#style('table-cell', `<style:table-cell-properties ${properties}/>`)}" ${spans}>${content}</table:table-cell>`;
  }

  #grid(widths: number[], rows: string[][]): string {
    const total = widths.reduce((sum, width) => sum + width);
    const style = this.#style(
      'table',
      `<style:table-properties style:width="${total}pt" table:align="left" table:border-model="collapsing" fo:margin-bottom="${this.#points(1.2)}"/>`,
    );
    const columns = widths.map(
      (width) =>
        `<table:table-column table:style-name="${this.#style('table-column', `<style:table-column-properties style:column-width="${width}pt"/>`)}"/>`,
    );
    return `<table:table table:style-name="${style}">${columns.join('')}${rows.map((row) => `<table:table-row>${row.join('')}</table:table-row>`).join('\n')}</table:table>`;
  }

  #table(table: Table, width: number): string {
    const { columns, head, body, style } = table;
    const { rules, header } = style;
    const needed = columnEms(table).map((ems) => ems * this.#look.size);
    const room = width / needed.reduce((sum, points) => sum + points);
    const all = [...head, ...body];
    const rows = all.map((row, y) =>
      row.map((cell, x) => {
        if (!cell) return '<table:covered-table-cell/>';
        const heads = y < head.length;
        const closed = ['three', 'frame', 'columns'].includes(rules);
        const barred = rules === 'grid' || rules === 'columns';
        const sides = {
          top: rules === 'grid' || (closed && y === 0),
          bottom:
            rules === 'grid' ||
            rules === 'rows' ||
            (closed && y === all.length - 1) ||
            (rules !== 'none' && y === head.length - 1),
          left: barred || (rules === 'frame' && x === 0),
          right: barred || (rules === 'frame' && x + (cell.columns ?? 1) === row.length),
        };
        const borders = Object.entries(sides).map(
          ([side, ruled]) =>
            `fo:border-${side}="${ruled && !(heads && header === 'outside') ? RULE : 'none'}" fo:padding-${side}="${this.#points(Math.min(1, room) * style.padding[side === 'top' || side === 'bottom' ? 0 : 1])}"`,
        );
        const shade = heads
          ? { dark: '#333333', tinted: '#d9dee6' }[header as string]
          : style.zebra && (y - head.length) % 2
            ? '#e9edf2'
            : undefined;
        const letters = `${cell.bold || (heads && header !== 'plain') ? BOLD : ''} ${heads && header === 'dark' ? 'fo:color="#ffffff"' : ''}`;
        const layout = `fo:text-align="${cell.columns ? 'center' : columns[x]!.align}" fo:margin-left="${this.#points(cell.indent ? 1 : 0)}"`;
        const properties = `${borders.join(' ')} style:vertical-align="${style.align}" fo:background-color="${shade ?? 'transparent'}"`;
        return this.#cell(
          this.paragraph(cell.text, { ems: Math.min(1, room), layout, letters }),
          properties,
          `table:number-columns-spanned="${cell.columns ?? 1}" table:number-rows-spanned="${cell.rows ?? 1}"`,
        );
      }),
    );
    return this.#grid(
      needed.map((points) => Math.round(points * (style.wide ? room : Math.min(1, room)))),
      rows,
    );
  }

  #pairs({ pairs, layout, across }: Pairs, width: number): string {
    const each = Math.floor(width / across);
    const stacked = layout === 'above' || layout === 'boxes';
    const stop =
      layout === 'beside'
        ? `style:position="${Math.min(0.55 * each, 10 * this.#look.size)}pt"`
        : `style:position="${each - 12}pt" style:type="right"`;
    const tabs = `<style:tab-stop ${stop} ${layout === 'leaders' ? 'style:leader-style="dotted" style:leader-text="."' : ''}/>`;
    const cells = pairs.map(([label, value]) =>
      this.#cell(
        stacked
          ? this.paragraph(label, { ems: 0.8 }) + this.paragraph(value, {})
          : this.paragraph([label, layout === 'colon' ? ': ' : '\t', ...spansOf(value)], {
              tabs,
              ems: Math.min(1, each / (21 * this.#look.size)),
            }),
        `fo:padding="${this.#points(stacked ? 0.4 : 0.1)}" fo:border="${layout === 'boxes' ? RULE : 'none'}"`,
      ),
    );
    const rows = Array.from({ length: Math.ceil(cells.length / across) }, (_, y) =>
      Array.from({ length: across }, (_, x) => cells[y * across + x] ?? this.#cell('')),
    );
    return this.#grid(Array(across).fill(each), rows);
  }

  node(node: Node, width: number): string {
    const look = this.#look;
    const after = (ems: number): string => `fo:margin-bottom="${this.#points(ems)}"`;
    const all = (nodes: Node[], within: number): string => nodes.map((child) => this.node(child, within)).join('\n');
    const prose = (text: Text): Text =>
      spansOf(text).map((span) => (look.hyphenated && typeof span === 'string' ? withSoftHyphens(span) : span));
    switch (node.kind) {
      case 'heading':
        return this.paragraph(node.text, {
          tag: `h text:outline-level="${node.level}"`,
          ems: [1.9, 1.35, 1.1][node.level - 1],
          font: look.headingFont,
          letters: `${BOLD} fo:letter-spacing="${this.#points(look.tracking)}"`,
          layout: `${after(0.5)} fo:margin-top="${this.#points(0.6)}" fo:keep-with-next="always"`,
        });
      case 'paragraph':
        return this.paragraph(prose(node.text), {
          ems: node.small ? 0.82 : 1,
          letters: node.bold ? BOLD : '',
          layout: `${after(0.75)} ${look.justified ? 'fo:text-align="justify"' : ''}`,
        });
      case 'list':
        return node.items
          .map(({ marker, text, depth }, at) =>
            this.paragraph([`${marker}\t`, ...spansOf(prose(text))], {
              layout: `fo:margin-left="${this.#points(2.6 * (depth + 1))}" fo:text-indent="${this.#points(-2.6)}" ${after(node.spaced || at === node.items.length - 1 ? 0.6 : 0)}`,
            }),
          )
          .join('');
      case 'lines':
        return node.lines
          .map((line, at) =>
            this.paragraph(line, {
              letters: node.boldFirst && at === 0 ? BOLD : '',
              layout: `${after(at === node.lines.length - 1 ? 1.3 : 0)} fo:text-align="${node.right ? 'end' : 'start'}"`,
            }),
          )
          .join('');
      case 'code':
        return this.paragraph(node.lines.join('\n'), {
          font: look.monoFont,
          ems: Math.min(0.88, width / (0.63 * look.size * Math.max(...node.lines.map((line) => line.length)))),
          layout: after(1),
        });
      case 'choices':
        return this.paragraph(
          [
            node.question,
            ...node.options.flatMap(([mark, label]) => [
              node.stacked ? '\n' : '      ',
              ...(node.markLast ? [`${label}\u00A0`, mark] : [mark, `\u00A0${label}`]),
            ]),
          ],
          { layout: after(0.9) },
        );
      case 'table':
        return this.#table(node, width);
      case 'pairs':
        return this.#pairs(node, width);
      case 'beside': {
        const widths = node.shares.map((share) =>
          Math.floor((width * share) / node.shares.reduce((sum, other) => sum + other)),
        );
        return this.#grid(widths, [
          node.sides.map((side, at) =>
            this.#cell(all(side, widths[at]! - 2 * look.size), `fo:padding-right="${this.#points(2)}"`),
          ),
        ]);
      }
      case 'columns': {
        const style = this.#style(
          'section',
          `<style:section-properties text:dont-balance-text-columns="false"><style:columns fo:column-count="${node.count}" fo:column-gap="${this.#points(node.gap)}"/></style:section-properties>`,
        );
        return `<text:section text:style-name="${style}" text:name="Columns ${this.#styles.size}">${all(node.nodes, width / node.count - node.gap * look.size)}</text:section>`;
      }
      default:
        return all(childrenOf(node), width);
    }
  }
}

function fitsSpan(span: Span): boolean {
  if (typeof span === 'string' || span.kind === 'ruby') return true;
  return span.kind === 'mark'
    ? span.as === 'glyph'
    : span.kind === 'struck'
      ? span.by === 'line'
      : span.kind in SPAN_STYLES;
}

function fitsNode(node: Node): boolean {
  if (!textsOf(node).flatMap(spansOf).every(fitsSpan)) return false;
  switch (node.kind) {
    case 'table':
      return (
        node.style.header !== 'slanted' &&
        node.style.header !== 'upright' &&
        !node.style.labelsOutside &&
        !node.style.emptyFoot
      );
    case 'pairs':
      return ['colon', 'beside', 'totals', 'leaders', 'above', 'boxes'].includes(node.layout) && !node.late;
    case 'paragraph':
      return !node.dropCap && !node.slant;
    default:
      return ['heading', 'list', 'lines', 'code', 'choices', 'beside', 'columns', 'vertical'].includes(node.kind);
  }
}

export const fitsWriter = ({ look, pages }: Document): boolean =>
  !look.shuffled && pages.every(({ nodes, watermark }) => !watermark && everyNode(nodes).every(fitsNode));

export function openDocumentOf({ look, pages }: Document): string {
  const writer = new Writer(look);
  const width = look.paper[0] - 2 * look.margin;
  const vertical = pages[0]!.nodes[0]?.kind === 'vertical';
  // An empty paragraph opens each page, since only a paragraph of the body can change the page's style.
  const body = pages.map(
    ({ nodes }, at) =>
      writer.paragraph('', { ems: 0.2, master: `Page${at}` }) +
      nodes.map((node) => writer.node(node, width)).join('\n'),
  );
  const masters = pages.map(
    ({ head, foot }, at) =>
      `<style:master-page style:name="Page${at}" style:page-layout-name="Paper">${writer.marginLine('header', head, width)}${writer.marginLine('footer', foot, width)}</style:master-page>`,
  );
  const spacing = (tag: string, side: string): string =>
    `<style:${tag}-style><style:header-footer-properties fo:margin-${side}="16pt"/></style:${tag}-style>`;
  const namespaces = Object.entries(NAMESPACES).map(
    ([prefix, name]) => `xmlns:${prefix}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
<office:document ${namespaces.join(' ')} office:version="1.3" office:mimetype="application/vnd.oasis.opendocument.text"><office:styles/><office:automatic-styles>${writer.styles()}
<style:page-layout style:name="Paper"><style:page-layout-properties fo:page-width="${look.paper[0]}pt" fo:page-height="${look.paper[1]}pt" fo:margin-left="${look.margin}pt" fo:margin-right="${look.margin}pt" fo:margin-top="32pt" fo:margin-bottom="32pt" style:writing-mode="${vertical ? 'tb-rl' : 'lr-tb'}"/>${spacing('header', 'bottom')}${spacing('footer', 'top')}</style:page-layout>
</office:automatic-styles><office:master-styles>${masters.join('')}</office:master-styles><office:body><office:text>${body.join('\n')}</office:text></office:body></office:document>`;
}

/** The profile stays on the bench, since making one takes longer than printing. */
export function printWriter(document: Document, bench: Workbench): Uint8Array {
  const options = JSON.stringify({ UseTaggedPDF: { type: 'boolean', value: `${document.look.tagged}` } });
  bench.write('page.fodt', openDocumentOf(document));
  bench.run(
    'soffice',
    `-env:UserInstallation=${pathToFileURL(join(bench.folder, 'profile')).href}`,
    '--headless',
    '--convert-to',
    `pdf:writer_pdf_Export:${options}`,
    'page.fodt',
  );
  return bench.take('page.pdf');
}

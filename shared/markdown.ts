import { type Block, type Cell, gridOf, joinWords, type ListItem, type Table } from './blocks.ts';
import { escapeHtml } from './html.ts';

/** `#` headings; pipe tables, or an HTML table where cells span. The document's own text never becomes markup. */
export function toMarkdown(blocks: readonly Block[]): string {
  return blocks
    .map((block, index) => {
      const tight = block.kind === 'list-item' && blocks[index - 1]?.kind === 'list-item';
      return (index === 0 ? '' : tight ? '\n' : '\n\n') + blockMarkdown(block);
    })
    .join('');
}

export function blockMarkdown(block: Block): string {
  if (block.kind === 'table') return needsHtml(block) ? htmlTable(block) : pipeTable(block);
  const text = joinWords(block.words);
  switch (block.kind) {
    case 'heading':
      return `${'#'.repeat(block.level)} ${escapeInline(text)}`;
    case 'list-item':
      return listItem(block, text);
    case 'code':
      return fenced(text);
    default:
      return escapeLine(text);
  }
}

/** Escapes only what CommonMark would act on, so that `a * b`, `snake_case` and `p < 0.05` stay as they are. */
function escapeInline(text: string): string {
  const marks = /\\(?=[!-/:-@[-`{-~])|`|<(?=[A-Za-z/!?])|\](?=[(:])|&(?=#?\w+;)/g;
  const escaped = text.replace(marks, '\\$&');
  return /\*\S[^]*\*|(?:^|\W)_\S[^]*_|~~/.test(text) ? escaped.replace(/\*|~(?=~)|\b_|_\b/g, '\\$&') : escaped;
}

const escapeLine = (text: string): string =>
  escapeInline(text).replace(/^(?:#{1,6}(?= |$)|>|[-+*](?= )|[-=_*](?=[-=_* ]{2,}$))/gm, '\\$&');

function listItem({ depth, marker }: ListItem, text: string): string {
  const label = /^(?:-|\d{1,9}[.)])$/.test(marker) ? marker : `- ${escapeInline(marker)}`;
  return `${'    '.repeat(depth)}${label} ${escapeLine(text)}`;
}

function fenced(code: string): string {
  const longestRun = (code.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const fence = '`'.repeat(longestRun + 1);
  return `${fence}\n${code}\n${fence}`;
}

const needsHtml = (table: Table): boolean => table.cells.some((cell) => cell.rowSpan > 1 || cell.columnSpan > 1);

function pipeTable(table: Table): string {
  const line = (row: string[]): string => `| ${row.join(' | ')} |`;
  const [head = [], ...body] = gridOf(table).map((row) => row.map((text) => escapeInline(text).replaceAll('|', '\\|')));
  return [head, head.map(() => '---'), ...body].map(line).join('\n');
}

function htmlTable(table: Table): string {
  const cellHtml = (cell: Cell): string => {
    const tag = cell.row < table.headerRows ? 'th' : 'td';
    const rowSpan = cell.rowSpan > 1 ? ` rowspan="${cell.rowSpan}"` : '';
    const columnSpan = cell.columnSpan > 1 ? ` colspan="${cell.columnSpan}"` : '';
    return `<${tag}${rowSpan}${columnSpan}>${escapeHtml(joinWords(cell.words))}</${tag}>`;
  };
  const rows = Array.from({ length: table.rows }, () => '');
  for (const cell of table.cells) rows[cell.row] += cellHtml(cell);
  return `<table>${rows.map((row) => `<tr>${row}</tr>`).join('')}</table>`;
}

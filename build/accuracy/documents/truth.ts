// What a page says, and which of its arrangements carry meaning.
import { type Cell, type Node, type Page, type Span, spansOf, type Table, type Text } from './model.ts';

/** Words that must follow each other directly. */
export interface Run {
  kind: 'run';
  role: 'heading' | 'paragraph' | 'item' | 'lines' | 'pair' | 'choices';
  /** The first is as printed. Any will do. */
  readings: string[];
  /** It may also run down a column of a table. */
  downward?: boolean;
  level?: number;
  lines?: string[];
}

export interface TruthCell {
  text: string;
  columns: number;
}

export interface TruthTable {
  kind: 'table';
  head: TruthCell[][];
  body: TruthCell[][];
  /** It stands beside another table, and the two may share one grid. */
  twin?: boolean;
}

export type Part = Run | TruthTable | { kind: 'code'; lines: string[] } | { kind: 'formula'; linear: string };

export interface Truth {
  /** The parts of one flow come in turn. Flows may come in any order. */
  flows: Part[][];
  /** Running headers, line numbers and the like, which may be kept or dropped. */
  optional: string[];
}

function spanText(span: Span): string {
  if (typeof span === 'string') return span;
  switch (span.kind) {
    case 'raised':
      return span.text === 'th' ? span.text : `^{${span.text}}`;
    case 'struck':
      return `[struck out: ${span.text}]`;
    case 'fraction':
      return `${span.whole} ${span.over}/${span.under}`;
    case 'accounting':
      return `${span.sign} ${span.text}`;
    case 'mark':
      return span.mark;
    case 'hidden':
      return ' ';
    default:
      return span.text;
  }
}

/** A black bar may be shown, and a note mark after a sentence's stop misleads nobody if it is not raised. */
function otherwise(span: Span, at: number, spans: Span[]): string {
  if (typeof span === 'string') return span;
  if (span.kind === 'hidden' && span.by !== 'white') return '█';
  return span.kind === 'raised' && String(spans[at - 1]).endsWith('.') && !/\d\.$/.test(String(spans[at - 1]))
    ? span.text
    : spanText(span);
}

const plain = (text: Text, write: typeof otherwise = spanText): string => spansOf(text).map(write).join('');

const run = (role: Run['role'], ...readings: string[]): Run => ({ kind: 'run', role, readings });

function tableTruth({ head, body }: Table): TruthTable {
  const row = (cells: (Cell | null)[]): TruthCell[] =>
    cells.map((cell) => ({ text: plain(cell?.text ?? ''), columns: cell?.columns ?? 1 }));
  return { kind: 'table', head: head.map(row), body: body.map(row) };
}

/** Returns the parts that carry on the flow around `node`, and adds the rest to `truth`. */
function partsOf(node: Node, truth: Truth): Part[] {
  const inTurn = (nodes: Node[]): Part[] => nodes.flatMap((child) => partsOf(child, truth));
  const apart = (flows: Part[][]): Part[] => (truth.flows.push(...flows), []);
  switch (node.kind) {
    case 'heading':
      return [{ ...run('heading', node.text), level: node.level }];
    case 'paragraph':
      truth.optional.push(
        ...spansOf(node.text).flatMap((span) =>
          typeof span !== 'string' && span.kind === 'ruby' ? [span.reading] : [],
        ),
      );
      return [run('paragraph', plain(node.text), plain(node.text, otherwise))];
    case 'list':
      return node.items.map(({ marker, text }) => run('item', `${marker} ${plain(text)}`));
    case 'lines':
      return [{ ...run('lines', node.lines.join(' ')), downward: true, lines: node.lines }];
    case 'table':
      return [tableTruth(node)];
    case 'pairs': {
      const valueFirst = node.layout === 'below' || node.layout === 'cards';
      const downward = valueFirst || node.layout === 'above' || node.layout === 'boxes';
      const runs = node.pairs.map(([label, value]) => ({
        ...run('pair', `${label} ${plain(value)}`, ...(valueFirst ? [`${plain(value)} ${label}`] : [])),
        downward,
      }));
      return node.across === 1 ? runs : apart(runs.map((pair) => [pair]));
    }
    case 'choices': {
      const options = node.options.map(([mark, label]) => [spanText(mark), label]);
      const orders = node.markLast ? [options.map((option) => option.toReversed()), options] : [options];
      return [run('choices', ...orders.map((order) => [node.question, ...order.flat()].join(' ')))];
    }
    case 'code':
      return [{ kind: 'code', lines: node.lines }];
    case 'typed':
      return node.lines.filter((line) => /\w/.test(line)).map((line) => run('pair', line));
    case 'formula':
      return [{ kind: 'formula', linear: node.linear }];
    case 'footnote':
      return apart([[run('paragraph', `^{${node.mark}} ${node.text}`, `${node.mark} ${node.text}`)]]);
    case 'beside': {
      const twin = node.sides.flat().every(({ kind }) => kind === 'table');
      const sides = node.sides.map((side) =>
        inTurn(side).map((part) => (part.kind === 'table' ? { ...part, twin } : part)),
      );
      apart(sides.filter((_, index) => index !== node.main));
      return sides[node.main ?? -1] ?? [];
    }
    case 'numbered-lines':
      truth.optional.push(...Array.from({ length: node.count }, (_, index) => `${index + 1}`));
      return inTurn(node.nodes);
    case 'stamp':
      return apart([[run('paragraph', node.text)]]);
    case 'drawing':
      truth.optional.push(...(node.labels ?? []));
      return node.says === undefined ? [] : [run('paragraph', node.says)];
    case 'fill':
      return [];
    default:
      return inTurn(node.nodes);
  }
}

export function truthOf(page: Page): Truth {
  const truth: Truth = { flows: [], optional: page.watermark ? [page.watermark] : [] };
  const main = page.nodes.flatMap((node) => partsOf(node, truth));
  truth.flows.unshift(main);
  for (const line of [page.head, page.foot]) {
    const texts = line?.texts.filter(Boolean) ?? [];
    if (line?.running) truth.optional.push(...texts);
    else truth.flows.push(...texts.map((text) => [run('paragraph', text)]));
  }
  return truth;
}

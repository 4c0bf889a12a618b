// A generated document, apart from any producer. Both the printed page and its truth derive from it.

export type Mark = '☐' | '☒' | '✓' | '✗';

export type Span =
  | string
  | { kind: 'bold' | 'italic' | 'underline' | 'raised' | 'lowered' | 'small' | 'picture'; text: string }
  /** The currency sign stands at the left of the cell, and the figure at its right. */
  | { kind: 'accounting'; sign: string; text: string }
  | { kind: 'struck'; text: string; by: 'line' | 'annotation' }
  | { kind: 'fraction'; whole: string; over: string; under: string }
  | { kind: 'mark'; mark: Mark; as: 'glyph' | 'drawn' | 'radio' | 'widget' }
  | { kind: 'hidden'; text: string; by: 'white' | 'rectangle' | 'highlight' | 'thick-line' | 'ink' }
  /** Text that the page's own content does not draw. */
  | { kind: 'annotation'; text: string; as: 'field' | 'free-text' }
  | { kind: 'ruby'; text: string; reading: string };

export type Text = string | Span[];

export interface Cell {
  text: Text;
  columns?: number;
  rows?: number;
  bold?: boolean;
  indent?: boolean;
}

export interface TableStyle {
  rules: 'grid' | 'rows' | 'none' | 'three' | 'frame' | 'columns' | 'header';
  zebra: boolean;
  header: 'plain' | 'bold' | 'tinted' | 'dark' | 'outside' | 'slanted' | 'upright';
  labelsOutside: boolean;
  align: 'top' | 'middle' | 'bottom';
  wide: boolean;
  /** In ems. */
  padding: [vertical: number, horizontal: number];
  /** In ems: the frame runs on below the last row. */
  emptyFoot?: number;
}

export interface Column {
  align: 'left' | 'right' | 'center';
  /** In ems, for a column whose cells wrap. */
  width?: number;
}

export interface Table {
  kind: 'table';
  columns: Column[];
  /** `null` stands in a slot that a spanning cell covers. */
  head: (Cell | null)[][];
  body: (Cell | null)[][];
  style: TableStyle;
}

export type PairLayout =
  | 'colon'
  | 'beside'
  | 'leaders'
  | 'totals'
  | 'underlined'
  | 'above'
  | 'boxes'
  | 'below'
  | 'cards'
  | 'flush'
  | 'hanging'
  | 'ends'
  | 'entries';

export interface Pairs {
  kind: 'pairs';
  pairs: [label: string, value: Text][];
  layout: PairLayout;
  /** Pairs in a row. */
  across: number;
  /** The values are drawn after all the labels, as in a flattened form. */
  late?: boolean;
}

export interface Item {
  marker: string;
  text: Text;
  depth: number;
}

export type Node = { features?: string[] } & (
  | { kind: 'heading'; level: 1 | 2 | 3; text: string }
  | { kind: 'paragraph'; text: Text; small?: boolean; bold?: boolean; dropCap?: boolean; slant?: number }
  | { kind: 'list'; items: Item[]; spaced: boolean }
  /** An address or a signature: lines that belong together. */
  | { kind: 'lines'; lines: string[]; boldFirst?: boolean; right?: boolean }
  | Table
  | Pairs
  | { kind: 'choices'; question: string; options: [mark: Span, label: string][]; stacked: boolean; markLast: boolean }
  | { kind: 'code'; lines: string[]; shaded: boolean }
  /** Fixed-width lines whose columns are made of spaces. Each line must stay whole. */
  | { kind: 'typed'; lines: string[] }
  | { kind: 'formula'; mathml: string; tex: string; linear: string }
  | { kind: 'footnote'; mark: string; text: string }
  /** Side by side, to be read in any order. With `main`, that side carries on the page's own order. */
  | { kind: 'beside'; sides: Node[][]; shares: number[]; main?: number }
  | { kind: 'columns'; count: number; gap: number; ruled: boolean; nodes: Node[] }
  | { kind: 'box'; shaded: boolean; nodes: Node[] }
  /** Printed as one picture. */
  | { kind: 'picture'; nodes: Node[] }
  | { kind: 'vertical'; nodes: Node[] }
  | { kind: 'numbered-lines'; count: number; nodes: Node[] }
  | { kind: 'stamp'; text: string; angle: number }
  /** A photo, logo, chart or handwriting. `says` must be read, and `labels` may be. */
  | { kind: 'drawing'; svg: string; says?: string; labels?: string[] }
  /** What follows stands at the foot of the page. */
  | { kind: 'fill' }
);

/** A line in the top or bottom margin. One that is not running is content, and may not be dropped. */
export interface MarginLine {
  texts: [left: string, centre: string, right: string];
  running: boolean;
}

export interface Page {
  nodes: Node[];
  head?: MarginLine;
  foot?: MarginLine;
  watermark?: string;
}

export interface Look {
  /** In points. */
  paper: [width: number, height: number];
  margin: number;
  font: string;
  headingFont: string;
  monoFont: string;
  size: number;
  leading: number;
  justified: boolean;
  hyphenated: boolean;
  /** Paragraphs are told apart by an indent, not a gap. */
  indented: boolean;
  /** In ems, on headings. */
  tracking: number;
  colour: string;
  tagged: boolean;
  /** Paragraphs and cells are drawn in another order than they are read in. */
  shuffled?: boolean;
  language: string;
  rightToLeft: boolean;
}

export interface Document {
  look: Look;
  pages: Page[];
}

export const spansOf = (text: Text): Span[] => (typeof text === 'string' ? [text] : text);

export const childrenOf = (node: Node): Node[] =>
  node.kind === 'beside' ? node.sides.flat() : 'nodes' in node ? node.nodes : [];

export const everyNode = (nodes: readonly Node[]): Node[] =>
  nodes.flatMap((node) => [node, ...everyNode(childrenOf(node))]);

export function textsOf(node: Node): Text[] {
  switch (node.kind) {
    case 'paragraph':
      return [node.text];
    case 'list':
      return node.items.map(({ text }) => text);
    case 'table':
      return [...node.head, ...node.body].flat().map((cell) => cell?.text ?? '');
    case 'pairs':
      return node.pairs.map(([, value]) => value);
    case 'choices':
      return [node.options.map(([mark]) => mark)];
    default:
      return [];
  }
}

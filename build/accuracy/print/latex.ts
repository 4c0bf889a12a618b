// A document through pdfLaTeX, which spaces words without space characters and builds accents from two glyphs.
import {
  type Cell,
  childrenOf,
  type Document,
  everyNode,
  type MarginLine,
  type Node,
  type Pairs,
  type Span,
  spansOf,
  type Table,
  type Text,
  textsOf,
} from '../documents/model.ts';
import { Workbench } from './workbench.ts';

const FACES = [
  '\\usepackage{lmodern}',
  '\\usepackage[T1]{fontenc}\\usepackage{lmodern}',
  '\\usepackage[T1]{fontenc}\\usepackage{lmodern,mathptmx}',
  '\\usepackage[T1]{fontenc}\\usepackage{lmodern,mathpazo}',
  '\\usepackage[T1]{fontenc}\\usepackage{lmodern,helvet}\\renewcommand\\familydefault{phv}',
];

const ESCAPES: Record<string, string> = {
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '≤': '$\\leq$',
  '≥': '$\\geq$',
  '−': '$-$',
  '±': '$\\pm$',
  '×': '$\\times$',
  µ: '$\\mu$',
  '•': '$\\bullet$',
  '▪': '$\\bullet$',
  '◦': '$\\circ$',
  '€': '{\\fontfamily{lmr}\\selectfont\\texteuro}',
  '\n': '\\newline ',
};

const escaped = (text: string): string =>
  text.replace(/[$%&#_]/g, '\\$&').replace(/./gs, (char) => ESCAPES[char] ?? char);

const COMMANDS: Partial<Record<string, string>> = {
  bold: 'textbf',
  italic: 'textit',
  underline: 'underline',
  raised: 'textsuperscript',
  lowered: 'textsubscript',
};

function spanTex(span: Span): string {
  if (typeof span === 'string') return escaped(span);
  if (span.kind === 'fraction') return `\\mbox{${span.whole}$\\frac{${span.over}}{${span.under}}$}`;
  return `\\${COMMANDS[span.kind]}{${'text' in span ? escaped(span.text) : ''}}`;
}

const tex = (text: Text): string => spansOf(text).map(spanTex).join('');

function tableTex({ columns, head, body, style }: Table): string {
  const { rules, header, padding } = style;
  const bar = rules === 'grid' || rules === 'columns' ? '|' : '';
  const edge = rules === 'frame' ? '|' : bar;
  const box = { top: 'p', middle: 'm', bottom: 'b' }[style.align];
  const kinds = columns.map(({ align, width }) =>
    width ? `>{\\raggedright\\arraybackslash}${box}{${width}em}` : align[0],
  );
  const cellTex = (cell: Cell, heads: boolean): string => {
    const text = `${heads && header === 'dark' ? '\\textcolor{white}' : ''}{${cell.bold || (heads && header !== 'plain') ? '\\bfseries ' : ''}${cell.indent ? '\\quad ' : ''}${tex(cell.text)}}`;
    return cell.columns ? `\\multicolumn{${cell.columns}}{c${edge}}{${text}}` : text;
  };
  const rowTex = (row: (Cell | null)[], heads: boolean, shade?: string): string =>
    `${shade ? `\\rowcolor[gray]{${shade}}` : ''}${row.flatMap((cell) => (cell ? [cellTex(cell, heads)] : [])).join(' & ')}\\\\${rules === 'grid' || rules === 'rows' ? '\\hline' : ''}`;
  const open = rules === 'none' || rules === 'header' || rules === 'rows';
  return [
    `\\par\\medskip\\noindent{\\tabcolsep=${padding[1]}em\\def\\arraystretch{${1 + padding[0]}}\\extrarowheight=${padding[0]}em\\begin{tabular}{${edge}${kinds.join(bar)}${edge}}${open ? '' : '\\hline'}`,
    ...head.map((row) => rowTex(row, true, header === 'dark' ? '.2' : header === 'tinted' ? '.85' : undefined)),
    head.length > 0 && !['none', 'grid', 'rows'].includes(rules) ? '\\hline' : '',
    ...body.map((row, at) => rowTex(row, false, style.zebra && at % 2 ? '.92' : undefined)),
    `${open || rules === 'grid' ? '' : '\\hline'}\\end{tabular}}\\par\\bigskip`,
  ]
    .filter(Boolean)
    .join('\n');
}

function pairsTex({ pairs, layout, across }: Pairs): string {
  const between = { leaders: '\\dotfill ', totals: '\\hfill ', colon: ': ' }[layout as string];
  const entries = pairs.map(([label, value], at) => {
    const pair = between
      ? `${escaped(label)}${between}${tex(value)}`
      : `\\hbox to 10em{${escaped(label)}\\hfil}${tex(value)}`;
    return `${at % across ? '' : '\\par\\noindent'}\\hbox to ${(1 / across - 0.001).toFixed(3)}\\linewidth{${pair}\\hfil}`;
  });
  return `{\\parskip=.2em${entries.join('')}\\par}\\bigskip`;
}

const sized = (ems: number): string => `\\fontsize{${ems}\\bodysize}{${(1.25 * ems).toFixed(2)}\\bodysize}\\selectfont`;

function nodeTex(node: Node): string {
  const all = (nodes: Node[]): string => nodes.map(nodeTex).join('\n\n');
  switch (node.kind) {
    case 'heading':
      return `\\medskip{\\noindent\\raggedright${sized([1.9, 1.35, 1.1][node.level - 1]!)}\\bfseries ${escaped(node.text)}\\par}\\nobreak\\smallskip`;
    case 'paragraph':
      return `{${node.small ? sized(0.82) : ''}${node.bold ? '\\bfseries' : ''}\\relax ${tex(node.text)}\\par}`;
    case 'list':
      return `{\\parskip=${node.spaced ? 0.5 : 0}em${node.items.map(({ marker, text, depth }) => `\\leftskip=${2.6 * (depth + 1)}em\\noindent\\llap{\\hbox to ${marker.length > 2 ? 2.4 : 1.5}em{${escaped(marker)}\\hss}}${tex(text)}\\par`).join('\n')}}\\medskip`;
    case 'lines':
      return `{\\noindent${node.right ? '\\raggedleft' : '\\raggedright'} ${node.lines.map((line, at) => `\\mbox{${node.boldFirst && at === 0 ? '\\bfseries ' : ''}${escaped(line)}}`).join('\\\\')}\\par}\\bigskip`;
    case 'table':
      return tableTex(node);
    case 'pairs':
      return pairsTex(node);
    case 'code':
      return `\\begin{verbatim}\n${node.lines.join('\n')}\n\\end{verbatim}`;
    case 'formula':
      return `\\[${node.tex}\\]`;
    case 'footnote':
      return `{\\noindent${sized(0.82)}\\rule{8em}{.4pt}\\\\\\textsuperscript{${node.mark}} ${escaped(node.text)}\\par}`;
    case 'beside': {
      const whole = node.shares.reduce((sum, share) => sum + share) / (1 - 0.05 * (node.shares.length - 1));
      return `\\noindent${node.sides.map((side, at) => `\\begin{minipage}[t]{${(node.shares[at]! / whole).toFixed(3)}\\linewidth}\\parskip=.6em\\vspace{0pt}${all(side)}\\end{minipage}`).join('\\hfill')}\\par\\medskip`;
    }
    case 'columns':
      return `\\columnsep=${node.gap}em\\columnseprule=${node.ruled ? 0.4 : 0}pt\\begin{multicols}{${node.count}}\n${all(node.nodes)}\n\\end{multicols}`;
    case 'fill':
      return '\\vspace*{\\fill}';
    default:
      throw new Error(`LaTeX cannot print ${node.kind}.`);
  }
}

function fitsNode(node: Node): boolean {
  const spans = textsOf(node).flatMap(spansOf);
  if (!spans.every((span) => typeof span === 'string' || span.kind === 'fraction' || COMMANDS[span.kind])) return false;
  switch (node.kind) {
    case 'table':
      return (
        ['plain', 'bold', 'tinted', 'dark'].includes(node.style.header) &&
        !node.style.labelsOutside &&
        !node.style.emptyFoot &&
        !node.body.flat().some((cell) => cell?.rows)
      );
    case 'pairs':
      return ['colon', 'beside', 'totals', 'leaders'].includes(node.layout) && !node.late;
    case 'paragraph':
      return !node.dropCap && !node.slant;
    case 'beside':
    case 'columns':
      return childrenOf(node).length > 0;
    default:
      return ['heading', 'list', 'lines', 'code', 'formula', 'footnote', 'fill'].includes(node.kind);
  }
}

export const fitsLatex = ({ look, pages }: Document): boolean =>
  look.language === 'en' &&
  !look.tagged &&
  !look.shuffled &&
  !look.tracking &&
  pages.every(({ nodes, watermark }) => !watermark && everyNode(nodes).every(fitsNode));

export function latexOf({ look, pages }: Document): string {
  const margin = (command: string, line?: MarginLine): string =>
    (line?.texts ?? ['', '', '']).map((text, at) => `\\${command}[${'LCR'[at]}]{${escaped(text)}}`).join('');
  return `\\documentclass{article}${FACES[look.font.length % FACES.length]}
\\usepackage[paperwidth=${look.paper[0]}bp,paperheight=${look.paper[1]}bp,margin=${Math.max(look.margin, 48)}bp,headheight=22bp,headsep=10bp,footskip=26bp]{geometry}
\\usepackage{array,colortbl,multicol,fancyhdr}\\pagestyle{fancy}\\def\\headrulewidth{0pt}
\\newlength\\bodysize\\bodysize=${look.size}pt\\renewcommand\\normalsize{\\fontsize{\\bodysize}{${look.leading}\\bodysize}\\selectfont}
\\begin{document}\\normalsize\\sloppy${look.justified ? '' : '\\rightskip=0pt plus 3em'}${look.hyphenated ? '' : '\\hyphenpenalty=10000'}
${look.indented ? '\\parindent=1.8em' : '\\parindent=0pt\\parskip=.7em'}
${pages.map((page) => `${margin('fancyhead', page.head)}${margin('fancyfoot', page.foot)}\n${page.nodes.map(nodeTex).join('\n\n')}`).join('\n\\clearpage\n')}
\\end{document}`;
}

/** Nothing, if a line or a table sticks out by 5 points or more. */
export function printLatex(document: Document): Uint8Array | undefined {
  using bench = new Workbench();
  bench.write('page.tex', latexOf(document));
  const log = bench.run('pdflatex', '-interaction=nonstopmode', '-halt-on-error', 'page.tex').toString();
  return /Overfull \\[hv]box \((?:[5-9]|\d{2,})\./.test(log) ? undefined : bench.read('page.pdf');
}

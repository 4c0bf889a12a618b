import type { parseDocument } from 'htmlparser2';
import type { Word } from '../../../shared/blocks.ts';
import type { Box } from '../../../shared/geometry.ts';

export type Node = ReturnType<typeof parseDocument>['children'][number];
export type Element = Extract<Node, { attribs: unknown }>;

export const isElement = (node: Node): node is Element => 'attribs' in node;

const PLAIN = '0123456789+-';
const SCRIPTS: Record<string, string> = { sup: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻', sub: '₀₁₂₃₄₅₆₇₈₉₊₋' };

export const textOf = (nodes: readonly Node[]): string => nodes.map(nodeText).join('');

function nodeText(node: Node): string {
  if (!isElement(node)) return node.type === 'text' ? node.data : '';
  const text = textOf(node.children);
  if (/^(?:br|p|div|li|td|th)$/.test(node.name)) return `\n${text}\n`;
  // 10<sup>2</sup> must not become 102.
  const script = Object.hasOwn(SCRIPTS, node.name) ? SCRIPTS[node.name] : undefined;
  return script ? text.replace(/[\d+-]/g, (plain) => script.charAt(PLAIN.indexOf(plain))) : text;
}

export function wordsOf(text: string, box: Box, keepSpacing = false): Word[] {
  const printable = text.toWellFormed().replace(/(?!\s)\p{Cc}/gu, '');
  return Array.from(printable.normalize('NFC').matchAll(/(\s*)(\S+)/g), ([, before, word], index) => ({
    text: word!,
    box,
    ...(keepSpacing && index > 0 && before !== ' ' && { before }),
  }));
}

// Pieces that many kinds of document share.
import type { Node, Page, PairLayout, Pairs, Text } from './model.ts';
import type { Wording } from './wording.ts';

export const heading = (level: 1 | 2 | 3, text: string): Node => ({ kind: 'heading', level, text });

export const paragraph = (text: Text, ...features: string[]): Node => ({ kind: 'paragraph', text, features });

export const prose = (w: Wording, low: number, high: number): Node[] =>
  w.random.times(low, high, () => paragraph(w.sentences(1, 4)));

export const beside = (...sides: Node[][]): Node => ({ kind: 'beside', sides, shares: sides.map(() => 1) });

export function address(w: Wording, title?: string): Node {
  return { kind: 'lines', lines: [...(title ? [title] : []), ...w.address()], boldFirst: w.random.chance(0.7) };
}

export function pairs(w: Wording, entries: Pairs['pairs'], layouts: readonly PairLayout[], most = 2): Pairs {
  const layout = w.random.pick(layouts);
  const stacked = ['above', 'boxes', 'below', 'cards'].includes(layout);
  const single = layout === 'totals' || layout === 'leaders';
  const across = single ? 1 : stacked ? w.random.int(2, most + 2) : w.random.int(1, most);
  return { kind: 'pairs', pairs: entries, layout, across: Math.min(across, entries.length) };
}

export function bullets(w: Wording): Node {
  const { random } = w;
  const bullet = random.pick(['•', '•', '–', '▪', '']);
  const nested = random.chance(0.3);
  let number = 0;
  const items = random.times(2, 5, (index) => {
    const depth = nested && index > 0 && random.chance(0.4) ? 1 : 0;
    const marker = depth === 1 ? '◦' : bullet || `${++number}.`;
    return { marker, depth, text: random.chance(0.5) ? w.statement() : w.sentence() };
  });
  return { kind: 'list', items, spaced: random.chance(0.4) };
}

/** Adds running headers and page numbers, of a kind that the document keeps throughout. */
export function withFurniture(w: Wording, pages: Page[]): Page[] {
  const { random } = w;
  const [name, reference] = [w.company(), random.pick([w.code(), w.date(), 'Confidential', ''])];
  const first = random.pick([1, 1, 1, random.int(2, 140)]);
  const numbering = random.int(0, 3);
  const headed = pages.length > 1 && random.chance(0.7);
  const numbered = random.chance(pages.length > 1 ? 0.9 : 0.3);
  const centred = random.chance(0.5);
  return pages.map((page, index) => {
    const at = first + index;
    const number = [`${at}`, `Page ${at}`, `Page ${at} of ${first + pages.length - 1}`, `– ${at} –`][numbering]!;
    return {
      head: headed ? { texts: [name, '', reference], running: true } : undefined,
      foot: numbered ? { texts: centred ? ['', number, ''] : ['', '', number], running: true } : undefined,
      ...page,
    };
  });
}

import { type Block, gridOf, joinWords } from './blocks.ts';

export function blockText(block: Block): string {
  if (block.kind === 'table') {
    return gridOf(block)
      .map((row) => row.join('\t'))
      .join('\n');
  }
  const text = joinWords(block.words);
  return block.kind === 'list-item' ? `${'  '.repeat(block.depth)}${block.marker} ${text}` : text;
}

/** A paragraph a line; list items as `- item`; table cells between tabs, empty ones kept. */
export const toPlainText = (blocks: readonly Block[]): string => blocks.map(blockText).join('\n');

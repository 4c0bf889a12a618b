// What a reviewer can take back of Inkcheck's reading of a page. Each has a name: a repair's, or a line of furniture's.
import { type Block, type Furniture, joinWords } from './blocks.ts';
import type { PageReading } from './page.ts';

const FURNITURE = 'furniture:';

/** The same on every page that the line runs on, whatever its numbers. */
export const furnitureName = ({ words }: Furniture): string => FURNITURE + joinWords(words).replace(/\p{Nd}+/gu, '#');

/** Undefined for the name of a repair. */
export const furnitureLine = (name: string): string | undefined =>
  name.startsWith(FURNITURE) ? name.slice(FURNITURE.length) : undefined;

export const putBackFurniture = (blocks: readonly Block[], overrules: readonly string[]): Block[] =>
  blocks.map((block) =>
    block.kind === 'furniture' && overrules.includes(furnitureName(block))
      ? { kind: 'paragraph', box: block.box, words: block.words }
      : block,
  );

export const canOverrule = ({ blocks, diagnoses }: Pick<PageReading, 'blocks' | 'diagnoses'>, name: string): boolean =>
  diagnoses.some(({ repair }) => repair === name) ||
  blocks.some((block) => block.kind === 'furniture' && furnitureName(block) === name);

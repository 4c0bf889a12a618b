// What a reviewer can take back of Inkcheck's reading of a page. Each has a name: a repair's, or a line of furniture's.
import { type Block, type Furniture, joinWords } from './blocks.ts';
import type { Repair } from './diagnoses.ts';
import type { PageReading } from './page.ts';

const FURNITURE = 'furniture:';

/** The same on every page that the line runs on, whatever its numbers. */
export const furnitureName = ({ words }: Furniture): string => FURNITURE + joinWords(words).replace(/\p{Nd}+/gu, '#');

/** Taking each back, and making it again. */
const LABELS: Record<Repair, [string, string]> = {
  fonts: ['Undo the repairs to fonts', 'Repair the fonts again'],
  'hidden-text': ['Put the hidden text back', 'Leave the hidden text out again'],
  'doubled-text': ['Put the doubled text back', 'Leave the doubled text out again'],
  'word-spacing': ['Undo the changes to spacing', 'Repair the spacing again'],
  marks: ['Undo the reading of marks', 'Read the marks again'],
  ocr: ['Undo the recognition (OCR)', 'Recognise the text again'],
  illegible: ['Show the raw reading', 'Leave the raw reading out again'],
};

/** `holds` is false where the overrule is itself taken back. */
export function overruleLabel(name: string, holds: boolean): string {
  if (Object.hasOwn(LABELS, name)) return LABELS[name as Repair][holds ? 0 : 1];
  const line = name.slice(FURNITURE.length);
  return holds ? `Put “${line}” back in the text` : `Leave “${line}” out again`;
}

export const putBackFurniture = (blocks: readonly Block[], overrules: readonly string[]): Block[] =>
  blocks.map((block) =>
    block.kind === 'furniture' && overrules.includes(furnitureName(block))
      ? { kind: 'paragraph', box: block.box, words: block.words }
      : block,
  );

export const canOverrule = ({ blocks, diagnoses }: Pick<PageReading, 'blocks' | 'diagnoses'>, name: string): boolean =>
  diagnoses.some(({ repair }) => repair === name) ||
  blocks.some((block) => block.kind === 'furniture' && furnitureName(block) === name);

// Furniture is set aside in furniture/, before a page comes here. This file goes with its last import.
import type { Furniture } from '../../../../shared/blocks.ts';
import type { Line } from '../lines/line.ts';

export const marginsOf: (...page: unknown[]) => never[] = () => [];
export const furnitureIn: (...margins: unknown[]) => { phrases: Line[] }[] = () => [];
export const furnitureBlocks: (...lines: unknown[]) => Furniture[] = () => [];

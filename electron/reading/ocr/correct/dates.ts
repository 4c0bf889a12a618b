import type { ReadWord } from '../engine/engine.ts';
import { DISPUTED } from './confidences.ts';

const YEAR = String.raw`(?:19|20)\d\d`;
const DATE = new RegExp(String.raw`^\W?(?:(\d\d?)([./-])(\d\d?)\2${YEAR}|${YEAR}([./-])(\d\d)\4(\d\d))\W?$`);

/** A date that no calendar has, whichever of day and month comes first, holds a misread digit. */
export function heldToCalendar(word: ReadWord): ReadWord {
  const match = DATE.exec(word.text);
  if (!match) return word;
  const parts = [match[1] ?? match[5], match[3] ?? match[6]].map(Number);
  const exists = Math.min(...parts) >= 1 && Math.min(...parts) <= 12 && Math.max(...parts) <= 31;
  return exists ? word : { ...word, confidence: Math.min(word.confidence, DISPUTED) };
}

import type { Diagnosis } from '../../../shared/diagnoses.ts';
import type { Finding, FindingKind } from '../model/finding.ts';
import { FONT_FALLBACK } from './font-fallback.ts';
import { FONT_FAULTS } from './font-faults.ts';
import { LEFT_OUT_TEXT } from './left-out-text.ts';
import { READING_ORDER } from './reading-order.ts';
import { TABLES } from './tables.ts';
import { UNCERTAIN_OCR } from './uncertain-ocr.ts';
import { UNREAD_TEXT } from './unread-text.ts';
import { UNREADABLE } from './unreadable.ts';
import { WORD_SPACING } from './word-spacing.ts';
import type { Wordings } from './wording.ts';

const WORDINGS: Wordings<FindingKind> = {
  ...FONT_FALLBACK,
  ...FONT_FAULTS,
  ...LEFT_OUT_TEXT,
  ...READING_ORDER,
  ...TABLES,
  ...UNCERTAIN_OCR,
  ...UNREAD_TEXT,
  ...UNREADABLE,
  ...WORD_SPACING,
};

export const diagnose = (findings: readonly Finding[]): Diagnosis[] => findings.flatMap(diagnosisOf);

function diagnosisOf<Kind extends FindingKind>(finding: Finding<Kind>): Diagnosis[] {
  const worded = WORDINGS[finding.kind](finding);
  return worded ? [{ ...worded, regions: finding.regions }] : [];
}

import type { Diagnosis, Repair } from '../../../shared/diagnoses.ts';
import type { Finding, FindingKind } from '../model/finding.ts';
import { ATTACHMENTS } from './attachments.ts';
import { CHECKS } from './checks.ts';
import { FONT_FALLBACK } from './font-fallback.ts';
import { FONT_FAULTS } from './font-faults.ts';
import { LEFT_OUT_TEXT } from './left-out-text.ts';
import { MARKS } from './marks.ts';
import { READING_ORDER } from './reading-order.ts';
import { TABLES } from './tables.ts';
import { UNCERTAIN_OCR } from './uncertain-ocr.ts';
import { UNREAD_TEXT } from './unread-text.ts';
import { UNREADABLE } from './unreadable.ts';
import { WORD_SPACING } from './word-spacing.ts';
import type { Worded, Wordings } from './wording.ts';

const WORDINGS: Wordings<FindingKind> = {
  ...ATTACHMENTS,
  ...CHECKS,
  ...FONT_FALLBACK,
  ...FONT_FAULTS,
  ...LEFT_OUT_TEXT,
  ...MARKS,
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
  if (!worded) return [];
  const { rivals } = finding;
  const repair = repairOf(worded);
  return [{ ...worded, regions: finding.regions, ...(repair && { repair }), ...(rivals && { rivals }) }];
}

function repairOf({ code, remedy }: Worded): Repair | undefined {
  if (remedy === 'ocr') return 'ocr';
  if (code === 'marks' || code === 'hidden-text' || code === 'doubled-text') return code;
  if (code === 'glued-words' || code === 'spaced-letters') return 'word-spacing';
  return remedy === 'shapes' ? 'fonts' : undefined;
}

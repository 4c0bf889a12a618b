// Diagnoses of text that a page shows as a picture or as drawings.
import type { Diagnosis } from '../../../shared/diagnoses.ts';
import type { QuarterTurn } from '../../../shared/geometry.ts';
import { languageName } from '../../../shared/languages.ts';
import type { Unread } from '../ocr/find-unread.ts';

/** OCR makes some errors that it has no doubt about. */
export const OCR_TRUST = 0.97;

/** Text that is known to be missing, and an old layer that nothing has checked. */
const UNREAD = 0.1;
const UNCHECKED_LAYER = 0.7;

const FINDINGS: Record<Unread['code'], string> = {
  scanned: 'The page is a picture of text.',
  'text-in-image': 'A picture on the page is mostly text.',
  'outlined-text': 'Text is drawn as shapes, with no characters behind them.',
};

interface Outcome {
  words: number;
  turn: QuarterTurn;
  spareLanguage?: string | undefined;
}

function whatOcrDid({ words, turn, spareLanguage }: Outcome): string {
  const language = spareLanguage ? ` as ${languageName(spareLanguage)}` : '';
  const turned = turn === 0 ? '' : `, after turning it by ${turn}°`;
  return `OCR read ${words} ${words === 1 ? 'word' : 'words'}${language}${turned}.`;
}

export const readByOcr = ({ code, box, parts }: Unread, outcome: Outcome): Diagnosis => ({
  code,
  message: `${FINDINGS[code]} ${whatOcrDid(outcome)}`,
  regions: parts ?? [box],
  remedy: 'ocr',
  confidence: OCR_TRUST,
});

export const readOnRequest = ({ box }: Unread, outcome: Outcome): Diagnosis => ({
  code: 'scanned',
  message: `OCR is set to always, so the page was read as a picture. ${whatOcrDid(outcome)}`,
  regions: [box],
  remedy: 'ocr',
  confidence: OCR_TRUST,
});

export const leftUnread = ({ code, box, parts }: Unread): Diagnosis => ({
  code,
  message: `${FINDINGS[code]} OCR is turned off, so it was not read.`,
  regions: parts ?? [box],
  remedy: 'review',
  confidence: UNREAD,
});

export const soundLayer = ({ code, box }: Unread, agreed: number): Diagnosis => ({
  code,
  message: `${FINDINGS[code]} Its hidden text was kept: ${agreed} words of it agree with fresh OCR.`,
  regions: [box],
  remedy: 'none',
  confidence: OCR_TRUST,
});

export const uncheckedLayer = ({ code, box }: Unread, cause: string): Diagnosis => ({
  code,
  message: `${FINDINGS[code]} Its hidden text was kept unchecked, because ${cause}.`,
  regions: [box],
  remedy: 'review',
  confidence: UNCHECKED_LAYER,
});

export const staleLayer = ({ box }: Unread, differing: number, outcome: Outcome): Diagnosis => ({
  code: 'stale-ocr',
  message: `The hidden text lacks or differs from ${differing} of the words in the picture, and was replaced. ${whatOcrDid(outcome)}`,
  regions: [box],
  remedy: 'ocr',
  confidence: OCR_TRUST,
});

import type { OcrFallback } from '../model/glyph-fault.ts';
import { OCR_TRUST } from './unread-text.ts';
import type { Worded, Wordings } from './wording.ts';

declare module '../model/finding.ts' {
  interface Facts {
    /** Text that the shape check cannot settle. It has no outcome if OCR did not run. */
    'font-fallback': OcrFallback & { font: string; outcome?: keyof typeof OUTCOMES };
  }
}

/** That the text is right if OCR does not settle it. */
const CHANCE: Readonly<Record<OcrFallback['action'], number>> = { replace: 0.02, compare: 0.3 };

const OUTCOMES = {
  illegible: { told: 'OCR could not read it either.', remedy: 'review' },
  unsettled: { told: 'OCR could not settle it.', remedy: 'review' },
  'numbers-differ': { told: 'OCR agrees, except in the marked numbers.', remedy: 'review' },
  agreed: { told: 'OCR agrees with the text, so it was kept.', remedy: 'none' },
  read: { told: 'It was read by OCR.', remedy: 'ocr' },
} as const satisfies Record<string, { told: string; remedy: Worded['remedy'] }>;

export const FONT_FALLBACK: Wordings<'font-fallback'> = {
  'font-fallback'({ action, code, font, reason, outcome }) {
    const remedy = outcome ? OUTCOMES[outcome].remedy : 'review';
    const message = `In font ${font}, ${reason}.${outcome ? ` ${OUTCOMES[outcome].told}` : ''}`;
    return { code, message, remedy, confidence: remedy === 'review' ? CHANCE[action] : OCR_TRUST };
  },
};

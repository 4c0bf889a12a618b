import type { Referral } from '../fonts/verdicts/verdict.ts';
import type { OcrRequest } from '../ocr/requests.ts';
import type { Glyph } from '../model/page-content.ts';
import { regionsOf } from './glyph-regions.ts';

/** That the text is right if OCR does not run. */
const CHANCE: Readonly<Record<Referral['action'], number>> = { replace: 0.02, compare: 0.3 };

export function referredFont({ action, code, reason }: Referral, uses: readonly Glyph[]): OcrRequest {
  const message = `In font ${uses[0]!.form.font.name}, ${reason}.`;
  return {
    action,
    diagnosis: { code, message, regions: regionsOf(uses), remedy: 'review', confidence: CHANCE[action] },
  };
}

/** Latin, Armenian, Hebrew and Arabic presentation forms, full-width letters and digits, and radicals that stand for Han. */
const COMPATIBILITY_FORMS = /[\ufb00-\ufdfb\ufe70-\ufefc\uff10-\uff19\uff21-\uff3a\uff41-\uff5a\u2f00-\u2fd5]/g;
const INVISIBLE = /[\u200b\ufeff\p{Bidi_Control}]/gu;

/** Narrow on purpose: blanket NFKC would turn 10² into 102. */
export function normalise(text: string): string {
  return text
    .replace(COMPATIBILITY_FORMS, (form) => form.normalize('NFKC').trim())
    .replace(INVISIBLE, '')
    .replaceAll('\u00ad', '-')
    .replace(/\s+/g, ' ')
    .normalize('NFC');
}

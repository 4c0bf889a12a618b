import type { Status } from './page.ts';

/** Each status has a sign and a name as well as a colour. */
export const STATUS_WORDS: Record<Status, { name: string; sign: string; meaning: string }> = {
  clean: { name: 'Clean', sign: '○', meaning: 'The file’s own text matched the page' },
  repaired: { name: 'Repaired', sign: '◐', meaning: 'A fault was repaired, and the result is trusted' },
  flagged: { name: 'Flagged', sign: '▲', meaning: 'A person should look' },
  accepted: { name: 'Accepted', sign: '✓', meaning: 'A person found the text right' },
  corrected: { name: 'Corrected', sign: '✎', meaning: 'A person changed the text' },
  excluded: { name: 'Excluded', sign: '✕', meaning: 'A person left the page out' },
  wrong: { name: 'Known wrong', sign: '⚑', meaning: 'A person found the text wrong, and could not fix it' },
};

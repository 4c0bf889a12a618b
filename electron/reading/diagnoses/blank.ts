import type { Diagnosis } from '../../../shared/diagnoses.ts';
import type { PageContent } from '../model/page-content.ts';

/** For a page that gave no words. If something else explains that, the page is not blank. */
export function blank(content: PageContent, found: readonly Diagnosis[]): Diagnosis[] {
  if (found.some(({ code }) => code !== 'hidden-text')) return [];
  const drawn = content.pictures.length + content.drawings.length + content.rules.length > 0;
  const message = drawn ? 'The page has pictures or lines, and no text.' : 'The page has no ink.';
  return [{ code: 'blank', message, regions: [], remedy: 'none', confidence: 1 }];
}

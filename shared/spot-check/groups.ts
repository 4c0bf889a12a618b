// Pages go wrong in different ways and at different rates, so a spot check samples these groups apart.
import type { PageReading } from '../page.ts';

export const PAGE_GROUPS = ['scan', 'table', 'plain'] as const;
export type PageGroup = (typeof PAGE_GROUPS)[number];

export const GROUP_NAMES: Record<PageGroup, string> = {
  scan: 'Scans',
  table: 'Pages with tables',
  plain: 'Plain pages',
};

export function groupOf({ source, diagnoses, blocks }: PageReading): PageGroup {
  if (source === 'ocr' || source === 'mixed' || diagnoses.some(({ code }) => code === 'scanned')) return 'scan';
  return blocks.some(({ kind }) => kind === 'table' || kind === 'preformatted') ? 'table' : 'plain';
}

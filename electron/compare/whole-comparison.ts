import type { ComparedPage, Comparison, RecordFields } from '../../shared/comparison.ts';
import { withSnapshot } from '../store/export-counts.ts';
import { compareText } from './compare.ts';

/** What `compare --json` prints, with every page in memory. */
export function wholeComparison(
  database: string,
  path: string,
  options: RecordFields & { signal?: AbortSignal },
): Promise<Comparison> {
  return withSnapshot(database, async (db) => {
    const pages: ComparedPage[] = [];
    return { pages, ...(await compareText(db, path, { ...options, onPage: (page) => void pages.push(page) })) };
  });
}

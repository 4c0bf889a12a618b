import { type PageRecord, recordOf } from '../../../shared/page-record.ts';
import { citedPages } from '../citations/cited-pages.ts';
import type { RecordFormat, RecordOptions, RecordSource } from '../export-job.ts';

export function* pageRecords(file: RecordSource, options: Partial<RecordOptions>): Generator<PageRecord> {
  for (const page of citedPages(file)) yield recordOf(file, page, options.keepFurniture ?? false, options.blocks);
}

export const jsonl: RecordFormat = { key: 'page', recordsOf: pageRecords };

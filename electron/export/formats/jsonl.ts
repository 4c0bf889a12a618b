import { recordOf } from '../../../shared/page-record.ts';
import type { RecordFormat } from '../export-job.ts';

export const jsonl: RecordFormat = {
  key: 'page',
  *recordsOf(file, options) {
    for (const page of file.pages()) yield recordOf(file, page, options.keepFurniture, options.blocks);
  },
};

import { recordOf } from '../../../shared/page-record.ts';
import type { FileFormat } from '../export-job.ts';

export const jsonl: FileFormat = function* ({ files, options }) {
  for (const file of files) {
    for (const page of file.pages()) yield `${JSON.stringify(recordOf(file, page, options.keepFurniture))}\n`;
  }
};

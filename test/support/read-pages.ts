import { openSource } from '../../electron/reading/sources/open-source.ts';
import { DocumentReader } from '../../electron/reading/document-reader.ts';
import { recordOf } from '../../shared/page-record.ts';
import { DEFAULT_THRESHOLD, unreviewedStatus } from '../../shared/page.ts';

/** The three stages on this thread. Each page has its reading, its record and the codes of its diagnoses. */
export async function readPages(file, options = {}) {
  const settings = { languages: ['eng'], ocr: 'auto', ...options };
  const reader = new DocumentReader(await openSource(await file, []));
  const numbers = Array.from({ length: reader.document.pageCount }, (_, index) => index + 1);
  const decisions = await reader.decide([await reader.gather(numbers)], settings);
  const pages = [];
  for (const number of numbers) {
    const reading = await (await reader.begin(number, decisions, settings)).finish();
    const record = recordOf({}, { ...reading, status: unreviewedStatus(reading, DEFAULT_THRESHOLD) }, true);
    pages.push({ ...record, ...reading, codes: reading.diagnoses.map(({ code }) => code) });
  }
  await reader.document.close();
  return pages;
}

export const readPage = async (file, options) => (await readPages(file, options))[0];

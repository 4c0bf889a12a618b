// A link, a comment or a page's label on one page can repeat what the export leaves out of another.
import { unescape } from 'node:querystring';
import { BAR } from '../../../shared/blocks.ts';
import type { ExportPage } from '../export-job.ts';
import { Secrets, textOf } from '../secrets.ts';

/** Any address may have these. */
const COMMON_PARTS = 'http https ftp mailto tel www com org net edu gov htm html pdf';

export interface Discretion {
  allowsAddress(url: string): boolean;
  allowsText(text: string): boolean;
}

export function discretionOf(pages: Iterable<ExportPage>): Discretion {
  const secrets = new Secrets();
  secrets.release(COMMON_PARTS);
  let hasBars = false;
  for (const { blocks, omitted, omittedBlocks = [], replacedBlocks = [], rawText = '', diagnoses } of pages) {
    const text = textOf(blocks);
    const left = textOf([...omittedBlocks, ...replacedBlocks]);
    const hidden = diagnoses.filter(({ code }) => code === 'hidden-text').map(({ hiddenText = '' }) => hiddenText);
    secrets.release(text);
    // A diagnosis quotes only the start of a long hidden text.
    secrets.withhold([left, ...hidden, omitted || hidden.length > 0 ? rawText : ''].join('\n'));
    hasBars ||= text.includes(BAR);
  }
  // What stood under a bar may be gone from the file, so there any word that the export lacks could be it.
  const allowsText = (text: string): boolean => (hasBars ? secrets.areAllExported(text) : !secrets.areInside(text));
  return { allowsAddress: (url) => allowsText(unescape(url)), allowsText };
}

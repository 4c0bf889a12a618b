import type { ExportOutcome, ExportProgress } from './export-options.ts';
import { count } from './wording.ts';

export function exportText(outcome: ExportOutcome): string[] {
  const { out, files, pages, flaggedIncluded, flaggedSkipped, excluded, withheld, unfinished, folder, delta } = outcome;
  const { wrongIncluded, wrongSkipped } = outcome;
  const text = `${count(pages - excluded - withheld - flaggedSkipped - wrongSkipped, 'page')} of ${count(files, 'file')}`;
  return [
    delta
      ? `Exported ${count(delta.upserts, 'upsert')} and ${count(delta.deletes, 'delete')} for ${text} to ${out}.`
      : `Exported ${text} to ${out}.`,
    folder &&
      `Wrote ${count(folder.written, 'file')}, kept ${count(folder.earlier.length, 'earlier copy', 'earlier copies')}` +
        ` and removed ${folder.removed.toLocaleString('en')}.`,
    flaggedSkipped > 0
      ? `Left out ${count(flaggedSkipped, 'flagged page')} that nobody has reviewed.`
      : `${count(flaggedIncluded, 'flagged page')} went out unreviewed.`,
    wrongIncluded > 0 && `${count(wrongIncluded, 'page')} known to be wrong went out as flagged.`,
    wrongSkipped > 0 && `Left out ${count(wrongSkipped, 'page')} known to be wrong.`,
    excluded > 0 && `Left out ${count(excluded, 'excluded page')}.`,
    withheld > 0 &&
      `Left out ${count(withheld, 'page')} that had been excluded and changed since, until reviewed again.`,
    unfinished > 0 && `Left out ${count(unfinished, 'file')} that the audit has not finished reading.`,
  ].filter((line) => typeof line === 'string');
}

/** The titles of the lists that follow the summary. */
export const EXPORT_LISTS = {
  outOfDate: 'Out of date, so their last good text went out',
  stripped: 'Copies that lost something when they were rewritten',
  earlier: 'Earlier copies that were kept, without any review made since',
  withdrawn: 'Earlier copies that were removed, because their source has a page that was excluded since',
  kept: 'Left as they are, because someone else wrote or changed them',
};

export const draftsText = (drafts: number): string =>
  `${count(drafts, 'page has a draft', 'pages have drafts')} not saved as a correction. Drafts are not exported.`;

export function exportProgressText({ stage, filesDone, files, at }: ExportProgress): string {
  if (stage === 'waiting') return 'Waiting for another export to the same place';
  if (stage === 'placing') return 'Moving the files into place';
  return `${filesDone.toLocaleString('en')} of ${count(files, 'file')}${at ? ` · page ${at.page} of ${at.file}` : ''}`;
}

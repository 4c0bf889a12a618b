import type { ExportOutcome } from './export-options.ts';
import { count } from './wording.ts';

export const exportText = ({
  out,
  files,
  pages,
  flaggedIncluded,
  flaggedSkipped,
  excluded,
}: ExportOutcome): string[] => [
  `Exported ${count(pages - excluded - flaggedSkipped, 'page')} of ${count(files, 'file')} to ${out}.`,
  flaggedSkipped > 0
    ? `Left out ${count(flaggedSkipped, 'flagged page')} that nobody has reviewed.`
    : `${count(flaggedIncluded, 'flagged page')} went out unreviewed.`,
  ...(excluded > 0 ? [`Left out ${count(excluded, 'excluded page')}.`] : []),
];

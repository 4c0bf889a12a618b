import { type DiagnosisCode, isFault } from '../../../../shared/diagnoses.ts';
import { type Review, type Status, STATUSES } from '../../../../shared/page.ts';
import type { ExportFile } from '../../export-job.ts';

export type StatusCounts = Record<Status, number>;

export interface DocumentTally {
  file: ExportFile;
  pages: number;
  statuses: StatusCounts;
  /** Its lowest confidence. */
  lowest: number;
}

export interface NamedPage {
  name: string;
  page: number;
  /** None for a page that is withheld. */
  review: Review | undefined;
}

export interface Tally {
  statuses: StatusCounts;
  faults: Map<DiagnosisCode, StatusCounts>;
  /** The pages in each twentieth of confidence. */
  histogram: StatusCounts[];
  /** The worst first. */
  documents: DocumentTally[];
  /** The pages that are known to be wrong, or stay out of exports. */
  named: NamedPage[];
}

export const BINS = 20;

const noPages = (): StatusCounts => Object.fromEntries(STATUSES.map((status) => [status, 0])) as StatusCounts;

export const pageTotal = (counts: StatusCounts): number => STATUSES.reduce((sum, status) => sum + counts[status], 0);

export const troubledPages = ({ wrong, flagged, corrected }: StatusCounts): number => wrong + flagged + corrected;

/** Copies of one file count once, under the first of their names, as they do in the app. */
export function tallyOf(files: readonly ExportFile[]): Tally {
  const histogram = Array.from({ length: BINS }, noPages);
  const tally: Tally = { statuses: noPages(), faults: new Map(), histogram, documents: [], named: [] };
  for (const [file] of Map.groupBy(files, ({ sha256 }) => sha256).values()) {
    const document = { file: file!, pages: 0, statuses: noPages(), lowest: 1 };
    for (const { page, confidence, diagnoses, review, withheld, ...rest } of document.file.pages()) {
      const status = review?.decision ?? rest.status;
      document.pages++;
      for (const { statuses } of [tally, document]) statuses[status]++;
      document.lowest = Math.min(document.lowest, confidence);
      histogram[Math.min(BINS - 1, Math.floor(confidence * BINS + 1e-9))]![status]++;
      for (const code of new Set(diagnoses.map(({ code }) => code).filter(isFault))) {
        if (!tally.faults.has(code)) tally.faults.set(code, noPages());
        tally.faults.get(code)![status]++;
      }
      if (status === 'wrong' || status === 'excluded' || withheld)
        tally.named.push({ name: document.file.name, page, review });
    }
    tally.documents.push(document);
  }
  tally.documents.sort(
    (a, b) =>
      troubledPages(b.statuses) - troubledPages(a.statuses) ||
      b.statuses.wrong - a.statuses.wrong ||
      a.statuses.corrected - b.statuses.corrected ||
      a.pages - b.pages ||
      a.lowest - b.lowest,
  );
  return tally;
}

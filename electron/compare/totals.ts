import {
  type ComparedPage,
  type ComparisonTotals,
  type Fault,
  FAULT_CODES,
  type FaultyFile,
  isLostOrWrong,
  type VerdictCounts,
} from '../../shared/comparison.ts';

export const noVerdicts = (): VerdictCounts => ({ right: 0, wrong: 0, missing: 0, unknown: 0, lostOrWrong: 0 });

export function noTotals(): ComparisonTotals {
  const faults = Object.fromEntries(FAULT_CODES.map((fault) => [fault, 0])) as Record<Fault, number>;
  return { files: 0, pages: 0, ...noVerdicts(), wrongShare: 0, faults, unreviewed: 0 };
}

export function addVerdict(counts: VerdictCounts, page: ComparedPage): void {
  counts[page.verdict]++;
  if (isLostOrWrong(page)) counts.lostOrWrong++;
}

export function addPage(totals: ComparisonTotals, page: ComparedPage): void {
  addVerdict(totals, page);
  totals.pages++;
  for (const fault of page.faults) totals.faults[fault]++;
  if (page.verdict !== 'unknown' && !page.reviewed) totals.unreviewed++;
  totals.wrongShare = (totals.wrong + totals.missing) / (totals.pages - totals.unknown || 1);
}

export const byHarm = (a: FaultyFile, b: FaultyFile): number =>
  Number(b.hasText) - Number(a.hasText) || b.lostOrWrong - a.lostOrWrong || b.wrong + b.missing - a.wrong - a.missing;

// Holds another extractor's text against an audit, a document at a time.
import { setImmediate } from 'node:timers/promises';
import type { ComparedPage, ComparisonSummary, RecordFields, TextProblem } from '../../shared/comparison.ts';
import { InkcheckError } from '../../shared/errors.ts';
import { exportFiles } from '../export/export-files.ts';
import type { Database } from '../store/database.ts';
import { countsByDocument } from '../store/export-counts.ts';
import { isFinished } from '../store/overview.ts';
import { settledPages } from '../store/queue.ts';
import { settingsOf } from '../store/settings.ts';
import { compareDocument } from './compare-document.ts';
import { findTexts, problemOf, type Text } from './input/find-texts.ts';
import { matchNames } from './input/match-names.ts';
import { Spool } from './input/spool.ts';
import { addPage, addVerdict, byHarm, noTotals, noVerdicts } from './totals.ts';

/** In milliseconds. The app's other calls, and Ctrl-C, wait about this long. */
const LONGEST_TURN = 20;

const PROBLEMS_IN_A_MESSAGE = 3;

export type AuditedFile = ReturnType<typeof exportFiles>[number];

export interface CompareOptions extends RecordFields {
  signal?: AbortSignal;
  /** Gets each page in file and page order. The comparison itself keeps none, so its memory does not grow with them. */
  onPage(page: ComparedPage, file: AuditedFile, hasText: boolean): void | Promise<void>;
}

function nothingToCompare(path: string, problems: readonly TextProblem[]): InkcheckError {
  const causes = problems.slice(0, PROBLEMS_IN_A_MESSAGE).map(({ name, cause }) => `\n  ${name} ${cause}`);
  const hint = causes.length > 0 ? '' : ' Name a folder of .txt or .md files, or a JSON Lines file.';
  return new InkcheckError(`${path} holds no text that can be compared.${hint}${causes.join('')}`);
}

async function compareFiles(
  db: Database,
  texts: Text[],
  unreadable: TextProblem[],
  { signal, onPage }: CompareOptions,
): Promise<ComparisonSummary> {
  const files = exportFiles(db, 'include');
  const { matched, unmatched } = matchNames(files, texts);
  const [{ threshold }, counts] = [settingsOf(db), countsByDocument(db)];
  const summary: ComparisonSummary = {
    totals: noTotals(),
    withText: noTotals(),
    indexAgain: [],
    unmatched,
    withoutText: [],
    withoutTextFile: [],
    unreadable,
  };
  let restedAt = performance.now();
  for (const file of files) {
    const text = matched.get(file);
    const pieces = await text?.pieces().catch((error: unknown) => void unreadable.push(problemOf(text.name, error)));
    const hasText = pieces !== undefined;
    if (!hasText) summary.withoutTextFile.push(file.name);
    if (!pieces?.some((piece) => /\S/.test(piece.text))) summary.withoutText.push(file.name);
    const verdicts = noVerdicts();
    const sums = hasText ? [summary.totals, summary.withText] : [summary.totals];
    for (const totals of sums) totals.files++;
    for (const verdict of compareDocument(
      settledPages(db, file.document, threshold),
      counts.get(file.document)?.pages ?? 0,
      pieces ?? [],
    )) {
      const page = { root: file.root, file: file.file, ...verdict };
      for (const totals of sums) addPage(totals, page);
      addVerdict(verdicts, page);
      await onPage(page, file, hasText);
      if (performance.now() - restedAt > LONGEST_TURN) restedAt = await setImmediate().then(() => performance.now());
      signal?.throwIfAborted();
    }
    if (verdicts.wrong + verdicts.missing > 0)
      summary.indexAgain.push({ file: file.name, path: file.path, hasText, ...verdicts });
  }
  summary.indexAgain.sort(byHarm);
  return summary;
}

export async function compareText(db: Database, path: string, options: CompareOptions): Promise<ComparisonSummary> {
  if (!isFinished(db)) throw new InkcheckError('The audit is not finished. Finish it, and then compare.');
  const spool = new Spool();
  try {
    const unreadable: TextProblem[] = [];
    const texts = await findTexts(path, { fields: options, spool, unreadable, signal: options.signal });
    if (texts.length === 0) throw nothingToCompare(path, unreadable);
    return await compareFiles(db, texts, unreadable, options);
  } finally {
    spool.close();
  }
}

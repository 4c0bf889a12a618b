import type { Command } from 'commander';
import { basename, resolve } from 'node:path';
import {
  type ComparisonSummary,
  documentsLackingText,
  FAULT_CODES,
  faultyFiles,
  headlineOf,
  notesOf,
  type RecordFields,
  type TextProblem,
  VERDICTS,
} from '../../shared/comparison.ts';
import { InkcheckError } from '../../shared/errors.ts';
import { count } from '../../shared/wording.ts';
import { type WrongNumber, WrongNumbers } from '../compare/wrong-numbers.ts';
import { assertReplaceable, FileInTheWay } from '../export/earlier-file.ts';
import type { Database } from '../store/database.ts';
import { withSnapshot } from '../store/export-counts.ts';
import { chosenDatabase, dbOption, passwordOption } from './options.ts';
import { readPasswords } from './password-file.ts';
import { showLine } from './progress-line.ts';
import { OVERWRITE_HINT, section } from './summary-text.ts';
import { jsonText, print, say } from './terminal.ts';

interface Flags extends RecordFields {
  db?: string;
  json?: boolean;
  report?: string;
  overwrite?: boolean;
  passwordFile?: string;
}

/** Lines in a section of the terminal's summary. */
const MOST_LINES = 20;

export function addCompare(program: Command): void {
  program
    .command('compare')
    .description('hold another extractor’s text against an audit')
    .argument('<path>', 'a folder of .txt or .md files named after the documents, or JSON Lines of pages or chunks')
    .addOption(dbOption())
    .option('--json', 'print the totals and every page as JSON')
    .option('--report <file>', 'also write an HTML report, with the ink of the wrong numbers')
    .option('--overwrite', 'let --report replace a file that is not an earlier comparison')
    .option('--text-field <name>', 'the field of a JSON record that holds its text, such as payload.body')
    .option('--file-field <name>', 'the field that names its document')
    .option('--page-field <name>', 'the field that holds its page')
    .addOption(passwordOption())
    .action((path: string, flags: Flags) => withSnapshot(chosenDatabase(flags.db), (db) => compare(db, path, flags)));
}

function listed(title: string, lines: readonly string[]): string[] {
  const more =
    lines.length > MOST_LINES
      ? [`… and ${(lines.length - MOST_LINES).toLocaleString('en')} more; --json lists them all`]
      : [];
  return section(title, [...lines.slice(0, MOST_LINES), ...more]);
}

const sentences = (problems: readonly TextProblem[]): string[] => problems.map(({ name, cause }) => `${name} ${cause}`);

function comparisonText(summary: ComparisonSummary, numbers: readonly WrongNumber[]): string {
  const { withText: totals, unmatched, unreadable } = summary;
  const tally = (entries: [string, number][]): string[] =>
    entries
      .filter(([, pages]) => pages > 0)
      .map(([name, pages]) => `${pages.toLocaleString('en').padStart(7)}  ${name}`);
  const files = faultyFiles(summary).map(
    ({ file, right, wrong, missing, unknown, lostOrWrong }) =>
      `${file}: ${wrong + missing} of ${count(right + wrong + missing + unknown, 'page')}, ${lostOrWrong} with words lost or wrong`,
  );
  return [
    headlineOf(summary),
    ...notesOf(summary),
    ...section('Pages by verdict', tally(VERDICTS.map((verdict) => [verdict, totals[verdict]]))),
    ...section('Pages by fault, the gravest first', tally(FAULT_CODES.map((fault) => [fault, totals.faults[fault]]))),
    ...section(
      'Some wrong numbers (--report shows the ink)',
      numbers
        .slice(0, MOST_LINES)
        .map(({ file, page, expected, found }) => `${file.name}, page ${page}: “${found}” for “${expected}”`),
    ),
    ...listed('Files to index again, the worst first', files),
    ...documentsLackingText(summary).flatMap(([title, names]) => listed(title, names)),
    ...listed('Text that matches no document', sentences(unmatched)),
    ...listed('Text that could not be read', sentences(unreadable)),
  ].join('\n');
}

/** Waits until it is written, so that a slow pipe does not fill the memory. */
const write = (text: string): Promise<void> => new Promise((done) => process.stdout.write(text, () => done()));

async function reportTarget(db: Database, report: string): Promise<string> {
  if (!/\.html?$/i.test(report))
    throw new InkcheckError(`${report} is not a name for an HTML report. Choose one that ends in .html.`);
  return (await import('../export/export-target.ts')).fileTarget(db, report);
}

const vetReport = (target: string, overwrite = false): Promise<void> =>
  assertReplaceable(target, { format: 'comparison', replaces: overwrite ? 'anything' : 'own' }).catch(
    (error: unknown) => {
      if (error instanceof FileInTheWay) error.message += OVERWRITE_HINT;
      throw error;
    },
  );

async function compare(db: Database, path: string, flags: Flags): Promise<void> {
  const { json, report, overwrite, passwordFile, ...fields } = flags;
  const { compareText } = await import('../compare/compare.ts');
  const passwords = await readPasswords(passwordFile);
  const target = report === undefined ? undefined : await reportTarget(db, report);
  if (target !== undefined) await vetReport(target, overwrite);
  const numbers = new WrongNumbers();
  let pages = 0;
  const endLine = showLine(() => `Compared ${count(pages, 'page')}`);
  // The pages are printed as they come, and the totals after them.
  const summary = await compareText(db, path, {
    ...fields,
    async onPage(page, file) {
      numbers.add(page, file);
      if (json) await write(`${pages === 0 ? '{"pages": [' : ','}\n${jsonText(page)}`);
      pages++;
    },
  }).finally(endLine);
  if (json) {
    await write(`${pages === 0 ? '{"pages": [' : ''}\n],${jsonText(summary, 2).slice(1)}\n`);
    for (const line of listed('Text that could not be read', sentences(summary.unreadable)).slice(1)) say(line);
  } else {
    print(comparisonText(summary, numbers.kept));
    if (summary.unreadable.length > 0) say('Some of the text could not be read, and is listed above.');
  }
  if (target === undefined) return;
  const [{ comparisonReport }, { writeOneFile }] = await Promise.all([
    import('../compare/report.ts'),
    import('../export/write-one-file.ts'),
  ]);
  const content = comparisonReport(basename(resolve(path)), summary, numbers.kept, passwords);
  await writeOneFile(target, content, {}, () => vetReport(target, overwrite));
  say(`Wrote the report to ${report}.`);
}

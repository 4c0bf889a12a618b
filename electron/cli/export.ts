import { type Command, Option } from 'commander';
import {
  DEFAULT_CHUNK_TOKENS,
  EXPORT_FILE_NAMES,
  EXPORT_FORMATS,
  type ExportOptions,
  FLAGGED_POLICIES,
} from '../../shared/export-options.ts';
import { exportText } from '../../shared/export-text.ts';
import { withDatabase } from '../store/database.ts';
import { rootsOf } from '../store/roots.ts';
import { EXIT } from './exit-codes.ts';
import { chosenDatabase, dbOption, furnitureOption, passwordOption, wholeNumber } from './options.ts';
import { readPasswords } from './password-file.ts';
import { failedSection, section } from './summary-text.ts';
import { print, printContent, say } from './terminal.ts';

type Flags = ExportOptions & { db?: string; passwordFile?: string };

const MOST_TOKENS = 1_000_000;

export function addExport(program: Command): void {
  program
    .command('export')
    .description('write the cleaned text')
    .addOption(new Option('--format <format>').choices(EXPORT_FORMATS).makeOptionMandatory())
    .requiredOption('--out <path>', 'a file for jsonl, chunks and report (- for standard output); else a folder')
    .addOption(dbOption())
    .addOption(furnitureOption().default(false))
    .addOption(
      new Option('--flagged <policy>', 'for unreviewed flagged pages').choices(FLAGGED_POLICIES).default('include'),
    )
    .option('--partial', 'export an unfinished audit', false)
    .option('--chunk-tokens <n>', 'the largest chunk', wholeNumber(16, MOST_TOKENS), DEFAULT_CHUNK_TOKENS)
    .option('--overlap-tokens <n>', 'how much of a chunk the next may repeat', wholeNumber(0, MOST_TOKENS), 0)
    .addOption(passwordOption())
    .action(async (flags: Flags, command: Command) => {
      if (flags.out === '-' && !EXPORT_FILE_NAMES[flags.format])
        command.error(`error: ${flags.format} writes a folder`);
      if (flags.overlapTokens >= flags.chunkTokens) command.error('error: the overlap must be smaller than a chunk');
      await runCommand(flags);
    });
}

async function runCommand({ db: database, passwordFile, ...options }: Flags): Promise<void> {
  const { runExport, UnreviewedPages } = await import('../export/run-export.ts');
  const passwords = await readPasswords(passwordFile);
  const piped = options.out === '-';
  await withDatabase(chosenDatabase(database), 'read', async (db) => {
    const outcome = await runExport(db, options, passwords, piped ? printContent : undefined).catch(
      (error: unknown) => {
        if (error instanceof UnreviewedPages) process.exitCode = EXIT.flagged;
        throw error;
      },
    );
    const lines = [
      ...exportText({ ...outcome, out: piped ? 'standard output' : outcome.out }),
      ...failedSection(outcome.failed, rootsOf(db).length > 1),
      ...section('Left as they are, because someone else wrote or changed them', outcome.kept),
    ];
    (piped ? say : print)(lines.join('\n'));
  });
}

import { type Command, Option } from 'commander';
import { existsSync, realpathSync } from 'node:fs';
import { InkcheckError } from '../../shared/errors.ts';
import type { OcrMode } from '../../shared/read-options.ts';
import { FileFailure } from '../audit/pool/tasks.ts';
import type { RecordOptions } from '../export/export-job.ts';
import { jsonLines } from '../export/write-one-file.ts';
import { asSource, type ReadFile, readOneFile } from '../service/pages/read-file.ts';
import type { Content } from '../system/replace-file.ts';
import { EXIT } from './exit-codes.ts';
import {
  furnitureOption,
  jobsOption,
  langOption,
  ocrModelsOption,
  ocrOption,
  passwordOption,
  thresholdOption,
  wholeNumber,
} from './options.ts';
import { readPasswords } from './password-file.ts';
import { addRecordOptions, checkRecordOptions } from './record-options.ts';
import { LOCKED_HINT } from './summary-text.ts';
import { oneLine, printContent, say } from './terminal.ts';

interface Flags extends RecordOptions {
  format: 'txt' | 'md' | 'jsonl' | 'chunks';
  lang?: string[];
  ocr?: OcrMode;
  ocrModels?: string;
  jobs?: number;
  threshold?: number;
  page?: number;
  draw?: string;
  rejected?: boolean;
  passwordFile?: string;
  failOnFlagged?: boolean;
}

export function addText(program: Command): void {
  const subcommand = program
    .command('text')
    .description('print one file’s cleaned text, without a database')
    .argument('[file]', 'a PDF or a picture; - or nothing for standard input', '-')
    .addOption(new Option('--format <format>').choices(['txt', 'md', 'jsonl', 'chunks']).default('txt'))
    .option('--page <n>', 'only this page', wholeNumber(1, 1_000_000))
    .option('--draw <png>', 'draw the words, blocks, order and cells of --page, or of the first page')
    .option('--rejected', 'with --draw, also show what was rejected and why')
    .addOption(langOption())
    .addOption(ocrOption())
    .addOption(ocrModelsOption())
    .addOption(jobsOption())
    .addOption(thresholdOption())
    .addOption(passwordOption())
    .addOption(furnitureOption().default(false))
    .option('--fail-on-flagged', `exit ${EXIT.flagged} if a page is flagged`);
  addRecordOptions(subcommand).action(async (file: string, flags: Flags, command: Command) => {
    checkRecordOptions(flags, command);
    if (file === '-' && process.stdin.isTTY) command.error('error: name a file, or pipe one in');
    if (flags.draw !== undefined && (!/\.png$/i.test(flags.draw) || isSameFile(flags.draw, file))) {
      command.error('error: --draw needs the name of a .png file other than the input');
    }
    if (flags.rejected && flags.draw === undefined) command.error('error: --rejected needs --draw');
    await text(file, flags);
  });
}

const isSameFile = (a: string, b: string): boolean =>
  existsSync(a) && existsSync(b) && realpathSync(a) === realpathSync(b);

async function contentOf({ identity, pages }: ReadFile, { format, ...flags }: Flags): Promise<Content> {
  if (format === 'txt' || format === 'md') {
    const { documentText } = await import('../export/formats/text.ts');
    return documentText(pages, format, flags.keepFurniture, flags.page);
  }
  const { recordsOf } =
    format === 'jsonl'
      ? (await import('../export/formats/jsonl.ts')).jsonl
      : (await import('../export/formats/chunks.ts')).chunks;
  return jsonLines(recordsOf(asSource({ identity, pages }), flags));
}

async function text(file: string, flags: Flags): Promise<void> {
  const request = { ...flags, languages: flags.lang, passwords: await readPasswords(flags.passwordFile) };
  const source = file === '-' || file === '/dev/stdin' ? process.stdin : file;
  const { identity, pages } = await readOneFile(source, request).catch((error: Error) => {
    throw error.cause instanceof FileFailure && error.cause.locked
      ? new InkcheckError(error.message + LOCKED_HINT)
      : error;
  });
  await printContent(await contentOf({ identity, pages }, flags));
  for (const { page, diagnoses } of pages.filter(({ status }) => status === 'flagged')) {
    const [gravest] = diagnoses.toSorted((a, b) => a.confidence - b.confidence);
    say(oneLine(`Page ${page} is flagged. ${gravest?.message ?? ''}`));
    if (flags.failOnFlagged) process.exitCode = EXIT.flagged;
  }
}

import { type Command, InvalidArgumentError, Option } from 'commander';
import type { OcrMode } from '../../shared/read-options.ts';
import { count, duration } from '../../shared/wording.ts';
import { placeOf } from '../audit/list-files.ts';
import { isShard } from '../audit/shard.ts';
import { auditFolders } from '../service/audits/audit-folders.ts';
import { auditsOf } from '../service/audits/databases.ts';
import { EXIT } from './exit-codes.ts';
import {
  dbOption,
  jobsOption,
  langOption,
  ocrModelsOption,
  ocrOption,
  passwordOption,
  thresholdOption,
  warnOfPlace,
} from './options.ts';
import { readPasswords } from './password-file.ts';
import { showProgress } from './progress-line.ts';
import { summaryText } from './summary-text.ts';
import { oneLine, onInterrupt, print, printJson, say } from './terminal.ts';

interface Flags {
  db?: string;
  lang?: string[];
  ocr?: OcrMode;
  ocrModels?: string;
  jobs?: number;
  threshold?: number;
  images?: boolean;
  include?: string[];
  exclude?: string[];
  shard?: string;
  passwordFile?: string;
  json?: boolean;
  failOnFlagged?: boolean;
}

const globs = (glob: string, earlier: string[] = []): string[] => (glob.trim() === '' ? earlier : [...earlier, glob]);

function shard(text: string): string {
  if (isShard(text)) return text;
  throw new InvalidArgumentError('Give K/N with K from 1 to N, such as 2/4.');
}

export function addAudit(program: Command): void {
  program
    .command('audit')
    .description('read the PDFs in folders and flag the pages that a person should see')
    .argument('[path...]', 'folders or files (with --db alone: those that the database knows)')
    .addOption(dbOption())
    .addOption(langOption())
    .addOption(ocrOption())
    .addOption(ocrModelsOption())
    .addOption(jobsOption())
    .addOption(thresholdOption())
    .addOption(passwordOption())
    .option('--images', 'also audit PNG, JPEG and TIFF files')
    .option('--no-images', 'stop auditing them')
    .option('--include <glob>', 'audit only what matches; repeatable; "" clears it', globs)
    .option('--exclude <glob>', 'pass over what matches; repeatable; "" clears it', globs)
    .addOption(new Option('--shard <k/n>', 'audit the kth of n stable shares of the files').argParser(shard))
    .option('--json', 'print the summary as JSON')
    .option('--fail-on-flagged', `exit ${EXIT.flagged} if a page is flagged or a file failed`)
    .action(async (paths: string[], flags: Flags, command: Command) => {
      if (paths.length === 0 && flags.db === undefined) command.error('error: name a folder to audit');
      await audit(paths, flags);
    });
}

async function audit(paths: string[], flags: Flags): Promise<void> {
  const { lang: languages, ocr, ocrModels, jobs, threshold, images, include, exclude } = flags;
  const request = {
    paths,
    settings: { languages, ocr, ocrModels, jobs, threshold, images, include, exclude },
    shard: flags.shard,
    passwords: await readPasswords(flags.passwordFile),
  };
  await warnOfPlace(flags.db);
  if (flags.db === undefined && paths.length === 1) await pointToMovedAudit(paths[0]!);
  const { summary, outcome } = await auditFolders(flags.db, request, (run) => {
    const ends = [showProgress(() => run.progress()), onInterrupt(() => run.stop())];
    return () => ends.forEach((end) => end());
  });
  const { pagesRead, seconds } = summary;
  const rate = pagesRead === 0 ? '' : `, ${(pagesRead / seconds).toFixed(1)} pages/s`;
  say(`Read ${count(pagesRead, 'page')} in ${duration(seconds)}${rate}.`);
  if (flags.json) printJson(summary);
  else print(summaryText(summary));
  if (outcome.stopped) {
    say('Stopped. Run the same command to carry on.');
    process.exitCode = EXIT.interrupted;
  } else if (flags.failOnFlagged && summary.statuses.flagged + summary.failed.length > 0) {
    process.exitCode = EXIT.flagged;
  } else if (summary.statuses.flagged > summary.knownWrong && !flags.json) {
    say('\nTo see the flagged pages, run inkcheck review with the same folder or --db.');
  }
}

/** It is not taken unasked: the folder may be a copy of one whose drive is only unplugged. */
async function pointToMovedAudit(path: string): Promise<void> {
  const audits = await auditsOf(await placeOf(path));
  if (audits.some(({ movedFrom }) => !movedFrom)) return;
  for (const { database, movedFrom, reviews } of audits) {
    say(
      oneLine(
        `This looks like ${movedFrom!.path}, whose audit has ${count(reviews, 'review')}. To carry that on, run:`,
      ),
    );
    say(oneLine(`  inkcheck locate "${path}" --db "${database}"`));
  }
}

import type { Command } from 'commander';
import { mergeAudits } from '../service/audits/merge-audits.ts';
import { warnOfPlace } from './options.ts';
import { summaryText } from './summary-text.ts';
import { print, printJson, say } from './terminal.ts';

export function addMerge(program: Command): void {
  program
    .command('merge')
    .description('join databases, reviews included')
    .argument('<database...>', 'the databases to read; they are not changed')
    .requiredOption('--db <file>', 'the database to merge into, made if it is missing')
    .option('--json', 'print the summary as JSON')
    .action(async (sources: string[], flags: { db: string; json?: boolean }) => {
      await warnOfPlace(flags.db);
      const { summary, missingShards } = await mergeAudits(flags.db, sources);
      if (flags.json) printJson(summary);
      else print(summaryText(summary));
      if (missingShards.length > 0) say(`Still to merge: shard ${missingShards.join(', ')}.`);
    });
}

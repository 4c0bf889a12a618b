import type { Command } from 'commander';
import { summaryOf } from '../service/audits/audit-summary.ts';
import { withDatabase } from '../store/open-database.ts';
import { chosenDatabase, dbOption } from './options.ts';
import { summaryText } from './summary-text.ts';
import { print, printJson } from './terminal.ts';

export function addStatus(program: Command): void {
  program
    .command('status')
    .description('summarise an audit')
    .addOption(dbOption())
    .option('--json', 'print the summary as JSON')
    .action(async (flags: { db?: string; json?: boolean }) => {
      const summary = await withDatabase(chosenDatabase(flags.db), 'read', summaryOf);
      if (flags.json) printJson(summary);
      else print(summaryText(summary));
    });
}

import type { Command } from 'commander';
import { withDatabase } from '../store/open-database.ts';
import { chosenDatabase, dbOption } from './options.ts';
import { oneLine, say } from './terminal.ts';

export function addBackup(program: Command): void {
  program
    .command('backup')
    .description('copy an audit, with its reviews, to one file that --db or the app can open')
    .argument('<file>')
    .addOption(dbOption())
    .action(async (file: string, flags: { db?: string }) => {
      const { backUp } = await import('../service/audits/backup.ts');
      await withDatabase(chosenDatabase(flags.db), 'peek', (db) => backUp(db, file));
      say(oneLine(`Backed up to ${file}.`));
    });
}

import type { Command } from 'commander';
import { locateRoot } from '../service/audits/locate.ts';
import { withDatabase } from '../store/open-database.ts';
import { chosenDatabase, dbOption } from './options.ts';
import { oneLine, say } from './terminal.ts';

export function addLocate(program: Command): void {
  program
    .command('locate')
    .description('tell an audit where its folder has moved to')
    .argument('<path>', 'the folder’s new place')
    .addOption(dbOption())
    .option('--root <label>', 'which folder, if the audit has several')
    .action(async (path: string, flags: { db?: string; root?: string }) => {
      const label = await withDatabase(chosenDatabase(flags.db), 'write', (db) => locateRoot(db, path, flags.root));
      say(oneLine(`${label} is now at ${path}.`));
    });
}

import type { Command } from 'commander';
import { createInterface } from 'node:readline/promises';
import { InkcheckError } from '../../shared/errors.ts';
import { count } from '../../shared/wording.ts';
import { withPool } from '../audit/pool/reader-pool.ts';
import { environmentKey } from '../service/model/api-key.ts';
import { type ModelChoice, PageTools, SourceError } from '../service/pages/page-tools.ts';
import type { Database } from '../store/database.ts';
import { withDatabase } from '../store/open-database.ts';
import { findPages, pageDetail } from '../store/queue.ts';
import { EXIT } from './exit-codes.ts';
import { chosenDatabase, dbOption, passwordOption } from './options.ts';
import { readPasswords } from './password-file.ts';
import { oneLine, print, say } from './terminal.ts';

/** This many pages failing in a row means that the fault is in the address, the key or the model. */
const MOST_FAILURES_IN_A_ROW = 3;

interface Flags extends Omit<ModelChoice, 'apiKey'> {
  db?: string;
  yes?: boolean;
  passwordFile?: string;
}

export function addReread(program: Command): void {
  program
    .command('reread')
    .description('ask a vision model about the flagged pages, and keep its answers as suggestions for the review')
    .requiredOption('--endpoint <url>', 'an OpenAI-style API, such as http://localhost:11434/v1')
    .requiredOption('--model <name>')
    .addOption(dbOption())
    .option('--yes', 'send pages to another machine without asking')
    .addOption(passwordOption())
    .addHelpText('after', '\nThe key, if one is needed, is taken from INKCHECK_API_KEY.')
    .action((flags: Flags) => withDatabase(chosenDatabase(flags.db), 'write', (db) => reread(db, flags)));
}

async function reread(db: Database, flags: Flags): Promise<void> {
  const passwords = await readPasswords(flags.passwordFile);
  const choice = { endpoint: flags.endpoint, model: flags.model, apiKey: environmentKey() };
  const flagged = findPages(db, { statuses: ['flagged'] }, 'document');
  const due = flagged.filter((id) => pageDetail(db, id).suggestion?.model !== flags.model);
  if (due.length > 0) await confirmSending(due.length, choice, flags);
  const { differences } = await import('../../shared/differences.ts');
  let [answered, failures] = [0, 0];
  await withPool(1, async (pool) => {
    const tools = new PageTools(db, pool, passwords);
    for (const id of due) {
      const { file, page, blocks } = pageDetail(db, id);
      try {
        const { numbers, words } = differences(blocks, await tools.askModel(id, choice));
        print(
          oneLine(
            `${file}, page ${page}: differs in ${count(numbers.length, 'number')} and ${count(words.length, 'other place')}`,
          ),
        );
        [answered, failures] = [answered + 1, 0];
      } catch (error) {
        if (!(error instanceof InkcheckError)) throw error;
        say(oneLine(`${file}, page ${page}: ${error.message}`));
        process.exitCode = EXIT.failed;
        if (!(error instanceof SourceError) && ++failures === MOST_FAILURES_IN_A_ROW) break;
      }
    }
  });
  say(
    `${count(answered, 'new suggestion')} for ${count(flagged.length, 'flagged page')}. They stay flagged until reviewed.`,
  );
}

async function confirmSending(pages: number, choice: ModelChoice, { yes }: Flags): Promise<void> {
  const { remoteDestination } = await import('../service/model/destination.ts');
  const destination = await remoteDestination(choice);
  if (destination === undefined) return;
  say(`Pictures of ${count(pages, 'page')} will leave this machine, for ${destination}.`);
  if (yes) return;
  if (!process.stdin.isTTY) throw new InkcheckError('Nothing was sent. Add --yes to allow it.');
  const prompt = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await prompt.question('Send them? [y/N] ').catch(() => '');
  prompt.close();
  if (!/^y(?:es)?$/i.test(answer.trim())) throw new InkcheckError('Nothing was sent.');
}

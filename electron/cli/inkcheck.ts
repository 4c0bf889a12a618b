import { Command, CommanderError } from 'commander';
import packageJson from '../../package.json' with { type: 'json' };
import { codeOf, InkcheckError, isSystemError, plainMessageOf } from '../../shared/errors.ts';
import { addAudit } from './audit.ts';
import { addBackup } from './backup.ts';
import { addCompare } from './compare.ts';
import { EXIT } from './exit-codes.ts';
import { addExport } from './export.ts';
import { addLanguages } from './languages.ts';
import { addLocate } from './locate.ts';
import { addMerge } from './merge.ts';
import { addReread } from './reread.ts';
import { addReview } from './review.ts';
import { addStatus } from './status.ts';
import { say } from './terminal.ts';
import { addText } from './text.ts';

// A reader such as `head` that has seen enough is no failure.
process.stdout.on('error', (error) => {
  if (codeOf(error) !== 'EPIPE') say(`The output could not be written: ${error.message}.`);
  process.exitCode = codeOf(error) === 'EPIPE' ? process.exitCode : EXIT.failed;
});
process.stderr.on('error', () => undefined);

const program = new Command('inkcheck')
  .description(packageJson.description)
  .version(packageJson.version)
  .showHelpAfterError('Add --help to see the options.')
  .exitOverride();

const commands = [
  addAudit,
  addReview,
  addExport,
  addText,
  addCompare,
  addStatus,
  addLanguages,
  addReread,
  addMerge,
  addLocate,
  addBackup,
];
for (const add of commands) add(program);

try {
  await program.parseAsync(process.argv, { from: 'node' });
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT.usage;
  else {
    say(
      error instanceof InkcheckError || isSystemError(error)
        ? plainMessageOf(error)
        : `Inkcheck failed: ${(error as Error).stack ?? String(error)}`,
    );
    process.exitCode ||= EXIT.failed;
  }
}

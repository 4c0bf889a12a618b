import type { Command } from 'commander';
import { languageName, LANGUAGES } from '../../shared/languages.ts';
import { installedLanguages, installLanguage } from '../reading/index.ts';
import { languageCodes } from './options.ts';
import { print, say } from './terminal.ts';

export function addLanguages(program: Command): void {
  const languages = program.command('languages').description('list or install languages for OCR');
  languages
    .command('list')
    .description('list the installed languages')
    .option('--all', 'also list those that can be added')
    .action(({ all }: { all?: boolean }) => {
      const installed = installedLanguages();
      for (const code of new Set([...installed, ...(all ? Object.keys(LANGUAGES) : [])])) {
        print(`${code.padEnd(14)}${languageName(code)}${all && installed.includes(code) ? ' (installed)' : ''}`);
      }
    });
  languages
    .command('add')
    .description('download a language from the npm registry, or install it from a file')
    .argument('<codes>', 'such as deu, or deu+fra', languageCodes)
    .option('--file <file>', 'a .traineddata, .traineddata.gz or package .tgz file')
    .action(async (codes: string[], { file }: { file?: string }, command: Command) => {
      if (file !== undefined && codes.length > 1) command.error('error: a file holds one language');
      for (const code of codes) {
        await installLanguage(code, file);
        say(`${languageName(code)} is installed. The next audit reads again the pages that asked for it.`);
      }
    });
}

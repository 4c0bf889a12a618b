// Options that several subcommands share.
import { InvalidArgumentError, Option } from 'commander';
import { OCR_MODES } from '../../shared/read-options.ts';
import { MOST_JOBS } from '../../shared/audit.ts';
import { onlyDatabase } from '../service/audits/databases.ts';
import { networkShareWarning } from '../system/network-share.ts';
import { dataFolder } from '../system/paths.ts';
import { oneLine, say } from './terminal.ts';

export const wholeNumber =
  (least: number, most: number) =>
  (text: string): number => {
    if (/^\s*\d+\s*$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };

function share(text: string): number {
  const [, digits, percent] = /^\s*(\d*[.,]?\d+)\s*(%?)\s*$/.exec(text) ?? [];
  const value = Number(digits?.replace(',', '.')) / (percent ? 100 : 1);
  if (value <= 1) return value;
  throw new InvalidArgumentError('Give a number from 0 to 1, such as 0.8, or a percentage, such as 80%.');
}

export function languageCodes(text: string): string[] {
  const codes = text
    .toLowerCase()
    .split(/[+,\s]+/)
    .filter(Boolean);
  if (codes.length > 0 && codes.every((code) => /^[a-z][\w-]*$/.test(code))) return [...new Set(codes)];
  throw new InvalidArgumentError('Give Tesseract codes, such as eng+deu. See: inkcheck languages list --all');
}

export const dbOption = (): Option => new Option('--db <file>', 'the audit’s database');

export const langOption = (): Option =>
  new Option('--lang <codes>', 'languages for OCR, such as eng+deu').argParser(languageCodes);

export const ocrOption = (): Option => new Option('--ocr <mode>', 'when to use OCR').choices(OCR_MODES);

export const ocrModelsOption = (): Option =>
  new Option('--ocr-models <dir>', 'a folder of other PP-OCR models; "" for Inkcheck’s own');

export const jobsOption = (): Option =>
  new Option('--jobs <n>', 'pages to read at once (one a core)').argParser(wholeNumber(1, MOST_JOBS));

export const thresholdOption = (): Option =>
  new Option('--threshold <n>', 'flag pages below this confidence (0.8)').argParser(share);

export const passwordOption = (): Option => new Option('--password-file <file>', 'passwords to try, one a line');

export const furnitureOption = (): Option =>
  new Option('--keep-furniture', 'keep running headers, footers and page numbers');

export const chosenDatabase = (db: string | undefined): string => db ?? onlyDatabase();

/** For a command that writes to the database. */
export async function warnOfPlace(db: string | undefined): Promise<void> {
  const warning = await networkShareWarning(db ?? dataFolder());
  if (warning) say(oneLine(`Warning: ${warning}`));
}

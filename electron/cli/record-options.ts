// The options of `jsonl` and `chunks`, which `export` and `text` share.
import type { Command } from 'commander';
import { DEFAULT_CHUNK_TOKENS, defaultMinTokens, MOST_TOKENS } from '../../shared/export-options.ts';
import type { RecordOptions } from '../export/export-job.ts';
import { wholeNumber } from './options.ts';

export const addRecordOptions = (command: Command): Command =>
  command
    .option('--blocks', 'add each page’s blocks to jsonl')
    .option('--chunk-tokens <n>', 'the largest chunk', wholeNumber(16, MOST_TOKENS), DEFAULT_CHUNK_TOKENS)
    .option(
      '--min-tokens <n>',
      `merge neighbours that are shorter (${defaultMinTokens(DEFAULT_CHUNK_TOKENS)}, or half a chunk if that is less)`,
      wholeNumber(0, MOST_TOKENS),
    )
    .option('--overlap-tokens <n>', 'how much of a chunk the next may repeat', wholeNumber(0, MOST_TOKENS), 0);

export function checkRecordOptions(flags: RecordOptions & { format: string }, command: Command): void {
  if (flags.blocks && flags.format !== 'jsonl') command.error('error: --blocks needs --format jsonl');
  if (flags.overlapTokens >= flags.chunkTokens) command.error('error: the overlap must be smaller than a chunk');
  if ((flags.minTokens ?? 0) > flags.chunkTokens) command.error('error: --min-tokens must not be above --chunk-tokens');
}

import { rename } from 'node:fs/promises';
import pRetry from 'p-retry';
import { codeOf } from '../../shared/errors.ts';

/** What Windows answers while a virus scanner, an indexer or a spreadsheet has either file open. */
const IN_USE = new Set(['EACCES', 'EBUSY', 'EPERM']);

/** About 1.5 s in all. Less gives up on a scanner; more makes everyone wait for a file that a person has open. */
const PATIENCE = { retries: 6, minTimeout: 25 };

export const renameWithRetry = (from: string, to: string): Promise<void> =>
  pRetry(() => rename(from, to), { ...PATIENCE, shouldRetry: ({ error }) => IN_USE.has(codeOf(error)) });

import { isOutOfMemory } from '../../../../../shared/errors.ts';
import { core } from './internals.ts';
import { LOSSES, matchesWarning } from './losses.ts';

let losses = new Set<string>();
let turn: Promise<unknown> = Promise.resolve();

core.hooks.warn = (message: string): void => {
  // pdf.js reports a failed allocation as it does a damaged stream, but the file is not to blame.
  const cause = isOutOfMemory(message)
    ? 'Inkcheck ran out of memory'
    : LOSSES.find(({ warnings }) => warnings.some((warning) => matchesWarning(message, warning)))?.cause;
  if (cause) losses.add(cause);
};

/** Warnings do not say which page they are about, so work that listens to them takes turns. */
export function withLosses<T>(work: () => Promise<T>): Promise<{ result: T; losses: string[] }> {
  const run = turn.then(async () => {
    losses = new Set();
    return { result: await work(), losses: [...losses] };
  });
  turn = run.catch(() => undefined);
  return run;
}

/** For work that is cached across pages, whose warnings would reach only whichever page came first. */
export async function unheard<T>(work: () => Promise<T>): Promise<T> {
  const heard = losses;
  losses = new Set();
  try {
    return await work();
  } finally {
    losses = heard;
  }
}

import { isOutOfMemory } from '../../../../../shared/errors.ts';
import { core } from './internals.ts';
import { LOSSES, matchesWarning } from './losses.ts';

/** What pdf.js warned that it had left out. */
export interface Losses {
  causes: Set<string>;
  /** pdf.js reports a failed allocation as it does a damaged stream, but the file is not to blame. */
  outOfMemory: boolean;
}

const none = (): Losses => ({ causes: new Set(), outOfMemory: false });

let losses = none();
let turn: Promise<unknown> = Promise.resolve();

core.hooks.warn = (message: string): void => {
  if (isOutOfMemory(message)) return void (losses.outOfMemory = true);
  const cause = LOSSES.find(({ warnings }) => warnings.some((warning) => matchesWarning(message, warning)))?.cause;
  if (cause) losses.causes.add(cause);
};

/** Warnings do not say which page they are about, so work that listens to them takes turns. */
export function withLosses<T>(work: () => Promise<T>): Promise<{ result: T; losses: Losses }> {
  const run = turn.then(async () => {
    losses = none();
    return { result: await work(), losses: structuredClone(losses) };
  });
  turn = run.catch(() => undefined);
  return run;
}

/** For work that is cached across pages, whose warnings would reach only whichever page came first. */
export async function unheard<T>(work: () => Promise<T>): Promise<T> {
  const heard = losses;
  losses = none();
  try {
    return await work();
  } finally {
    losses = heard;
  }
}

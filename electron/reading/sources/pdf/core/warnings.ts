import { core } from './internals.ts';

/** pdf.js carries on after each of these, and the page comes out with something missing. */
const LOSSES: [RegExp, string][] = [
  [/^Unable to decode (inline )?image|^Image dimensions are missing/, 'A picture could not be decoded'],
  [/ignoring XObject/, 'A picture or an embedded drawing failed to load'],
  [/ignoring errors during|ignoring sub-stream|^Invalid stream|^Filter .* not supported/, 'The content is damaged'],
  [/^Unterminated (hex )?string/, 'The content is cut short'],
  [/^ensureStateFont|^Font ".*" is not available/, 'Text is set in a font that the file does not hold'],
];

let losses = new Set<string>();
let turn: Promise<unknown> = Promise.resolve();

core.hooks.warn = (message: string): void => {
  const loss = LOSSES.find(([pattern]) => pattern.test(message));
  if (loss) losses.add(loss[1]);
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

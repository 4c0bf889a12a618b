// Fits the weights of confidence to runs of the proving ground: node build/accuracy/fit.ts RESULTS.json…
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Evidence } from '../../electron/reading/diagnoses/confidence.ts';
import { CONFIDENCE_PARTS } from '../../shared/page.ts';
import type { PageResult } from './prove.ts';

const WEIGHTS_FILE = join(import.meta.dirname, '../../electron/reading/diagnoses/weights.json');
/** The spread of a weight's logarithm before any page is seen. Lower trusts the wordings' own chances more. */
const PRIOR_SPREAD = 0.8;
const ROUNDS = 8;
/** Powers of 1.1, from about a tenth to ten. */
const CANDIDATES = Array.from({ length: 49 }, (_, step) => 1.1 ** (step - 24));

interface Trial {
  evidence: Evidence[];
  right: boolean;
}

/** Generated pages are tamer than real ones, so they may sharpen a doubt but never soften it. */
const lowestWeight = (cause: string): number => (cause.endsWith(': review') || cause === 'unchecked glyphs' ? 1 : 0);

function logLikelihood(trials: readonly Trial[], weights: Record<string, number>): number {
  return trials.reduce((sum, { evidence, right }) => {
    const risk = evidence.reduce((total, { cause, amount }) => total + amount * weights[cause]!, 0);
    return sum + (right ? -risk : Math.log(-Math.expm1(-risk)));
  }, 0);
}

/** The most probable weights, found one at a time. */
function fit(trials: readonly Trial[]): Record<string, number> {
  const causes = [...new Set(trials.flatMap(({ evidence }) => evidence.map(({ cause }) => cause)))].sort();
  const weights = Object.fromEntries(causes.map((cause) => [cause, 1]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const cause of causes) {
      const touched = trials.filter(({ evidence }) => evidence.some((one) => one.cause === cause));
      const scored = CANDIDATES.filter((weight) => weight >= lowestWeight(cause)).map((weight) => ({
        weight,
        score:
          logLikelihood(touched, { ...weights, [cause]: weight }) - Math.log(weight) ** 2 / (2 * PRIOR_SPREAD ** 2),
      }));
      weights[cause] = Number(
        scored.reduce((best, one) => (one.score > best.score ? one : best)).weight.toPrecision(2),
      );
    }
  }
  return weights;
}

/** One slip can spoil several parts, as a misread figure spoils its row, so the wrong parts make one trial. */
function trialsOf({ evidence, parts }: PageResult): Trial[] {
  const trials = CONFIDENCE_PARTS.map((part) => ({
    evidence: evidence.filter((one) => one.part === part),
    right: parts[part],
  }));
  const wrong = trials.filter(({ right }) => !right);
  const joined = { evidence: wrong.flatMap((trial) => trial.evidence), right: false };
  return [...trials.filter(({ right }) => right), ...(wrong.length > 0 ? [joined] : [])];
}

const pages = process.argv.slice(2).flatMap((file) => JSON.parse(readFileSync(file, 'utf8')) as PageResult[]);
if (pages.length === 0) throw new Error('Name the results.json of one or more runs on developing seeds.');
writeFileSync(WEIGHTS_FILE, `${JSON.stringify(fit(pages.flatMap(trialsOf)), null, 2)}\n`);
console.log(`Fitted to ${pages.length} pages.`);

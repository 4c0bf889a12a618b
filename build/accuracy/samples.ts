// From a seed, such as invoice-12, to a document and the way it is printed.
import { onPath } from '../programs.ts';
import { featuresOf } from './documents/features.ts';
import { KINDS } from './documents/kinds.ts';
import { randomLook } from './documents/look.ts';
import type { Document } from './documents/model.ts';
import { Random } from './documents/random.ts';
import { Wording } from './documents/wording.ts';
import { programsFor, type Treatment, treatmentFeatures, treatmentOf } from './treatment.ts';

/** Seeds from here on are for reporting. Nothing is mended or fitted while looking at them. */
export const FIRST_REPORTING_SEED = 1_000_000;

/** A choice that this many rounds of seeds do not meet is taken to match nothing. */
const MOST_EMPTY_ROUNDS = 300;

export interface Sample {
  seed: string;
  kind: string;
  document: Document;
  treatment: Treatment;
  /** For each page. */
  features: string[][];
}

export interface Choice {
  pages: number;
  from: number;
  kinds?: string[];
  /** A page must have one of these. */
  features?: string[];
  without?: string[];
}

export function sampleOf(seed: string): Sample {
  const kind = /^(.+)-\d+$/.exec(seed)?.[1] ?? '';
  const make = KINDS[kind]?.[0];
  if (!make) throw new Error(`${seed} is not a seed. Give a kind and a number, such as invoice-12.`);
  const document = make(new Wording(new Random(seed)), randomLook(new Random(`${seed} look`)));
  const treatment = treatmentOf(document, new Random(`${seed} treatment`));
  const features = document.pages.map((page) =>
    [...new Set([...featuresOf(page, document.look), ...treatmentFeatures(treatment)])].sort(),
  );
  return { seed, kind, document, treatment, features };
}

/** `table` stands for every `table:…`, and `table:rules` for every `table:rules-…`. */
const hasAny = (features: readonly string[], names: readonly string[]): boolean =>
  names.some((name) =>
    features.some((feature) => feature === name || feature.startsWith(`${name}:`) || feature.startsWith(`${name}-`)),
  );

/** A seed that needs a program that is not installed is passed over. */
export function chooseSamples({ pages, from, kinds = Object.keys(KINDS), features, without = [] }: Choice): Sample[] {
  const unknown = kinds.find((kind) => !KINDS[kind]);
  if (unknown) throw new Error(`There is no kind ${unknown}. See --list.`);
  const samples: Sample[] = [];
  let count = 0;
  for (let round = 0, lastHit = 0; round - lastHit < MOST_EMPTY_ROUNDS; round++) {
    for (const kind of kinds) {
      const share = KINDS[kind]![1];
      for (let turn = 0; turn < share; turn++) {
        const sample = sampleOf(`${kind}-${from + round * share + turn}`);
        const all = sample.features.flat();
        if (hasAny(all, without) || (features && !hasAny(all, features))) continue;
        if (!programsFor(sample.treatment).every(onPath)) continue;
        samples.push(sample);
        lastHit = round;
        count += sample.features.length;
        if (count >= pages) return samples;
      }
    }
  }
  throw new Error('No document has those kinds and features. See --list.');
}

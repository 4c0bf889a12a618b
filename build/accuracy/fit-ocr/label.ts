// Reads a scan, and says of each pair of readings which of them its transcript bears out.
import { DocumentReader, openSource } from '../../../electron/reading/index.ts';
import type { Side } from '../../../electron/reading/ocr/witness/chances.ts';
import { type Hearing, HEARINGS } from '../../../electron/reading/ocr/witness/hear-witness.ts';
import { termsOf } from '../../../electron/reading/ocr/witness/spelling.ts';
import type { PageReading } from '../../../shared/page.ts';
import type { ReadOptions } from '../../../shared/read-options.ts';
import { without } from '../score/tokens.ts';
import type { Transcribed } from './transcribed.ts';

export interface Labelled extends Hearing {
  /** Whose letters and digits are right. */
  right: Side[];
  /** Whose punctuation is right as well. */
  exact: Side[];
}

export interface HeardPage extends Transcribed {
  hearings: Labelled[];
  reading: PageReading;
}

const OPTIONS: ReadOptions = { languages: ['eng'], ocr: 'auto' };

export async function hear(scan: Transcribed): Promise<HeardPage> {
  const reader = new DocumentReader(await openSource(scan.pdf, []));
  const decisions = await reader.decide([await reader.gather([scan.page])], OPTIONS);
  const hearings: Hearing[] = [];
  const listen = (hearing: unknown): void => void hearings.push(hearing as Hearing);
  HEARINGS.subscribe(listen);
  const reading = await (await reader.begin(scan.page, decisions, OPTIONS)).finish();
  HEARINGS.unsubscribe(listen);
  await reader.document.close();
  return { ...scan, hearings: labelled(hearings, scan.transcript), reading };
}

/** Accents come from the ink, after the choice. */
export const folded = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/\p{M}|\^\{|\}/gu, '')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[–—−]/g, '-');

function labelled(hearings: readonly Hearing[], transcript: string): Labelled[] {
  const truth = folded(transcript);
  const [terms, tokens] = [termsOf(truth), truth.split(/\s+/)];
  // A stop or a dash is on every page, and so proves nothing.
  const signs = tokens.filter((token) => !/^[.,:;'-]$/.test(token));
  const isAlike = ({ standing }: Hearing): boolean => ['agreed', 'punctuation', 'alone'].includes(standing);
  // A disputed 1 is not borne out by a 1 that both engines read elsewhere.
  const left = without(terms, termsOf(folded(hearings.map((one) => (isAlike(one) ? one.first : '')).join(' '))));
  // A transcript may join the halves of a word that is broken at a line's end.
  const heads = hearings.flatMap(({ first }) => /\p{L}+(?=-$)/u.exec(first) ?? []);
  const isHalf = (text: string): boolean =>
    /\p{L}-$/u.test(text) || heads.some((head) => terms.includes(head + termsOf(text)[0]));
  const borneOut = (hearing: Hearing, by: readonly string[], partsOf: (text: string) => string[]): Side[] =>
    (['first', 'second'] as const).filter((side) =>
      termsOf(hearing[side]).length > 0
        ? without(partsOf(folded(hearing[side])), by).length === 0
        : hearing[side] !== '' && signs.includes(folded(hearing[side])),
    );
  return hearings
    .filter(({ first }) => !isHalf(first))
    .map((hearing) => ({
      ...hearing,
      right: borneOut(hearing, isAlike(hearing) ? terms : left, termsOf),
      exact: borneOut(hearing, tokens, (text) => text.split(' ')),
    }));
}

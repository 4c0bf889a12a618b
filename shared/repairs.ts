// The status `repaired` covers two things that matter very differently to a reader of the text.
import type { Diagnosis, DiagnosisCode } from './diagnoses.ts';

export const REPAIR_KINDS = ['mended', 'tidied'] as const;
export type RepairKind = (typeof REPAIR_KINDS)[number];

export const REPAIR_WORDS: Record<RepairKind, string> = {
  mended: 'words changed',
  tidied: 'only reformatted',
};

export const repairsText = ({ mended, tidied }: Record<RepairKind, number>): string =>
  `${mended.toLocaleString('en')} with ${REPAIR_WORDS.mended}, ${tidied.toLocaleString('en')} ${REPAIR_WORDS.tidied}`;

/** Rebuilding or leaving out changes the words for these faults. For the others it moves words, or sets lines aside. */
const FAULTS_OF_WORDS: readonly DiagnosisCode[] = [
  'glued-words',
  'spaced-letters',
  'doubled-text',
  'hidden-text',
  'implausible-text',
];

type Finding = Pick<Diagnosis, 'code' | 'remedy'>;

function repairBy({ code, remedy }: Finding): RepairKind | undefined {
  if (remedy === 'none' || remedy === 'review') return undefined;
  if (remedy === 'expanded') return 'tidied';
  return remedy === 'shapes' || remedy === 'ocr' || FAULTS_OF_WORDS.includes(code) ? 'mended' : 'tidied';
}

/** `mended` if the file's own text would have given other words; `tidied` if it had the same words in another form. */
export const repairOf = (diagnoses: readonly Finding[]): RepairKind | undefined =>
  REPAIR_KINDS.find((repair) => diagnoses.some((diagnosis) => repairBy(diagnosis) === repair));

import type { Diagnosis } from '../../../shared/diagnoses.ts';
import type { Finding, FindingKind } from '../model/finding.ts';

export type Worded = Omit<Diagnosis, 'regions'>;

/** A wording gives nothing for a finding that is too slight to mention. */
export type Wordings<Kind extends FindingKind> = { [Each in Kind]: (finding: Finding<Each>) => Worded | undefined };

/** "1 line has", "2 lines have". */
export const counted = (number: number, one: string, many: string): string => `${number} ${number === 1 ? one : many}`;

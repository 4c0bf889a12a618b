import type { Rival } from '../../../shared/diagnoses.ts';
import type { Box } from '../../../shared/geometry.ts';

/** What each kind of finding measured. The file in `diagnoses/` that words a kind declares it here. */
export interface Facts {}

export type FindingKind = keyof Facts;

/** What a stage saw, as plain data. `diagnoses/` words and scores it. */
export type Finding<Kind extends FindingKind = FindingKind> = {
  [Each in Kind]: { kind: Each; regions: Box[]; rivals?: Rival[] } & Facts[Each];
}[Kind];

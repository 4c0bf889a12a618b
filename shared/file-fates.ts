// What became of each file in the folder. Every file has exactly one fate.
import type { FileName } from './audit.ts';

export const FATE_NAMES = {
  read: 'Read',
  copy: 'Read, as a copy of another',
  opened: 'Opened for the files inside',
  partly: 'Read in part',
  outOfDate: 'Unreadable now; old text kept',
  locked: 'Locked by a password',
  failed: 'Could not be read',
  waiting: 'Not read yet',
  skipped: 'Skipped for their type',
} as const;

export type Fate = keyof typeof FATE_NAMES;
export const FATES = Object.keys(FATE_NAMES) as Fate[];
export type FateCounts = Record<Fate, number>;

export interface FileFate extends FileName {
  fate: Fate;
  /** Completes a sentence that starts with the file's name. Empty where the fate says all. */
  cause: string;
}

/** The files whose present text is missing from the audit, wholly or in part. */
export const unreadFiles = ({ partly, outOfDate, locked, failed, waiting }: FateCounts): number =>
  partly + outOfDate + locked + failed + waiting;

/** Such as `3 .docx, 1 without an extension`. */
export function skippedText(skipped: Record<string, number>, most = 6): string {
  const types = Object.entries(skipped).map(
    ([type, files]) => `${files.toLocaleString('en')} ${type ? `.${type}` : 'without an extension'}`,
  );
  return types.slice(0, most).join(', ') + (types.length > most ? ' and others' : '');
}

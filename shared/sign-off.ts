import type { ExportFormat } from './export-options.ts';
import { listed } from './wording.ts';

/** The parts of an audit that a signature covers. */
export const PART_NAMES = {
  files: 'the files',
  settings: 'the settings',
  readings: 'the text as read',
  decisions: 'the decisions',
  spotCheck: 'the spot check',
} as const;

export type AuditPart = keyof typeof PART_NAMES;

/** A hash of each part. Equal digests mean that nothing has changed, or that it has been changed back. */
export type AuditDigest = Record<AuditPart, string>;

export const changedParts = (then: Partial<AuditDigest>, now: AuditDigest): AuditPart[] =>
  (Object.keys(PART_NAMES) as AuditPart[]).filter((part) => part in then && then[part] !== now[part]);

export const changedText = (parts: readonly AuditPart[]): string => listed(parts.map((part) => PART_NAMES[part]));

export interface SignOff {
  name: string;
  /** In ISO 8601. */
  at: string;
  /** Of the `text` of every page record of the default export, in order, each followed by a form feed. */
  textSha256: string;
  changedSince: AuditPart[];
}

/** The app's latest export of the text. */
export interface LastExport {
  format: ExportFormat;
  out: string;
  /** In ISO 8601. */
  at: string;
  files: number;
  /** The audit has changed since in a way that could change it. */
  outOfDate: boolean;
}

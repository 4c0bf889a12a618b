import type { Block } from './blocks.ts';
import type { Diagnosis } from './diagnoses.ts';
import type { Box, QuarterTurn } from './geometry.ts';

export const SOURCES = ['text-layer', 'shapes', 'ocr', 'mixed', 'model', 'reviewer'] as const;
export type Source = (typeof SOURCES)[number];

/** A person or a model wrote the text, so it is no reading of Inkcheck's. */
export const isWritten = (source: Source): boolean => source === 'reviewer' || source === 'model';

/** `wrong`: a person found the text wrong, and left it so. */
export const DECISIONS = ['accepted', 'corrected', 'excluded', 'wrong'] as const;
export type Decision = (typeof DECISIONS)[number];

export const STATUSES = ['clean', 'repaired', 'flagged', ...DECISIONS] as const;
export type Status = (typeof STATUSES)[number];

/** A page that is known to be wrong goes out as `flagged`, so that whatever keeps flagged pages out keeps it out too. */
export type ExportedStatus = Exclude<Status, 'wrong'>;
export const EXPORTED_STATUSES = STATUSES.filter((status) => status !== 'wrong');
export const exportedStatus = (status: Status): ExportedStatus => (status === 'wrong' ? 'flagged' : status);

/** What a person decided about a page. */
export interface Review {
  decision: Decision;
  /** Null if an earlier release stored it. */
  by: string | null;
  /** In ISO 8601. */
  at: string;
  note: string | null;
  /** It was decided with a list of pages, and perhaps not seen. */
  bulk: boolean;
}

export const isDecision = (status: Status): boolean => DECISIONS.some((decision) => decision === status);

export const DEFAULT_THRESHOLD = 0.8;

/** Shares of a page's glyphs, from 0 to 1. The rest was contradicted by its shape. */
export interface GlyphCoverage {
  confirmed: number;
  notJudged: number;
}

/** A glyph that a reviewer can name once for the whole document. */
export interface DoubtfulGlyph {
  /** The key of a glyph fix. */
  key: string;
  font: string;
  claim: string;
  /** The best reading of its shape; empty if there is none. */
  guess: string;
  /** SVG path data in ems, y down, with the origin on the baseline. */
  path: string;
  /** A few of its uses on this page. */
  uses: { box: Box; word: string }[];
}

/** The chances that the characters are right, that nothing is missing or added, and that the arrangement is right. */
export const CONFIDENCE_PARTS = ['characters', 'completeness', 'structure'] as const;
export type ConfidencePart = (typeof CONFIDENCE_PARTS)[number];

export interface PageLink {
  text: string;
  url: string;
  /** Of its words. */
  boxes: Box[];
}

export interface PageComment {
  text: string;
  author: string | null;
  box: Box;
}

/** What a file says of a page beside its text. Each is absent where it says nothing, or an earlier release read it. */
export interface PageFacts {
  /** From `/PageLabels`. */
  label?: string;
  /** The document's, in ISO 8601. */
  date?: string;
  links?: PageLink[];
  comments?: PageComment[];
}

/** What ranks a heading among those of other pages, beside its level and its number. */
export interface HeadingCues {
  /** In points. */
  size: number;
  bold?: boolean;
  italic?: boolean;
  /** Its size is an estimate. */
  ocr?: boolean;
  /** Where its bookmark is: `[2, 0]` is the first under the third. */
  bookmark?: number[];
  /** The level of its tag, from 1; 0 for `Title`. */
  tag?: number;
  slideTitle?: boolean;
}

/** Each is absent where there is none, or an earlier release read the page. */
export interface PageOutline {
  /** One for each heading that was read, in turn. */
  headingCues?: HeadingCues[];
  slide?: boolean;
}

/** What reading one page gives. It holds no status, which depends on the threshold and the reviewer. */
export interface PageReading extends PageFacts, PageOutline {
  /** From 1. */
  page: number;
  /** In points, as shown. */
  width: number;
  height: number;
  /** A hash of what the page draws. Reviews are keyed by it. */
  fingerprint: string;
  /** The uncorrected text layer, in drawing order. */
  rawText: string;
  blocks: Block[];
  diagnoses: Diagnosis[];
  confidence: number;
  /** Their product is `confidence`. Absent on a page that failed, or that an earlier release read. */
  confidenceParts?: Record<ConfidencePart, number>;
  /** On the first page: the title in the file's metadata. */
  title?: string;
  source: Source;
  coverage: GlyphCoverage;
  doubtfulGlyphs: DoubtfulGlyph[];
  /** `guess` is what each was read as, and `count` its uses on this page. */
  repairedGlyphs?: (DoubtfulGlyph & { count: number })[];
  /** The clockwise turn that makes a scan upright. */
  rotation?: QuarterTurn;
  /** OCR had a say, so other languages may give another result. */
  usedOcr: boolean;
  /** What this left unread says nothing about the page, so it stays due. */
  outOfMemory?: true;
}

const wasRepaired = (diagnoses: readonly Diagnosis[]): boolean =>
  diagnoses.some(({ remedy }) => remedy !== 'none' && remedy !== 'review');

/** The status of a page that nobody has reviewed. */
export function unreviewedStatus(
  page: Pick<PageReading, 'confidence' | 'diagnoses'>,
  threshold: number,
): ExportedStatus {
  if (page.confidence < threshold) return 'flagged';
  return wasRepaired(page.diagnoses) ? 'repaired' : 'clean';
}

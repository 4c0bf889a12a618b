import type { Diagnosis } from '../../../shared/diagnoses.ts';
import type { PageReading } from '../../../shared/page.ts';

/** Part of the page came through, so it sorts after a page that gave nothing. */
const PARTLY_READ = 0.2;

/** `cause` is a sentence; its full stop is optional. */
export const unreadable = (cause: string, confidence = PARTLY_READ): Diagnosis => ({
  code: 'unreadable',
  message: `${cause.replace(/\.$/, '')}.`,
  regions: [],
  remedy: 'review',
  confidence,
});

/** A page that gave nothing at all. Its content is unknown, so its place in the file stands in for a fingerprint. */
export const unreadablePage = (page: number, cause: string, fileHash: string): PageReading => ({
  page,
  width: 612,
  height: 792,
  fingerprint: `${fileHash}:${page}`,
  rawText: '',
  blocks: [],
  diagnoses: [unreadable(cause, 0)],
  confidence: 0,
  source: 'text-layer',
  coverage: { confirmed: 0, notJudged: 0 },
  doubtfulGlyphs: [],
  usedOcr: false,
});

// Pages that gave no text, or not all of it.
import { OUT_OF_MEMORY, TRIED_AGAIN } from '../../../shared/errors.ts';
import type { PageReading } from '../../../shared/page.ts';
import type { Worded, Wordings } from './wording.ts';

declare module '../model/finding.ts' {
  interface Facts {
    /** `cause` is a sentence; its full stop is optional. */
    unreadable: { cause: string };
    'out-of-memory': object;
    blank: { drawn: boolean };
  }
}

/** Part of the page came through, so it sorts after a page that gave nothing. */
const PARTLY_READ = 0.2;

const failed = (cause: string, confidence: number): Worded => ({
  code: 'unreadable',
  message: `${cause.replace(/\.$/, '')}.`,
  remedy: 'review',
  confidence,
});

export const UNREADABLE: Wordings<'unreadable' | 'out-of-memory' | 'blank'> = {
  unreadable: ({ cause }) => failed(cause, PARTLY_READ),
  'out-of-memory': () => failed(`The page ${OUT_OF_MEMORY}. ${TRIED_AGAIN}`, PARTLY_READ),
  blank: ({ drawn }) => ({
    code: 'blank',
    message: drawn ? 'The page has pictures or lines, and no text.' : 'The page has no ink.',
    remedy: 'none',
    confidence: 1,
  }),
};

/** A page that gave nothing at all. Its content is unknown, so its place in the file stands in for a fingerprint. */
export const unreadablePage = (page: number, cause: string, fileHash: string): PageReading => ({
  page,
  width: 612,
  height: 792,
  fingerprint: `${fileHash}:${page}`,
  rawText: '',
  blocks: [],
  diagnoses: [{ ...failed(cause, 0), regions: [] }],
  confidence: 0,
  source: 'text-layer',
  coverage: { confirmed: 0, notJudged: 0 },
  doubtfulGlyphs: [],
  usedOcr: false,
});

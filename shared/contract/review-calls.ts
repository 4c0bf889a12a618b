import { z } from 'zod';
import type { DocumentRow, Overview } from '../audit.ts';
import type { Block } from '../blocks.ts';
import { type DoubtfulGlyph, STATUSES } from '../page.ts';
import { OCR_MODES } from '../read-options.ts';
import {
  type GlyphRepair,
  MOST_REPLACED_DRAFTS,
  OVERRULE_SCOPES,
  type PageDetail,
  type PageRow,
  REPAIR_VERDICTS,
  type Reread,
  type Written,
} from '../review.ts';
import { call, returns } from './call.ts';
import { blocks, box, filter, id, job, languages, note, personName } from './schemas.ts';

const LARGEST_PICTURE = 6000;

const ids = z.array(id);
/** Without it, the write holds whatever has changed. */
const seen = z.object({ revision: z.string(), status: z.enum(STATUSES) }).optional();

export const OVERRULE_CALLS = {
  glyphRepairs: call({ most: id }, returns<{ repairs: GlyphRepair[]; total: number }>()),
  glyphsAt: call({ id, box }, returns<DoubtfulGlyph[]>()),
  /** What each glyph is, by its key. `id` is a page that uses one of them. */
  fixGlyphs: call({ id, fixes: z.record(z.string(), z.string().max(12)), job }, returns<Reread>()),
  /** The same from the list of repairs, where no page is in view. `open` takes a verdict back. */
  judgeRepairs: call(
    {
      id,
      glyphs: z.array(z.object({ key: z.string(), claim: z.string(), guess: z.string() })).min(1),
      verdict: z.enum(REPAIR_VERDICTS),
      job,
    },
    returns<Reread>(),
  ),
  overrule: call({ id, name: z.string(), holds: z.boolean(), scope: z.enum(OVERRULE_SCOPES), job }, returns<Reread>()),
};

export const REVIEW_CALLS = {
  ...OVERRULE_CALLS,
  cancel: call({ job: job.unwrap() }),

  overview: call({}, returns<Overview>()),
  findDocuments: call({}, returns<number[]>()),
  documentRows: call({ ids }, returns<DocumentRow[]>()),
  findPages: call({ filter, order: z.enum(['worst', 'document']) }, returns<number[]>()),
  undecidedPages: call({ ids }, returns<number[]>()),
  pageRows: call({ ids }, returns<PageRow[]>()),
  page: call({ id }, returns<PageDetail>()),
  /** A data URL. `pixels` is the length of the longer side. */
  pagePicture: call({ id, pixels: id.max(LARGEST_PICTURE) }, returns<string>()),

  /** The name that later decisions are recorded under. */
  setReviewer: call({ name: personName }),
  decide: call({ id, seen, decision: z.enum(['accepted', 'excluded', 'wrong']), note }, returns<Written>()),
  decideInBulk: call({ ids, decision: z.enum(['accepted', 'excluded']), note }, returns<number>()),
  correct: call({ id, seen, blocks, source: z.enum(['reviewer', 'model']), note }, returns<Written>()),
  reopen: call({ id, seen }, returns<Written>()),
  saveDraft: call(
    { id, seen, blocks: blocks.nullable(), replacedDrafts: z.array(blocks).max(MOST_REPLACED_DRAFTS).optional() },
    returns<Written>(),
  ),
  undo: call({}, returns<{ label: string; page: number } | null>()),

  /** These four store nothing: the reviewer decides whether to keep what they return. */
  readRegion: call({ id, box, languages, job }, returns<Block[]>()),
  readAsTable: call({ id, box, languages, job }, returns<Block[]>()),
  readAsPrinted: call({ id, box, languages, job }, returns<Block[]>()),
  /** Without OCR it gives the file's own text, with no repair at all. */
  readAgain: call(
    { id, languages, ocr: z.enum(OCR_MODES), rotation: z.literal([0, 90, 180, 270]).optional(), job },
    returns<Block[]>(),
  ),
};

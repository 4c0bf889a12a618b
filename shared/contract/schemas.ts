// Runtime checks for what the renderer sends. Each is tied to the model's type, so the two cannot drift apart.
import { z } from 'zod';
import { MOST_JOBS, type Settings } from '../audit.ts';
import type { Block } from '../blocks.ts';
import { DIAGNOSIS_CODES } from '../diagnoses.ts';
import type { PageFilter } from '../page-filter.ts';
import { STATUSES } from '../page.ts';
import { OCR_MODES } from '../read-options.ts';
import { LONGEST_NAME, LONGEST_NOTE } from '../review.ts';

/** Slots in one table. A page of small print holds a few thousand. */
const LARGEST_GRID = 200_000;

export const id = z.int().positive();
export const path = z.string().trim().min(1);
/** What a person types about their work is one line of text, wherever it is shown. */
const line = (most: number): z.ZodString =>
  z
    .string()
    .overwrite((text) => text.replace(/[\s\p{Cc}]+/gu, ' ').trim())
    .max(most);
export const personName = line(LONGEST_NAME).min(1);
export const note = line(LONGEST_NOTE).optional();
/** Names a slow call, so that `cancel` can stop it. */
export const job = z.string().max(100).optional();
export const box = z.tuple([z.number(), z.number(), z.number(), z.number()]).readonly();
export const language = z.string().regex(/^[a-z][\w-]*$/i);
export const languages = z.array(language).min(1);

// Words and blocks are loose, so that an edit keeps whatever else the reader recorded about them.
const words = z.array(
  z.looseObject({
    text: z.string(),
    box,
    before: z.string().optional(),
    confidence: z.number().optional(),
    alternative: z.string().optional(),
    id: z.string().optional(),
  }),
);
export const place = z.int().nonnegative();
const cell = z.looseObject({ row: place, column: place, rowSpan: id, columnSpan: id, box, words });

const table = z
  .looseObject({
    kind: z.literal('table'),
    box,
    rows: id,
    columns: id,
    headerRows: place,
    cells: z.array(cell),
    doubtful: z.boolean().optional(),
    continued: z.boolean().optional(),
  })
  .refine(({ rows, columns }) => rows * columns <= LARGEST_GRID, 'The table is too large')
  .refine(
    ({ rows, columns, cells }) => cells.every((c) => c.row + c.rowSpan <= rows && c.column + c.columnSpan <= columns),
    'A cell lies outside its table',
  );

export const blocks: z.ZodType<Block[]> = z.array(
  z.discriminatedUnion('kind', [
    table,
    z.looseObject({ kind: z.enum(['paragraph', 'field', 'code', 'preformatted']), box, words }),
    z.looseObject({ kind: z.literal('heading'), box, words, level: id.max(6) }),
    z.looseObject({
      kind: z.literal('list-item'),
      box,
      words,
      depth: place.max(100),
      marker: z.string(),
      label: words.optional(),
    }),
    z.looseObject({
      kind: z.literal('furniture'),
      box,
      words,
      role: z.enum(['header', 'footer', 'page-number', 'line-number', 'watermark']),
    }),
  ]),
);

export const settings = z.object({
  languages,
  ocr: z.enum(OCR_MODES),
  ocrModels: z.string().nullable(),
  threshold: z.number().min(0).max(1),
  jobs: id.max(MOST_JOBS).nullable(),
  images: z.boolean(),
  include: z.array(z.string().min(1)),
  exclude: z.array(z.string().min(1)),
}) satisfies z.ZodType<Settings>;

export const filter = z.object({
  statuses: z.array(z.enum(STATUSES)).optional(),
  diagnosis: z.enum(DIAGNOSIS_CODES).optional(),
  document: id.optional(),
  confidence: z.tuple([z.number(), z.number()]).optional(),
  search: z.string().max(1000).optional(),
  hidden: z.boolean().optional(),
  path: z.string().max(1000).optional(),
  drafted: z.boolean().optional(),
  spotCheck: z.enum(['all', 'open']).optional(),
}) satisfies z.ZodType<PageFilter>;

// The page record as it is published. The compiler holds it to `PageRecord`, and the lists come from the source.
import { z } from 'zod';
import { DIAGNOSIS_CODES, REMEDIES } from '../shared/diagnoses.ts';
import type { Box } from '../shared/geometry.ts';
import type { PageRecord } from '../shared/page-record.ts';
import { DECISIONS, EXPORTED_STATUSES, SOURCES } from '../shared/page.ts';
import { BLOCK_KINDS } from '../shared/record-blocks.ts';

const share = (description: string): z.ZodNumber => z.number().min(0).max(1).describe(description);
const text = (description: string): z.ZodString => z.string().describe(description);

const box = z
  .array(z.number())
  .length(4)
  .describe('[x0, y0, x1, y1] in points from the top left of the page as shown.') as unknown as z.ZodType<Box>;

const diagnosis = z.object({
  code: z.enum(DIAGNOSIS_CODES),
  message: text('What was measured and what was done.'),
  regions: z.array(box),
  remedy: z.enum(REMEDIES),
});

const cell = z.object({
  row: z.int().min(0),
  column: z.int().min(0),
  rowSpan: z.int().min(1),
  columnSpan: z.int().min(1),
  header: z.boolean(),
  text: z.string(),
  box,
});

const block = z.object({
  kind: z.enum(BLOCK_KINDS),
  text: text("As it stands in the record's text."),
  box,
  level: z.int().min(1).optional().describe('Of a heading or a list item.'),
  label: text('Of a field. Empty if it has none.').optional(),
  value: text('Of a field.').optional(),
  cells: z.array(cell).optional().describe('Of a table, in row order. Each slot belongs to exactly one cell.'),
});

const record = z.object({
  root: text('A label for the audited folder, unique in the database and kept if the folder moves.'),
  file: text('The path under the root, with forward slashes.'),
  sha256: text("The file's hash.").regex(/^[0-9a-f]{64}$/),
  duplicateOf: z
    .object({ root: z.string(), file: z.string() })
    .optional()
    .describe('The file with the same bytes that stands for all its copies. Absent on that file itself.'),
  group: text(
    'Shared by files with nearly the same text: the sha256 of one of them. Absent if there are none.',
  ).optional(),
  date: z
    .string()
    .nullable()
    .describe('When the file says that it was last changed, or else made. In ISO 8601 and UTC.'),
  page: z.int().min(1),
  pageLabel: text(
    "The number as printed: from the file's page labels, or else from the page's margin, or else its place.",
  ),
  pageWidth: z.number().describe('In points, as shown.'),
  pageHeight: z.number().describe('In points, as shown.'),
  status: z.enum(EXPORTED_STATUSES),
  confidence: share("An estimate of the chance that Inkcheck's reading is what the page shows."),
  confidenceParts: z
    .object({
      characters: share('The chance that the characters are right.'),
      completeness: share('The chance that nothing is missing or added.'),
      structure: share('The chance that the arrangement is right.'),
    })
    .optional()
    .describe(
      'Their product is the confidence. Absent on a page that failed to load, or that an earlier release read.',
    ),
  source: z.enum(SOURCES).describe('Where the text came from.'),
  diagnoses: z.array(diagnosis),
  coverage: z.object({
    confirmed: share("The share of the page's glyphs whose shape agrees with their text."),
    notJudged: share('The share that shapes could not judge.'),
  }),
  text: text('In reading order, a paragraph a line, table cells between tabs. Empty for an omitted page.'),
  markdown: text(
    'The same with headings, and pipe tables or an HTML table where cells span or the header has several rows.',
  ),
  furniture: z
    .array(z.object({ role: text('Such as header, footer, page-number or watermark.'), text: z.string(), box }))
    .describe('The lines that were set aside as furniture. They are in the text too only with --keep-furniture.'),
  links: z.array(z.object({ text: z.string(), url: z.string(), box })).describe('Links to addresses outside the file.'),
  comments: z
    .array(z.object({ text: z.string(), author: z.string().nullable(), box }))
    .describe('Sticky notes, and notes on highlights and other marks. They are not in the text.'),
  outOfDate: z.boolean().describe('The file could not be read the last time, so this is its last good text and hash.'),
  review: z
    .object({
      decision: z.enum(DECISIONS).describe('A page that is wrong, and was left so, has the status flagged.'),
      by: z.string().nullable().describe("The reviewer's name. Null if an earlier release stored the decision."),
      at: text('In ISO 8601.'),
      note: z.string().nullable().describe('For an exclusion, its reason.'),
      bulk: z.boolean().describe('It was decided with a list of pages, and perhaps not seen.'),
    })
    .optional()
    .describe('Absent if nobody has decided the page.'),
  blocks: z.array(block).optional().describe('Only with --blocks. In reading order.'),
} satisfies Record<keyof PageRecord, z.ZodType>) satisfies z.ZodType<PageRecord>;

const published = record.meta({
  title: 'Inkcheck page record',
  description: 'One line of a jsonl export. Later releases may add fields, and never rename one.',
});

/** As `input`, so that it allows the fields of later releases. */
export const pageRecordSchema = (): object =>
  z.toJSONSchema(published, {
    target: 'draft-7',
    io: 'input',
    override({ jsonSchema }) {
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });

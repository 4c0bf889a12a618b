import type { FileName } from './audit.ts';
import { type Block, markedText, withoutFurniture } from './blocks.ts';
import type { Diagnosis } from './diagnoses.ts';
import { type Box, boxAround } from './geometry.ts';
import { toMarkdown } from './markdown.ts';
import type {
  ConfidencePart,
  ExportedStatus,
  GlyphCoverage,
  PageComment,
  PageFacts,
  PageOutline,
  Review,
  Source,
} from './page.ts';
import { toPlainText } from './plain-text.ts';
import { type RecordBlock, recordBlock, rounded, roundedBox } from './record-blocks.ts';

/** How a file stands to the others of its export. */
export interface CopyMarks {
  /** The file with the same bytes that stands for all its copies. Absent on that file itself. */
  duplicateOf?: FileName;
  /** Shared by files with nearly the same text: the `sha256` of one of them. Absent if there is no such other file. */
  group?: string;
}

export const copyMarksOf = ({ duplicateOf, group }: CopyMarks): CopyMarks => ({
  ...(duplicateOf && { duplicateOf }),
  ...(group && { group }),
});

/** One line of a `jsonl` export. Fields may be added, never renamed. `npm run schema` publishes it. */
export interface PageRecord extends CopyMarks {
  root: string;
  file: string;
  sha256: string;
  /** When the file says that it was last changed, or else made. In ISO 8601 and UTC. */
  date: string | null;
  page: number;
  /** The number as printed. */
  pageLabel: string;
  /** In points, as shown. */
  pageWidth: number;
  pageHeight: number;
  status: ExportedStatus;
  confidence: number;
  /** Absent on a page that failed to load, or that an earlier release read. */
  confidenceParts?: Record<ConfidencePart, number>;
  source: Source;
  diagnoses: Pick<Diagnosis, 'code' | 'message' | 'regions' | 'remedy'>[];
  coverage: GlyphCoverage;
  text: string;
  markdown: string;
  /** The lines that were set aside as running headers, footers, page numbers or watermarks. */
  furniture: { role: string; text: string; box: Box }[];
  links: { text: string; url: string; box: Box }[];
  comments: PageComment[];
  /** The file could not be read the last time, so this is its last good text. */
  outOfDate: boolean;
  /** Absent if nobody has decided the page. */
  review?: Review;
  /** Only if asked for. */
  blocks?: RecordBlock[];
}

/** A page as it stands after review. */
export interface SettledPage extends PageFacts, PageOutline {
  page: number;
  width: number;
  height: number;
  status: ExportedStatus;
  confidence: number;
  confidenceParts?: Record<ConfidencePart, number>;
  /** On the first page: the title in the file's metadata. */
  title?: string;
  source: Source;
  diagnoses: Diagnosis[];
  coverage: GlyphCoverage;
  blocks: Block[];
  /** What was read, if a correction has taken its place. */
  replacedBlocks?: Block[];
  /** The uncorrected text layer. */
  rawText?: string;
  review?: Review;
  /** It was excluded before its file changed, and stays out until a person decides again. */
  withheld?: boolean;
}

export const labelOf = ({ label, page }: SettledPage): string => label ?? String(page);

export const sizeOf = ({ width, height }: SettledPage): Pick<PageRecord, 'pageWidth' | 'pageHeight'> => ({
  pageWidth: rounded(width),
  pageHeight: rounded(height),
});

export function recordOf(
  {
    root,
    file,
    sha256,
    outOfDate,
    ...marks
  }: Pick<PageRecord, 'root' | 'file' | 'sha256' | keyof CopyMarks> & { outOfDate?: string },
  settled: SettledPage,
  keepFurniture: boolean,
  withBlocks = false,
): PageRecord {
  const { page, status, confidence, confidenceParts, source, diagnoses, coverage, blocks, review } = settled;
  const { date = null, links = [], comments = [] } = settled;
  const shown = keepFurniture ? blocks : withoutFurniture(blocks);
  return {
    root,
    file,
    sha256,
    ...copyMarksOf(marks),
    date,
    page,
    pageLabel: labelOf(settled),
    ...sizeOf(settled),
    status,
    confidence,
    ...(confidenceParts && { confidenceParts }),
    source,
    diagnoses: diagnoses.map(({ code, message, regions, remedy }) => ({ code, message, regions, remedy })),
    coverage,
    text: toPlainText(shown),
    markdown: toMarkdown(shown),
    furniture: blocks
      .filter((block) => block.kind === 'furniture')
      .map(({ role, words, box }) => ({ role, text: markedText(words), box: roundedBox(box) })),
    links: links.map(({ text, url, boxes }) => ({
      text,
      url,
      box: roundedBox(boxAround(boxes.map((box) => ({ box })))),
    })),
    comments: comments.map(({ text, author, box }) => ({ text, author, box: roundedBox(box) })),
    outOfDate: outOfDate !== undefined,
    ...(review && { review }),
    ...(withBlocks && { blocks: shown.map(recordBlock) }),
  };
}

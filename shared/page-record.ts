import { type Block, withoutFurniture } from './blocks.ts';
import type { Diagnosis } from './diagnoses.ts';
import { toMarkdown } from './markdown.ts';
import type { GlyphCoverage, Source, Status } from './page.ts';
import { toPlainText } from './plain-text.ts';

/** One line of a `jsonl` export. Fields may be added, never renamed. `docs/page-record.schema.json` describes it. */
export interface PageRecord {
  root: string;
  file: string;
  sha256: string;
  page: number;
  status: Status;
  confidence: number;
  source: Source;
  diagnoses: Pick<Diagnosis, 'code' | 'message' | 'regions' | 'remedy'>[];
  coverage: GlyphCoverage;
  text: string;
  markdown: string;
}

/** A page as it stands after review. */
export interface SettledPage {
  page: number;
  width: number;
  height: number;
  status: Status;
  confidence: number;
  source: Source;
  diagnoses: Diagnosis[];
  coverage: GlyphCoverage;
  blocks: Block[];
  /** It was excluded before its file changed, and stays out until a person decides again. */
  withheld?: boolean;
}

export function recordOf(
  { root, file, sha256 }: Pick<PageRecord, 'root' | 'file' | 'sha256'>,
  { page, status, confidence, source, diagnoses, coverage, blocks }: SettledPage,
  keepFurniture: boolean,
): PageRecord {
  const shown = keepFurniture ? blocks : withoutFurniture(blocks);
  return {
    root,
    file,
    sha256,
    page,
    status,
    confidence,
    source,
    diagnoses: diagnoses.map(({ code, message, regions, remedy }) => ({ code, message, regions, remedy })),
    coverage,
    text: toPlainText(shown),
    markdown: toMarkdown(shown),
  };
}

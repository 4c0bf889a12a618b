import { type Block, type Cell, markedText, type Table } from '../../../shared/blocks.ts';
import type { Review } from '../../../shared/page.ts';
import { count } from '../../../shared/wording.ts';
import type { ExportFile, ExportJob, FolderFormat } from '../export-job.ts';
import { repeatedRows } from './chunks/continued-table.ts';
import { GAP, type Part, passagesOf } from './chunks/passages.ts';
import { wholeRows } from './chunks/whole-rows.ts';
import { isAmount } from './csv/amounts.ts';
import { BYTE_ORDER_MARK, sheetRow } from './csv/sheet.ts';

interface TableFile {
  path: string;
  /** One for each page that the table runs over. */
  parts: Part<Table>[];
}

const STATUS_COLUMNS = ['root', 'file', 'page', 'status', 'confidence', 'source', 'diagnoses', 'tables', 'notes'];
const REVIEW_COLUMNS = ['decision', 'decided_by', 'decided_at', 'decided_in_bulk', 'reviewer_note'];

export const csv: FolderFormat = function* (job) {
  for (const file of job.files) {
    for (const { path, parts } of tablesOf(file)) yield { path, content: tableSheet(parts), source: file };
  }
  yield { path: 'pages.csv', content: statusSheet(job) };
};

function* tablesOf(file: ExportFile): Generator<TableFile> {
  const started = new Map<number, number>();
  for (const passage of passagesOf(file.pages(), false)) {
    if (passage === GAP || passage[0].block.kind !== 'table') continue;
    const { page } = passage[0].page;
    started.set(page, (started.get(page) ?? 0) + 1);
    const name = `page-${String(page).padStart(4, '0')}-table-${started.get(page)}.csv`;
    yield { path: `tables/${file.name}/${name}`, parts: passage as Part<Table>[] };
  }
}

function* tableSheet(parts: readonly Part<Table>[]): Generator<string> {
  yield BYTE_ORDER_MARK;
  for (const [index, { block }] of parts.entries()) {
    const rows = wholeRows(block)
      .map((cells, row) => cells.filter((cell) => cell.row === row || row < block.headerRows || !isAmount(cell)))
      .slice(index && repeatedRows(parts[0]!.block, block));
    yield rows.map((cells) => sheetRow(slotsOf(cells, block.columns))).join('');
  }
}

/** A cell that spans columns stands in the first of them. */
function slotsOf(cells: readonly Cell[], columns: number): string[] {
  const slots = Array.from({ length: columns }, () => '');
  for (const { column, words } of cells) slots[column] = markedText(words);
  return slots;
}

function* statusSheet({ files, unread, unfinished, filesOfNote }: ExportJob): Generator<string> {
  yield BYTE_ORDER_MARK + sheetRow([...STATUS_COLUMNS, ...REVIEW_COLUMNS]);
  for (const file of files) {
    const warning = file.outOfDate ? [`Out of date: the file ${file.outOfDate}`] : [];
    for (const { page, status, confidence, source, diagnoses, blocks, review } of file.pages()) {
      const codes = [...new Set(diagnoses.map(({ code }) => code))].join(' ');
      const tables = blocks.filter(({ kind }) => kind === 'table').length;
      const notes = [...warning, ...printedNote(blocks), ...diagnoses.map(({ message }) => message)].join(' ');
      yield sheetRow([
        file.root,
        file.file,
        page,
        status,
        confidence,
        source,
        codes,
        tables,
        notes,
        ...reviewCells(review),
      ]);
    }
  }
  const absent = [...unread, ...unfinished.map((name) => ({ ...name, cause: 'has not been read to its end yet.' }))];
  for (const { root, file, cause } of absent) yield fileRow(root, file, 'unread', cause);
  for (const { root, file, fate, cause } of filesOfNote()) {
    if (fate === 'opened' || fate === 'skipped')
      yield fileRow(root, file, fate, cause || 'is of a type that is not audited.');
  }
}

const fileRow = (root: string, file: string, status: string, cause: string): string =>
  sheetRow([root, file, '', status, '', '', '', '', `It ${cause}`, ...reviewCells(undefined)]);

const reviewCells = (review: Review | undefined): string[] =>
  review
    ? [review.decision, review.by ?? '', review.at, review.bulk ? 'yes' : 'no', review.note ?? '']
    : REVIEW_COLUMNS.map(() => '');

/** From the blocks and not the diagnosis, since a reviewer may have made the region a table. */
function printedNote(blocks: readonly Block[]): string[] {
  const regions = blocks.filter(({ kind }) => kind === 'preformatted').length;
  if (regions === 0) return [];
  return [
    `${count(regions, 'region is', 'regions are')} given as printed: in the txt and md exports, and in no table file.`,
  ];
}

// Whether the two sides of a gutter are read one after the other, or across, as the cells of a row are.
import { boxAround, heightOf, overlapY, widthOf } from '../../../../shared/geometry.ts';
import { groupWhile, lastOf, rankIn } from '../../model/sequences.ts';
import { countOf, shareOf, sumOf } from '../../model/statistics.ts';
import { pairsBeside } from '../labels/beside.ts';
import { areLevel, type Line, rowsOf } from '../lines/line.ts';
import { isAmount, isMarker, isTickBox, startsLowerCase } from '../lines/tokens.ts';
import { bandsOf } from './gutters.ts';
import { isProse, linesIn, type Piece } from './piece.ts';

export type ColumnTest = (left: readonly Piece[], right: readonly Piece[]) => boolean;

/** Of a side's rows. Lower takes tables with wordy cells for prose; higher misses columns full of lists and formulae. */
const MIN_PROSE_SHARE = 0.4;
/** In ems. Baselines closer than this are one row. */
const SAME_BASELINE = { glyphs: 0.15, form: 0.15, ocr: 0.3 };
/** Of the shorter side's lines. Lower reads columns across where they share a grid; higher splits tables. */
const MIN_ALIGNED_SHARE = 0.6;
/** The same for a few labels, half of which would stand on a line of running text by chance. */
const MIN_LABELS_ALIGNED = 0.9;
/** Of the crossings that storing by rows would make. Lower misses short blocks; higher takes uneven rows for blocks. */
const MAX_CROSSING_RATE = 0.5;
/** Lower misses columns whose notes or captions are stored last; higher takes wrapped cells for columns. */
const MOST_CROSSINGS = 4;

/** Of a side's phrases. Lower reads a sidebar full of numbers across; higher cuts the figures off a wordy table. */
const MIN_FIGURES = 0.4;
/** Fewer lines in a margin are a label. */
const MIN_NOTE_LINES = 4;
/** Of the text beside them. Lower misses wide margins; higher takes the first column of a table for notes. */
const MAX_NOTE_WIDTH = 0.3;
/** Of their lines, those that start in lower case. Lower takes labels for notes; higher misses notes full of names. */
const MIN_WRAPPED = 0.2;

/** How often the file's order passes from one side to the other. */
function crossingsOf(left: readonly Piece[], right: readonly Piece[]): number {
  const isLeft = new Set(left);
  return (
    groupWhile(
      [...left, ...right].sort((a, b) => a.order - b.order),
      (a, b) => isLeft.has(a) === isLeft.has(b),
    ).length - 1
  );
}

/** The file stays on one side for some lines at a time, as it does for columns and for wrapped cells. */
export const isStoredInBlocks: ColumnTest = (left, right) =>
  crossingsOf(left, right) <=
  Math.max(1, MAX_CROSSING_RATE * (2 * Math.min(rowsOf(left).length, rowsOf(right).length) - 1));

const isStoredByColumn: ColumnTest = (left, right) =>
  crossingsOf(left, right) <= MOST_CROSSINGS && isStoredInBlocks(left, right);

function sharesBaselines(left: readonly Line[], right: readonly Line[]): boolean {
  return left.length < right.length ? standOn(left, right) : standOn(right, left);
}

function standOn(few: readonly Line[], many: readonly Line[], share = MIN_ALIGNED_SHARE): boolean {
  const baselines = Float64Array.from(many, (line) => line.baseline).sort();
  const hasPartner = ({ baseline, size, words }: Line): boolean => {
    const slack = SAME_BASELINE[words[0].origin] * size;
    return rankIn(baselines, baseline + slack) > rankIn(baselines, baseline - slack);
  };
  return shareOf(few, hasPartner) >= share;
}

/** `edge` holds the piece of each row that is next to the gutter. */
function isColumn(edge: readonly Piece[]): boolean {
  const height = (pieces: readonly Piece[]): number => sumOf(pieces, (piece) => heightOf(piece.box));
  const widths = Float64Array.from(edge, (piece) => widthOf(piece.box)).sort();
  const measure = widths[Math.floor(0.8 * widths.length)] ?? 0;
  const full = edge.filter(({ line, box }) => !line || (isProse(line) && widthOf(box) > 0.7 * measure));
  return (full.length >= 3 || full.some((piece) => !piece.line)) && height(full) >= MIN_PROSE_SHARE * height(edge);
}

/** Narrow running text that keeps to lines of its own, and that the file stores apart from the text beside it. */
function areNotesBeside(notes: readonly Piece[], body: readonly Piece[]): boolean {
  const lines = linesIn(notes);
  return (
    lines.length >= MIN_NOTE_LINES &&
    widthOf(boxAround(notes)) < MAX_NOTE_WIDTH * widthOf(boxAround(body)) &&
    shareOf(lines, ({ text }) => startsLowerCase(text)) >= MIN_WRAPPED &&
    !sharesBaselines(lines, linesIn(body)) &&
    crossingsOf(notes, body) <= Math.max(2, lines.length / 2)
  );
}

/** Figures, ticks or markers on the baselines of the text beside them. OCR and some files store those apart too. */
function areCells(side: readonly Piece[], text: readonly Piece[]): boolean {
  const [lines, beside] = [linesIn(side), linesIn(text)];
  const isCell = (line: Line): boolean => isAmount(line.text) || isMarker(line.text) || holdsValue(line);
  // Numbers beside every line of running text count the lines.
  const runsOn =
    shareOf(beside, (line) => startsLowerCase(line.text)) > 0.5 &&
    lines.length >= beside.length &&
    rowsOf(lines).length === lines.length;
  return shareOf(lines, isCell) >= MIN_FIGURES && !runsOn && standOn(lines, beside);
}

/** Dates, terms or figures, each beside the start of an entry. OCR reads them as a column, so its order says nothing. */
function areRowLabels(side: readonly Piece[], text: readonly Piece[]): boolean {
  const startsIn = (pieces: readonly Piece[]): Line[] => linesIn(pieces).filter((line) => !startsLowerCase(line.text));
  const [labels, entries] = [startsIn(side), startsIn(text)];
  if (labels.length < 3 || labels[0]?.words[0].origin !== 'ocr' || 2 * labels.length < side.length) return false;
  // Figures are often centred on an entry of two lines.
  const rows = rowsOf(labels);
  const areFigures =
    shareOf(rows, (row) => row.length > 1 && row.every((line) => isAmount(line.text))) > MIN_ALIGNED_SHARE &&
    entries.length > MIN_ALIGNED_SHARE * rows.length;
  return areFigures || standOn(labels, entries, MIN_LABELS_ALIGNED);
}

/** Tick boxes on the right, each on a line with text that has none before it. */
function areChoices(left: readonly Piece[], right: readonly Piece[]): boolean {
  const ticked = linesIn(right).filter(({ words }) => words.some(({ text }) => isTickBox(text)));
  if (ticked.length === 0 || ticked.length < MIN_FIGURES * right.length) return false;
  const questions = rowsOf(linesIn(left)).filter(([{ words }]) => !isTickBox(words[0].text));
  return shareOf(ticked, ({ box }) => questions.some(([question]) => areLevel(question.box, box))) >= MIN_ALIGNED_SHARE;
}

/** The file goes from side to side every few lines, and rows have further cells: a table whose cells hold sentences. */
function areWordyCells(left: readonly Piece[], right: readonly Piece[]): boolean {
  const hasCells = (side: readonly Piece[]): boolean => countOf(rowsOf(side), (row) => row.length > 1) > 2;
  const crossings = crossingsOf(left, right);
  return (
    crossings > 2 * MOST_CROSSINGS &&
    crossings < Math.max(rowsOf(left).length, rowsOf(right).length) &&
    (isStoredInBlocks(left, right) ? hasCells(left) || hasCells(right) : hasCells(left) && hasCells(right))
  );
}

/** Sure enough to cut before looking for tables. */
export const areTextColumns: ColumnTest = (left, right) => {
  const [leftRows, rightRows] = [rowsOf(left), rowsOf(right)];
  const [leftIsColumn, rightIsColumn] = [isColumn(leftRows.map(lastOf)), isColumn(rightRows.map((row) => row[0]))];
  if (areChoices(left, right)) return false;
  // Two finished tables side by side make no columns of the lines over them.
  if ([left, right].every((side) => side.some(({ line }) => !line) && countOf(linesIn(side), isProse) < 3))
    return false;
  if (leftIsColumn && rightIsColumn) return !areWordyCells(left, right);
  if (areNotesBeside(left, right) || areNotesBeside(right, left)) return true;
  if ((!leftIsColumn && !rightIsColumn) || overlapY(boxAround(left), boxAround(right)) <= 0) return false;
  const [side, text] = leftIsColumn ? [right, left] : [left, right];
  if (areCells(side, text) || areRowLabels(side, text)) return false;
  return (
    isStoredByColumn(left, right) &&
    (Math.min(leftRows.length, rightRows.length) > 1 || !sharesBaselines(linesIn(left), linesIn(right)))
  );
};

/** No piece is level with one on the other side, as where terms hang on lines of their own over indented text. */
const takeTurns = (left: readonly Piece[], right: readonly Piece[]): boolean =>
  bandsOf([...left, ...right]).length === bandsOf(left).length + bandsOf(right).length && crossingsOf(left, right) > 1;

const holdsValue = (line: Line): boolean => line.words.some((word) => word.origin === 'form');

/** For what is left when tables are gone: captions, labels and boxes that stand side by side. */
export const areSideBySide: ColumnTest = (left, right) => {
  const [leftRows, rightRows] = [rowsOf(left).length, rowsOf(right).length];
  if (overlapY(boxAround(left), boxAround(right)) <= 0) return false;
  if (Math.max(leftRows, rightRows) < 2 || linesIn([...left, ...right]).some(holdsValue)) return false;
  if (areChoices(left, right) || (areRowLabels(left, right) && rightRows > 1.5 * leftRows)) return false;
  if (!sharesBaselines(linesIn(left), linesIn(right)))
    return !takeTurns(left, right) && (Math.min(leftRows, rightRows) > 1 || isStoredInBlocks(left, right));
  const [leftLines, rightLines] = [linesIn(left), linesIn(right)];
  const labelled =
    pairsBeside(leftLines, rightLines) !== undefined || shareOf(leftLines, (line) => line.text.endsWith(':')) > 0.5;
  const paged = shareOf(rightLines, (line) => /^[\divx]+$/.test(line.text)) > 0.8 || areCells(left, right);
  return !labelled && !paged && Math.min(leftRows, rightRows) > 1 && isStoredInBlocks(left, right);
};

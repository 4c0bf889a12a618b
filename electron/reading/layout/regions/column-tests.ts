// Whether the two sides of a gutter are read one after the other, or across, as the cells of a row are.
import { boxAround, heightOf, overlapY, widthOf } from '../../../../shared/geometry.ts';
import { gather, lastOf, rankIn } from '../../model/sequences.ts';
import { countOf, shareOf, sumOf } from '../../model/statistics.ts';
import { isAddress } from '../lines/addresses.ts';
import { areLevel, areStoredInTurn, type Line, linesOf, rowsOf } from '../lines/line.ts';
import { isProse, runsOn } from '../lines/running-text.ts';
import {
  endsInColon,
  endsSentence,
  isAmount,
  isBullet,
  isMarker,
  isTickBox,
  startsLowerCase,
} from '../lines/tokens.ts';
import { HEADING_SIZE } from './frames.ts';
import { linesIn, opened, phrasesIn, type Piece, storedRunsOf } from './piece.ts';
import { areSmallNotes, areTwoTables } from './ties.ts';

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
const crossingsOf = (left: readonly Piece[], right: readonly Piece[]): number => storedRunsOf(left, right).length - 1;

/** The most that storing in blocks would make. */
const crossingsOfBlocks = (left: readonly Piece[], right: readonly Piece[]): number =>
  Math.max(1, MAX_CROSSING_RATE * (2 * Math.min(rowsOf(left).length, rowsOf(right).length) - 1));

/** The file stays on one side for some lines at a time, as it does for columns and for wrapped cells. */
export const isStoredInBlocks: ColumnTest = (left, right) => crossingsOf(left, right) <= crossingsOfBlocks(left, right);

const isStoredByColumn: ColumnTest = (left, right) =>
  crossingsOf(left, right) <= Math.min(MOST_CROSSINGS, crossingsOfBlocks(left, right));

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
  if (areSmallNotes(notes, body)) return true;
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
  // Running text has fewer entries than there are rows of figures beside it: they count its lines, or label a chart.
  const starts = countOf(beside, (line) => !startsLowerCase(line.text));
  const isRunning = 2 * starts < beside.length && 2 * rowsOf(lines).length > 3 * starts;
  return shareOf(lines, isCell) >= MIN_FIGURES && !isRunning && standOn(lines, beside);
}

/** Dates, terms or figures, each beside the start or the end of an entry. OCR and some files store them as a column. */
function areRowLabels(side: readonly Piece[], text: readonly Piece[]): boolean {
  const startsIn = (pieces: readonly Piece[]): Line[] => linesIn(pieces).filter((line) => !startsLowerCase(line.text));
  const [labels, entries] = [startsIn(side), startsIn(text)];
  if (labels.length < 3 || labels.some(({ words }) => isBullet(words[0].text)) || 2 * labels.length < side.length)
    return false;
  if (labels[0]!.words[0].origin !== 'ocr') return standOn(labels, entries, MIN_LABELS_ALIGNED);
  // Figures are often centred on an entry of two lines.
  const rows = rowsOf(labels);
  const areFigures =
    shareOf(rows, (row) => row.length > 1 && row.every((line) => isAmount(line.text))) > MIN_ALIGNED_SHARE &&
    entries.length > MIN_ALIGNED_SHARE * rows.length;
  const ends = linesIn(text).filter((line) => endsSentence(line.text) || !startsLowerCase(line.text));
  return areFigures || standOn(labels, ends, MIN_LABELS_ALIGNED);
}

/** Tick boxes on the right, each on a line with text that has none before it. */
function areChoices(left: readonly Piece[], right: readonly Piece[]): boolean {
  const ticked = linesIn(right).filter(({ words }) => words.some(({ text }) => isTickBox(text)));
  if (ticked.length === 0 || ticked.length < MIN_FIGURES * right.length) return false;
  const questions = rowsOf(linesIn(left)).filter(([{ words }]) => !isTickBox(words[0].text));
  return shareOf(ticked, ({ box }) => questions.some(([question]) => areLevel(question.box, box))) >= MIN_ALIGNED_SHARE;
}

/** A column of boxes beside the lines of a form is no table by itself. */
const areAmounts = (pieces: readonly Piece[]): boolean => linesIn(pieces).every(({ text }) => isAmount(text));

/** Sure enough to cut before looking for tables. */
export const areTextColumns: ColumnTest = (leftSide, rightSide) => {
  const [left, right] = [leftSide, rightSide].map((side) =>
    gather(side, (piece) => (piece.frame?.closed && !areAmounts(piece.frame.pieces) ? [piece] : opened([piece]))),
  ) as [Piece[], Piece[]];
  const [leftRows, rightRows] = [rowsOf(left), rowsOf(right)];
  const [leftIsColumn, rightIsColumn] = [isColumn(leftRows.map(lastOf)), isColumn(rightRows.map((row) => row[0]))];
  if (areChoices(left, right)) return false;
  // Two finished tables side by side make no columns of the lines over them.
  if ([left, right].every((side) => side.some(({ line }) => !line) && countOf(linesIn(side), isProse) < 3))
    return false;
  if (leftIsColumn && rightIsColumn) return true;
  if (areNotesBeside(left, right) || areNotesBeside(right, left)) return true;
  if ((!leftIsColumn && !rightIsColumn) || overlapY(boxAround(left), boxAround(right)) <= 0) return false;
  const [side, text] = leftIsColumn ? [right, left] : [left, right];
  if (areCells(side, text) || areRowLabels(side, text)) return false;
  return (
    isStoredByColumn(left, right) &&
    (Math.min(leftRows.length, rightRows.length) > 1 || !sharesBaselines(linesIn(left), linesIn(right)))
  );
};

const holdsValue = (line: Line): boolean => line.words.some((word) => word.origin === 'form');

/** Most of its lines carry on the sentence of the line before. */
function isParagraph(side: readonly Piece[]): boolean {
  const lines = linesOf(linesIn(side));
  const wrapped = countOf(
    lines.slice(1).map((line, at) => runsOn(lines[at]!, line)),
    Boolean,
  );
  return wrapped > 0 && 3 * wrapped >= lines.length - 1 && lines.length >= 0.8 * side.length;
}

/** A letterhead sets its title beside an address. A large numeral is a marker or an amount, and stays with its line. */
const isTitleBeside = ([title, ...more]: readonly Line[], others: readonly Line[]): boolean =>
  !!title &&
  more.length === 0 &&
  /\p{L}{3}/u.test(title.text) &&
  others.every(({ size }) => title.size > HEADING_SIZE * size);

const isWhole = ({ frame, regions }: Piece): boolean => frame !== undefined || regions !== undefined;

/** Within an aligned region: the sides have nothing to do with each other, as two captions or two tables. */
export const areApart: ColumnTest = (left, right) => {
  if (overlapY(boxAround(left), boxAround(right)) <= 0) return false;
  if (areTwoTables(left, right)) return true;
  if (crossingsOf(left, right) > MOST_CROSSINGS) return false;
  if ((left.some(isWhole) && right.some(isWhole)) || [...left, ...right].some(({ regions }) => regions)) return true;
  const [leftLines, rightLines] = [phrasesIn(left), phrasesIn(right)];
  const shared = sharesBaselines(leftLines, rightLines);
  if (left.some(isWhole) || right.some(isWhole)) return !shared || isParagraph(left.some(isWhole) ? right : left);
  if (Math.max(rowsOf(left).length, rowsOf(right).length) < 2) return false;
  if (isTitleBeside(leftLines, rightLines) || isTitleBeside(rightLines, leftLines)) return true;
  if ([...leftLines, ...rightLines].some(holdsValue) || areChoices(left, right)) return false;
  if (shareOf(leftLines, ({ text }) => endsInColon(text)) > 0.5) return false;
  const hasOwnLabels = rowsOf(rightLines).every((row) => row.length > 1 && !isAmount(row[0].text));
  if (hasOwnLabels && isParagraph(left)) return true;
  // The file goes straight across from a label to its value.
  const isText = isParagraph(left);
  const isCell = (line: Line): boolean =>
    (!isText || isAmount(line.text)) &&
    leftLines.some((label) => areLevel(label.box, line.box) && areStoredInTurn(label, line));
  if (rightLines.some(isCell)) return false;
  const areFigures = (lines: Line[]): boolean => shareOf(lines, ({ text }) => isAmount(text)) >= MIN_FIGURES;
  if (!shared) return !areFigures(rightLines) || isParagraph(left) || rowsOf(right).every(({ length }) => length === 2);
  if (areCells(left, right) || areCells(right, left)) return false;
  if (!leftLines.some(isProse) && !isAddress(linesOf(leftLines)) && areRowLabels(left, right)) return false;
  const standsAlone = (side: readonly Piece[]): boolean =>
    isParagraph(side) ||
    shareOf(linesIn(side), ({ words }) => isBullet(words[0].text)) > 0.5 ||
    isAddress(linesOf(linesIn(side)));
  return (
    [left, right].every(standsAlone) || [left, right].some((side) => standsAlone(side) && linesIn(side).some(isProse))
  );
};

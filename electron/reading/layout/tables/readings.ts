// Text that lines up can be read in several ways. Each way scores points for the signs that speak for it and loses
// points for those against it, and the highest is taken. Zero is no better than leaving the lines as they lie.
import { DOUBTFUL_WORD } from '../../../../shared/blocks.ts';
import { bestOf, countOf, shareOf } from '../../model/statistics.ts';
import { areUnlike } from '../labels/beside.ts';
import { endsInColon, isLabelLike, isSetAsLabel } from '../labels/pair.ts';
import { hasPostalLines, type Side } from '../labels/side-by-side.ts';
import type { Stacked } from '../labels/stacked.ts';
import { type Line, rowsOf } from '../lines/line.ts';
import { isAmount, isBullet, isDash, isMarker, isSectionNumber, startsLowerCase } from '../lines/tokens.ts';
import { isProse } from '../order/piece.ts';
import type { Surroundings } from './surroundings.ts';
import { type FilledCell, linesOfCells, sizeContrastOf, type Traits } from './traits.ts';

export interface Evidence extends Traits, Surroundings {
  stacked: Stacked;
  sides: Side[];
}

/** From 0 at `none` to 1 at `full`: how far a measure has come to be a sign. */
const sign = (measure: number, none: number, full: number): number =>
  Math.max(0, Math.min(1, (measure - none) / (full - none)));

/** A share of cells starts to count at half of them, and counts fully at seven in ten. */
const mostly = <T>(items: readonly T[], test: (item: T) => boolean): number => sign(shareOf(items, test), 0.5, 0.7);

/** By the number of rows that have several cells. Two lines can line up by chance; five do not. */
const POINTS_FOR_ROWS = [-6, -3, -1.9, 0, 0.3, 0.5];

function table(traits: Evidence): number {
  const { rows, columns, fullRows, fill, boxed, titled, styledHeader, ruledRows, figureColumns } = traits;
  if (columns.length < 2 || rows < 2) return -Infinity;
  // With a title for every column and a box or a label for every row, each value has its place however few there are.
  const labelled = (columns[0]?.length ?? 0) >= rows - 1;
  const drawn = boxed || ruledRows > 0 || traits.framed;
  const placed =
    titled &&
    (boxed || (labelled && (drawn || fullRows >= rows / 2)) || (figureColumns > 0 && (styledHeader || drawn)));
  const blankForm = placed && (boxed || (styledHeader && drawn) || ruledRows > 0);
  const sparse = boxed
    ? sign(fill, 0.3, 0.15)
    : Math.max(sign(fill, 0.55, 0.35) + sign(fill, 0.35, 0.2), sign(fullRows / rows, 0.55, 0.35));
  return (
    (POINTS_FOR_ROWS[Math.min(blankForm ? rows : fullRows, 5)] as number) +
    (columns.length > 2 ? 0.5 : -0.6) +
    (figureColumns > 0 ? 0.6 + 0.4 * Math.min(figureColumns, 3) : 0) +
    (styledHeader ? 1.3 : 0) +
    (traits.tagged ? 1.5 : 0) +
    (titled && figureColumns > 0 ? 0.7 : 0) +
    (ruledRows > 0 ? (titled || traits.framed ? 1.9 : 1) + 0.3 * Math.min(ruledRows, 4) : traits.framed ? 0.4 : 0) +
    (boxed ? 1.5 * traits.longRules : 0) -
    (boxed ? 0 : 6 * sign(traits.astray, 0.1, 0.3)) -
    (placed ? 0 : boxed ? 6 : 4) * sparse
  );
}

/** A chart or a diagram, whose labels line up with its axes or its boxes. */
function figure(evidence: Evidence): number {
  const { pictured, regularity, boxed, longRules, shapes, looseEnds, titled, styledHeader, worded, fill, astray } =
    evidence;
  const cutUp = boxed ? Math.max(sign(regularity, 0.55, 0.35), sign(longRules, 0.55, 0.25)) : 0;
  const wordless = sign(worded, 0.2, 0.05);
  const scattered = titled ? 0 : 3 * wordless * Math.max(sign(fill, 0.7, 0.5), sign(astray, 0, 0.1));
  const scales = countOf(evidence.columns, isScale);
  const plotted =
    scales === evidence.columns.length ? 1 : Math.min(scales, 1) * sign(worded, 0.45, 0.3) * sign(fill, 0.8, 0.65);
  const drawnAround = (2 + 3 * wordless) * sign(shapes, 0, 4) + 7 * sign(looseEnds, 1, 5) + scattered + 9 * plotted;
  const drawn =
    12 * Math.max(sign(pictured, 0.15, 0.35), cutUp) + Math.max(0, drawnAround - (titled && styledHeader ? 3 : 0));
  // No chart or diagram fills a grid with many columns of figures, whatever frames and icons are drawn around it.
  const ledger =
    scales > 0 ? 0 : sign(evidence.figureColumns, 2, 4) * sign(fill, 0.85, 0.95) * sign(evidence.rows, 3, 5);
  // OCR reads the hatching of bars as letters.
  const noise = shareOf(linesOfCells(evidence.filled), ({ words: [{ confidence = 1 }] }) => confidence < DOUBTFUL_WORD);
  return (drawn + 1.5 * sign(noise, 0.15, 0.35)) * (1 - ledger);
}

/** Round numbers that fall in even steps, as down the axis of a chart. */
function isScale(cells: readonly FilledCell[]): boolean {
  const values = cells
    .flatMap(({ text }) => /\d[\d,]*(?=%?$)/.exec(text)?.[0] ?? [])
    .map((digits) => Number(digits.replaceAll(',', '')));
  const step = (values[0] ?? 0) - (values[1] ?? 0);
  return (
    values.length > 2 &&
    step > 0 &&
    step % 5 === 0 &&
    values.every((value, index) => value === (values[0] ?? 0) - index * step)
  );
}

/** Columns of long lines, many of which go on from the line above, in stretches far taller than a cell. */
function runningText({ columns, filled, styledHeader, ruledRows, boxed }: Evidence): number {
  const wordy = Math.min(...columns.map((cells) => mostly(linesOfCells(cells), isProse)));
  const broken = shareOf(filled, ({ phrases, text }) => phrases.some(isProse) && startsLowerCase(text));
  const tall = linesOfCells(filled.filter(({ phrases }) => phrases.length > 15)).length / linesOfCells(filled).length;
  return (
    3.6 * Math.max(wordy, sign(broken, 0.1, 0.25)) +
    (boxed ? 0 : 3 * wordy * sign(tall, 0.3, 0.7)) -
    (styledHeader ? 2.5 : 0) -
    (ruledRows > 2 || boxed ? 1 : 0)
  );
}

/** Bullets or the numbers of clauses, and their text. */
function list({ columns, styledHeader, titled, figureColumns }: Evidence): number {
  const isMark = ({ text }: FilledCell): boolean => isMarker(text) || isSectionNumber(text) || /^\d{1,3}$/.test(text);
  const marks = columns.slice(0, -1).flat();
  return columns.length > 3 || figureColumns > 0 ? 0 : 2 * mostly(marks, isMark) - (styledHeader && titled ? 1.5 : 0);
}

/** A list that is set in several columns. A table with lists in its cells has titles over them, or a box round each. */
function listInColumns({ filled, titled, styledHeader, boxed, regularity }: Evidence): number {
  if ((titled && styledHeader) || (boxed && regularity > 0.9)) return 0;
  const isItem = ({ words }: Line): boolean => words.length > 1 && isBullet(words[0].text) && !isDash(words[0].text);
  const rows = rowsOf(linesOfCells(filled)).filter((row) => row.length > 1);
  return (
    5 *
    sign(
      shareOf(rows, (row) => countOf(row, isItem) > 2),
      0.4,
      0.7,
    )
  );
}

/** Titles, and page numbers that never fall. A table whose figures rise has a title over them. */
function contents({ columns, filled }: Evidence): number {
  const last = linesOfCells(columns.at(-1) ?? []).map(({ text }) => text);
  const isPage = (text: string): boolean => /^(?:\w{1,2}-)?\d{1,3}$/.test(text);
  const pages = last.filter(isPage);
  const rising = pages.every((page, index) => page.localeCompare(pages[index - 1] ?? '', 'en', { numeric: true }) >= 0);
  if (pages.length < 2 || !/^(?:[\d-]+|\w-\d+|[ivx]+|page)$/i.test(last[0] ?? '') || !rising) return 0;
  const titles = filled.filter(({ column, text }) => column < columns.length - 1 && !isSectionNumber(text));
  return (
    7 *
    sign(pages.length / last.length, 0.55, 0.75) *
    sign(
      shareOf(titles, ({ text }) => !isAmount(text)),
      0.7,
      0.9,
    ) *
    sign(titles.length / last.length, 1.9, 1.5)
  );
}

/** Equations, matrices and rules of inference. A bound such as "≤ 5" is a figure. */
function formula({ filled, titled, styledHeader, figureColumns }: Evidence): number {
  const isTerm = ({ text }: FilledCell): boolean =>
    /[=\u2200-\u2211\u2213-\u22ff\u239b-\u23b7\ufe37\ufe38]|^[()[\]{}+]$/.test(text) && !isAmount(text);
  return 3.5 * sign(shareOf(filled, isTerm), 0.1, 0.25) - (titled ? (styledHeader || figureColumns > 0 ? 2 : 1) : 0);
}

/** Lines of a listing or of loose type, whose words line up by chance: the gaps between them are single spaces. */
function spacedWords({ columns, filled, titled, styledHeader, boxed, ruledRows }: Evidence): number {
  if (columns.length < 3 || boxed || ruledRows > 0 || (titled && styledHeader)) return 0;
  const gaps = filled.slice(1).flatMap(({ row, phrases: [line] }, index) => {
    const before = filled[index];
    return line && before?.row === row ? [(line.box[0] - (before.phrases.at(-1)?.box[2] ?? 0)) / line.size] : [];
  });
  return 3.2 * mostly(gaps, (gap) => gap < 1.1);
}

/** Times its value's size. A larger line is a title beside an address. */
const MAX_LABEL_SIZE = 1.35;

/** Each label with its value beside it, in one column of such pairs or in several. */
function labelsBeside({ columns, rows, filled, styledHeader, titled, figureColumns }: Evidence): number {
  if (columns.length % 2 > 0 || filled.some(({ columnSpan }) => columnSpan > 1)) return 0;
  const labels = columns.filter((_, index) => index % 2 === 0).flat();
  const values = new Map(filled.map((cell) => [`${cell.row} ${cell.column - 1}`, cell]));
  const valueOf = ({ row, column }: FilledCell): FilledCell | undefined => values.get(`${row} ${column}`);
  if (
    labels.some(
      (label) => (label.phrases[0]?.size ?? 0) > MAX_LABEL_SIZE * (valueOf(label)?.phrases[0]?.size ?? Infinity),
    )
  )
    return 0;
  const named = sign(
    shareOf(
      labels,
      ({ phrases }) =>
        phrases.length < 4 &&
        isLabelLike(phrases[0] as Line) &&
        !phrases.some(({ words }, index) => (index > 0 ? isMarker : isBullet)(words[0].text)),
    ),
    0.6,
    0.85,
  );
  const colons = mostly(labels, ({ phrases }) => phrases.some(endsInColon));
  const unlike = shareOf(labels, (label) => {
    const lines = valueOf(label)?.phrases ?? [];
    return lines.length > 0 && lines.length < 10 && areUnlike(label.phrases[0] as Line, lines[0] as Line);
  });
  // In every row, the first too, a label is set otherwise than its value.
  const styled = labels.every((label) => {
    const [[name], [value]] = [label.phrases, valueOf(label)?.phrases ?? []];
    return name && value && isSetAsLabel(name, value);
  });
  const headed = styledHeader || (titled && figureColumns > 0 && !styled && !labels[0]?.text.endsWith(':'));
  // Three figures or more under each other are a small table, even without a header.
  const plain = (columns.length === 2 || styled) && (figureColumns === 0 || rows < 3) ? sign(unlike, 0.2, 0.45) : 0;
  // A form that was filled in and flattened stores its values after all of its labels.
  const orderOf = ({ phrases }: FilledCell): number => phrases[0]?.words[0].order ?? 0;
  const last = labels.reduce((latest, label) => Math.max(latest, orderOf(label)), 0);
  const flattened =
    !styledHeader &&
    rows > 1 &&
    labels[0]?.phrases[0]?.words[0].origin !== 'ocr' &&
    filled.every((cell) => cell.column % 2 === 0 || orderOf(cell) > last);
  return (
    named * Math.max(4 * colons, 1.4 * plain, flattened ? 3 * sign(unlike, 0.2, 0.45) : 0) -
    (headed && !flattened ? 3 : 0)
  );
}

/** Rows of labels and rows of values in turn. One row of each is a table if rules or figures say so. */
function labelsStacked({ stacked: { couples, coverage, small } }: Evidence): number {
  if (couples === 0) return 0;
  return sign(coverage, 0.6, 0.85) * (couples > 1 ? 8 : small ? 2.5 : 0.5);
}

/** Cards and addresses: each column is a thing of its own, and its lines are unlike each other. */
function sideBySide(traits: Evidence): number {
  const { sides, rows, ruledRows, figureColumns } = traits;
  if (sides.length < 2) return 0;
  const texts = sides.map((side) =>
    'lines' in side ? side.lines : side.pairs.flatMap(({ label, value }) => [...label, ...value]),
  );
  const orders = texts.map((lines) => lines.map(({ words }) => words[0].order));
  // OCR reads the columns of many a table in turn.
  const storedInTurn =
    texts[0]?.[0]?.words[0].origin !== 'ocr' &&
    orders.every((own, index) => own.length > 1 && Math.min(...own) > Math.max(-1, ...(orders[index - 1] ?? [])));
  const addresses = countOf(sides, (side) => 'lines' in side && hasPostalLines(side.lines));
  const lists = countOf(sides, (side) => 'pairs' in side);
  const beside = addresses + lists === sides.length || storedInTurn;
  return (
    (rows > 2 ? 5 : 2) * sign(sizeContrastOf(traits), 1.25, 1.5) +
    (addresses > 1 || (addresses > 0 && beside) ? 3 : 0) +
    (storedInTurn && figureColumns <= lists ? (sides.some(isStoredInPairs) ? 4.5 : 0.9) : 0) -
    (ruledRows > 1 && ruledRows >= rows / 2 ? 2 : 0)
  );
}

const isStoredInPairs = (side: Side): boolean =>
  'pairs' in side &&
  side.pairs.length > 1 &&
  side.pairs.every(
    ({ value: [value] }, index, pairs) =>
      (value?.words[0].order ?? 0) < (pairs[index + 1]?.label[0]?.words[0].order ?? Infinity),
  );

const RIVALS = {
  table,
  figure,
  runningText,
  list,
  listInColumns,
  contents,
  formula,
  spacedWords,
  labelsBeside,
  labelsStacked,
  sideBySide,
};

export type AreaReading = keyof typeof RIVALS;

export interface ReadingChoice {
  /** Undefined if none is better than the lines as they lie. */
  reading?: AreaReading;
  /** The area may be a table that is not read rightly. */
  doubtful: boolean;
}

/** Of the body's cells. Lower flags a long table for one odd cell; higher passes a short one with a figure astray. */
const MAX_ASTRAY = 0.03;
/** In points as a table. Lower flags formulae and scattered labels; higher passes poor tables in silence. */
const NEARLY_A_TABLE = -1;
/** In points as a figure. Lower passes a poor table beside a logo; higher flags the pin lists of diagrams. */
const MAYBE_A_FIGURE = 1;

export function bestReadingOf(evidence: Evidence): ReadingChoice {
  const scores = Object.entries(RIVALS).map(([reading, score]) => ({
    reading: reading as AreaReading,
    points: score(evidence),
  }));
  const best = bestOf(scores, ({ points }) => points);
  const reading = best && best.points > 0 ? best.reading : undefined;
  const astray = evidence.astray > MAX_ASTRAY;
  const nearly = (astray || evidence.columns.length > 2) && table({ ...evidence, astray: 0 }) > NEARLY_A_TABLE;
  const poor = reading ? reading === 'table' && astray : nearly;
  return { reading, doubtful: poor && figure(evidence) < MAYBE_A_FIGURE };
}

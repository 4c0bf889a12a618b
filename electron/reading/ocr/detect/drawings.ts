// Which of a page's paths are writing: the outlines of letters, or the strokes of a pen. This uses geometry alone.
import {
  areaOf,
  type Box,
  boxAround,
  grown,
  heightOf,
  holdsBox,
  holdsCentre,
  overlapArea,
  widthOf,
} from '../../../../shared/geometry.ts';
import { indexByCentre } from '../../model/box-index.ts';
import type { OcrJob } from '../../model/ocr-job.ts';
import type { Drawing, PageContent } from '../../model/page-content.ts';
import { gather } from '../../model/sequences.ts';
import { shareOf, sumOf } from '../../model/statistics.ts';
import { blankBitmap, fillBox, WHITE } from '../image/bitmap.ts';
import { findBlobs } from '../image/blobs.ts';
import { findLineCandidates, type LineCandidate, transposed } from '../image/line-candidates.ts';
import { LONGEST_ICON, MOST_STAMP_WORDS, pageBox, roleOf, type Sighting } from './unread.ts';

interface Shape {
  box: Box;
  /** About how many letters it is: more than one where a pen joins them. */
  letters: number;
  /** It is one or two curves, so only a long row of its kind is writing. */
  simple?: boolean;
  stroked?: boolean;
}

/** In points: the height of a drawn letter. */
const LETTER = { least: 2.5, most: 72 };

/** Drawn letters in long lines, on a page that has typed text, that are a passage wherever they stand. */
const PASSAGE = { letters: 60, line: 12 };

/** Letters come in many widths. The markers of a chart and the dots of a pattern come in few. */
const FEWEST_LETTER_WIDTHS = 4;

/** Of a line's height. Widths closer than this are one; digits differ by little more. */
const WIDTH_STEP = 0.01;

/** Of a line's height: the least room that each letter takes along it. Shapes that pile up are a drawing. */
const NARROWEST_ADVANCE = 0.3;

/** Segments in an outline. The facets of a mesh, bars and discs have no more. Nor has a sans-serif l, which is not missed. */
const PLAIN_SHAPE = { curved: 4, straight: 5 };

/** Segments in a stroke. A pen leaves many for each letter, and an arc or an arrow has few. */
const PEN_SEGMENTS = 8;

/** In points. A smoothed pen leaves a curve or two for each letter, and a larger curve is part of a diagram. */
const LARGEST_SIMPLE_STROKE = 30;

/** In heights of a stroke: one letter, and the longest word, in joined-up writing. */
const PEN_ADVANCE = 0.55;
const LONGEST_STROKE = 10;

/** In points. Paths this close are one figure, and a figure is at least this large both ways. */
const FIGURE = { gap: 6, least: 24 };

/** Segments. A frame or a card with rounded corners has no more, and is no figure. */
const FRAME_SEGMENTS = 12;

export function sightDrawings(job: OcrJob): Sighting {
  const shapes = shapesOf(job.content);
  const across = findLineCandidates(shapes)
    .map(withoutCounters)
    .filter(({ components }) => components.length >= PASSAGE.line / 2 || !components.every(({ simple }) => simple));
  const inPen = across.filter(
    (line) => lettersIn(line) > LONGEST_ICON && shareOf(line.components, ({ stroked }) => stroked === true) > 0.5,
  );
  return { ...sightLines(job, shapes, across), handwriting: inPen.map(({ box }) => box) };
}

function sightLines(job: OcrJob, shapes: readonly Shape[], across: readonly LineCandidate<Shape>[]): Sighting {
  const { content, pageWords } = job;
  const { words } = pageWords;
  const [fewest, shortest] =
    words.length > 0 ? [PASSAGE.letters, PASSAGE.line] : [FEWEST_LETTER_WIDTHS, FEWEST_LETTER_WIDTHS];
  const isPassage = (lines: readonly LineCandidate<Shape>[]): boolean =>
    sumOf(lines, (line) => (lettersIn(line) >= shortest && isVaried(line) ? lettersIn(line) : 0)) >= fewest;

  const down =
    words.length > 0
      ? []
      : findLineCandidates(shapes.filter(({ simple }) => !simple).map((shape) => ({ ...shape, ...transposed(shape) })));
  if (words.length <= MOST_STAMP_WORDS && isPassage([...across, ...down])) {
    return { areas: [{ code: 'outlined-text', box: pageBox(content), drawn: true }], snippets: [], figures: [] };
  }
  // Some producers draw outlines over real text, for an effect, and a pen may underline or ring a word.
  const wordsIn = indexByCentre(words, ({ box }) => box);
  const open = across.filter((line) => lettersIn(line) > 1 && wordsIn(line.box).length === 0);
  const sighting: Sighting = { areas: [], snippets: [], figures: [] };
  const parts = open.map(({ box, height }) => grown(box, height / 2));
  if (isPassage(open)) {
    sighting.areas.push({ code: 'outlined-text', box: boxAround(parts.map((box) => ({ box }))), parts, drawn: true });
  } else {
    const clear = open.filter((line) => isVaried(line) && standsClear(line, job));
    // Signs such as = and − are rules, and part a formula or an amount into several lines.
    for (const row of findLineCandidates(clear.map((line) => ({ box: grown(line.box, line.height / 2), line })))) {
      const lines = row.components.map(({ line }) => line);
      const letters = sumOf(lines, lettersIn);
      const role = roleOf(boxAround(lines), letters, job);
      if (role !== 'figure')
        sighting.snippets.push({ code: 'outlined-text', box: row.box, letters, optional: role !== 'writing' });
    }
  }
  const written = sighting.areas.length > 0 ? parts : sighting.snippets.map(({ box }) => box);
  return { ...sighting, figures: figuresOf(content, written) };
}

function shapesOf({ drawings, pictures }: PageContent): Shape[] {
  // Some printer drivers draw each letter as a small picture.
  const stencils = gather(pictures, ({ bilevel, box }) =>
    bilevel && widthOf(box) <= 2 * heightOf(box) ? [letter(box)] : [],
  );
  return [...gather(drawings, shapesIn), ...stencils].filter(
    ({ box }) =>
      heightOf(box) >= LETTER.least && heightOf(box) <= LETTER.most && widthOf(box) <= LONGEST_STROKE * heightOf(box),
  );
}

const letter = (box: Box): Shape => ({ box, letters: 1 });

function shapesIn({ box, filled, curved, segments, parts, strokes = parts }: Drawing): Shape[] {
  const each = segments / Math.max(1, strokes.length);
  if (!filled && curved && each < PEN_SEGMENTS) {
    return Math.max(widthOf(box), heightOf(box)) <= LARGEST_SIMPLE_STROKE
      ? [{ box, letters: 1, simple: true, stroked: true }]
      : [];
  }
  if (filled ? each <= PLAIN_SHAPE[curved ? 'curved' : 'straight'] : each < PEN_SEGMENTS) return [];
  return (strokes.length > 0 ? strokes : [box]).map((part) => ({
    box: part,
    stroked: !filled,
    letters: Math.max(
      1,
      Math.floor(Math.min(widthOf(part) / heightOf(part) / (filled ? 1 : PEN_ADVANCE), each / PEN_SEGMENTS)),
    ),
  }));
}

/** The hole in an o is a part of its path, and no letter. */
const withoutCounters = (line: LineCandidate<Shape>): LineCandidate<Shape> => ({
  ...line,
  components: line.components.filter(
    ({ box }, i, all) => !all.slice(Math.max(0, i - 2), i).some((outer) => holdsBox(outer.box, box)),
  ),
});

const lettersIn = ({ components }: LineCandidate<Shape>): number => sumOf(components, ({ letters }) => letters);

/** Unlike a chart's markers, letters differ in width and follow each other without piling up. */
function isVaried({ components, box, height }: LineCandidate): boolean {
  const widths = new Set(components.map((shape) => Math.round(widthOf(shape.box) / height / WIDTH_STEP)));
  return (
    widths.size >= Math.max(2, Math.min(FEWEST_LETTER_WIDTHS, components.length / 2)) &&
    widthOf(box) >= NARROWEST_ADVANCE * height * components.length
  );
}

/** In line heights. Ink that comes closer to a few letters makes them a logo, a label or a chance row in a drawing. */
const CLEARANCE = { writing: 0.25, other: 2 };

function standsClear(line: LineCandidate<Shape>, job: OcrJob): boolean {
  const { box, height } = line;
  const isWriting = roleOf(box, lettersIn(line), job) === 'writing';
  const own = grown(box, height / 2);
  const around = grown(box, height * (isWriting ? CLEARANCE.writing : CLEARANCE.other));
  const intrudes = (drawing: Drawing): boolean =>
    overlapArea(drawing.box, around) > 0 &&
    !holdsBox(own, drawing.box) &&
    !(drawing.segments <= FRAME_SEGMENTS && holdsBox(drawing.box, box)) &&
    !shapesIn(drawing).some((shape) => heightOf(shape.box) <= 2 * heightOf(box));
  return !job.content.drawings.some(intrudes);
}

/** Groups the paths that are left, on a coarse grid. */
function figuresOf({ drawings, width, height }: PageContent, written: readonly Box[]): Box[] {
  const isFrame = ({ box, segments }: Drawing): boolean =>
    segments <= FRAME_SEGMENTS && areaOf(box) > (width * height) / 4;
  const rest = drawings.filter((drawing) => !isFrame(drawing) && !written.some((box) => holdsCentre(box, drawing.box)));
  if (sumOf(rest, ({ segments }) => segments) <= FRAME_SEGMENTS) return [];
  // A poster gets as many cells as a sheet of paper.
  const cell = Math.max(FIGURE.gap, Math.max(width, height) / 200);
  const scaled = (box: Box, by: number): Box => [box[0] * by, box[1] * by, box[2] * by, box[3] * by];
  const grid = blankBitmap(Math.ceil(width / cell), Math.ceil(height / cell));
  for (const { box } of rest) fillBox(grid, scaled(box, 1 / cell), 0);
  const drawingsIn = indexByCentre(rest, ({ box }) => box);
  return findBlobs(grid, WHITE)
    .map(({ box }) => scaled(box, cell))
    .filter((box) => Math.min(widthOf(box), heightOf(box)) > FIGURE.least)
    .filter((box) => sumOf(drawingsIn(box), ({ segments }) => segments) > FRAME_SEGMENTS);
}

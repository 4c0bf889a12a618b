// Places phrases on a grid of characters. One rising scale from x to columns serves every line, so what stands left of
// something on the page does so in the text, and no column is wider than its text needs.
import { type Box, overlapX } from '../../../../shared/geometry.ts';
import { groupWhile } from '../../model/sequences.ts';
import { bestOf, countOf, sumOf } from '../../model/statistics.ts';

/** In ems. Lower makes steps in a column that OCR or rounding left uneven; higher loses shallow indents. */
const SAME_EDGE = 0.3;
/** In characters. One space would read as part of a phrase. */
const MIN_GAP = 2;

/** In lines: how far down a phrase that lines up with no other is kept over what it stands over. */
const LINES_HEADED = 30;

export interface Span {
  box: Box;
  /** In characters. */
  length: number;
}

/** The left or the right ends of the spans that start or end together. */
interface Stop {
  x: number;
  spans: Span[];
  opens: boolean;
  column: number;
}

/** The column that each span starts at. `lines` holds each line's spans from the left. */
export function startsOf(lines: readonly (readonly Span[])[], em: number): Map<Span, number> {
  const spans = lines.flat();
  const [lefts, rights] = [stopsOf(spans, true, em), stopsOf(spans, false, em)];
  const [leftOf, rightOf] = [bySpan(lefts), bySpan(rights)];
  const before = new Map(lines.flatMap((line) => line.slice(1).map((span, index) => [span, line[index]!] as const)));
  const open = new Set<Span>();
  let reach = 0;
  for (const stop of [...lefts, ...rights].sort((a, b) => a.x - b.x)) {
    stop.column = reach;
    const atLeast = (column: number): number => (stop.column = Math.max(stop.column, column));
    for (const span of open) {
      const [left, right] = [leftOf.get(span)!, rightOf.get(span)!];
      const share = right === stop ? 1 : (stop.x - left.x) / (right.x - left.x || 1);
      if (stop.opens || right === stop) atLeast(left.column + Math.floor(share * span.length));
    }
    for (const span of stop.spans) {
      const neighbour = stop.opens && before.get(span);
      if (neighbour) atLeast(rightOf.get(neighbour)!.column + MIN_GAP);
      if (stop.opens) open.add(span);
      else open.delete(span);
    }
    reach = stop.column + (stop.opens ? 0 : 1);
  }
  const starts = new Map<Span, number>();
  // From the foot, so that a title is placed after the column that it heads.
  lines.toReversed().forEach((line, back) => {
    const below = lines.slice(lines.length - back, lines.length - back + LINES_HEADED);
    let free = 0;
    for (const span of line) {
      const [left, right] = [leftOf.get(span)!, rightOf.get(span)!];
      const slack = Math.max(0, right.column - left.column - span.length);
      const startAt = (lean: number): number => left.column + Math.floor(lean * slack);
      const overlapsAt = (lean: number): number => {
        const meets = (other: Span): boolean =>
          overlapX(other.box, span.box) > 0 &&
          starts.get(other)! < startAt(lean) + span.length &&
          startAt(lean) < starts.get(other)! + other.length;
        return slack === 0 ? 0 : sumOf(below, (others) => countOf(others, meets));
      };
      const lean =
        right.spans.length > left.spans.length ? 1 : left.spans.length > 1 ? 0 : bestOf([0.5, 0, 1], overlapsAt)!;
      // Phrases that overlap on the page still may not touch.
      starts.set(span, Math.max(free, startAt(lean)));
      free = starts.get(span)! + span.length + MIN_GAP;
    }
  });
  return starts;
}

/** A stop lies at the outermost of its ends, so that a span opens before it closes. */
function stopsOf(spans: readonly Span[], opens: boolean, em: number): Stop[] {
  const xOf = ({ box }: Span): number => box[opens ? 0 : 2];
  return groupWhile(
    spans.toSorted((a, b) => xOf(a) - xOf(b)),
    (_, span, [first]) => xOf(span) - xOf(first) < SAME_EDGE * em,
  ).map((own) => ({ x: xOf(own.at(opens ? 0 : -1)!), spans: own, opens, column: 0 }));
}

const bySpan = (stops: readonly Stop[]): Map<Span, Stop> =>
  new Map(stops.flatMap((stop) => stop.spans.map((span) => [span, stop] as const)));

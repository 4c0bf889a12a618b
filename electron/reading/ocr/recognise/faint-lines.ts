import { type Box, grown, heightOf, overlapArea } from '../../../../shared/geometry.ts';
import type { ReadLine } from '../engine/engine.ts';
import { meanConfidence, readComponents } from '../engine/read-piece.ts';
import { erase } from '../image/bitmap.ts';
import { findBlobs } from '../image/blobs.ts';
import { Components } from '../image/components.ts';
import { histogramOf, shareBetween } from '../image/levels.ts';
import { findLineCandidates, isLine } from '../image/line-candidates.ts';
import { couldBeLetter } from '../image/survey.ts';
import type { PreparedImage } from '../prepare/straighten.ts';

/** A grey level. Higher picks up the grain of paper and of JPEG. */
const FAINT_INK = 228;

/** In letter heights. Smaller pale components are grain. */
const SMALLEST_PRINT = 0.4;

/** Print that shows through from the back of the sheet is as faint, and reads worse, being mirrored. */
const LEAST_CONFIDENCE = 0.7;

/** Giving up after this many failures in a row keeps a page with show-through cheap. */
const MOST_FAILURES = 4;

/** Reads pale text, such as grey small print, that the page's one threshold took for paper. */
export async function readFaintLines(
  prepared: PreparedImage,
  known: readonly Box[],
  languages: readonly string[],
): Promise<ReadLine[]> {
  if (shareBetween(histogramOf(prepared.bitmap), prepared.threshold, FAINT_INK) === 0) return [];
  const rest = { ...prepared.bitmap, data: prepared.bitmap.data.slice() };
  for (const box of known) erase(rest, grown(box, 4));
  const blobs = findBlobs(rest, FAINT_INK);
  const components = new Components(blobs);
  const letters = blobs.filter(
    (blob) => couldBeLetter(blob) && heightOf(blob.box) >= SMALLEST_PRINT * prepared.letterHeight,
  );
  const candidates = findLineCandidates(letters)
    .filter(isLine)
    .sort((a, b) => b.components.length - a.components.length);
  const lines: ReadLine[] = [];
  let failures = 0;
  for (const { box, height } of candidates) {
    if (lines.flat().some((word) => overlapArea(word.box, box) > height ** 2)) continue;
    const words = await readComponents(rest, components.within(grown(box, height / 3)), languages);
    const isRead = meanConfidence(words) >= LEAST_CONFIDENCE;
    failures = isRead ? 0 : failures + 1;
    if (isRead) lines.push(words);
    if (failures >= MOST_FAILURES) break;
  }
  return lines;
}

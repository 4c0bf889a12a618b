import { boxAround, grown, type QuarterTurn } from '../../../../shared/geometry.ts';
import { spreadSample } from '../../model/statistics.ts';
import { detectScript, recognise } from '../engine/engine.ts';
import { MARGIN, meanConfidence } from '../engine/read-piece.ts';
import { type Bitmap, cutOut } from '../image/bitmap.ts';
import { type LineCandidate, transposed } from '../image/line-candidates.ts';
import { warp } from '../image/warp.ts';
import type { Capture } from './capture.ts';

/** A mean confidence that text the wrong way up does not reach. */
const PLAINLY_UPRIGHT = 0.85;

/** In letter heights. Lines outside these are specks or headings, which read worse. */
const BODY_TYPE = { least: 0.7, most: 1.6 };

/** In mean confidence. Most pages are upright, and digits read nearly as well upside down. */
const UPRIGHT_BONUS = 0.08;

/** In mean confidence. A script that the languages lack reads about equally badly both ways. */
const CLEAR_LEAD = 0.25;

/** On Tesseract's own scale, where 1 is a guess and 15 is certain. */
const LEAST_ROTATION_MARGIN = 2;

/** The pieces that are read each way up: a few, and more where those leave it open. */
const SAMPLE = { few: 4, more: 12, components: 20 };

/** The rotation that makes the text upright, which is the one that reads better. */
export async function findRotation(capture: Capture, zoom: number, languages: readonly string[]): Promise<QuarterTurn> {
  const read = async (rotation: QuarterTurn, count: number): Promise<number> => {
    const words = [];
    for (const piece of samplePieces(capture, count)) {
      const { bitmap } = warp(piece, (rotation * Math.PI) / 180 - capture.skew, zoom);
      words.push(...(await recognise(bitmap, languages, 'line')).flat());
    }
    return meanConfidence(words);
  };
  if (capture.lines.length === 0) return 0;
  const [likely, opposite] = capture.sideways ? ([90, 270] as const) : ([0, 180] as const);
  if ((await read(likely, 1)) >= PLAINLY_UPRIGHT) return likely;

  let best: QuarterTurn = likely;
  for (const count of [SAMPLE.few, SAMPLE.more]) {
    const first = (await read(likely, count)) + (likely === 0 ? UPRIGHT_BONUS : 0);
    if (first >= PLAINLY_UPRIGHT) return likely;
    const second = await read(opposite, count);
    best = first >= second ? likely : opposite;
    if (Math.abs(first - second) >= CLEAR_LEAD) return best;
  }
  // Neither way reads. Only a script that the languages lack is a reason to believe the detector instead.
  const guess = await detectScript(warp(capture.bitmap, -capture.skew, zoom).bitmap);
  const isForeign = guess && guess.script !== 'Latin' && guess.rotationMargin >= LEAST_ROTATION_MARGIN;
  return isForeign ? guess.rotation : best;
}

function samplePieces({ bitmap, lines, sideways, letterHeight }: Capture, count: number): Bitmap[] {
  const usual = ({ height }: LineCandidate): boolean =>
    height > BODY_TYPE.least * letterHeight && height < BODY_TYPE.most * letterHeight;
  const longest = lines.filter(usual).sort((a, b) => b.components.length - a.components.length);
  return spreadSample(longest.slice(0, 2 * SAMPLE.more), count).map(({ components }) => {
    const box = grown(boxAround(components.slice(0, SAMPLE.components)), 2);
    return cutOut(bitmap, sideways ? transposed({ box }).box : box, MARGIN).bitmap;
  });
}

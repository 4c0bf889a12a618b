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

/** Below this mean confidence the sample is in another script or too poor to tell its own way up. */
const LEGIBLE = 0.6;

/** In mean confidence. Most pages are upright, and digits read nearly as well upside down. */
const UPRIGHT_BONUS = 0.08;

/** On Tesseract's own scale, where 1 is a guess and 15 is certain. */
const LEAST_ROTATION_MARGIN = 2;

const SAMPLE = { lines: 4, components: 20 };

/** The quarter turn that makes the text upright, found by reading a few short pieces each way up. */
export async function findRotation(capture: Capture, zoom: number, languages: readonly string[]): Promise<QuarterTurn> {
  const pieces = samplePieces(capture);
  if (pieces.length === 0) return 0;
  const read = async (rotation: QuarterTurn, sample: readonly Bitmap[]): Promise<number> => {
    const words = [];
    for (const piece of sample) {
      const { bitmap } = warp(piece, (rotation * Math.PI) / 180 - capture.skew, zoom);
      words.push(...(await recognise(bitmap, languages, 'line')).flat());
    }
    return meanConfidence(words);
  };

  const [likely, opposite] = capture.sideways ? ([90, 270] as const) : ([0, 180] as const);
  if ((await read(likely, pieces.slice(0, 1))) >= PLAINLY_UPRIGHT) return likely;
  const first = (await read(likely, pieces)) + (likely === 0 ? UPRIGHT_BONUS : 0);
  if (first >= PLAINLY_UPRIGHT) return likely;
  const second = await read(opposite, pieces);
  const best = first >= second ? likely : opposite;
  if (Math.max(first, second) >= LEGIBLE + UPRIGHT_BONUS) return best;
  const guess = await detectScript(warp(capture.bitmap, -capture.skew, zoom).bitmap);
  if (guess && guess.rotationMargin >= LEAST_ROTATION_MARGIN) return guess.rotation;
  return capture.sideways ? best : 0;
}

function samplePieces({ bitmap, lines, sideways, letterHeight }: Capture): Bitmap[] {
  const usual = ({ height }: LineCandidate): boolean => height > 0.7 * letterHeight && height < 1.6 * letterHeight;
  const longest = lines.filter(usual).sort((a, b) => b.components.length - a.components.length);
  return spreadSample(longest.slice(0, 5 * SAMPLE.lines), SAMPLE.lines).map(({ components }) => {
    const box = grown(boxAround(components.slice(0, SAMPLE.components)), 2);
    return cutOut(bitmap, sideways ? transposed({ box }).box : box, MARGIN).bitmap;
  });
}

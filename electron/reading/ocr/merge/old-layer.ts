import { DOUBTFUL_WORD, type Word } from '../../../../shared/blocks.ts';
import { areaOf, type Box, heightOf, holdsCentre, overlapArea, widthOf } from '../../../../shared/geometry.ts';
import { indexByCentre } from '../../model/box-index.ts';
import type { PlacedWord } from '../../model/page-words.ts';
import { countOf, shareOf, spreadSample, sum } from '../../model/statistics.ts';
import { dictionaryOf } from '../engine/engine.ts';
import { LEGIBLE, meanConfidence, readComponents } from '../engine/read-piece.ts';
import type { Blob } from '../image/blobs.ts';
import { type LineCandidate, findLineCandidates } from '../image/line-candidates.ts';
import type { Capture } from '../prepare/capture.ts';
import type { ViewReading } from '../recognise/read-view.ts';
import { agreement } from './agreement.ts';

/** Lines to read afresh: about a fifth of a page's cost. A layer with 5% of its words wrong fails 19 times in 20. */
const SAMPLE = { spread: 6, suspect: 3 };

/** Fewer sure words than this prove nothing. */
const FEWEST_WITNESSES = 10;

/** The share of sampled words that may differ, since fresh OCR errs too. No number may. */
const MOST_DIFFERING = 0.015;

/** The share of the picture's lines, by length, that may lie outside the layer. */
const MOST_UNCOVERED = 0.03;

/** Digits, and what old engines make of letters that they cannot read. */
const SUSPECT = /\d|\p{Ll}\p{Lu}|\p{L}[^\p{L}\p{M}'’.-]\p{L}|[\p{C}\ufffd^~]/u;

/** Checks a scan's hidden text against a few lines of fresh OCR. Gives the number of words that agreed, or 0 if it fails. */
export async function sampleOldLayer(
  layer: readonly PlacedWord[],
  seen: Capture,
  languages: readonly string[],
): Promise<number> {
  if (seen.sideways || !coversInk(layer, seen)) return 0;
  const lines = findLineCandidates(layer).sort((a, b) => a.box[1] - b.box[1]);
  const suspicion = ({ components }: LineCandidate<PlacedWord>): number =>
    components.filter(({ text }) => SUSPECT.test(text)).length;
  const suspect = lines.toSorted((a, b) => suspicion(b) - suspicion(a)).slice(0, SAMPLE.suspect);
  const spread = spreadSample(
    lines.filter(({ components }) => components.length > 2),
    SAMPLE.spread,
  );
  const fresh: Word[] = [];
  for (const line of new Set([...suspect, ...spread])) {
    const words = await readComponents(seen.bitmap, inkUnder(seen.fromPage(line.box), seen), languages);
    fresh.push(...words.map((word) => ({ ...word, box: seen.toPage(word.box) })));
  }
  const { witnesses, differing } = agreement(layer, fresh);
  const sound =
    witnesses >= Math.max(FEWEST_WITNESSES, fresh.length / 2) &&
    differing.length <= MOST_DIFFERING * witnesses &&
    !differing.some(({ text }) => /\d/.test(text));
  return sound ? witnesses - differing.length : 0;
}

/** A layer's boxes only roughly follow the letters. */
function inkUnder(line: Box, { blobs }: Capture): Blob[] {
  const reach: Box = [line[0] - heightOf(line) / 2, line[1], line[2] + heightOf(line) / 2, line[3]];
  return blobs.filter(({ box }) => holdsCentre(reach, box) && heightOf(box) < 2 * heightOf(line));
}

function coversInk(layer: readonly PlacedWord[], { lines, fromPage, letterHeight }: Capture): boolean {
  const boxes = layer.map(({ box }) => fromPage(box));
  const text = lines.filter(({ height }) => height > letterHeight / 2);
  const bare = text.filter((line) => !boxes.some((box) => overlapArea(box, line.box) > 0));
  const lengthOf = (some: readonly LineCandidate[]): number => sum(some.map(({ box }) => widthOf(box)));
  return lengthOf(bare) <= MOST_UNCOVERED * lengthOf(text);
}

/** Whether most of a layer's words lie on lines of ink, which text that is merely hidden in a photo does not. */
export const liesOnWriting = (layer: readonly PlacedWord[], { lines, fromPage }: Capture): boolean =>
  shareOf(layer, ({ box }) => lines.some((line) => overlapArea(fromPage(box), line.box) > 0)) > 0.5;

/** From this mean confidence fresh OCR is better than a layer that failed its sample, whatever a dictionary says. */
const PLAINLY_BETTER = 0.85;

async function wordTest(languages: readonly string[]): Promise<(word: Word) => boolean> {
  const isWord = await dictionaryOf(languages);
  return ({ text }) => {
    const letters = /^\P{L}*(\p{L}{3,})\P{L}*$/u.exec(text)?.[1];
    return letters !== undefined && isWord(letters);
  };
}

/** Whether fresh OCR found fewer real words than the layer has, as it does on handwriting and on poor copies. */
export async function readsWorse(
  { pageWords: { words } }: ViewReading,
  layer: readonly PlacedWord[],
  languages: readonly string[],
): Promise<boolean> {
  const confidence = meanConfidence(words);
  if (confidence >= PLAINLY_BETTER && words.length > layer.length / 2) return false;
  const isWord = await wordTest(languages);
  const [fresh, old] = [countOf(words, isWord), countOf(layer, isWord)];
  return fresh < old || (fresh === old && confidence < LEGIBLE);
}

/** The confidence of a word that two engines read alike, and of the layer's word in the place of a fresh non-word. */
const WITNESSED = { agreed: 0.9, restored: DOUBTFUL_WORD };

/** The layer came from another engine. It confirms doubtful words, and keeps those that only it read as words. */
export async function withLayerAsWitness(
  reading: ViewReading,
  layer: readonly PlacedWord[],
  languages: readonly string[],
): Promise<ViewReading> {
  if (layer.length === 0) return reading;
  const isWord = await wordTest(languages);
  const layerIn = indexByCentre(layer, ({ box }) => box);
  const words = reading.pageWords.words.map((word) => {
    const { confidence = 1 } = word;
    const box = reading.toPage(word.box);
    const [old, ...more] = layerIn(box);
    if (!old || more.length > 0 || confidence >= WITNESSED.agreed) return word;
    if (old.text === word.text) return { ...word, confidence: WITNESSED.agreed };
    const fills = overlapArea(old.box, box) > areaOf(box) / 2;
    return fills && isWord(old) && !isWord(word) ? { ...word, text: old.text, confidence: WITNESSED.restored } : word;
  });
  return { ...reading, pageWords: { ...reading.pageWords, words } };
}

import { type Box, boxAround, holdsCentre } from '../../../../shared/geometry.ts';
import type { Facts, Finding } from '../../model/finding.ts';
import { hiddenText } from '../../model/left-out.ts';
import type { OcrJob, OcrResult } from '../../model/ocr-job.ts';
import type { PlacedWord } from '../../model/page-words.ts';
import { labelsOfArtwork } from './artwork.ts';
import { hasGreys, isBlank, mayHoldWriting } from '../detect/text-detection.ts';
import { type Unread, viewOf } from '../detect/unread.ts';
import { LEGIBLE, meanConfidence } from '../engine/read-piece.ts';
import { capture } from '../prepare/capture.ts';
import { withMissedText } from '../prepare/look-again.ts';
import { readView, type ViewReading } from '../recognise/read-view.ts';
import { agreement } from './agreement.ts';
import { foundAt, missingLanguage, skippedInk } from './doubts.ts';
import { addToPage, onPage, withoutTyped, withStamps } from './merge-words.ts';
import { liesOnWriting, readsWorse, sampleOldLayer, withLayerAsWitness } from './old-layer.ts';

/** Pixels per inch: enough to tell a scan from a photo or a blank sheet, when it is not going to be read. */
const UNREAD_DPI = 100;

/** Reads a scan, a picture or outlined text, and merges it with the page's typed words. */
export async function readUnread(job: OcrJob, area: Unread): Promise<OcrResult> {
  const { pageWords, options } = job;
  const view = viewOf(job, area);
  const layer = layerIn(job, area);
  const unchanged = (findings: Finding[], used = false): OcrResult => ({
    pageWords,
    findings,
    used,
    ignoredTextLayer: false,
  });
  const keepLayer = (findings: Finding[], used: boolean): OcrResult => ({
    ...unchanged(findings, used),
    pageWords: addToPage(pageWords, { ...pageWords, words: layer, rules: [], figures: [] }, area.box),
  });

  const { code } = area;
  const regions = area.parts ?? [area.box];
  const unchecked = (because: string): Finding => ({ kind: 'unchecked-layer', regions: [area.box], code, because });
  const withoutOcr = (): OcrResult =>
    layer.length > 0
      ? keepLayer([unchecked('OCR is turned off')], false)
      : unchanged([{ kind: 'left-unread', regions, code }]);

  if (options.ocr === 'never' && area.code !== 'scanned') return withoutOcr();
  const first = await capture(view, options.ocr === 'never' ? UNREAD_DPI : undefined);
  const isBare = code === 'scanned' && options.ocr !== 'never' && pageWords.words.length === 0;
  const missed = isBare ? await withMissedText(first, options) : undefined;
  const seen = missed ?? first;
  const pictures = boxAround(job.content.pictures);
  const noText = (used: boolean): OcrResult => {
    const figures: Finding = {
      kind: 'figures',
      regions: isBlank(seen) ? [] : [code === 'scanned' ? pictures : area.box],
    };
    return unchanged([...hiddenLayer(job, area), figures], used);
  };
  const isWriting =
    area.drawn ||
    code !== 'scanned' ||
    liesOnWriting(layer, seen) ||
    missed !== undefined ||
    mayHoldWriting(seen, pictures, pageWords.words.length > 0);
  if (!isWriting) return noText(false);
  if (options.ocr === 'never') return withoutOcr();

  const agreed = layer.length > 0 && !options.rotation ? await sampleOldLayer(layer, seen, options.languages) : 0;
  if (agreed > 0) return keepLayer([{ kind: 'sound-layer', regions: [area.box], code, agreed }], true);

  const fresh = await readView(view, seen, options);
  const holdsPassage = missed !== undefined || fresh.holdsPassage;
  const isIllegible = meanConfidence(fresh.pageWords.words) < LEGIBLE;
  if (isIllegible && layer.length === 0 && !area.drawn && !holdsPassage && hasGreys(seen)) return noText(true);
  if (layer.length > 0 && fresh.missingLanguage) {
    return keepLayer([unchecked('OCR lacks its language'), ...missingLanguage(fresh.missingLanguage, regions)], true);
  }
  if (layer.length > 0 && (await readsWorse(fresh, layer, options.languages))) {
    return keepLayer([unchecked('fresh OCR reads the page no better')], true);
  }
  const reading = await withLayerAsWitness(withoutTyped(fresh, pageWords.words), layer, options.languages);
  const placed = onPage(reading);
  // What OCR makes of a pen's strokes is noise, which would only spoil a search.
  if (area.drawn && !reading.missingLanguage && meanConfidence(placed.words) < LEGIBLE) {
    return unchanged([{ kind: 'illegible', regions, code: 'outlined-text' }], true);
  }
  if (placed.words.length + reading.skipped.length === 0) {
    return (code === 'scanned' && !missed) || fresh.pageWords.words.length > 0
      ? noText(true)
      : unchanged([{ kind: 'illegible', regions, code }], true);
  }
  const labels = job.raw || layer.length > 0 ? undefined : labelsOfArtwork(area, reading, placed.words, pageWords);
  if (labels) return asArtwork(job, code === 'scanned' ? pictures : area.box, labels, placed.words.length);
  const differing = layer.length > 0 ? agreement(layer, placed.words).differing.length : 0;
  const finding: Finding =
    differing > 0
      ? { kind: 'stale-layer', regions: [area.box], differing, ...outcomeOf(reading) }
      : { kind: 'read-by-ocr', regions, code, ...outcomeOf(reading) };
  const result = unchanged([finding, ...doubtsOf(reading)], true);
  return area.code === 'scanned' && placed.words.length > pageWords.words.length
    ? { ...result, pageWords: withStamps(reading, pageWords.words), toPage: reading.toPage, rotation: reading.rotation }
    : { ...result, pageWords: addToPage(pageWords, placed, area.box) };
}

/** Of the `read` words, only the labels join the text. */
function asArtwork({ pageWords }: OcrJob, box: Box, labels: PlacedWord[], read: number): OcrResult {
  const findings: Finding[] = [{ kind: read > labels.length ? 'artwork' : 'figures', regions: [box] }];
  if (labels.length > 0)
    findings.push({
      kind: 'read-snippets',
      regions: labels.map((label) => label.box),
      code: 'text-in-image',
      words: labels.length,
    });
  const withLabels = addToPage(pageWords, { ...pageWords, words: labels, rules: [], figures: [], bars: [] }, box);
  return { pageWords: { ...withLabels, figures: pageWords.figures }, findings, used: true, ignoredTextLayer: false };
}

export const outcomeOf = ({ pageWords, rotation, spareLanguage }: ViewReading): Facts['read-on-request'] => ({
  words: pageWords.words.length,
  rotation,
  spareLanguage,
});

export const doubtsOf = (reading: ViewReading): Finding[] => [
  ...missingLanguage(reading.missingLanguage, [reading.toPage(boxAround(reading.pageWords.words))]),
  ...skippedInk(reading.skipped),
  ...foundAt('lifted-stamp', reading.stamps),
  ...foundAt('read-handwriting', reading.handwriting),
  { kind: 'figures', regions: reading.pageWords.figures.map(reading.toPage) },
];

const glyphsIn = ({ content }: OcrJob, { box }: Unread): OcrJob['content']['ocrLayer'] =>
  content.ocrLayer.filter(({ x, y }) => holdsCentre(box, [x, y, x, y]));

const layerIn = (job: OcrJob, area: Unread): PlacedWord[] =>
  job.wordsOf(glyphsIn(job, area)).map((word) => ({ ...word, font: '', origin: 'ocr' }));

/** Invisible text on a picture that shows none. */
const hiddenLayer = (job: OcrJob, area: Unread): Finding[] =>
  hiddenText(glyphsIn(job, area).map((glyph) => ({ glyph, cause: 'invisible' })));

import { boxAround, holdsCentre } from '../../../../shared/geometry.ts';
import type { Facts, Finding } from '../../model/finding.ts';
import { hiddenText } from '../../model/left-out.ts';
import type { OcrJob, OcrResult } from '../../model/ocr-job.ts';
import type { PlacedWord } from '../../model/page-words.ts';
import type { Unread } from '../detect/find-unread.ts';
import { mayHoldWriting } from '../detect/text-detection.ts';
import { viewOf } from '../detect/view-of.ts';
import { capture } from '../prepare/capture.ts';
import { readView, type ViewReading } from '../recognise/read-view.ts';
import { agreement } from './agreement.ts';
import { doubtfulWords, missingLanguage, skippedInk } from './doubts.ts';
import { addToPage, onPage, withStamps } from './merge-words.ts';
import { sampleOldLayer } from './old-layer.ts';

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
  const seen = await capture(view, options.ocr === 'never' ? UNREAD_DPI : undefined);
  if (area.code === 'scanned' && !mayHoldWriting(seen, boxAround(job.content.pictures), pageWords.words.length > 0)) {
    return unchanged(hiddenLayer(job, area));
  }
  if (options.ocr === 'never') return withoutOcr();

  const agreed = layer.length > 0 && !options.rotation ? await sampleOldLayer(layer, seen, options.languages) : 0;
  if (agreed > 0) return keepLayer([{ kind: 'sound-layer', regions: [area.box], code, agreed }], true);

  const reading = await readView(view, seen, options);
  const placed = onPage(reading);
  if (layer.length > 0 && reading.missingLanguage) {
    return keepLayer([unchecked('OCR lacks its language'), ...missingLanguage(reading.missingLanguage)], true);
  }
  if (placed.words.length + reading.skipped.length === 0) return unchanged(hiddenLayer(job, area), true);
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

export const outcomeOf = ({ pageWords, rotation, spareLanguage }: ViewReading): Facts['read-on-request'] => ({
  words: pageWords.words.length,
  rotation,
  spareLanguage,
});

export const doubtsOf = (reading: ViewReading): Finding[] => [
  ...missingLanguage(reading.missingLanguage),
  ...doubtfulWords(onPage(reading).words),
  ...skippedInk(reading.skipped),
];

const glyphsIn = ({ content }: OcrJob, { box }: Unread): OcrJob['content']['ocrLayer'] =>
  content.ocrLayer.filter(({ x, y }) => holdsCentre(box, [x, y, x, y]));

const layerIn = (job: OcrJob, area: Unread): PlacedWord[] =>
  job.wordsOf(glyphsIn(job, area)).map((word) => ({ ...word, font: '', origin: 'ocr' }));

/** Invisible text on a picture that shows none. */
const hiddenLayer = (job: OcrJob, area: Unread): Finding[] =>
  hiddenText(glyphsIn(job, area).map((glyph) => ({ glyph, cause: 'invisible' })));

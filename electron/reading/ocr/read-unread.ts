import type { Diagnosis } from '../../../shared/diagnoses.ts';
import { boxAround, holdsCentre } from '../../../shared/geometry.ts';
import { hiddenText } from '../diagnoses/hidden-text.ts';
import { doubtfulWords, missingLanguage, skippedInk } from '../diagnoses/uncertain-ocr.ts';
import { leftUnread, readByOcr, soundLayer, staleLayer, uncheckedLayer } from '../diagnoses/unread-text.ts';
import type { PlacedWord } from '../model/page-words.ts';
import { buildWords } from '../layout/words/build-words.ts';
import { agreement } from './agreement.ts';
import { capture } from './capture.ts';
import type { Unread } from './find-unread.ts';
import { mayHoldWriting } from './holds-text.ts';
import { addToPage, onPage, withStamps } from './merge-sheets.ts';
import type { OcrJob, OcrResult } from './ocr-job.ts';
import { sampleOldLayer } from './old-layer.ts';
import { readView, type ViewReading } from './read-view.ts';
import { viewOf } from './view-of.ts';

/** Pixels per inch: enough to tell a scan from a photo or a blank sheet, when it is not going to be read. */
const UNREAD_DPI = 100;

/** Reads a scan, a picture or outlined text, and merges it with the page's typed words. */
export async function readUnread(job: OcrJob, area: Unread): Promise<OcrResult> {
  const { sheet, options } = job;
  const view = viewOf(job, area);
  const layer = layerIn(job, area);
  const unchanged = (diagnoses: Diagnosis[], used = false): OcrResult => ({
    sheet,
    diagnoses,
    used,
    ignoredTextLayer: false,
  });
  const keepLayer = (diagnoses: Diagnosis[], used: boolean): OcrResult => ({
    ...unchanged(diagnoses, used),
    sheet: addToPage(sheet, { ...sheet, words: layer, rules: [], figures: [] }, area.box),
  });

  const withoutOcr = (): OcrResult =>
    layer.length > 0 ? keepLayer([uncheckedLayer(area, 'OCR is turned off')], false) : unchanged([leftUnread(area)]);

  if (options.ocr === 'never' && area.code !== 'scanned') return withoutOcr();
  const seen = await capture(view, options.ocr === 'never' ? UNREAD_DPI : undefined);
  if (area.code === 'scanned' && !mayHoldWriting(seen, boxAround(job.content.pictures), sheet.words.length > 0)) {
    return unchanged(hiddenLayer(job, area));
  }
  if (options.ocr === 'never') return withoutOcr();

  const agreed = layer.length > 0 && !options.rotation ? await sampleOldLayer(layer, seen, options.languages) : 0;
  if (agreed > 0) return keepLayer([soundLayer(area, agreed)], true);

  const reading = await readView(view, seen, options);
  const placed = onPage(reading);
  if (layer.length > 0 && reading.missingLanguage) {
    return keepLayer(
      [uncheckedLayer(area, 'OCR lacks its language'), ...missingLanguage(reading.missingLanguage)],
      true,
    );
  }
  if (placed.words.length + reading.skipped.length === 0) return unchanged(hiddenLayer(job, area), true);
  const differing = layer.length > 0 ? agreement(layer, placed.words).differing.length : 0;
  const finding = differing > 0 ? staleLayer(area, differing, outcomeOf(reading)) : readByOcr(area, outcomeOf(reading));
  const result = unchanged([finding, ...doubtsOf(reading)], true);
  return area.code === 'scanned' && placed.words.length > sheet.words.length
    ? { ...result, sheet: withStamps(reading, sheet.words), toPage: reading.toPage }
    : { ...result, sheet: addToPage(sheet, placed, area.box) };
}

export const outcomeOf = ({ sheet, turn, spareLanguage }: ViewReading): Parameters<typeof readByOcr>[1] => ({
  words: sheet.words.length,
  turn,
  spareLanguage,
});

export const doubtsOf = (reading: ViewReading): Diagnosis[] => [
  ...missingLanguage(reading.missingLanguage),
  ...doubtfulWords(onPage(reading).words),
  ...skippedInk(reading.skipped),
];

const glyphsIn = ({ content }: OcrJob, { box }: Unread): OcrJob['content']['ocrLayer'] =>
  content.ocrLayer.filter(({ x, y }) => holdsCentre(box, [x, y, x, y]));

const layerIn = (job: OcrJob, area: Unread): PlacedWord[] =>
  buildWords(glyphsIn(job, area), job.content.tags).words.map((word) => ({ ...word, font: '', origin: 'ocr' }));

/** Invisible text on a picture that shows none. */
const hiddenLayer = (job: OcrJob, area: Unread): Diagnosis[] =>
  hiddenText({ ...job.content, hidden: glyphsIn(job, area).map((glyph) => ({ glyph, cause: 'invisible' })) });

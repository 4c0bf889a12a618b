// OCR for typed text that the shape check could not settle.
import type { Diagnosis } from '../../../shared/diagnoses.ts';
import {
  type Box,
  boxAround,
  grown,
  heightOf,
  intersection,
  overlapX,
  overlapY,
  widthOf,
} from '../../../shared/geometry.ts';
import { doubtfulWords, missingLanguage, skippedInk } from '../diagnoses/uncertain-ocr.ts';
import { OCR_TRUST } from '../diagnoses/unread-text.ts';
import type { PlacedWord } from '../model/page-words.ts';
import { agreement } from './agreement.ts';
import { capture } from './capture.ts';
import { findChains } from './chains.ts';
import { onPage } from './merge-sheets.ts';
import type { OcrJob, OcrResult } from './ocr-job.ts';
import { meanConfidence } from './read-piece.ts';
import { readView } from './read-view.ts';
import type { OcrRequest } from './requests.ts';

/** The share of sure words in which OCR may differ from suspect text that is in fact sound. */
const MOST_DIFFERING = 0.1;

/** Below this mean confidence OCR is reading symbols or a script that it lacks, and is no better than the text. */
const LEGIBLE = 0.6;

/** In ems: room for accents and swashes. */
const LINE_MARGIN = 0.25;

/** The boxes share most of the shorter one's height, and more than a sliver of width. */
const meets = (a: Box, b: Box): boolean =>
  overlapY(a, b) > Math.min(heightOf(a), heightOf(b)) / 2 && overlapX(a, b) > Math.min(widthOf(a), widthOf(b)) / 3;

const within =
  (regions: readonly Box[]) =>
  ({ box }: { box: Box }): boolean =>
    regions.some((region) => meets(region, box));

export async function answerRequests({ document, content, sheet, requests, options }: OcrJob): Promise<OcrResult> {
  const asked = requests.map(({ diagnosis }) => diagnosis);
  const regions = asked.flatMap((diagnosis) => diagnosis.regions);
  // Whole lines are read, since a word alone gives OCR no context.
  const lines = findChains(sheet.words).filter(({ marks }) => marks.some(within(regions)));
  const only = [
    ...regions.map((box) => grown(box, 1)),
    ...lines.map(({ box, height }) => grown(box, LINE_MARGIN * height)),
  ];
  const box = intersection(grown(boxAround(only.map((part) => ({ box: part }))), 4), [0, 0, sheet.width, sheet.height]);
  if (options.ocr === 'never' || regions.length === 0 || !(widthOf(box) > 0 && heightOf(box) > 0)) {
    return { sheet, diagnoses: asked, used: false, ignoredTextLayer: false };
  }
  const view = { document, page: content.page, box, only };
  const level = sheet.words.filter(within(regions)).every(({ angle }) => angle === 0);
  const reading = await readView(view, await capture(view), {
    ...options,
    rotation: options.rotation ?? (level ? 0 : undefined),
  });
  const fresh = onPage(reading).words;

  let words = sheet.words;
  const diagnoses: Diagnosis[] = [];
  const replaced: Box[] = [];
  for (const request of requests) {
    const inside = within(request.diagnosis.regions);
    const old = sheet.words.filter(inside);
    const covered = [...request.diagnosis.regions, ...old.map((word) => word.box)];
    const read = fresh.filter(within(covered));
    const diagnosis = reading.missingLanguage && !isLegible(read) ? request.diagnosis : verdict(request, old, read);
    diagnoses.push(diagnosis);
    if (diagnosis.remedy !== 'ocr' || diagnosis === request.diagnosis) continue;
    words = swapped(words, read, within([...covered, ...read.map((word) => word.box)]));
    replaced.push(...covered);
  }
  diagnoses.push(
    ...missingLanguage(reading.missingLanguage),
    ...doubtfulWords(words.filter(({ origin }) => origin === 'ocr')),
    ...skippedInk(reading.skipped.filter(within(replaced))),
  );
  return { sheet: { ...sheet, words }, diagnoses, used: true, ignoredTextLayer: false };
}

const isLegible = (read: readonly PlacedWord[]): boolean => meanConfidence(read) >= LEGIBLE;

function verdict(
  { action, diagnosis }: OcrRequest,
  old: readonly PlacedWord[],
  read: readonly PlacedWord[],
): Diagnosis {
  const told = (outcome: string): Diagnosis => ({ ...diagnosis, message: `${diagnosis.message} ${outcome}` });
  if (!isLegible(read)) return { ...told('OCR could not read it either.'), remedy: 'review' };
  if (action === 'compare') {
    const { witnesses, differing } = agreement(old, read);
    if (witnesses === 0) return { ...told('OCR could not settle it.'), remedy: 'review' };
    if (differing.length <= MOST_DIFFERING * witnesses) {
      const numbers = differing.filter(({ text }) => /\d/.test(text));
      return numbers.length === 0
        ? { ...told('OCR agrees with the text, so it was kept.'), remedy: 'none', confidence: OCR_TRUST }
        : {
            ...told('OCR agrees, except in the marked numbers.'),
            regions: numbers.map(({ box }) => box),
            remedy: 'review',
          };
    }
  }
  return { ...told('It was read by OCR.'), remedy: 'ocr', confidence: OCR_TRUST };
}

/** Each new word takes the place, face and baseline of the typed word under it, which are exact. */
function swapped(
  words: readonly PlacedWord[],
  read: readonly PlacedWord[],
  goes: (word: PlacedWord) => boolean,
): PlacedWord[] {
  const old = words.filter(goes);
  let order = old[0]?.order ?? words.at(-1)?.order ?? 0;
  const added = read.map((word): PlacedWord => {
    const under = old.find(({ box, angle }) => angle === word.angle && meets(box, word.box));
    order = under?.order ?? order;
    if (!under) return { ...word, order };
    const box: Box = word.angle === 0 ? [word.box[0], under.box[1], word.box[2], under.box[3]] : word.box;
    return { ...under, text: word.text, box, before: word.before, confidence: word.confidence, origin: 'ocr' };
  });
  return [...words.filter((word) => !goes(word)), ...added].sort((a, b) => a.order - b.order);
}

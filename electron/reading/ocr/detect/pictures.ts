// Which of a page's pictures hold writing.
import {
  areaOf,
  type Box,
  boxAround,
  grown,
  heightOf,
  holdsCentre,
  intersection,
  overlapArea,
  union,
  widthOf,
} from '../../../../shared/geometry.ts';
import type { OcrJob } from '../../model/ocr-job.ts';
import type { PageContent } from '../../model/page-content.ts';
import type { Raster } from '../../model/raster.ts';
import type { SourceDocument } from '../../model/source-document.ts';
import { sum, sumOf } from '../../model/statistics.ts';
import { type Bitmap, cutOut, erase, greyOf } from '../image/bitmap.ts';
import { drawView } from '../prepare/capture.ts';
import { detectText, type PictureText } from './text-detection.ts';
import { MOST_STAMP_WORDS, pageBox, resolutionIn, roleOf, type Sighting, typedBoxes } from './unread.ts';

/** Shares of the page that pictures cover in a scan: one with a typed stamp, and one with no typed text at all. */
const SMALLEST_SCAN = { stamped: 0.7, bare: 0.01 };

/** Pixels per inch. Ordinary type cannot be read in a coarser picture. */
const COARSEST_PICTURE = 60;

/** Pixels per inch: enough to tell lines of text from a photo. */
const DETECTION_DPI = 130;

/** A poster is looked at no more closely than this allows, which is an A3 sheet at the usual resolution. */
const MOST_DETECTION_PIXELS = 3.5e6;

/** In points. A thinner picture is a rule or a spacer. */
const THINNEST_PICTURE = 4;

/** In points. A smaller picture is a bullet or an icon, and not worth a note. */
const SMALLEST_FIGURE = 16;

/** In points. Strips of one picture meet within this. */
const SEAM = 1.5;

/** For each open document. An entry takes a few hundred bytes. */
const MOST_REMEMBERED = 2000;

/** What was seen in pictures that were drawn alone. The key holds all that the drawing depends on. */
const remembered = new WeakMap<SourceDocument, Map<string, PictureText | undefined>>();

const coverOf = (content: PageContent): number => sum(joinedPictures(content).map(areaOf)) / areaOf(pageBox(content));

export const isFilledByPictures = (content: PageContent): boolean => coverOf(content) >= SMALLEST_SCAN.stamped;

export function isScan({ content, pageWords: { words } }: OcrJob): boolean {
  if (content.pictures.length === 0) return false;
  const cover = coverOf(content);
  const bare = words.length === 0 && cover >= SMALLEST_SCAN.bare;
  const stamped = words.length <= MOST_STAMP_WORDS && cover >= SMALLEST_SCAN.stamped;
  return bare || stamped || content.ocrLayer.length > sumOf(words, ({ text }) => text.length + 1);
}

/** `drawn` has taken the pictures that are single letters of drawn text. */
export async function sightPictures(job: OcrJob, drawn: Sighting): Promise<Sighting> {
  const sighting: Sighting = { areas: [], snippets: [], figures: [] };
  const taken = [...drawn.areas.flatMap(({ parts = [] }) => parts), ...drawn.snippets.map(({ box }) => box)];
  const look = looker(job);
  for (const box of joinedPictures(job.content)) {
    if (Math.min(widthOf(box), heightOf(box)) < THINNEST_PICTURE) continue;
    if (taken.some((part) => holdsCentre(part, box) && areaOf(box) <= areaOf(part))) continue;
    // A picture that cannot be drawn stays in, so that reading it fails and names the cause.
    const text = await look(box).catch((): PictureText => ({ kind: 'passage', lines: [] }));
    const role = text?.kind === 'lettering' && roleOf(boxAround(text.lines), lettersOf(text), job);
    if (text?.kind === 'passage') sighting.areas.push({ code: 'text-in-image', box });
    else if (role && role !== 'figure')
      sighting.snippets.push({ code: 'text-in-image', box, letters: lettersOf(text), optional: role !== 'writing' });
    else if (Math.min(widthOf(box), heightOf(box)) >= SMALLEST_FIGURE) sighting.figures.push(box);
  }
  return sighting;
}

const lettersOf = ({ lines }: PictureText): number => sumOf(lines, ({ letters }) => letters);

/** Joins pictures that touch, as the strips or tiles of one do. */
function joinedPictures(content: PageContent): Box[] {
  let groups: Box[] = [];
  for (const picture of content.pictures) {
    let box = intersection(picture.box, pageBox(content));
    if (areaOf(box) === 0) continue;
    const reach = grown(box, SEAM);
    groups = groups.filter((group) => {
      if (overlapArea(group, reach) === 0) return true;
      box = union(box, group);
      return false;
    });
    groups.push(box);
  }
  return groups;
}

/** Finds the writing in a box that typed words do not explain. The page itself is drawn once at most. */
function looker(job: OcrJob): (box: Box) => Promise<PictureText | undefined> {
  const { document, content, pageWords } = job;
  let page: ReturnType<typeof drawView> | undefined;
  let typed: Box[] | undefined;

  async function onPage(box: Box): Promise<PictureText | undefined> {
    const whole = pageBox(content);
    const { bitmap, scale, fromPage } = await (page ??= drawView(
      { document, page: content.page, box: whole },
      72 * scaleFor(whole, DETECTION_DPI),
    ));
    const piece = cutOut(bitmap, fromPage(box), 0);
    for (const word of (typed ??= typedBoxes(pageWords.words))) eraseTyped(piece, fromPage(word));
    return placed(detectText(piece.bitmap, scale), box, scale);
  }

  return async (box) => {
    const resolution = resolutionIn(box, content.pictures) ?? DETECTION_DPI;
    if (resolution < COARSEST_PICTURE) return undefined;
    const alone = await lookAlone(job, box, scaleFor(box, Math.min(DETECTION_DPI, resolution)));
    if (alone === 'needs the page') return onPage(box);
    if (!alone) return undefined;
    // Shadows and effects are pictures of words that are typed over them.
    const words = (typed ??= typedBoxes(pageWords.words)).filter((word) => overlapArea(word, box) > 0);
    const lines = alone.lines.filter(
      (line) => sumOf(words, (word) => overlapArea(word, line.box)) < areaOf(line.box) / 2,
    );
    const left = { ...alone, lines };
    return lettersOf(left) > lettersOf(alone) / 2 ? left : undefined;
  };
}

function eraseTyped({ bitmap, x, y }: { bitmap: Bitmap; x: number; y: number }, word: Box): void {
  erase(bitmap, [word[0] - x, word[1] - y, word[2] - x, word[3] - y]);
}

const scaleFor = (box: Box, dpi: number): number => Math.min(dpi / 72, Math.sqrt(MOST_DETECTION_PIXELS / areaOf(box)));

async function lookAlone(
  { document, content }: OcrJob,
  box: Box,
  scale: number,
): Promise<PictureText | undefined | 'needs the page'> {
  const shown = content.pictures.filter((picture) => overlapArea(picture.box, box) > 0);
  const key = shown.every((picture) => picture.key) && JSON.stringify([box, shown.map((one) => [one.key, one.box])]);
  const memory = remembered.get(document) ?? new Map<string, PictureText | undefined>();
  remembered.set(document, memory);
  // Alone, a picture is drawn on white, where white lettering would not show.
  const onDark = content.fills.some(
    (fill) => isDark(fill.colour) && shown.some((one) => one.seeThrough && holdsCentre(fill.box, one.box)),
  );
  if (onDark) return 'needs the page';
  if (key && memory.has(key)) return memory.get(key);
  const raster: Raster | undefined = await content.drawPictures?.({ scale, region: box });
  if (!raster) return 'needs the page';
  const text = placed(detectText(greyOf(raster), scale), box, scale);
  if (key && memory.size < MOST_REMEMBERED) memory.set(key, text);
  return text;
}

/** By its green, which is most of a colour's lightness. */
const isDark = (colour: number): boolean => ((colour >> 8) & 0xff) < 0x80;

function placed(text: PictureText | undefined, [x, y]: Box, scale: number): PictureText | undefined {
  const toPage = (box: Box): Box => [x + box[0] / scale, y + box[1] / scale, x + box[2] / scale, y + box[3] / scale];
  return text && { ...text, lines: text.lines.map((line) => ({ ...line, box: toPage(line.box) })) };
}

// Where a page may show text that no glyph accounts for. This runs on every page, so it uses geometry alone.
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
import type { Drawing, PageContent, Picture } from '../../model/page-content.ts';
import type { PlacedWord } from '../../model/page-words.ts';
import { sum } from '../../model/statistics.ts';
import { type LineCandidate, findLineCandidates, transposed } from '../image/line-candidates.ts';

export interface Unread {
  /** `scanned`: the picture is the page. `text-in-image`: it is read only if it turns out to be mostly text. */
  code: 'scanned' | 'text-in-image' | 'outlined-text';
  box: Box;
  /** The lines of outlined text. */
  parts?: Box[];
}

/** Shares of the page. A smaller picture on a page of text is an icon or a logo. */
const SMALLEST_PICTURE = 0.04;
const SMALLEST_SCAN = 0.7;

/** In words. A stamp, a file number or a page number stays under this. */
const MOST_STAMP_WORDS = 40;

/** The share of a picture under typed words from which it is their background or a labelled figure. */
const BACKDROP_COVER = 0.08;

/** Pixels per inch. Ordinary type cannot be read in a coarser picture. */
const COARSEST_PICTURE = 60;

/** In points. Strips of one picture meet within this. */
const SEAM = 1.5;

/** In points: the height of a drawn letter. */
const LETTER = { least: 2.5, most: 72 };

/** Outlined letters in lines, on a page that has typed text. Fewer are a logo or a chart's labels. */
const FEWEST_OUTLINES = 60;
const SHORTEST_OUTLINED_LINE = 12;

/** Letters come in many sizes. The markers of a chart and the dots of a pattern come in few. */
const FEWEST_LETTER_SIZES = 4;

export function findUnread(content: PageContent, words: readonly PlacedWord[]): Unread[] {
  const pictures = unreadPictures(content, words);
  if (pictures.some(({ code }) => code === 'scanned')) return pictures;
  return [...pictures, ...outlinedText(content, words, pictures)];
}

/** The resolution of the pictures that fill most of the box, if any do. */
export function resolutionIn(box: Box, pictures: readonly Picture[]): number | undefined {
  const inside = pictures.filter((picture) => overlapArea(picture.box, box) > 0);
  const covers = inside.map((picture) => overlapArea(picture.box, box));
  if (sum(covers) < areaOf(box) / 2) return undefined;
  // A compressed scan keeps its letters in sharp masks over a coarse background.
  const largest = covers.reduce((a, b) => Math.max(a, b), 0);
  return inside.reduce(
    (best, { resolution, bilevel }, i) => (bilevel || covers[i]! >= largest / 4 ? Math.max(best, resolution) : best),
    1,
  );
}

function unreadPictures(content: PageContent, words: readonly PlacedWord[]): Unread[] {
  if (content.pictures.length === 0) return [];
  const page: Box = [0, 0, content.width, content.height];
  const boxes = joined(content.pictures.map(({ box }) => intersection(box, page)).filter((box) => areaOf(box) > 0));
  const cover = sum(boxes.map(areaOf)) / areaOf(page);
  const bare = words.length === 0 && cover >= SMALLEST_PICTURE / 4;
  const stamped = words.length <= MOST_STAMP_WORDS && cover >= SMALLEST_SCAN;
  const layered = content.ocrLayer.length > sum(words.map(({ text }) => text.length + 1));
  if (bare || stamped || layered) return [{ code: 'scanned', box: page }];
  return boxes
    .filter((box) => areaOf(box) >= SMALLEST_PICTURE * areaOf(page))
    .filter((box) => (resolutionIn(box, content.pictures) ?? 0) >= COARSEST_PICTURE)
    .filter((box) => sum(words.map((word) => overlapArea(word.box, box))) < BACKDROP_COVER * areaOf(box))
    .map((box) => ({ code: 'text-in-image', box }));
}

/** Joins boxes that touch, as the strips or tiles of one picture do. */
function joined(boxes: readonly Box[]): Box[] {
  let groups: Box[] = [];
  for (let box of boxes) {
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

/** The facets of a mesh and the bars of a chart have three or four sides. So has a sans-serif l, which is not missed. */
const couldBeLetters = ({ filled, curved, segments, parts }: Drawing): boolean =>
  filled && segments > (curved ? 4 : 5) * Math.max(1, parts.length);

function outlinedText(content: PageContent, words: readonly PlacedWord[], pictures: readonly Unread[]): Unread[] {
  const shapes = [
    ...content.drawings.flatMap((drawing) =>
      !couldBeLetters(drawing) ? [] : drawing.parts.length > 0 ? drawing.parts : [drawing.box],
    ),
    // Some printer drivers draw each letter as a small picture.
    ...content.pictures.flatMap(({ bilevel, box }) => (bilevel ? [box] : [])),
  ].filter((box) => Math.max(widthOf(box), heightOf(box)) <= LETTER.most && heightOf(box) >= LETTER.least);
  const typed = words.length > 0;
  const [fewest, shortest] = typed
    ? [FEWEST_OUTLINES, SHORTEST_OUTLINED_LINE]
    : [FEWEST_LETTER_SIZES, FEWEST_LETTER_SIZES];
  if (shapes.length < fewest) return [];

  const components = shapes.map((box) => ({ box }));
  const isText = (candidate: LineCandidate): boolean => candidate.components.length >= shortest && isVaried(candidate);
  const across = findLineCandidates(components);
  const lines = (typed ? across : [...across, ...findLineCandidates(components.map(transposed))]).filter(isText);
  if (sum(lines.map((line) => line.components.length)) < fewest) return [];
  if (words.length <= MOST_STAMP_WORDS && pictures.length === 0) {
    return [{ code: 'outlined-text', box: [0, 0, content.width, content.height] }];
  }
  // Some producers draw outlines over real text, for an effect.
  const open = across.filter(({ box }) => !words.some((word) => holdsCentre(box, word.box)));
  if (sum(open.filter(isText).map((line) => line.components.length)) < fewest) return [];
  const parts = open
    .filter((candidate) => candidate.components.length > 1)
    .map(({ box, height }) => grown(box, height / 2));
  return [{ code: 'outlined-text', box: boxAround(parts.map((box) => ({ box }))), parts }];
}

/** Unlike a chart's markers, letters differ in width and follow each other without piling up. */
function isVaried({ components, box, height }: LineCandidate): boolean {
  const widths = new Set(components.map((component) => Math.round((20 * widthOf(component.box)) / height)));
  return (
    widths.size >= Math.min(FEWEST_LETTER_SIZES, components.length - 1) &&
    widthOf(box) >= 0.3 * height * components.length
  );
}

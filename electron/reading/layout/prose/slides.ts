// A slide has one title, whatever size its program shrank it to.
import type { PageWords } from '../../model/page-words.ts';
import { bestOf } from '../../model/statistics.ts';
import { wordsOf } from '../lines/line.ts';
import { sizeOf, type Style } from '../lines/style.ts';
import { isBullet } from '../lines/tokens.ts';
import { MIN_LARGER } from './headings.ts';
import { isBlock, type Part, type Passage } from './paragraphs.ts';
import { MOST_HEADING_LINES } from './stated-headings.ts';

const SCREENS = [4 / 3, 16 / 10, 16 / 9];
/** In ems of the body: a slide's height. Lower misses crowded slides; higher takes a booklet's pages or its spreads. */
const TALLEST = { screen: 55, paper: 36 };
/** Of the height. Lower misses a title under a banner; higher takes a large word in the slide's body. */
const TITLE_BAND = 0.25;
/** In characters. Lower misses a title that states a finding; higher takes a quotation. */
const LONGEST_TITLE = 200;

/** `documentSize` is that of most of the document's text, or 0 for a scan, which may be a photo in a screen's shape. */
export function isSlide({ width, height, words }: PageWords, documentSize: number): boolean {
  if (width <= height) return false;
  const isScreen = documentSize > 0 && SCREENS.some((shape) => Math.abs(width / height - shape) < 0.01);
  return height < TALLEST[isScreen ? 'screen' : 'paper'] * (documentSize || sizeOf(words));
}

/** The largest text at the top, if it stands out. Else the largest heading, as on a slide that opens a part. */
export function slideTitleOf(
  parts: readonly Part[],
  headings: ReadonlySet<Passage>,
  height: number,
  body: Style,
): Passage | undefined {
  const sizeOfPart = ({ lines }: Passage): number => Math.round(lines[0].size);
  const passages = parts.filter((part): part is Passage => !isBlock(part));
  const couldBeTitle = (passage: Passage): boolean => {
    const { lines } = passage;
    const text = lines.map((line) => line.text).join(' ');
    const [first] = wordsOf(lines);
    if (lines.length > MOST_HEADING_LINES || text.length > LONGEST_TITLE || !/\p{L}{2}/u.test(text)) return false;
    // What OCR adds to typed text comes from a logo or a screenshot.
    if (isBullet(first!.text) || (first!.origin === 'ocr' && !body.ocr)) return false;
    const isSetOff = (first!.bold && !body.bold) || first!.colour !== body.colour;
    return lines[0].size >= (isSetOff ? 1 : MIN_LARGER) * body.size;
  };
  const atTop = passages.filter(
    (each) => each.box[1] < TITLE_BAND * height && (headings.has(each) || couldBeTitle(each)),
  );
  return (
    passages.find(({ bookmark }) => bookmark !== undefined) ?? bestOf(atTop, sizeOfPart) ?? bestOf(headings, sizeOfPart)
  );
}

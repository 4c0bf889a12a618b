// Running headers, footers and page numbers. They stand apart at the top or bottom, and repeat or carry a page number.
import type { Furniture } from '../../../../shared/blocks.ts';
import { boxAround, centreX, widthOf } from '../../../../shared/geometry.ts';
import { gather, type Some } from '../../model/sequences.ts';
import type { Vocabulary } from '../lines/hyphens.ts';
import { joinLines } from '../lines/join-lines.ts';
import { joined, type Line, rowsOf } from '../lines/line.ts';
import { endsSentence, isCaption } from '../lines/tokens.ts';

/** Of the page's height. Lower misses the headers of books with wide margins; higher takes first lines. */
const MARGIN = 0.14;
/** The same for a page number alone, which can hardly be anything else. */
const NUMBER_MARGIN = 0.22;
/** In ems. Lower takes the first line of the body; higher misses headers that sit close. */
const MIN_GAP = 0.7;
const MOST_ROWS = 3;
/** Times the body's size. A larger line at the top of a page is its title, even if each page has the same. */
const MAX_SIZE = 1.25;

export type Side = 'header' | 'footer';

export interface Margin {
  side: Side;
  /** From the edge of the page inwards. Each row is its phrases from the left. */
  rows: Some<Line>[];
  /** Whether white space parts each row from all that lies further in. */
  apart: boolean[];
}

export const isPageNumber = (text: string): boolean =>
  /^(?:(?:page|p\.|seite|página|pagina) ?)?[-–—|[(]? ?(?:\d{1,4}|[A-Z]-\d{1,3}|(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3}))(?: ?(?:of|\/|von|de|sur) ?\d{1,4})? ?[-–—|\])]?$/i.test(
    text,
  );

/** What stays the same in a running line from page to page. */
export const keyOf = (side: Side, line: Line): string =>
  `${side} ${line.text.slice(0, 120).toLowerCase().replace(/\d+/g, '#').replace(/\s/g, '')}`;

export function marginsOf(phrases: readonly Line[], height: number): Margin[] {
  const rows = rowsOf(phrases);
  const marginOf = (side: Side, inwards: Some<Line>[]): Margin => {
    const depthOf = (row: Some<Line>): number => (side === 'header' ? row[0].box[3] : height - row[0].box[1]) / height;
    const near = inwards
      .slice(0, MOST_ROWS)
      .filter(
        (row, index) =>
          depthOf(row) < (index === 0 && row.length === 1 && isPageNumber(row[0].text) ? NUMBER_MARGIN : MARGIN),
      );
    const apart = near.map((row, index) => {
      const next = inwards[index + 1];
      if (!next) return true;
      const [outer, inner] = [boxAround(row), boxAround(next)];
      // Old books centre the page number right under the last line.
      const centred =
        next.length === 1 &&
        widthOf(inner) > 20 * row[0].size &&
        Math.abs(centreX(outer) - centreX(inner)) < 2 * row[0].size;
      if (centred && row.length === 1 && isPageNumber(row[0].text)) return true;
      return Math.max(inner[1] - outer[3], outer[1] - inner[3]) > MIN_GAP * row[0].size;
    });
    return { side, rows: near, apart };
  };
  return [marginOf('header', rows), marginOf('footer', rows.toReversed())];
}

export interface FurnitureLine {
  side: Side;
  role: Furniture['role'];
  phrases: Some<Line>;
}

export function furnitureIn(margins: readonly Margin[], repeated: ReadonlySet<string>, em: number): FurnitureLine[] {
  return gather(margins, ({ side, rows, apart }) => {
    const isFurniture = (row: Some<Line>, index: number): boolean => {
      const line = joined(row);
      if (isPageNumber(line.text) && line.size < 2 * em) return true;
      if (line.size > MAX_SIZE * em || isCaption(line.text)) return false;
      if (line.words.every((word) => word.artifact) || row.every((phrase) => repeated.has(keyOf(side, phrase))))
        return true;
      return index === 0 && carriesPageNumber(row, em);
    };
    const firstOther = rows.findIndex((row, index) => !isFurniture(row, index));
    const count = apart.slice(0, firstOther < 0 ? rows.length : firstOther).lastIndexOf(true) + 1;
    const found = rows.slice(0, count).map((phrases): FurnitureLine => ({
      side,
      phrases,
      role: isPageNumber(joined(phrases).text) ? 'page-number' : side,
    }));
    return side === 'header' ? found : found.reverse();
  });
}

/** A number at one end, set well apart from a title. A footnote's number is closer, and its text ends in a full stop. */
function carriesPageNumber(row: Some<Line>, em: number): boolean {
  const line = joined(row);
  if (row.length > 3 || line.size > 1.05 * em || endsSentence(line.text)) return false;
  if (/^\d{1,4} [|•·] | [|•·] \d{1,4}$/.test(line.text)) return true;
  const standsApart = (number?: Line, title?: Line): boolean =>
    number !== undefined &&
    title !== undefined &&
    isPageNumber(number.text) &&
    /\p{L}/u.test(title.text) &&
    Math.max(title.box[0] - number.box[2], number.box[0] - title.box[2]) > (title.words[0].bold ? 4 : 1.5) * line.size;
  return standsApart(row[0], row[1]) || standsApart(row.at(-1), row.at(-2));
}

export function furnitureBlocks(lines: readonly FurnitureLine[], side: Side, vocabulary: Vocabulary): Furniture[] {
  return lines
    .filter((line) => line.side === side)
    .map(({ role, phrases }) => {
      const line = joined(phrases);
      return { kind: 'furniture', role, box: line.box, words: joinLines([line], vocabulary) };
    });
}

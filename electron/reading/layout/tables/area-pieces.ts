// An area that has been read, as one piece of the page's order.
import type { Paragraph } from '../../../../shared/blocks.ts';
import { boxAround } from '../../../../shared/geometry.ts';
import { gather } from '../../model/sequences.ts';
import { fieldsOf } from '../labels/field-blocks.ts';
import type { Vocabulary } from '../lines/hyphens.ts';
import { joinLines } from '../lines/join-lines.ts';
import { type Line, linesOf, wordsOf } from '../lines/line.ts';
import { linesIn, type OrderOf, type Piece, pieceOfLine } from '../order/piece.ts';
import { readsRightToLeft } from '../scripts.ts';
import type { Area } from './areas.ts';
import { tableOf } from './table-of.ts';
import { linesOfCells } from './traits.ts';

export function pieceOfArea(area: Area, orderOf: OrderOf, vocabulary: Vocabulary): Piece {
  const placed = ([first]: readonly Line[]): Piece => ({ box: area.box, order: first ? orderOf(first.words[0]) : 0 });
  switch (area.kind) {
    case 'table':
      return { ...placed(linesOfCells(area.grid.cells)), blocks: [tableOf(area.grid, area.doubtful, vocabulary)] };
    case 'pairs':
      return { ...placed(gather(area.pairs, ({ label }) => label)), blocks: fieldsOf(area.pairs, vocabulary) };
    case 'sides': {
      const regions = area.sides.map((side) =>
        'lines' in side
          ? side.lines.map((line) => pieceOfLine(line, orderOf))
          : [
              pieceOfArea(
                {
                  kind: 'pairs',
                  box: boxAround(gather(side.pairs, ({ label, value }) => [...label, ...value])),
                  pairs: side.pairs,
                },
                orderOf,
                vocabulary,
              ),
            ],
      );
      const lines = linesIn(regions.flat());
      return { ...placed(lines), regions: readsRightToLeft(wordsOf(lines)) ? regions.reverse() : regions };
    }
    case 'lines': {
      const asParagraph = (line: Line): Paragraph => ({
        kind: 'paragraph',
        box: line.box,
        words: joinLines([line], vocabulary),
      });
      return {
        ...placed(area.phrases),
        blocks: linesOf(area.phrases).map(asParagraph),
        findings: area.doubtful ? [{ kind: 'unplaced-figures', regions: [area.box] }] : [],
      };
    }
  }
}

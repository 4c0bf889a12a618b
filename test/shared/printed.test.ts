import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { joinWords, printedText } from '../../shared/blocks.ts';
import { piecesOf } from '../../shared/printed/pieces.ts';
import { keptAligned } from '../../shared/printed/typing.ts';
import { hitsIn, phrasesOf } from '../../shared/search.ts';
import { searchedText } from '../../shared/searched-text.ts';
import { mapWords } from '../../shared/word-lists.ts';
import { ORDER, printed } from '../support/printed.ts';

describe('a search', () => {
  const finds = (query, lines = ORDER) => hitsIn(searchedText([printed(...lines)]), phrasesOf(query)).length > 0;

  test('finds a phrase along a line, and one that wraps down its column', () => {
    expect(['"A-1 pallet"', '"wrap for the north"', '"annual maintenance visit"'].map((one) => finds(one))).toEqual([
      true,
      true,
      true,
    ]);
    expect(finds('"long-term lease"', ['A long-     12', 'term lease'])).toBe(true);
    expect(finds('"年間保守"', ['品名  年間  12', '      保守'])).toBe(true);
  });

  test('follows a cell past the line of a neighbour that is centred on it, but not past a blank line', () => {
    expect(finds('"red pears"', ['Red', '        12', 'pears'])).toBe(true);
    expect(finds('"red pears"', ['Red     12', '', 'pears   14'])).toBe(false);
  });
});

describe('columns stay under each other', () => {
  /** `|` is the caret. */
  function typing(before, after) {
    const { text, caret } = keptAligned(before, { text: after.replace('|', ''), caret: after.indexOf('|') });
    return `${text.slice(0, caret)}|${text.slice(caret)}`;
  }

  test.each([
    ['a letter', 'Nt    4\nBolt  5', 'Nu|t    4\nBolt  5', 'Nu|t   4\nBolt  5'],
    ['a deletion', 'Nut   4\nBolt  5', 'Nut   4\nBo|  5', 'Nut   4\nBo|    5'],
    ['a space before a new word', 'Nut     4', 'Nut |     4', 'Nut |    4'],
    ['a word that needs more room', 'Nut  40\nBit   5', 'Nut  40\nBit set|   5', 'Nut      40\nBit set|   5'],
    ['a word inside a phrase', 'a  b     4', 'a x| b     4', 'a x| b    4'],
    ['a space up to the next column', 'a  4\nb  5', 'a |  4\nb  5', 'a |  4\nb   5'],
    ['just short of a column', 'a  1\nbc', 'a  1\nbcd|', 'a    1\nbcd|'],
    ['towards an empty cell', 'ab  1  x\nc      y', 'ab  1  x\ncde|      y', 'ab   1  x\ncde|     y'],
    ['a wide character', 'ab     4', 'ab猫|     4', 'ab猫|   4'],
    ['a number in an empty cell', 'a  10  x\nb      y', 'a  10  x\nb  7|    y', 'a  10  x\nb  7|   y'],
    ['a space that moves one piece', 'a  b    c', 'a   |b    c', 'a   |b   c'],
    ['a new line', 'a  b', 'a\n|  b', 'a\n|  b'],
  ])('when typing %s', (_, before, after, aligned) => expect(typing(before, after)).toBe(aligned));

  test('however the words are respelt, dropped or struck', async () => {
    const cell = fc.constantFrom('', 'a', 'long words', '1,204.50', '猫と犬');
    const grid = fc.array(fc.tuple(cell, cell, cell), { minLength: 1, maxLength: 5 });
    await fc.assert(
      fc.property(grid, fc.boolean(), (rows, struck) => {
        const block = printed(...rows.map((_, row) => `${row}0  ${row}1  ${row}2`));
        const [changed] = mapWords([block], ({ text: [row, column], box }) =>
          rows[row][column].split(' ').flatMap((text) => (text ? [{ text, box, struck: struck && row === '0' }] : [])),
        );
        const pieces = piecesOf(changed).flat();
        expect(pieces.map(({ words }) => joinWords(words))).toEqual(rows.flat().filter(Boolean));
        for (const column of Map.groupBy(pieces, ({ words }) => words[0].box[0]).values())
          expect(new Set(column.map(({ from }) => from)).size).toBe(1);
        expect(printedText(changed).split('\n')).toHaveLength(rows.filter((row) => row.join('')).length || 1);
      }),
      { seed: 23 },
    );
  });
});

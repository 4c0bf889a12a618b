import { describe, expect, test } from 'vitest';
import { TABLE_TOOLS, toggleHeader } from '../../renderer/review/editor/table-commands.ts';
import { paragraphAt, wordsOf } from '../../shared/corrections.ts';
import { arranged } from '../../shared/editing/arrange.ts';
import { withBlockAs, withTableRead } from '../../shared/editing/grid-tools.ts';
import { editable } from '../../shared/editing/identity.ts';
import { followReading, withRegionRead } from '../../shared/editing/read-again.ts';
import { boxAround } from '../../shared/geometry.ts';
import { backspace } from '../../renderer/review/editor/keys.ts';
import { ORDER, printed } from '../support/printed.ts';
import { item, lineOf, pageOf, tabOn } from './tab.ts';

const PAGE = [0, 0, 500, 500];
const on = (...blocks) => tabOn(pageOf(blocks));
const readAs = (text, box) => paragraphAt(box, [{ text, box }]);
const read = (tab, region, ...fresh) => tab.change((blocks) => withRegionRead(blocks, region, editable(fresh))).plain();

/** Its words lie as `lineOf` sets them, a row every 30 points. An underscore is an empty cell. */
function tableOf(...rows) {
  const cells = rows.flatMap((text, row) =>
    lineOf(text, 30 * row).words.map((word, column) => {
      return { row, column, rowSpan: 1, columnSpan: 1, box: word.box, words: word.text === '_' ? [] : [word] };
    }),
  );
  return {
    kind: 'table',
    box: boxAround(cells),
    rows: rows.length,
    columns: cells.length / rows.length,
    headerRows: 0,
    cells,
  };
}

describe('a box that is read again', () => {
  test('replaces only the words in it, and leaves two paragraphs two', () => {
    const tab = on(lineOf('one tw0 three'), lineOf('four f1ve six', 20));
    const fresh = [readAs('two', [50, 0, 90, 10]), readAs('five', [50, 20, 90, 30]), readAs('ee', [100, 0, 110, 10])];
    expect(read(tab, [45, 0, 110, 32], ...fresh)).toBe('one two three\nfour five six');
  });

  test('leaves alone a word that was retyped while it was being read', () => {
    const tab = on(lineOf('0ne tw0'));
    const asked = tab.text.editable;
    tab.over('tw0').type('mine');
    expect(tab.change((blocks) => withRegionRead(blocks, PAGE, editable([lineOf('one two')]), asked)).plain()).toBe(
      'one mine',
    );
  });

  test.each([
    ['fall-', [50, 0, 90, 10]],
    ['ing', [0, 20, 40, 30]],
  ])('keeps a hyphenated word whole, over its part %s', (text, box) => {
    const words = [...lineOf('is fall').words, { text: 'ing', box: [0, 20, 40, 30], before: '' }];
    expect(read(on(paragraphAt(PAGE, words)), box, readAs(text, box))).toBe('is falling');
  });

  test('keeps a word that is read as one with its neighbour outside the box', () => {
    expect(read(on(lineOf('of these')), [0, 0, 45, 10], readAs('ofthese', [10, 0, 90, 10]))).toBe('of these');
  });

  test('makes no word of a bullet, whatever it is read as', () => {
    const bulleted = item('-', 'w0rd', 0);
    expect(read(on(bulleted), bulleted.box, lineOf('e word'))).toBe('- word');
  });

  test('fills its own cell, and leaves a row that was added alone', () => {
    const tab = on(tableOf('top', 'm1d', 'end'))
      .before('top')
      .run(TABLE_TOOLS['Row below'])
      .type('typed');
    expect(read(tab, [0, 0, 42, 42], readAs('top', [0, 0, 40, 10]), readAs('mid', [0, 30, 40, 40]))).toBe(
      'top\ntyped\nmid\nend',
    );
  });

  test('takes nothing from a model’s text, whose words have no places', () => {
    const tab = tabOn(pageOf([paragraphAt(PAGE, wordsOf('All of the page', PAGE))], { source: 'model' }));
    expect(read(tab, [50, 50, 450, 450], readAs('middle', [230, 245, 270, 255]))).toBe('All of the page\nmiddle');
  });

  test('gives a number for an empty place in text as printed, under its column', () => {
    const tab = on(printed(...ORDER));
    const [[left, , right], [, top, , bottom]] = [tab.word('2').box, tab.word('18.00').box];
    const box = [left, top, right, bottom];
    expect(read(tab, box, readAs('7', box)).split('\n')).toEqual(
      ORDER.with(3, 'B-2    Annual mainte-        7   18.00'),
    );
  });
});

test('an edit follows a new reading, except where it was typed over', () => {
  const [before, after] = [[lineOf('ta?le ca?in keep')], [lineOf('table cabin keep'), lineOf('hidden', 50)]];
  const tab = on(...before)
    .over('ca?in')
    .type('hut')
    .after('keep')
    .type(' this');
  expect(tab.change((blocks) => followReading(blocks, editable(before), editable(after))).plain()).toBe(
    'table hut keep this\nhidden',
  );
});

describe('another arrangement', () => {
  const arrange = (tab, ...fresh) => tab.change((blocks) => arranged(blocks, editable(fresh))).plain();

  test('keeps the words as they were corrected, added to and deleted', () => {
    const lines = [lineOf('a b'), lineOf('c d', 20)];
    const columns = [0, 1].map((at) =>
      paragraphAt(
        PAGE,
        lines.map(({ words }) => words[at]),
      ),
    );
    const tab = on(...lines, lineOf('end', 60))
      .over('b')
      .type('B too')
      .over('c')
      .run(backspace);
    expect(arrange(tab, ...columns)).toBe('a\nB too d\nend');
  });

  test('takes a word out of text as printed, and leaves its columns', () => {
    const tab = on(printed(...ORDER));
    expect(
      arrange(tab, readAs('C-3', tab.word('C-3').box))
        .split('\n')
        .slice(-2),
    ).toEqual(['       Hex bolts            19    5.10', 'C-3']);
  });
});

describe('a box that is read as a table', () => {
  const asTable = (tab, region, fresh) => tab.change((blocks) => withTableRead(blocks, region, [fresh])).plain();

  test('keeps cells that were typed in their rows and columns, added ones too', () => {
    const table = tableOf('a _ b', 'c d e');
    const tab = on(table).before('a').run(TABLE_TOOLS['Row above']).type('Head').run(toggleHeader);
    tab
      .select(tab.rangeOf('a').to + 4)
      .type('filled')
      .before('e')
      .run(TABLE_TOOLS['Column right'])
      .type('note');
    expect(asTable(tab, PAGE, table)).toBe('Head\t\t\t\na\tfilled\tb\t\nc\td\te\tnote');
    expect(tab.text.correction).toMatchObject([{ headerRows: 1 }]);
  });

  test('keeps a row that was added at any height', () => {
    const table = tableOf('a b', 'c d', 'e f', 'g h');
    const tab = on(table);
    for (const word of 'aceg') tab.before(word).run(TABLE_TOOLS['Row below']).type(`${word}2`);
    expect(asTable(tab, PAGE, table)).toBe('a\tb\na2\t\nc\td\nc2\t\ne\tf\ne2\t\ng\th\ng2\t');
  });

  test('knows a word that was typed again, as part of a line, by its place', () => {
    const tab = on(lineOf('a b'), lineOf('c d', 30)).over('a', 'b').type('x y b');
    expect(asTable(tab, PAGE, tableOf('a b', 'c d'))).toBe('x y\tb\nc\td');
  });

  test('leaves the rest of a table that it covers in part, without the emptied rows', () => {
    expect(asTable(on(tableOf('a b', 'c d', 'e f')), [0, 0, 100, 45], tableOf('a b', 'c d'))).toBe('a\tb\nc\td\ne\tf');
  });

  test('keeps a word that the new reading lacks in its cell, and adds words only where there were none', () => {
    expect(asTable(on(lineOf('a b'), lineOf('c d', 30)), PAGE, tableOf('x _', 'c d'))).toBe('a\tb\nc\td');
    expect(asTable(on(lineOf('far', 300)), [0, 0, 100, 45], tableOf('a b'))).toBe('a\tb\nfar');
  });
});

describe('a table that is turned back', () => {
  const page = printed('Annual mainte-   18.OO', 'nance            smudge');
  const [annual, mainte, price, nance] = page.words.map(({ text, box }) => ({ text, box }));
  const turned = (tab) =>
    tab
      .change((blocks) => withBlockAs(blocks, blocks[0], 'preformatted', [page]))
      .plain()
      .split('\n');

  test('has its printed lines and hyphens, with the corrections, deletions and additions of the reviewer', () => {
    const table = tableOf('_ _');
    table.cells[0].words = [annual, { ...mainte, text: 'mainte' }, { ...nance, before: '' }];
    table.cells[1].words = [price];
    expect(turned(on(table).over('18.OO').type('18.00 net'))).toEqual(['Annual mainte-   18.00 net', 'nance']);
  });

  test('is set out from its grid if its words have no places', () => {
    const table = tableOf('Part Price Stock', 'Washer _ 40');
    for (const cell of table.cells)
      Object.assign(cell, { box: PAGE, words: cell.words.map(({ text }) => ({ text, box: PAGE })) });
    expect(turned(tabOn(pageOf([table], { source: 'model' })))).toEqual(['Part    Price  Stock', 'Washer         40']);
  });
});

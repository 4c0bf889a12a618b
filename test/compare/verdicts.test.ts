import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compareDocument } from '../../electron/compare/compare-document.ts';
import { toMarkdown } from '../../shared/markdown.ts';
import { toPlainText } from '../../shared/plain-text.ts';
import { ORDER, printed } from '../support/printed.ts';

const BOX = [0, 0, 1, 1];
const words = (text) =>
  text
    .split(' ')
    .filter(Boolean)
    .map((word, at) => ({
      text: word.replace(/^~/, ''),
      box: [10 * at, 0, 10 * at + 9, 10],
      struck: word.startsWith('~'),
    }));
const paragraph = (text) => ({ kind: 'paragraph', box: BOX, words: words(text) });
const header = (text) => ({ ...paragraph(text), kind: 'furniture', role: 'header' });
const table = (...rows) => ({
  kind: 'table',
  box: BOX,
  rows: rows.length,
  columns: rows[0].length,
  headerRows: 1,
  cells: rows.flatMap((cells, row) =>
    cells.map((text, column) => ({ row, column, rowSpan: 1, columnSpan: 1, box: BOX, words: words(text) })),
  ),
});

/** Each page is a list of blocks, or `{ status, blocks }`. Each piece is text, or `{ text, page }`. */
function compared(pages, ...pieces) {
  const settled = pages.map((page, at) => ({
    page: at + 1,
    status: 'clean',
    ...(Array.isArray(page) ? { blocks: page } : page),
  }));
  return [
    ...compareDocument(
      settled,
      pages.length,
      pieces.map((piece) => (typeof piece === 'string' ? { text: piece } : piece)),
    ),
  ];
}
const faultsOf = (blocks, text) => compared([blocks], text)[0].faults;
const verdictsOf = (...args) => compared(...args).map(({ verdict }) => verdict);

const FEE = 'The well-known “office” fee of -1,250.00 is payable within 30 days of construction.';

describe('style is no fault', () => {
  test.each([
    [
      'Markdown',
      '## The **well-known** "office" [fee](https://example.org/fees) of \\-1,250.00\n\n> is _payable_ within 30 days of construction.',
    ],
    [
      'HTML',
      '<p class="x">The well-known &quot;office&quot; fee of -1,250.00 is payable within 30 days of construction.</p>',
    ],
    [
      'hyphens at line ends',
      'The well-\nknown "office" fee of -1,250.00 is pay-\nable within 30 days of con\u00ADstruc\u00AD\ntion.',
    ],
    ['a hyphen that was dropped', FEE.replace('well-known', 'wellknown')],
    ['ligatures and a true minus', FEE.replace('ffi', 'ﬃ').replace('-1', '−1')],
    ['a running header that was kept', `Annual report 7\n${FEE}`],
    ['a running header that was dropped', FEE],
  ])('%s', (_, text) => {
    expect(faultsOf([header('Annual report 7'), paragraph(FEE)], text)).toEqual([]);
  });

  test('text that only looks like markup is still found', () => {
    expect(faultsOf([paragraph('Write <b class=wide> and &amp; here')], 'Write <b class=wide> and &amp; here')).toEqual(
      [],
    );
  });

  test('a word may be hyphenated over a page break', () => {
    expect(
      verdictsOf([[paragraph('the long con-')], [paragraph('struction ends here')]], 'the long construction ends here'),
    ).toEqual(['right', 'right']);
  });
});

describe('faults', () => {
  test.each([
    ['1,250.00', '1,260.00', 'wrong-numbers', '-1,250.00', '-1,260.00'],
    ['1,250.00', '1.250.00', 'wrong-numbers', '-1,250.00', '-1.250.00'],
    ['-1,250', '1,250', 'wrong-numbers', '-1,250.00', '1,250.00'],
    ['office', 'oce', 'wrong-words', 'office', 'oce'],
    ['is payable', 'ispayable', 'wrong-words', 'is payable', 'ispayable'],
    [' within 30 days', '', 'missing-words', 'within 30 days', ''],
    ['payable', 'not payable', 'extra-words', '', 'not'],
  ])('%j as %j is %s', (was, now, fault, expected, found) => {
    expect(compared([[paragraph(FEE)]], FEE.replace(was, now))).toMatchObject([
      { verdict: 'wrong', faults: [fault], examples: [{ fault, expected, found }] },
    ]);
  });

  test('a wrong number comes with its place on the page', () => {
    expect(compared([[paragraph('Pay 30 now')]], 'Pay 80 now')[0].examples[0].box).toEqual([10, 0, 19, 10]);
  });

  test('a power that runs into its number is a wrong number', () => {
    expect(faultsOf([paragraph('about 10² cells')], 'about 102 cells')).toEqual(['wrong-numbers']);
  });

  test('struck text may be marked or dropped, and not given as in force', () => {
    const page = [paragraph('within ~thirty 45 days')];
    for (const text of ['within ~~thirty~~ 45 days', 'within [struck out: thirty] 45 days', 'within 45 days'])
      expect(faultsOf(page, text)).toEqual([]);
    expect(faultsOf(page, 'within thirty 45 days')).toEqual(['extra-words']);
  });

  test('Chinese is compared by its characters', () => {
    expect(faultsOf([paragraph('请在30天内支付发票')], '请在 30 天内\n支付发票')).toEqual([]);
    expect(faultsOf([paragraph('请在30天内支付发票')], '请在30天外支付发票')).toEqual(['wrong-words']);
  });

  test('two columns zipped together are in the wrong order', () => {
    const [left, right] = [
      ['the first column starts here', 'and goes on like this'],
      ['while its neighbour says another', 'thing of no great length'],
    ];
    expect(
      faultsOf(
        [paragraph(left.join(' ')), paragraph(right.join(' '))],
        [left[0], right[0], left[1], right[1]].join('\n'),
      ),
    ).toEqual(['order']);
  });

  test('a table is broken if it is read down its columns, or an empty cell is closed up', () => {
    const rows = [
      ['Part', 'Price', 'Stock'],
      ['Bolt', '', '40'],
      ['Nut', '0.03', '75'],
      ['Pin', '0.09', '12'],
    ];
    const written = (grid, gap) => grid.map((row) => row.join(gap)).join('\n');
    for (const gap of ['\t', ' | ', '   ']) expect(faultsOf([table(...rows)], written(rows, gap))).toEqual([]);
    expect(
      faultsOf(
        [table(...rows)],
        written(
          rows[0].map((_, column) => rows.map((row) => row[column])),
          '\n',
        ),
      ),
    ).toEqual(['table']);
    expect(
      faultsOf(
        [table(...rows)],
        written(
          rows.map((row) => row.filter(Boolean)),
          ' ',
        ),
      ),
    ).toEqual(['table']);
  });
});

describe('verdicts', () => {
  const [one, two, three] = [
    'The first page says this much.',
    'Another sheet follows with other words.',
    'Last comes a short ending here.',
  ];
  const pages = [one, two, three].map((text) => [paragraph(text)]);

  test('a page with no text is missing, unless it is blank', () => {
    expect(verdictsOf([...pages, []], `${one}\f\f${three}\f\f`)).toEqual(['right', 'missing', 'right', 'right']);
    expect(verdictsOf(pages, `${one} ${three}`)).toEqual(['right', 'missing', 'right']);
  });

  test('a flagged page is unknown, and its text is not blamed on its neighbours', () => {
    expect(verdictsOf([pages[0], { status: 'flagged', blocks: [] }, pages[2]], `${one} ${two} ${three}`)).toEqual([
      'right',
      'unknown',
      'right',
    ]);
  });

  test('a garbled page is found in text without page breaks', () => {
    expect(verdictsOf(pages, `${one} Bopuifs tiffu gpmmpxt xjui puifs xpset. ${three}`)).toEqual([
      'right',
      'wrong',
      'right',
    ]);
  });

  test('text on the wrong side of a form feed is wrong', () => {
    expect(verdictsOf(pages, `${two}\f${one}\f${three}`)).toEqual(['wrong', 'wrong', 'right']);
  });
});

describe('chunks that are as many as the pages', () => {
  const pages = [
    [paragraph('Terms of the lease. The rent is due')],
    [paragraph('on the first day. It may rise yearly.')],
  ];

  test('may run over a page break', () => {
    const chunks = (last) => [
      { text: 'Terms of the lease. The rent is due on the first day.', page: 1, lastPage: 2 },
      { text: last, page: 2, lastPage: 2 },
    ];
    expect(verdictsOf(pages, ...chunks('It may rise yearly.'))).toEqual(['right', 'right']);
    expect(verdictsOf(pages, ...chunks('It may fall yearly.'))).toEqual(['right', 'wrong']);
  });

  test('may repeat a heading from another page', () => {
    const chunks = [
      { text: 'Terms of the lease. The rent is due', page: 1, lastPage: 1 },
      { text: 'Terms of the lease\non the first day. It may rise yearly.', page: 2, lastPage: 2 },
    ];
    expect(verdictsOf(pages, ...chunks)).toEqual(['right', 'right']);
  });
});

describe('an extractor’s own markers', () => {
  const pages = [[paragraph('See the picture on page 1 for the end of text')], [paragraph('Nothing follows it.')]];

  test.each([
    '**==> picture [376 x 1] intentionally omitted <==**',
    '==> formula [1 x 20.5] intentionally omitted <==',
    '**----- Start of picture text -----**<br>\n**----- End of picture text -----**<br>',
    '<!-- Start of picture text -->',
    '--- end of page=1 ---',
    '--- end of page.page_number=1 ---',
    `{1}${'-'.repeat(48)}`,
  ])('%j is no fault, and hides no lost word', (marker) => {
    const text = `See the picture on page 1 for the end of text\n\n${marker}\n\nNothing follows it.`;
    expect(verdictsOf(pages, text)).toEqual(['right', 'right']);
    for (const lost of ['picture ', '1 '])
      expect(compared(pages, text.replace(lost, ''))[0].faults).toEqual(['missing-words']);
  });
});

describe('a text that is far longer than its document', () => {
  const pages = [[paragraph(FEE)], [paragraph('Nothing follows it.')]];

  test('is wrong only where it adds words, even if chunks may repeat those', () => {
    expect(compared(pages, FEE, `Nothing follows it. ${'fee '.repeat(5000)}`)).toMatchObject([
      { verdict: 'right' },
      { verdict: 'wrong', faults: ['extra-words'] },
    ]);
  });

  test('is read to its end, with its markup whole', () => {
    const picture = `![](data:image/png;base64,${'A'.repeat(3 * 2 ** 20)})`;
    const text = `${picture}\n${FEE}${' \n'.repeat(2 ** 20)}Nothing fellows it.`;
    expect(compared(pages, text)).toMatchObject([
      { verdict: 'right' },
      { examples: [{ expected: 'follows', found: 'fellows' }] },
    ]);
  });
});

describe('any document', () => {
  const word = fc.oneof(
    fc.constantFrom('the', 'of', 'and'),
    fc.stringMatching(/^[a-m]{3,8}$/),
    fc.integer({ min: -99, max: 9999 }).map(String),
  );
  const sentence = (minLength, maxLength) =>
    fc.array(word, { minLength, maxLength, size: 'max' }).map((all) => all.join(' '));
  const grid = fc
    .array(fc.array(sentence(1, 2), { minLength: 3, maxLength: 3 }), { minLength: 2, maxLength: 5 })
    .map((rows) => table(...rows));
  const page = fc
    .tuple(sentence(20, 60).map(paragraph), fc.array(fc.oneof(sentence(3, 40).map(paragraph), grid), { maxLength: 3 }))
    .map((blocks) => blocks.flat());
  const document = fc.array(page, { minLength: 1, maxLength: 5 });

  function chunked(text) {
    const all = text.split(/(?<=\s)/);
    return Array.from({ length: Math.ceil(all.length / 40) }, (_, at) =>
      all.slice(Math.max(0, 40 * at - 10), 40 * at + 40).join(''),
    );
  }
  const FORMS = {
    'with form feeds': (pages) => [pages.map(toPlainText).join('\f')],
    'as Markdown': (pages) => [pages.map(toMarkdown).join('\n\n')],
    'in overlapping chunks': (pages) => chunked(pages.map(toPlainText).join('\n')),
    'in chunks out of turn': (pages) => chunked(pages.map(toPlainText).join('\n')).reverse(),
    'in pages counted from 0': (pages) => pages.map((blocks, at) => ({ text: toPlainText(blocks), page: at })),
  };

  test.each(Object.keys(FORMS))('is right %s, and one changed word makes just its page wrong', async (form) => {
    await fc.assert(
      fc.property(document, fc.nat(), (pages, pick) => {
        const pieces = FORMS[form](pages);
        expect(verdictsOf(pages, ...pieces)).toEqual(pages.map(() => 'right'));
        const at = pick % pages.length;
        const changed = structuredClone(pages);
        changed[at][0].words[pick % 20].text = 'zzz';
        expect(verdictsOf(changed, ...pieces)).toEqual(pages.map((_, index) => (index === at ? 'wrong' : 'right')));
      }),
      { endOnFailure: true, seed: 7, numRuns: 40 },
    );
  });
});

describe('text as printed is a table', () => {
  const order = [printed(...ORDER)];
  const cells = [
    ['', 'Item', 'Qty', 'Price'],
    ['A-1', 'Pallet wrap for the north gate', '2', '37.20'],
    ['B-2', 'Annual maintenance visit', '', '18.00'],
    ['C-3', 'Hex bolts', '19', '5.10'],
  ];

  test('that is right line by line, and cell by cell', () => {
    expect(faultsOf(order, ORDER.join('\n'))).toEqual([]);
    expect(faultsOf(order, toMarkdown([table(...cells)]))).toEqual([]);
  });

  test('that is wrong down its columns, or with an empty cell closed up', () => {
    expect(faultsOf(order, cells[0].flatMap((_, at) => cells.map((row) => row[at])).join('\n'))).toEqual(['table']);
    const stock = [printed('Part   Price   Stock', 'Bolt              40', 'Nut     0.03      75')];
    expect(faultsOf(stock, 'Part Price Stock\nBolt 40\nNut 0.03 75')).toEqual(['table']);
  });

  test('whose rows are not held against a text where wrapped cells leave them in doubt', () => {
    const long = 'which the payroll worked out for each of the classes in this period of the year';
    const wrapped = printed('No  Name'.padEnd(85) + 'Rule', '31  Weekly'.padEnd(85) + 'Weeks', `    ${long}  2`);
    expect(faultsOf([wrapped], `No Name Rule\n31 Weekly ${long} Weeks 2`)).toEqual([]);
  });

  test('unless it is two columns of words, such as addresses', () => {
    const [from, to] = [
      ['Sold by', 'North Mill', 'Leeds Road', 'York'],
      ['Sent to', 'South Dock', 'Quay Lane', 'Hull'],
    ];
    const addresses = printed(...from.map((line, at) => line.padEnd(14) + to[at]));
    expect(faultsOf([addresses], [...from, ...to].join('\n'))).toEqual([]);
  });
});

import { expect, test } from 'vitest';
import { pageWordsOf } from '../../../electron/reading/layout/page-words-of.ts';
import { drawLayout } from '../../../electron/reading/render/draw-layout.ts';
import { across, layOutAll, line, lines, prose, read, pageWords } from './pages.ts';

const body = (y) => lines(prose('a', 6), 50, y);
const kinds = (page) => page.blocks.map((block) => block.role ?? block.kind);

test('starts a paragraph at an indent', () => {
  const texts = [
    'The clerk keeps the signed order and',
    'files it beside the month’s invoice.',
    '  The buyer checks all of the totals',
    'before the month closes.',
  ];
  expect(kinds(read(lines(texts, 50, 300)))).toEqual(['paragraph', 'paragraph']);
});

test('makes a drop cap the first letter of its word', () => {
  const page = read([
    line('T', 50, 312, { size: 28 }),
    lines(['he clerk keeps the order', 'beside the invoice, and'], 66, 300),
    line('files both.', 50, 324),
  ]);
  expect(page.text).toBe('The clerk keeps the order beside the invoice, and files both.');
});

test('leaves a drop cap that is a word by itself', () => {
  const rest = lines(['year has passed since the', 'ferry last sailed, and the'], 66, 300);
  expect(read([line('A', 50, 312, { size: 28 }), rest, line('pier is shut.', 50, 324)]).text).toMatch(/^A year has/);
});

test('gives headings levels that hold across the document', () => {
  const pages = layOutAll([
    pageWords([line('Terms', 50, 150, { size: 20 }), line('Payment', 50, 190, { size: 14 }), body(220)]),
    pageWords([
      line('Delivery', 50, 190, { size: 14 }),
      body(220),
      line('By post', 50, 320, { bold: true }),
      body(340),
    ]),
  ]);
  expect(pages.flatMap((page) => page.markdown.match(/^#.*/gm))).toEqual([
    '# Terms',
    '## Payment',
    '## Delivery',
    '### By post',
  ]);
});

test('takes no caption for a heading', () => {
  expect(kinds(read([line('Figure 2. Sales', 50, 190, { bold: true }), body(220)]))).toEqual([
    'paragraph',
    'paragraph',
  ]);
});

test('nests lists by their indents', () => {
  const page = read(lines(['1. Pay the invoice', '    • by post', '    • by transfer', '2. File it'], 50, 300));
  expect(page.text).toBe('1. Pay the invoice\n  - by post\n  - by transfer\n2. File it');
});

test('sees bullets that are drawn as shapes', () => {
  const figures = [
    [50, 295, 53, 298],
    [50, 307, 53, 310],
  ];
  expect(read(lines(['Check the tides', 'Stay in channel'], 60, 300), { figures }).text).toBe(
    '- Check the tides\n- Stay in channel',
  );
});

test('keeps each key with its value', () => {
  const page = read(lines(['Invoice:    INV-20417', 'Issued:     3 March', 'Terms:      30 days'], 50, 300));
  expect(page.text).toBe('Invoice: INV-20417\nIssued: 3 March\nTerms: 30 days');
  expect(kinds(page)).toEqual(['field', 'field', 'field']);
});

test('reads a contents page as entries, not as a table', () => {
  const page = read(
    lines(['Summary          4', 'Methods          6', 'Results         11', 'Outlook         15'], 50, 300),
  );
  expect(page.text).toBe('Summary 4\nMethods 6\nResults 11\nOutlook 15');
});

test('keeps the lines and indents of code', () => {
  const code = ['if (late) {', '    remind();', '}'];
  const fixed = lines(code, 0, 400, { monospace: true })
    .flat()
    .map((word) => ({ ...word, box: word.box.map((at, side) => (side % 2 ? at : 50 + 1.2 * at)) }));
  expect(read([body(220), fixed]).markdown).toContain(`\`\`\`\n${code.join('\n')}\n\`\`\``);
});

test('puts the value of a form field beside its label', () => {
  const { words, ...page } = pageWords([line('First name', 50, 300), line('Town', 50, 330)]);
  const formValues = [
    { box: [150, 320, 300, 334], text: 'Leeds' },
    { box: [150, 290, 300, 304], text: 'Alice' },
  ];
  expect(layOutAll([pageWordsOf({ ...page, pictures: [], drawings: [], formValues }, words)])[0].text).toBe(
    'First name Alice\nTown Leeds',
  );
});

test('lays out an empty page', () => {
  expect(read([])).toMatchObject({ blocks: [], diagnoses: [] });
});

test('draws the blocks on a picture of the page', async () => {
  const draw = (blocks) =>
    drawLayout({ width: 300, height: 400, data: new Uint8ClampedArray(300 * 400 * 4).fill(255) }, 0.5, blocks);
  const png = await draw(read(body(300)).blocks);
  expect(Buffer.from(png).toString('latin1', 1, 4)).toBe('PNG');
  expect(png).not.toEqual(await draw([]));
});

test('carries a strike through to the text', () => {
  const page = read([line('Pay within', 50, 300), line('30', 105, 300, { struck: true }), line('45 days.', 120, 300)]);
  expect(page.markdown).toBe('Pay within ~~30~~ 45 days.');
});

test('keeps ticks and crosses, each on the line of its label', () => {
  expect(read(lines(['✓ Shore power and water', '✗ Winter storage ashore'], 50, 300)).text).toBe(
    '✓ Shore power and water\n✗ Winter storage ashore',
  );
});

test('keeps the lines of an address, and takes none for a heading', () => {
  const address = ['Dunmore Logistics Ltd', '82 Orchard Close', 'Wexcombe WX4 2PL'];
  const page = read([line(address[0], 50, 188, { bold: true }), lines(address.slice(1), 50, 200), body(260)]);
  expect(page.markdown.split('\n\n').slice(0, 3)).toEqual(address);
});

test('keeps each clause with its number, though OCR gives the numbers first', () => {
  const clauses = ['The seller delivers the goods by May.', 'The buyer pays within thirty days.'];
  const page = read([lines(['9.1', '9.2'], 50, 300, { origin: 'ocr' }), lines(clauses, 95, 300, { origin: 'ocr' })]);
  expect(page.text).toBe(`9.1 ${clauses[0]}\n9.2 ${clauses[1]}`);
});

test('keeps code whose comments line up as code, with its blank lines', () => {
  const code = [
    'struct limits {',
    '  int   tries;    /* at most 3 */',
    '  long  timeout;  /* in ms */',
    '',
    '  char  mode;     /* r or w */',
    '};',
  ];
  const page = read([body(220), lines(code, 50, 400, { monospace: true })]);
  expect(page.markdown).toContain(`\`\`\`\n${code.join('\n')}\n\`\`\``);
});

test('takes no typewritten table for code', () => {
  const rows = [
    'Part      Count    Price',
    'Bolt         40     0.12',
    'Nut          75     0.03',
    'Washer       12     0.01',
  ];
  expect(kinds(read([body(220), lines(rows, 50, 400, { monospace: true })]))).toEqual(['paragraph', 'table']);
});

test('takes neither a label nor the name under it for a heading', () => {
  const bold = { bold: true };
  const page = read([
    body(220),
    line('Make check payable to:', 50, 320, bold),
    line('Harbour Trust', 50, 340, { size: 13 }),
    body(380),
  ]);
  expect(kinds(page)).not.toContain('heading');
});

test('gives two titles that are set alike one level, though one has a number', () => {
  const style = { size: 14 };
  const page = read([line('3.9 Delays', 50, 190, style), body(220), line('Meetings', 50, 330, style), body(360)]);
  expect(page.markdown.match(/^#.*/gm)).toEqual(['## 3.9 Delays', '## Meetings']);
});

test('reads an underscore that is drawn as a rule, and no underline as one', () => {
  const words = line('Call get name now', 50, 300);
  expect(read(words, { rules: [across(300, 90.5, 95)] }).text).toBe('Call get_name now');
  expect(read(words, { rules: [across(301, 75, 90), across(301, 90, 95), across(301, 95, 115)] }).text).toBe(
    'Call get name now',
  );
});

test('parts code from the line that leads into it', () => {
  const code = lines(['on error', 'or timeout'], 50, 312, { monospace: true });
  expect(kinds(read([body(200), line('It returns:', 50, 300), code]))).toEqual(['paragraph', 'paragraph', 'code']);
});

test('takes the end of a date that breaks at its hyphen for no list number', () => {
  const texts = ['The clerk files the order by 2022-05-', '16. The buyer then checks all of the totals.'];
  expect(read(lines(texts, 50, 300)).text).toContain('by 2022-05-16. The buyer');
});

test('takes a capitalised line between blank lines for a heading, though it is set like the body', () => {
  const paragraph = (y) => lines(['The clerk keeps the signed order and', 'files it beside the invoice.'], 50, y);
  const between = (text) => kinds(read([paragraph(200), line(text, 50, 240), paragraph(264)]))[1];
  expect(between('Terms of Payment')).toBe('heading');
  expect(between('Nothing else is owed')).toBe('paragraph');
});

test('keeps a paragraph whole that runs past the end of the note beside it', () => {
  const text = prose('a', 12);
  const note = lines(
    ['A note that stands in the', 'margin, and is shorter than', 'the text that it is beside.'],
    50,
    300,
    { size: 8 },
  );
  expect(read([lines(text.slice(0, 6), 200, 264), note, lines(text.slice(6), 200, 336)]).text).toContain(
    text.join(' '),
  );
});

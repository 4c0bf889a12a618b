import type { DrawPage, PageWriter } from './pdf-writer.ts';

const LEFT = 72;
const WIDTH = 451;
const LEADING = 16;

function wrap(page: PageWriter, text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && page.widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

const title = (page: PageWriter, text: string): void => page.text(text, LEFT, 110, { size: 20, font: 'bold' });

/** Returns the next free baseline. */
function paragraphs(page: PageWriter, top: number, texts: string[]): number {
  let y = top;
  for (const text of texts) {
    for (const line of wrap(page, text, WIDTH)) {
      page.text(line, LEFT, y);
      y += LEADING;
    }
    y += LEADING / 2;
  }
  return y;
}

/** Returns the next free baseline. */
function table(page: PageWriter, top: number, edges: number[], rows: string[][]): number {
  const rowHeight = 24;
  const bottom = top + rows.length * rowHeight;
  rows.forEach((row, r) =>
    row.forEach((cell, c) =>
      page.text(cell, edges[c]! + 6, top + r * rowHeight + 16, { font: r === 0 ? 'bold' : 'regular' }),
    ),
  );
  for (let y = top; y <= bottom; y += rowHeight) page.line(LEFT, y, LEFT + WIDTH, y);
  for (const x of [...edges, LEFT + WIDTH]) page.line(x, top, x, bottom);
  return bottom + 2 * LEADING;
}

export const minutes: DrawPage = (page) => {
  title(page, 'Minutes of the archive committee');
  paragraphs(page, 150, [
    'The committee met on 14 March in the reading room. The minutes of the last meeting were approved without change.',
    'The survey of the lower store is complete. Of 1,260 boxes, 85 show signs of damp and will be moved before the autumn. The shelving along the north wall needs repair, and two quotations have been requested.',
    'Scanning of the parish registers continues at about 400 pages a week. Members asked that the text of every scan be checked before it goes into the public catalogue.',
    'The next meeting will be held on 9 May.',
  ]);
};

export const invoice: DrawPage = (page) => {
  title(page, 'Invoice');
  const y = paragraphs(page, 150, ['Number: 2037', 'Issued: 17 March 2026', 'Terms: 30 days net']);
  const below = table(
    page,
    y,
    [LEFT, 300, 370, 445],
    [
      ['Item', 'Count', 'Price', 'Amount'],
      ['Archive boxes, acid-free', '75', '3.70', '277.50'],
      ['Folders, pack of fifty', '13', '17.30', '224.90'],
      ['Cotton tape, per roll', '7', '4.35', '30.45'],
      ['Total', '', '', '532.85'],
    ],
  );
  paragraphs(page, below, ['Please pay 532.85 by 16 April, and quote the invoice number with your payment.']);
};

export const letter: DrawPage = (page) => {
  title(page, 'Notice to depositors');
  paragraphs(page, 150, [
    'The record ofﬁce will close for ﬁve days in June while the ﬂoor of the ﬁrst store is relaid. No ﬁles can be fetched during that week.',
    'We have identiﬁed the collections that the work affects, and will conﬁrm by letter where each of them is to be kept. A leaﬂet with the ﬁnal dates is available at the front desk.',
    'Thank you for your patience.',
  ]);
};

/** Drawn row by row across both columns, so that plain extraction zips them. */
export const newsletter: DrawPage = (page) => {
  title(page, 'News from the reading room');
  const columns = [
    'The map collection has reopened after a year of repairs. Readers may now order up to six sheets at a time, and the large table by the window is kept free for them. The oldest sheet, a survey of the harbour, is too frail to unfold and can be seen as a scan. Copies of any map may be ordered at the desk.',
    'Volunteers have finished the index to the shipping registers. It lists every vessel, master and owner recorded in the port over ninety years, and can be searched in the catalogue. Work now begins on the crew lists, which fill forty boxes. New helpers are welcome on Tuesdays and Fridays.',
  ];
  const [left = [], right = []] = columns.map((text) => wrap(page, text, 215));
  for (let row = 0; row < Math.max(left.length, right.length); row++) {
    page.text(left[row] ?? '', LEFT, 150 + row * LEADING);
    page.text(right[row] ?? '', LEFT + 236, 150 + row * LEADING);
  }
};

export const doseTable: DrawPage = (page) => {
  title(page, 'Treatment of the collections');
  const y = paragraphs(page, 150, [
    'An empty cell means that the step does not apply. Close it up, and a duration becomes a dose.',
  ]);
  table(
    page,
    y,
    [LEFT, 220, 320, 420],
    [
      ['Material', 'Dose', 'Duration', 'Repeat'],
      ['Leather bindings', '15 ml', '2 h', 'yearly'],
      ['Parchment', '', '48 h', 'once'],
      ['Newsprint', '40 ml', '', 'once'],
      ['Glass plates', '5 ml', '10 min', ''],
    ],
  );
};

export const carePlan: DrawPage = (page) => {
  title(page, 'Care plan for the lower store');
  const y = paragraphs(page, 150, [
    'Keep the store between 16 and 18 degrees, and read the meters every morning. Report any reading outside that range on the same day.',
    'Boxes stay at least ten centimetres above the floor and clear of the outer walls.',
  ]);
  page.text('Earlier draft: the meters need only be read once a month.', LEFT, y, { state: '1 1 1 rg' });
};

export const stockCount: DrawPage = (page) => {
  title(page, 'Stock count');
  const y = paragraphs(page, 150, [
    'Counted on 28 February. Please check these figures against the register and reply by return.',
  ]);
  table(
    page,
    y,
    [LEFT, 260, 390],
    [
      ['Series', 'Shelf', 'Boxes'],
      ['Council minutes', 'B 18', '386'],
      ['Rate books', 'C 06', '1,598'],
      ['Harbour dues', 'F 35', '869'],
      ['School registers', 'G 81', '653'],
    ],
  );
};

// Pages for the review's tools to work on.
import { RARE_LETTER } from './faulty-pages.ts';
import { dejaVu, scanOf, writePdf } from './make-pdf.ts';

export function ruledTable(page, rows, xs, top, rowHeight = 22) {
  rows.forEach((row, at) =>
    row.forEach((text, column) => text && page.text(text, xs[column] + 5, top + rowHeight * at + 15)),
  );
  for (let at = 0; at <= rows.length; at++) page.line(xs[0], top + rowHeight * at, xs.at(-1), top + rowHeight * at);
  for (const x of xs) page.line(x, top, x, top + rowHeight * rows.length);
}

function items(page, list, x, top) {
  list.forEach(([marker, text], at) => {
    page.text(marker, x, top + 18 * at);
    page.text(text, x + 18, top + 18 * at);
  });
}

/** A heading, a paragraph with a word broken over two lines, two lists and a ruled table with an empty cell. */
export function terms(page) {
  page.text('Terms of delivery', 72, 90, { size: 18, font: 'bold' });
  page.text('Our company was founded in 2010 and has since then provided regular mainte-', 72, 125);
  page.text('nance for cranes along the coast.', 72, 140);
  const numbered = [
    ['1.', 'Never sign this without reading'],
    ['2.', 'Keep one copy at home'],
  ];
  items(page, numbered, 72, 180);
  const bulleted = [
    ['•', 'Goods travel by rail'],
    ['•', 'Payment follows within weeks'],
  ];
  items(page, bulleted, 72, 240);
  const rows = [
    ['Bolts', '12', '37.20'],
    ['Nuts', '', '18.00'],
    ['Safety goggles', '19', '51.10'],
  ];
  ruledTable(page, rows, [72, 200, 260, 330], 300);
}

const LEFT = [
  '1. Never sign this before you have read it all',
  'and have counted the crates on the quay too.',
  '2. Always send one copy of it back to our desk',
  'so that we may keep it with all the others here.',
  '3. Nothing else is asked of any good customer',
  'whose account with us has been paid up to date.',
];
const RIGHT = [
  'Goods leave the yard on every weekday now',
  'and go out in one of two ways as set out below.',
  '• Small parcels travel north by rail in the night',
  'and are brought round to the door the next day.',
  '• Heavy loads are taken down the river by barge',
  'unless somebody has told the drivers not to.',
];

/** Two columns that run into each other, so that other arrangements are offered. Each has a list in it. */
export function tangledLists(page, top = 120) {
  LEFT.forEach((line, at) => page.text(line, 72, top + 14 * at));
  RIGHT.forEach((line, at) => page.text(line, 290, top + 14 * at));
}

/** Rows too far from each other to be taken for a table. */
export const farApart = (page) =>
  [
    ['Bolts', '12'],
    ['Nuts', '30'],
    ['Washers', '45'],
  ].forEach((row, at) => row.forEach((text, column) => page.text(text, 72 + 80 * column, 120 + 100 * at)));

/** A scan with one digit of each amount printed over another, so that the OCR engines read some amounts differently. */
export const overprintedAmounts = scanOf(
  (page) => {
    const [lead, style] = ['The sum of this invoice comes to 4,', { size: 12 }];
    for (let at = 0; at < 20; at++) {
      const [x, y] = [72 + page.widthOf(lead, style), 120 + 24 * at];
      page.text(lead, 72, y, style);
      page.text(`${at % 10}70.25 in all.`, x, y, style);
      page.text(`${(at + (at < 10 ? 3 : 5)) % 10}`, x, y, style);
    }
  },
  {},
  120,
);

export const withUnnamedGlyph = () =>
  writePdf(
    [
      (page) => {
        page.text(`The ship is at the har${RARE_LETTER}our today.`, 72, 120);
        page.text(`Its ca${RARE_LETTER}in holds enough for anyone to read about.`, 72, 180);
      },
    ],
    { regular: { file: dejaVu('DejaVuSerif'), claim: (character) => (character === RARE_LETTER ? '' : character) } },
  );

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { chunks } from '../../../electron/export/formats/chunks.ts';
import { tokensIn } from '../../../electron/export/formats/chunks/pack.ts';
import { sentenceStarts } from '../../../electron/export/formats/chunks/sentences.ts';
import { toMarkdown } from '../../../shared/markdown.ts';
import { block, fileOf, heading, jobOf, OMITTED, paragraph, spanning, table, words } from './jobs.ts';

const chunked = (pages, options, file) => [
  ...chunks.recordsOf(fileOf(pages, file), jobOf([], { minTokens: 0, ...options }).options),
];
const texts = (pages, options) => chunked(pages, options).map(({ text }) => text);

test('gives each chunk its heading path and keeps a heading with its text', () => {
  const page = [heading(1, 'Lease'), heading(2, 'Rent'), paragraph('Pay.'), heading(2, 'Term'), paragraph('A year.')];
  expect(chunked([page])).toMatchObject([
    { headings: ['Lease', 'Rent'], text: '# Lease\n\n## Rent\n\nPay.' },
    { headings: ['Lease', 'Term'], text: '## Term\n\nA year.' },
  ]);
});

test('joins a paragraph across pages, past the furniture, and reports the worse page', () => {
  const footer = block('furniture', 'Page 1', { role: 'footer' });
  const second = { blocks: [paragraph('national law.', { box: [1, 2, 3, 4] })], status: 'flagged', confidence: 0.4 };
  const pages = [[paragraph('It is inter-'), footer], second];
  expect(chunked(pages)).toMatchObject([
    {
      text: 'It is international law.',
      pages: [1, 2],
      status: 'flagged',
      confidence: 0.4,
      boxes: [{ page: 1 }, { page: 2, box: [1, 2, 3, 4] }],
    },
  ]);
  expect(texts(pages, { keepFurniture: true })).toEqual(['It is international law.\n\nPage 1']);
});

test('joins nothing across an omitted or unread page', () => {
  const [start, end] = [[paragraph('The tenant shall')], [paragraph('not pay.')]];
  expect(texts([start, OMITTED, end])).toEqual(['The tenant shall', 'not pay.']);
  expect(texts([start, { page: 3, blocks: end }])).toEqual(['The tenant shall', 'not pay.']);
});

test('repeats the header of a split table, also one that runs over pages', () => {
  const head = ['Part', 'Stock'];
  const pages = [[table([head, ['Bolt', '']])], [table([head, ['Nut', '75']], { continued: true })]];
  const header = '| Part | Stock |\n| --- | --- |\n';
  expect(texts(pages)).toEqual([`${header}| Bolt |  |\n| Nut | 75 |`]);
  expect(texts(pages, { chunkTokens: 20 })).toEqual([`${header}| Bolt |  |`, `${header}| Nut | 75 |`]);
});

const prose = (sentences) => paragraph('The tenant pays the rent on time. '.repeat(sentences).trim());

test('no chunk is only a heading, wherever it stands', () => {
  const page = [heading(2, 'Empty'), heading(2, 'Rent'), prose(1), heading(2, 'Last')];
  for (const chunkTokens of [8, 512]) {
    expect(chunked([page, OMITTED, [prose(1)]], { chunkTokens })).toMatchObject([
      { headings: ['Rent'], text: '## Empty\n\n## Rent\n\nThe tenant pays the rent on time.\n\n## Last' },
      { headings: ['Last'] },
    ]);
  }
});

test('a short section joins the next, or the one before if it ends a chapter', () => {
  const page = [
    [heading(1, 'One'), prose(1)],
    [heading(2, 'Long'), prose(6)],
    [heading(2, 'Short'), prose(1)],
    [heading(1, 'Two'), prose(6)],
    [heading(1, 'Three'), prose(6)],
  ].flat();
  const headingsIn = (text) => text.match(/(?<=# ).*/g).join();
  expect(texts([page], { minTokens: 30 }).map(headingsIn)).toEqual(['One,Long,Short', 'Two', 'Three']);
  expect(texts([page], { minTokens: 0 })).toHaveLength(5);
});

test('a section a little over the size leaves no short end', () => {
  for (let sentences = 9; sentences < 30; sentences++) {
    const sizes = chunked([[prose(sentences)]], { chunkTokens: 64, minTokens: 24 }).map(({ tokens }) => tokens);
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(24);
  }
});

test.each([
  ['its highest opening heading', [[], [heading(2, 'Acme'), heading(1, 'Lease'), prose(1)]], 'Lease'],
  [
    'the stated one that its page shows',
    [{ title: 'Rent on Time', blocks: [heading(1, 'Acme'), prose(1)] }],
    'Rent on Time',
  ],
  [
    'not a stated one that a template left',
    [{ title: 'Sales Plan', blocks: [heading(1, 'Lease'), prose(1)] }],
    'Lease',
  ],
  ['not a stated one that no page shows', [{ title: 'Sales Plan', blocks: [prose(1)] }], 'lease 2019'],
  ['never a stated file name', [{ title: 'Microsoft Word - rent.docx', blocks: [prose(1)] }], 'lease 2019'],
  ['its name, if it opens with a numbered section', [[heading(1, '1. Scope'), prose(1)]], 'lease 2019'],
  ['its name, if its first page is left out', [OMITTED, [heading(1, 'Annex'), prose(1)]], 'lease 2019'],
])('a document’s title is %s', (_, pages, title) => {
  expect(chunked(pages, {}, { file: 'old/lease 2019.pdf' })[0].title).toBe(title);
});

test('each part of a table has its caption, its units, every level of its header and the cells that span rows', () => {
  const rows = Array.from({ length: 12 }, (_, row) => [row === 0 ? 'North' : '', `${row}`, `${row * 2}`]);
  let sales = table([['Region', '2024', ''], ['', 'Q1', 'Q2'], ...rows], { headerRows: 2 });
  sales = spanning(spanning(spanning(sales, 0, 0, { rowSpan: 2 }), 0, 1, { columnSpan: 2 }), 2, 0, { rowSpan: 12 });
  const parts = texts([[prose(4), paragraph('Table 3: Sales.'), paragraph('(in thousands)'), sales]], {
    chunkTokens: 70,
  });
  const withRows = parts.filter((text) => text.includes('|'));
  expect(withRows.length).toBeGreaterThan(2);
  for (const text of withRows) {
    expect(text).toMatch(
      /Table 3: Sales\.\n\n\(in thousands\)\n\n\| Region \| 2024 Q1 \| 2024 Q2 \|\n.*(\n\| North \|.*)+$/,
    );
  }
  expect(parts.filter((text) => text.includes('tenant'))).toHaveLength(1);
});

test('a numbered caption under a table goes with each part, and a sentence about it does not', () => {
  const stock = table([['Part'], ...Array.from({ length: 12 }, (_, row) => [`Bolt ${row}`])]);
  const parts = texts([[paragraph('Table 1 shows the stock.'), stock, paragraph('Table 1. Stock')]], {
    chunkTokens: 40,
  });
  expect(parts.filter((text) => text.includes('Bolt')).map((text) => text.endsWith('Table 1. Stock'))).toEqual([
    true,
    true,
    true,
  ]);
  expect(parts.filter((text) => text.includes('shows'))).toHaveLength(1);
});

test('struck text stays marked across sentences, and a formula stays whole', () => {
  const struck = words('old. Very old').map((word) => ({ ...word, struck: true }));
  const page = [
    { ...paragraph(''), words: [...words('It is'), ...struck, ...words('new.')] },
    paragraph('y = N! M!', { formula: true }),
  ];
  expect(texts([page])).toEqual(['It is ~~old.~~ ~~Very old~~ new.\n\n$$ y = N! M! $$']);
});

test('closes and reopens the fence of split code', () => {
  const code = {
    ...block('code', ''),
    words: words('first(1); second(2);').map((word) => ({ ...word, before: '\n' })),
  };
  expect(texts([[code]], { chunkTokens: 8 })).toEqual(['```\nfirst(1);\n```', '```\nsecond(2);\n```']);
});

test('keeps a sentence that is longer than the size whole, and says so', () => {
  const long = `A ${'very '.repeat(40)}long one.`;
  expect(chunked([[paragraph(`Short. ${long} Done.`)]], { chunkTokens: 16 })).toMatchObject([
    { text: 'Short.', oversize: false },
    { text: long, oversize: true },
    { text: 'Done.', oversize: false },
  ]);
});

test('overlaps by whole sentences', () => {
  const page = [paragraph('One is here. Two is here. Three is here.')];
  expect(texts([page], { chunkTokens: 8, overlapTokens: 4 })).toEqual([
    'One is here. Two is here.',
    'Two is here. Three is here.',
  ]);
});

test.each([
  ['Dr. Lee cites Fig. 3, e.g. Table 2 by J. Smith et al. (2019).', 1],
  ['3.1. Scope of the 2.5 kg limit.', 1],
  ['He said “Go.” She went! Why?', 3],
  ['第一句。第二句。', 2],
  ['هل هو هنا؟ نعم.', 2],
])('counts the sentences of %s', (text, expected) => expect(sentenceStarts(text)).toHaveLength(expected));

test("takes a tokeniser's special marks as text", () => {
  expect(texts([[paragraph('Stop at <|endoftext|> here.')]])).toEqual(['Stop at <|endoftext|> here.']);
});

test('gives equal texts different ids, in one file and in two', () => {
  const page = [heading(1, 'Same'), paragraph('So.'), heading(1, 'Same'), paragraph('So.')];
  const ids = [...chunked([page]), ...chunked([page], {}, { file: 'b.pdf' })].map(({ id }) => id);
  expect(new Set(ids).size).toBe(4);
  expect(ids[0]).toMatch(/^\w{8}-\w{4}-8\w{3}-8\w{3}-\w{12}$/);
});

test('an inserted sentence changes few ids, wherever it goes and whatever the file hashes to', () => {
  const sentences = Array.from({ length: 300 }, (_, n) => `Clause ${n} ${'binds '.repeat((n * n) % 11)}us.`);
  const idsOf = (all, sha256) =>
    chunked([[paragraph(all.join(' '))]], { chunkTokens: 128 }, { sha256 }).map(({ id }) => id);
  const before = new Set(idsOf(sentences, 'old'));
  expect(before.size).toBeGreaterThan(25);
  for (let at = 0; at < 300; at += 23) {
    const after = idsOf(sentences.toSpliced(at, 0, 'This one was added in the second week.'), 'new');
    expect(after.filter((id) => !before.has(id)).length).toBeLessThanOrEqual(4);
  }
});

const lengths = fc.array(fc.integer({ min: 1, max: 14 }), { minLength: 1, maxLength: 9 });
const anyBlock = fc.record({
  kind: fc.constantFrom('paragraph', 'paragraph', 'list-item', 'heading', 'table', 'code'),
  lengths,
  level: fc.integer({ min: 1, max: 3 }),
});
const anyPages = fc.array(fc.option(fc.array(anyBlock, { maxLength: 6 })), { maxLength: 5 });

/** Every word is unique: T0 in a heading, H1 in a table's header, W2 elsewhere. `whole` lists what may never be split. */
function build(plans) {
  let next = 0;
  const whole = [];
  const piece = (length, letter = 'W') => {
    whole.push(Array.from({ length }, () => `${letter}${next++}`).join(' '));
    return whole.at(-1);
  };
  const blockOf = ({ kind, lengths, level }) => {
    if (kind === 'heading') return heading(level, piece(lengths[0], 'T'));
    if (kind === 'table') return table([[piece(level, 'H')], ...lengths.map((length) => [piece(length)])]);
    if (kind !== 'code') {
      return block(kind, lengths.map((length) => `${piece(length)}.`).join(' '), { depth: 0, marker: '-' });
    }
    const lines = lengths.map((length) => ({ ...words('x')[0], text: piece(length), before: '\n' }));
    return block(kind, '', { words: lines });
  };
  return { pages: plans.map((plan) => plan?.map(blockOf) ?? OMITTED), whole };
}

const marks = (text) => text.match(/[WHT]\d+/g) ?? [];

const headingsOf = (pages) =>
  toMarkdown(pages.flatMap((page) => page.blocks ?? page).filter(({ kind }) => kind === 'heading'));

/** Whether the pages between the two gaps around `piece` hold nothing else. */
function hasOnlyHeadings(pages, piece) {
  const stretches = [[]];
  for (const page of pages) {
    if (page === OMITTED) stretches.push([]);
    else stretches.at(-1).push(...page);
  }
  return stretches
    .find((blocks) => marks(toMarkdown(blocks)).includes(marks(piece)[0]))
    .every(({ kind }) => kind === 'heading');
}

test('chunks lose no text, repeat none beyond overlap and headers, and keep to their size', async () => {
  const sizes = [fc.integer({ min: 8, max: 160 }), fc.constantFrom(0, 0, 0.2, 0.5), fc.nat(50)];
  const property = fc.property(anyPages, ...sizes, (plans, chunkTokens, share, minTokens) => {
    const { pages, whole } = build(plans);
    const overlapTokens = Math.floor(chunkTokens * share);
    const all = chunked(pages, { chunkTokens, overlapTokens, minTokens });
    expect([...new Set(all.flatMap(({ text }) => marks(text)))]).toEqual(whole.flatMap(marks));
    const seen = new Set();
    for (const [index, { text, tokens, oversize }] of all.entries()) {
      const held = whole.filter((piece) => marks(piece).some((mark) => marks(text).includes(mark)));
      for (const piece of held) expect(text).toContain(piece);
      const body = held.filter((piece) => piece[0] === 'W');
      const repeated = body.filter((piece) => seen.has(piece));
      expect(new Set(marks(text)).size).toBe(marks(text).length);
      if (body.length > 0) expect(repeated.length).toBeLessThan(body.length);
      else expect(text).toSatisfy(() => hasOnlyHeadings(pages, held[0]) || tokensIn(headingsOf(pages)) > 150);
      expect(tokensIn(repeated.join(' '))).toBeLessThanOrEqual(overlapTokens);
      for (const piece of repeated) expect(all[index - 1].text).toContain(piece);
      for (const piece of body) seen.add(piece);
      expect(tokens).toBe(tokensIn(text));
      expect(oversize).toBe(tokens > chunkTokens);
      if (oversize) expect(body.length).toBeLessThanOrEqual(1);
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 300 });
});

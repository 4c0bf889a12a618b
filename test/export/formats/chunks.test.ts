import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { chunks } from '../../../electron/export/formats/chunks.ts';
import { tokensIn } from '../../../electron/export/formats/chunks/pack.ts';
import { sentenceStarts } from '../../../electron/export/formats/chunks/sentences.ts';
import { block, fileOf, heading, jobOf, OMITTED, paragraph, table, words } from './jobs.ts';

const chunked = (pages, options, file) =>
  [...chunks(jobOf([fileOf(pages, file)], options))].map((line) => JSON.parse(line));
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
  const page = [heading(1, 'Same'), heading(1, 'Same')];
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

/** Every word is unique: H1 in a table's header, W2 elsewhere. `whole` lists what may never be split. */
function build(plans) {
  let next = 0;
  const whole = [];
  const piece = (length, letter = 'W') => {
    whole.push(Array.from({ length }, () => `${letter}${next++}`).join(' '));
    return whole.at(-1);
  };
  const blockOf = ({ kind, lengths, level }) => {
    if (kind === 'heading') return heading(level, piece(lengths[0]));
    if (kind === 'table') return table([[piece(level, 'H')], ...lengths.map((length) => [piece(length)])]);
    if (kind !== 'code') {
      return block(kind, lengths.map((length) => `${piece(length)}.`).join(' '), { depth: 0, marker: '-' });
    }
    const lines = lengths.map((length) => ({ ...words('x')[0], text: piece(length), before: '\n' }));
    return block(kind, '', { words: lines });
  };
  return { pages: plans.map((plan) => plan?.map(blockOf) ?? OMITTED), whole };
}

const marks = (text) => text.match(/[WH]\d+/g) ?? [];

test('chunks lose no text, repeat none beyond overlap and headers, and keep to their size', () => {
  const sizes = [fc.integer({ min: 8, max: 160 }), fc.constantFrom(0, 0, 0.2, 0.5)];
  const property = fc.property(anyPages, ...sizes, (plans, chunkTokens, share) => {
    const { pages, whole } = build(plans);
    const overlapTokens = Math.floor(chunkTokens * share);
    const all = chunked(pages, { chunkTokens, overlapTokens });
    expect([...new Set(all.flatMap(({ text }) => marks(text)))]).toEqual(whole.flatMap(marks));
    const seen = new Set();
    for (const [index, { text, tokens, oversize }] of all.entries()) {
      const held = whole.filter((piece) => marks(piece).some((mark) => marks(text).includes(mark)));
      for (const piece of held) expect(text).toContain(piece);
      const body = held.filter((piece) => piece[0] === 'W');
      const repeated = body.filter((piece) => seen.has(piece));
      expect(new Set(marks(text)).size).toBe(marks(text).length);
      expect(repeated.length).toBeLessThan(body.length);
      expect(tokensIn(repeated.join(' '))).toBeLessThanOrEqual(overlapTokens);
      for (const piece of repeated) expect(all[index - 1].text).toContain(piece);
      for (const piece of body) seen.add(piece);
      expect(tokens).toBe(tokensIn(text));
      expect(oversize).toBe(tokens > chunkTokens);
      if (oversize) expect(body).toHaveLength(1);
    }
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
});

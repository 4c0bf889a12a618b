import bidiFactory from 'bidi-js';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readsRightToLeft } from '../../../electron/reading/layout/scripts.ts';
import { buildWords } from '../../../electron/reading/layout/words/build-words.ts';
import { logicalLine } from '../../../electron/reading/layout/words/logical-order.ts';
import { rebuildWords } from '../../../electron/reading/layout/words/rebuild-words.ts';
import { layOutAll, line as placed, read } from './pages.ts';

const form = { font: { name: 'Body', bold: false, italic: false, monospace: false, vertical: false } };
const glyph = (text, x, y, { size = 10, advance = 5 } = {}) => ({
  form,
  text,
  x,
  y,
  size,
  advance,
  spacing: 0,
  angle: 0,
  mark: -1,
  confidence: 1,
});
const inOrder = (glyphs) => glyphs.map((each, order) => ({ ...each, order }));
const wordsOf = (glyphs) => buildWords(inOrder(glyphs), new Map()).words;
const textOf = (glyphs) =>
  wordsOf(glyphs)
    .map(({ text }) => text)
    .join(' ');
const pageOf = (glyphs) =>
  layOutAll([{ width: 595, height: 842, words: wordsOf(glyphs), rules: [], fills: [], figures: [] }])[0];

/** Marks, and texts in a list of their own, have no width. */
function row(texts, y = 100) {
  let x = 100;
  return Array.from(texts, (text) => {
    const advance = Array.isArray(text) || /^\p{Mn}/u.test(text) ? 0 : 5;
    return glyph(String(text), (x += advance) - advance, y, { advance });
  });
}

const bidi = bidiFactory();

function readBack(line, direction, { mirrored = false } = {}) {
  const levels = bidi.getEmbeddingLevels(line, direction);
  const seen = mirrored
    ? bidi.getReorderedString(line, levels)
    : bidi.getReorderedIndices(line, levels).map((at) => line[at]);
  const words = wordsOf(row(seen)).sort((a, b) => a.box[0] - b.box[0]);
  return logicalLine(words, direction === 'rtl')
    .map(({ text }) => text)
    .join(' ');
}

test('gives back any right-to-left line of words, names and numbers as it was written', async () => {
  const insert = fc.constantFrom(
    'ISO 9001',
    'New York',
    '1,250.75',
    '12%',
    '2019-2024',
    '03/07/2025',
    'a@b.org',
    'A4',
    '١٢٣',
  );
  const framed = fc
    .tuple(insert, fc.constantFrom('_', '(_)', '_.', '_,', '(_).', '"_"', '_:'))
    .map(([text, frame]) => frame.replace('_', text));
  const line = fc.tuple(
    fc.constantFrom('نظام', 'שלום'),
    fc.array(framed, { minLength: 1, maxLength: 3 }),
    fc.boolean(),
  );
  const property = fc.property(line, fc.boolean(), ([word, inserts, closed], mirrored) => {
    const text = inserts.map((each) => `${word} ${each}`).join(' ') + (closed ? ` ${word}.` : '');
    expect(readBack(text, 'rtl', { mirrored })).toBe(text);
  });
  await fc.assert(property, { seed: 5, numRuns: 300 });
});

test.each([
  ['a Hebrew prefix on a Latin name', 'עומד ב-ISO 9001 מאז', 'rtl'],
  ['a list’s number', '1- البند الأول', 'rtl'],
  ['Hebrew inside English', 'He wrote שלום עולם, and left.', 'ltr'],
])('keeps %s in order', (_, line, direction) => expect(readBack(line, direction)).toBe(line));

test.each([
  ['a short i', ['ि', 'क', 'स', 'ा', 'न'], 'किसान'],
  ['a short i before a conjunct', ['ि', 'स्', 'थ', 'ि', 'त'], 'स्थिति'],
  ['a reph', ['क', 'ा', 'य', ['र्'], 'ा', 'ल', 'य'], 'कार्यालय'],
  ['a reph and a short i on one consonant', ['आ', 'ि', 'थ', ['र्'], 'क'], 'आर्थिक'],
  ['a Bengali vowel in two parts', ['ে', 'ক', 'া', 'ন'], 'কোন'],
  ['a Tamil vowel after a dead consonant', ['எ', 'ல்', 'ே', 'ல', 'ா'], 'எல்லோ'],
  ['a Khmer vowel and r', ['េ', '្រ', 'ក', 'ា'], 'ក្រេា'],
])('puts %s where it is written', (_, drawn, written) => expect(textOf(row(drawn))).toBe(written));

test('leaves Indic text that was never shaped as it is', () => {
  expect(textOf(row('समिति की कविता'))).toBe('समिति की कविता');
});

test.each([[['น', '้', 'ํ', 'า']], [['น', 'ํ', '้', 'า']], [['น', ['ำ'], '้', 'า']], [['น', 'ํ', '้', 'ำ']]])(
  'gives Thai sara am once and whole from %j',
  (drawn) => expect(textOf(row(drawn))).toBe('น้ำ'),
);

test('tells a joiner from a space by the room that it takes', () => {
  expect(textOf(row(['അ', '\u200c', 'ര']))).toBe('അ ര');
  expect(textOf([glyph('അ', 100, 100), glyph('\u200c', 105, 100), glyph('ര', 105, 100)])).toBe('അ\u200cര');
});

test('letters drawn later from a fallback font go into their words', async () => {
  const line = row('ἡ ἐπιτροπὴ well‐known ἔστειλε');
  const property = fc.property(fc.subarray(line.filter(({ text }) => text > '\u1f00')), (later) => {
    const glyphs = [...line.filter((each) => !later.includes(each)), ...row('below', 120), ...later];
    const words = wordsOf(glyphs).sort((a, b) => a.baseline - b.baseline || a.box[0] - b.box[0]);
    expect(words.map(({ text }) => text)).toEqual(['ἡ', 'ἐπιτροπὴ', 'well‐known', 'ἔστειλε', 'below']);
  });
  await fc.assert(property, { seed: 2, numRuns: 32 });
});

test('text that is printed over other text is not woven into it', () => {
  expect(textOf([...row('first'), ...row('OTHER').map((each) => ({ ...each, x: each.x + 2 }))])).toBe('first OTHER');
});

const column = (text, x, y = 100, size = 10) =>
  Array.from(text, (each, at) => glyph(each, x, y + at * size, { size, advance: size }));

test('reads upright Japanese down its columns, from the right', () => {
  const across = [glyph('1', 482, 140), glyph('2', 487, 140)];
  const glyphs = [
    ...column('港の図書館は毎週月曜日に休み', 500),
    ...column('ます︒次', 482),
    ...across,
    ...column('日は開きます︒', 482, 150),
  ];
  expect(pageOf(glyphs).text.replaceAll('\n', '')).toBe('港の図書館は毎週月曜日に休みます。次12日は開きます。');
});

test('keeps ruby out of its sentence', () => {
  const glyphs = [
    ...column('新しい倉庫', 500),
    ...column('そうこ', 510, 128, 5),
    ...column('は駅の北にあります', 500, 150),
  ];
  expect(pageOf(glyphs).text.split('\n')).toContain('新しい倉庫は駅の北にあります');
});

test('a table’s column of single ideographs stays across', () => {
  const cells = Array.from('月火水木', (each, at) => glyph(each, 100, 100 + 16 * at, { advance: 10 }));
  expect(wordsOf(cells).map(({ text, angle }) => [text, angle])).toEqual([...'月火水木'].map((day) => [day, 0]));
});

test('building again only the mended lines gives the words of the whole page', async () => {
  const lines = fc.array(fc.stringMatching(/^[a-e]{2,6}( [a-e]{1,6}){0,3}$/), { minLength: 1, maxLength: 6 });
  const property = fc.property(lines, fc.constantFrom('fi', ' ', '´'), fc.nat(), (texts, mended, pick) => {
    const raised = (each) => (each.text === 'e' ? { ...each, y: each.y - 3, size: 7 } : each);
    const claimed = inOrder(texts.flatMap((text, at) => row(text, 100 + 12 * at).map(raised)));
    const changed = { ...claimed[pick % claimed.length], text: mended };
    const glyphs = claimed.with(changed.order, changed);
    const rebuilt = rebuildWords(buildWords(claimed, new Map()), glyphs, [changed], new Map());
    expect(rebuilt).toEqual(buildWords(glyphs, new Map()));
  });
  await fc.assert(property, { seed: 8 });
});

test('a right-to-left line stays so around a long Latin name', () => {
  const words = (line) => line.split(' ').map((text) => ({ text }));
  expect(readsRightToLeft(words('سنة Kestrel Optics Holdings Ltd وفق'))).toBe(true);
  expect(readsRightToLeft(words('He wrote שלום and left'))).toBe(false);
});

test('joins the loosely spaced lines of a short Japanese paragraph', () => {
  const [first, second] = ['申込書は窓口で受け付けます。今回の荷物は2', '4箱です。'];
  const square = (text, y) => placed(text, 50, y, { box: [50, y - 8, 50 + 10 * text.length, y + 2] });
  expect(read([square(first, 300), square(second, 319)]).text).toBe(first + second);
});

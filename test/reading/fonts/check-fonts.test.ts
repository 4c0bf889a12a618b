// DejaVu is not among the reference shapes, so every face here is one that the check has never seen.
import { PDFName } from '@cantoo/pdf-lib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { glyphsIn } from '../../../electron/reading/fonts/index.ts';
import { PackedGlyphs } from '../../../electron/reading/model/packed-glyphs.ts';
import { dejaVu, gathered, linesPage, writePdf } from '../../support/make-pdf.ts';
import { readPage, readPages } from '../../support/read-pages.ts';

const FACES = ['DejaVuSerif', 'DejaVuSans', 'DejaVuSansMono', 'DejaVuSerif-BoldItalic', 'DejaVuSansCondensed-Bold'];
const PROSE = [
  'In July the Old Quay office signed for 1,250 boxes of',
  'walnut veneer, and paid $348.76 (with 9% tax) by cheque.',
  'It will keep all of them until Monday; Zoe has the list.',
];

const written = (lines, claim, face = 'DejaVuSerif') =>
  writePdf([linesPage(lines)], { regular: { file: dejaVu(face), claim } });
const read = (...page) => readPage(written(...page), { ocr: 'never' });
const swapping = (pairs) => (character) => pairs[character] ?? character;
const flat = (text) => text.replaceAll('\n', ' ');

test('any permutation of a font’s map gives back the text, or a flag', async () => {
  const characters = [...new Set(PROSE.join('').replaceAll(' ', ''))];
  const moved = fc.oneof(
    fc.shuffledSubarray(characters, { minLength: 2, maxLength: 4 }),
    fc.shuffledSubarray(characters),
  );
  let restored = 0;
  const property = fc.asyncProperty(fc.constantFrom(...FACES), moved, async (face, cycle) => {
    const pairs = Object.fromEntries(cycle.map((character, index) => [character, cycle[(index + 1) % cycle.length]]));
    const page = await read(PROSE, swapping(pairs), face);
    if (page.status === 'flagged') return;
    expect(flat(page.text)).toBe(PROSE.join(' '));
    restored++;
  });
  await fc.assert(property, { seed: 3, numRuns: 80 });
  expect(restored).toBeGreaterThan(60);
});

test.each(FACES)('confirms an honest %s and changes nothing', async (face) => {
  const lines = [...PROSE, 'Größe, café, señor, Łódź: 5 ± 2 °C ≤ €7 × £8', 'Съешь ещё этих булок. Καλημέρα κόσμε.'];
  const page = await read(lines, undefined, face);
  expect([page.status, flat(page.text)]).toEqual(['clean', lines.join(' ')]);
  expect(page.coverage.confirmed).toBeGreaterThan(0.9);
});

test.each([
  ['a minus sign that claims to be 2', 'Store it at −20 degrees.', { '−': '2' }],
  ['a μ that claims to be m', 'Give 50 μg at midday.', { μ: 'm' }],
  ['a ± that claims to be 6', 'The mean was 5 ± 2 in all.', { '±': '6' }],
])('mends %s, used once', async (_, line, pairs) => {
  const page = await read([...PROSE, line], swapping(pairs));
  expect(page).toMatchObject({ status: 'repaired', source: 'shapes', codes: ['wrong-characters'] });
  expect(page.text.normalize('NFKC')).toContain(line);
});

test('in a font that is caught lying, a shape that is like nothing known does not keep a false claim', async () => {
  const page = await read(PROSE, swapping({ '(': 'J', J: 'y', y: '(' }), 'DejaVuSerif-BoldItalic');
  expect(flat(page.text)).toBe(PROSE.join(' '));
});

test('says what it measured', async () => {
  const page = await read([...PROSE, 'Room 77'], swapping({ 7: '3' }));
  expect(page.diagnoses[0].message).toMatch(
    /^Font \S+ draws 7 where it claims 3 \(3 places\)\. Repaired from the shapes\.$/,
  );
  expect(page.rawText).toContain('Room 33');
});

test.each([
  ['\u0001', 'an unreadable code'],
  ['\ue001', 'an unreadable code'],
  ['\u0301', '“◌\u0301”'],
])('names the claim %j in plain words', async (claim, words) => {
  const page = await read([...PROSE, 'Room 77'], swapping({ 7: claim }));
  expect(page.diagnoses[0].message).toContain(`where it claims ${words} (3 places)`);
});

test.each([
  ['its own code point', {}],
  ['nothing', { ﬁ: '', ﬂ: '' }],
  ['a wrong letter', { ﬁ: 'Þ', ﬂ: 'ß' }],
  ['its first letter', { ﬁ: 'f', ﬂ: 'f' }],
])('expands a ligature that claims %s', async (_, pairs) => {
  const page = await read([...PROSE, 'The ﬁrst ﬂoor is ﬁne.'], swapping(pairs));
  expect(page).toMatchObject({ status: 'repaired', codes: ['ligatures'] });
  expect(page.text).toContain('The first floor is fine.');
});

test.each([
  ['English', PROSE],
  [
    'Russian',
    [
      'Комиссия собралась в читальном зале и утвердила протокол',
      'прошлого заседания без каких бы то ни было изменений.',
    ],
  ],
])('reads %s from a font with no map at all', async (_, lines) => {
  const page = await read(lines, () => '');
  expect([page.source, flat(page.text)]).toEqual(['shapes', lines.join(' ')]);
});

test('a repair learnt on one page serves the others', async () => {
  const fonts = { regular: { file: dejaVu('DejaVuSans'), claim: swapping({ l: 'I', I: 'l' }) } };
  const pages = await readPages(writePdf([linesPage(PROSE), linesPage(['Ill'])], fonts), { ocr: 'never' });
  expect(pages[1].text).toBe('Ill');
});

test('code, part lists and other scripts are no fault', async () => {
  const lines = ['for (i = 0; i < n; i++) x[i] ^= 0xFF;', 'XQ-7731/B  ZK9-00412  MN0P-l1I', 'שלום עולם ומלואו'];
  expect((await read(lines, undefined, 'DejaVuSans')).status).toBe('clean');
});

test('a font in a script with no reference shapes and no map is flagged, never passed', async () => {
  const page = await read(['הוועדה התכנסה בחדר הקריאה ואישרה את הפרוטוקול'], () => '', 'DejaVuSans');
  expect(page).toMatchObject({ status: 'flagged', codes: expect.arrayContaining(['unmapped-glyphs']) });
});

test('lists each repair for the reviewer, who takes it back by naming the glyph as its claim', async () => {
  const file = await written([...PROSE, 'Room 77'], swapping({ 7: '3' }));
  const [repair] = (await readPage(file, { ocr: 'never' })).repairedGlyphs;
  expect(repair).toMatchObject({ claim: '3', guess: '7', count: 3, uses: [{ word: '$348.76' }] });
  expect(repair.path).toMatch(/^M[-.\d]/);
  const undone = await readPage(await written([...PROSE, 'Room 77'], swapping({ 7: '3' })), {
    ocr: 'never',
    glyphFixes: { [repair.key]: repair.claim },
  });
  expect([undone.status, undone.text.slice(-7)]).toEqual(['clean', 'Room 33']);
});

test('any glyph under a box can be named, though nothing was wrong with it', async () => {
  const { glyphs } = await gathered(linesPage(['Room 77', 'below']));
  const offered = glyphsIn(new PackedGlyphs(glyphs), [60, 105, 200, 122]);
  expect(offered.map(({ guess }) => guess)).toEqual(['R', 'o', 'm', '7']);
  const fixed = await readPage(writePdf([linesPage(['Room 77'])]), {
    ocr: 'never',
    glyphFixes: { [offered[3].key]: '1' },
  });
  expect(fixed.text).toBe('Room 11');
});

test('naming a bullet tidies a page, and mends no word', async () => {
  const page = await read([...PROSE, '• Keep the receipt'], swapping({ '•': '\uf0b7' }));
  expect(page.diagnoses).toMatchObject([{ code: 'unmapped-glyphs', remedy: 'expanded' }]);
});

test.each([
  ['takes the text’s colour', '600 0 0 0 500 700 d1', 1],
  ['sets its own', '600 0 d0 0 0 0 rg', 0],
])('white text in a Type 3 font whose glyph %s is hidden accordingly', async (_, start, hidden) => {
  const content = await gathered(({ page, raw }) => {
    const { context } = page.doc;
    const font = {
      Type: 'Font',
      Subtype: 'Type3',
      FontBBox: [0, 0, 500, 700],
      FontMatrix: [0.001, 0, 0, 0.001, 0, 0],
      CharProcs: { I: context.register(context.stream(`${start} 200 0 100 700 re f`)) },
      Encoding: { Differences: [73, 'I'] },
      FirstChar: 73,
      LastChar: 73,
      Widths: [600],
    };
    page.node.setFontDictionary(PDFName.of('T'), context.register(context.obj(font)));
    raw('BT 1 1 1 rg /T 11 Tf 72 500 Td (I) Tj ET');
  });
  expect([content.hidden.length, content.glyphs.length]).toEqual([hidden, 1 - hidden]);
});

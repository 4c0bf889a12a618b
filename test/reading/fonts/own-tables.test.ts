import { PDFName } from '@cantoo/pdf-lib';
import { expect, test } from 'vitest';
import { dejaVu, linesPage, writePdf } from '../../support/make-pdf.ts';
import { readPage } from '../../support/read-pages.ts';
import { shapedPdf } from './glyph-pages.ts';

const HEBREW = 'הוועדה התכנסה בחדר הקריאה ואישרה את הפרוטוקול';
const ARABIC = 'اجتمعت اللجنة في قاعة القراءة ووافقت على المحضر بلا تغيير';

const read = (lines, options) => readPage(shapedPdf(lines, dejaVu('DejaVuSans'), options), { ocr: 'never' });

test.each([
  ['Hebrew', HEBREW],
  ['joined Arabic', ARABIC],
])('reads %s with no map from the font’s own tables', async (_, line) => {
  const page = await read([line], { claim: () => '' });
  expect([page.status, page.text]).toEqual(['repaired', line]);
  expect(page.diagnoses.map(({ message }) => message).join()).toContain('own tables');
});

test('takes a phrase off the one glyph that a writer hung it on', async () => {
  const page = await read([HEBREW], { claim: (text) => (text === 'ל' ? HEBREW : '') });
  expect(page.text).toBe(HEBREW);
});

test('puts back letters of another script that have changed places in the map', async () => {
  const page = await read([HEBREW], { claim: (text) => ({ ה: 'ר', ר: 'ה' })[text] ?? text });
  expect(page.text).toBe(HEBREW);
});

test('names by GSUB a letter’s local form that has no code of its own', async () => {
  const line = 'роба без броја биће враћена';
  const page = await read([line], { language: 'SRB ', claim: (text) => (text === 'б' ? '' : text) });
  expect([page.status, page.text]).toEqual(['repaired', line]);
});

test('the tables are a second witness to a lone digit', async () => {
  const page = await read(['The parcel went to room 7'], { claim: (text) => (text === '7' ? '3' : text) });
  expect([page.status, page.text]).toEqual(['repaired', 'The parcel went to room 7']);
});

test('asks OCR for only the words that hold an unknown glyph, and names their script', async () => {
  const page = await read([HEBREW], { tables: false, claim: (text) => (text === 'ט' ? '' : text) });
  expect(page).toMatchObject({ status: 'flagged', text: HEBREW.replace('ט', '\ufffd') });
  expect(page.diagnoses[0].message).toContain('characters of Hebrew text');
  expect(page.diagnoses[0].regions).toHaveLength(1);
});

test('undoes the entries of two characters that Ghostscript garbles', async () => {
  const garbled = { ọ: '\u6f03\u2300', ờ: '\u01a1\ua100', ﬁ: '\u6600\u6900' };
  const fonts = { regular: { file: dejaVu('DejaVuSans'), claim: (letter) => garbled[letter] ?? letter } };
  const page = await readPage(writePdf([linesPage(['Mọi người dùng wiﬁ trong kho'])], fonts), { ocr: 'never' });
  expect([page.status, page.text]).toEqual(['repaired', 'Mọi người dùng wifi trong kho']);
});

test.each([
  ['Wingdings-Regular', { '☐': '\uf0a8', '☑': '\uf0fe', '✔': '\uf0fc', '✗': '\uf0fb' }],
  ['Wingdings2', { '☐': '£', '☑': 'R', '✔': 'P', '✗': 'O' }],
  ['ZapfDingbats', { '☐': '\ue071', '☑': '\ue000', '✔': '\ue034', '✗': '\ue038' }],
  ['Unnamed', { '☐': '\uf001', '☑': '\uf002', '✔': '\uf003', '✗': '\uf004' }],
])('boxes, ticks and crosses set in %s come out plain', async (name, codes) => {
  const page = await read(['☐ ☑ ✔ ✗'], { name, tables: false, claim: (text) => codes[text] ?? text });
  expect([page.status, page.text]).toEqual(['repaired', '☐ ☒ ✓ ✗']);
});

test.each([
  ['Wingdings-Regular', { '①': '\uf081', '④': '\uf084', '❷': '\uf08d' }],
  ['Wingdings2', { '①': '\uf06a', '④': '\uf06d', '❷': '\uf076' }],
  ['Wingdings2', { '☐': '\uf02a' }],
  ['Wingdings3', { '▷': 'w', '►': '\uf07d' }],
  ['SymbolMT', { '♣': '\uf0a7', '♥': '\uf0a9' }],
])('the signs of %s come out by their published meanings', async (name, codes) => {
  const line = Object.keys(codes).join(' ');
  const page = await read([line], { name, tables: false, claim: (text) => codes[text] ?? text });
  expect([page.status, page.text]).toEqual(['repaired', line]);
});

test('a plain bullet is not named by its code where that is only its number in a subset', async () => {
  const page = await read(['▪ ▪'], {
    name: 'Wingdings',
    tables: false,
    claim: (text) => (text === '▪' ? '\x83' : text),
  });
  expect(page.text).toMatch(/^[-▪■] [▪■]$/);
});

test('a font that is caught lying in a script with no shapes is trusted only where its tables bear it out', async () => {
  const file = dejaVu('DejaVuSans');
  const swapped = (text) => ({ ה: 'ר', ר: 'ה' })[text] ?? text;
  // The third letter is wrong too, and what it claims is drawn by no other glyph in dispute.
  const page = await readPage(shapedPdf([HEBREW], file, { claim: (text) => (text === 'ת' ? 'ו' : swapped(text)) }), {
    ocr: 'never',
  });
  expect(page.text).toBe(HEBREW);
});

test('doubts what the tables of such a font say nothing of', async () => {
  // Without GSUB, as in the subsets that word processors write, only the unjoined letters of N'Ko can be looked up.
  const [lines, without] = [['ߡߐ߱ ߓߍ߯ ߊ ߦߋ ߡߐߦߌ ߟߊ ߏ ߞߊ߲ ߞߍ ߛߓߍ'], ['GSUB', 'post']];
  const claim = (text) => ({ ߊ: 'ߏ', ߏ: 'ߊ' })[text] ?? text;
  const [lying, sound] = [await read(lines, { claim, without }), await read(lines, { without })];
  expect([lying.status, sound.status]).toEqual(['flagged', 'clean']);
});

test('a letter that is read from its shape takes the script of its document', async () => {
  const claim = (text) => ({ C: '!', 4: '"', С: '!' })[text] ?? text;
  const code = (line) =>
    readPage(
      writePdf(
        [
          (page) => {
            page.text(line[0], 72, 100);
            page.text(line[1], 72, 130, { font: 'code' });
          },
        ],
        { regular: { file: dejaVu('DejaVuSans') }, code: { file: dejaVu('DejaVuSerif-Bold'), claim } },
      ),
      { ocr: 'never' },
    );
  expect((await code(['Group total for claim', 'CCCC44444444'])).text).toContain('CCCC44444444');
});

test('a bold letter of mathematics is not repaired into a digit', async () => {
  const claim = (text) => text.replace(/[a-z]/, (letter) => String.fromCodePoint(0x1d41a + letter.charCodeAt(0) - 97));
  const page = await readPage(
    shapedPdf(['number of conflicts'], dejaVu('DejaVuSerif-Bold'), { tables: false, claim }),
    { ocr: 'never' },
  );
  expect(page.text.normalize('NFKC')).toBe('number of conflicts');
});

test('an icon whose map holds half a surrogate pair is left out, and does not flag its page', async () => {
  const page = await read(['Call ☃ 0123 456 today'], {
    tables: false,
    claim: (text) => (text === '☃' ? '\ud83d' : text),
  });
  expect([page.text, page.confidence > 0.8]).toEqual(['Call 0123 456 today', true]);
});

test('a glyph whose map lists every hyphen is one hyphen', async () => {
  const page = await read(['size -> well-known'], { claim: (text) => (text === '-' ? '-\u00ad\u2010' : text) });
  expect(page.text).toBe('size -> well-known');
});

test('capitals that claim small letters are all read alike', async () => {
  const page = await read(['ANNUAL PERFORMANCE SURVEY COSTS'], { tables: false, claim: (text) => text.toLowerCase() });
  expect([page.text.toUpperCase(), page.text.toLowerCase()]).toContain(page.text);
});

test('a ring is a radio button only beside a chosen one', async () => {
  const claim = (text) => ({ '○': '\uf0a1', '◉': '\uf0a4' })[text] ?? text;
  expect((await read(['○ ◉'], { name: 'Wingdings', claim })).text).toBe('☐ ☒');
  expect((await read(['○ ○'], { name: 'Wingdings', claim })).text).not.toContain('☐');
});

test('reads the ticks of the standard ZapfDingbats, which is not embedded', async () => {
  const draw = ({ page, raw, text }) => {
    const { context } = page.doc;
    const font = context.register(context.obj({ Type: 'Font', Subtype: 'Type1', BaseFont: 'ZapfDingbats' }));
    page.node.setFontDictionary(PDFName.of('Z'), font);
    text('Paid in full', 72, 300);
    raw('BT /Z 11 Tf 132 542 Td (4) Tj ET');
  };
  expect((await readPage(writePdf([draw]), { ocr: 'never' })).text).toBe('Paid in full ✓');
});

test('doubts a script that shapes cannot judge, where the letters that they can are all moved', async () => {
  const lines = [HEBREW, 'The committee met in the reading room and approved the minutes'];
  const claim = (text) => text.replace(/[a-wא-ק]/g, (letter) => String.fromCodePoint(letter.codePointAt(0) + 3));
  const [moved, sound] = [await read(lines, { claim, tables: false }), await read(lines, { tables: false })];
  expect([moved.status, sound.status]).toEqual(['flagged', 'clean']);
  expect(moved.codes).toContain('implausible-text');
});

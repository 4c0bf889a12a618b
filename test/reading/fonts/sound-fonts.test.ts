// A right page is never made wrong. INKCHECK_FONT_RUNS=3000 runs the first test widely.
import * as fc from 'fast-check';
import { globSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { Workbench } from '../../../build/accuracy/print/workbench.ts';
import { onPath } from '../../../build/programs.ts';
import { dejaVu, linesPage, writePdf } from '../../support/make-pdf.ts';
import { readPage } from '../../support/read-pages.ts';
import { faceOf, shapedPdf } from './glyph-pages.ts';

/** By OpenType's tag for the language, which picks a face's local letters. */
const SENTENCES = {
  'ENG ': 'Quay & Sons Ltd. will invoice 1,250.68 for the first five jugs of wax by July 3 (lot 47/B)',
  'DEU ': 'Die größere Lieferung für München wird am 19. März geprüft und anschließend verzollt',
  'PLK ': 'Załączona faktura była opłacona w październiku, więc prosimy o zwrot części zaliczki',
  'CSY ': 'Účetní oddělení ještě včera ověřilo všechny příjmy a teď žádá další doklady',
  'TRK ': 'Yıllık ödeme sırasında şirketin bütün açık faturaları İzmir şubesine bırakıldı',
  'LVI ': 'Ģimenes uzņēmums piegādāja ķieģeļus un rēķinu nosūtīja ļoti ātri pēc līguma',
  'VIT ': 'Công ty đã gửi hóa đơn tháng bảy và sẽ sửa chữa những thiết bị được bảo hành',
  'ISL ': 'Þessi reikningur var greiddur að fullu áður en vörurnar bárust til Ísafjarðar',
  'SRB ': 'Добављач је због грешке послао робу без потписа, па ће рачун бити враћен одмах',
  'BGR ': 'Доставчикът потвърди, че липсващите кашони ще пристигнат в жилищния склад утре',
  'RUS ': 'Заказчик подтвердил получение всех ящиков и оплатил счёт без лишних вопросов',
  'ELL ': 'Η εταιρεία εξόφλησε το τιμολόγιο και ζήτησε νέα βεβαίωση για την αποθήκη',
  'PGR ': 'Ἡ ἐπιτροπὴ ἐνέκρινε τὸν λογαριασμὸν καὶ ἔστειλε τὴν ἀπόδειξιν εἰς τὸ γραφεῖον',
  'HYE ': 'Ընկերությունը վճարել է հաշիվը և ստացել բոլոր ապրանքները ժամանակին',
  'KAT ': 'კომპანიამ ანგარიში დროულად გადაიხადა და საქონელი მიიღო',
};

const FOLDERS = [
  dirname(dejaVu('DejaVuSans')),
  ...(process.env.INKCHECK_FONT_RUNS ? ['/usr/share/fonts'] : []),
  ...(process.env.INKCHECK_FONTS?.split(':') ?? []),
];
const FILES = FOLDERS.flatMap((folder) => globSync(join(folder, '**/*.ttf')).sort());
const RUNS = Number(process.env.INKCHECK_FONT_RUNS ?? 40);

const covers = (file, text) => [...text].every((letter) => faceOf(file).hasGlyphForCodePoint(letter.codePointAt(0)));
const wordsOf = (text) => text.normalize('NFKC').split(/\s+/);

test(
  'a sound font comes out unchanged, in any installed face and any language that it covers',
  async () => {
    const page = fc.record({
      file: fc.constantFrom(...FILES),
      language: fc.constantFrom(...Object.keys(SENTENCES)),
      skipped: fc.nat(5),
      capitals: fc.boolean(),
      tables: fc.boolean(),
    });
    const property = fc.asyncProperty(fc.noBias(page), async ({ file, language, skipped, capitals, tables }) => {
      const words = SENTENCES[language].split(' ').slice(skipped);
      const lines = [words.slice(0, 6), words.slice(6)].map((line) => line.join(' '));
      // Some faces rightly drop the accents of Greek capitals.
      if (capitals && !/\p{sc=Greek}/u.test(lines[1])) lines[1] = lines[1].toUpperCase();
      fc.pre(covers(file, lines.join('')));
      // fontkit cannot shape or subset every face.
      const pdf = await shapedPdf(lines, file, { language, tables }).catch(() => undefined);
      fc.pre(pdf !== undefined);
      const { text } = await readPage(pdf, { ocr: 'never' });
      expect(wordsOf(text)).toEqual(wordsOf(lines.join(' ').trim()));
    });
    await fc.assert(property, { seed: 13, numRuns: RUNS, endOnFailure: true });
  },
  RUNS * 3000,
);

const read = (lines, claim, face = 'DejaVuSans') =>
  readPage(writePdf([linesPage(lines)], { regular: { file: dejaVu(face), claim } }), { ocr: 'never' });
const drawing = (pairs) => (character) => pairs[character] ?? character;

test.each([
  ['a б that is drawn like δ', 'роδа δез δроја δиће враћена', { δ: 'б' }],
  ['an ı that is drawn like ι', 'yιllιk açιk sιrasιnda bιrakιldι', { ι: 'ı' }],
  ['an L that is drawn like a floor bracket', 'Harbour Traders ⌊td. of ⌊ondon', { '⌊': 'L' }],
])('leaves %s in its good words', async (_, line, pairs) => {
  const page = await read([line], drawing(pairs));
  expect([page.status, page.text]).toEqual(['clean', Array.from(line, drawing(pairs)).join('')]);
});

test('leaves ASCII digits that a Persian font draws as its own', async () => {
  const ascii = (character) => ('۰۱۲۳۴۵۶۷۸۹'.includes(character) ? String(character.charCodeAt(0) - 0x6f0) : character);
  const page = await read(['۲۰۳۰۰ درادناتسا هرامش', '۱۴۰۵ لاس'], ascii);
  expect([page.status, page.text.match(/\d+/g)]).toEqual(['clean', ['20300', '1405']]);
});

test('a digit with only its shape against it stays, flags the page and is offered', async () => {
  const page = await read(['The parcel went to room 7 on Monday'], drawing({ 7: '3' }));
  expect(page).toMatchObject({ status: 'flagged', doubtfulGlyphs: [{ claim: '3', guess: '7' }] });
  expect(page.text).toContain('room 3');
});

test('OCR is a second witness to that digit', async () => {
  const fonts = { regular: { file: dejaVu('DejaVuSans'), claim: drawing({ 7: '3' }) } };
  const page = await readPage(writePdf([linesPage(['The parcel went to room 7 on Monday'])], fonts));
  expect([page.status, page.text]).toEqual(['repaired', 'The parcel went to room 7 on Monday']);
});

test('an unmapped letter is not passed off as one that the font already has', async () => {
  const page = await read(['kwota ta byŧa opŧacona w terminie'], drawing({ ŧ: '' }));
  expect(page.status).toBe('flagged');
});

test('U+FFFD in the text flags the page, even where it stands alone', async () => {
  const page = await read(['The sign ☯ stands between two words of this line'], drawing({ '☯': '\ufffd' }));
  expect([page.status, page.text]).toEqual(['flagged', 'The sign \ufffd stands between two words of this line']);
});

test.runIf(onPath('pdflatex'))('leaves the italic x that ends a name in capitals', async () => {
  using bench = new Workbench();
  const uses = ['N', '(N)', 'N,', 'N.', 'N:', 'N;', "N's", "``N''", 'N)', '(N', 'N?', 'N!'];
  const text = `${uses.join(' and ').replaceAll('N', () => 'EXPOR$x$')} if $a<b$, $n$`;
  bench.write('page.tex', `\\documentclass{article}\\begin{document}${text}\\end{document}`);
  bench.run('pdflatex', '-interaction=nonstopmode', 'page.tex');
  const page = await readPage(new Uint8Array(bench.read('page.pdf')), { ocr: 'never' });
  expect(page.text.match(/EXPORx/g)).toHaveLength(uses.length);
});

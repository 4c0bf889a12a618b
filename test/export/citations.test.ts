import { degrees, PDFHexString, PDFName, PDFString } from '@cantoo/pdf-lib';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { printedNumber } from '../../electron/export/citations/printed-number.ts';
import { readPdf } from '../../electron/library/index.ts';
import { dateOf } from '../../electron/reading/sources/pdf/document-facts.ts';
import { recordsOf, reviewer } from '../support/audits.ts';
import { jsonLines } from '../support/command.ts';
import { put } from '../support/folders.ts';
import { writePdf } from '../support/make-pdf.ts';
import { audited, exportTo } from './exports.ts';
import { block } from './formats/jobs.ts';

function annotate({ page }, [x0, y0, x1, y1], entries) {
  const { context } = page.doc;
  page.node.addAnnot(context.register(context.obj({ Type: 'Annot', Rect: [x0, 842 - y1, x1, 842 - y0], ...entries })));
}

const to = (url) => ({ Subtype: 'Link', A: { S: 'URI', URI: PDFString.of(url) } });

/** Writes a line, and links the part of it that stands in brackets. Gives that part's box. */
function linked(page, line, y, url, more = {}) {
  const [before, words, after] = line.split(/[[\]]/);
  page.text(before + words + after, 72, y);
  const box = [72 + page.widthOf(before), y - 10, 72 + page.widthOf(before + words), y + 3];
  annotate(page, box, { ...to(url), ...more });
  return box;
}

const note = (page, y, text, more = {}) =>
  annotate(page, [520, y - 12, 540, y + 8], { Subtype: 'Text', Contents: PDFHexString.fromText(text), ...more });

const by = (name) => ({ T: PDFHexString.fromText(name) });

function label({ page: { doc } }, ...Nums) {
  doc.catalog.set(PDFName.of('PageLabels'), doc.context.obj({ Nums }));
}

async function cited(pages) {
  const place = await audited({});
  await put(place.docs, { 'a.pdf': writePdf(pages) });
  await place.again();
  async function lines(format, more = {}) {
    await exportTo(place.db, format, place.at(format), { minTokens: 0, ...more });
    return jsonLines(readFileSync(place.at(format), 'utf8'));
  }
  return { ...place, lines };
}

const listed = (records, field, part) => records.map((record) => record[field].map((one) => one[part]));

test('records and chunks have labels, sizes, the date, and their own links and comments', async () => {
  const { db, at, lines } = await cited([
    (page) => {
      label(page, 0, { S: 'r', St: 4 }, 1, { S: 'D', P: PDFString.of('A-') });
      page.page.doc.setCreationDate(new Date('2019-01-01'));
      page.page.doc.setModificationDate(new Date('2024-03-05T13:30Z'));
      page.text('Rent', 72, 100, { size: 18, font: 'bold' });
      linked(
        page,
        'The rent is due on the first day of every month, as set out in [the terms of]',
        130,
        'https://example.org/t',
      );
      linked(page, '[the lease] that both of the parties have signed and dated.', 145, 'https://example.org/t');
      page.text('Repairs', 72, 220, { size: 18, font: 'bold' });
      linked(page, 'Report all damage to [the office] on the day that you find it.', 250, 'www.example.org/fix');
      note(page, 250, 'Is this\r\nstill\u0000true?', by('Zoë'));
    },
    (page) => {
      page.page.setRotation(degrees(180));
      page.text('Keys', 500, 700, { size: 18, font: 'bold', state: '-1 0 0 -1 500 100 Tm' });
      annotate(page, [450, 738, 502, 758], to('mailto:keys@example.org'));
    },
    ({ page }) => page.setRotation(degrees(90)),
  ]);
  const date = '2024-03-05T13:30:00Z';
  const terms = { text: 'the terms of the lease', url: 'https://example.org/t' };
  const office = { text: 'the office', url: 'http://www.example.org/fix' };
  const comment = { text: 'Is this\nstill true?', author: 'Zoë' };
  const records = await lines('jsonl');
  expect(records).toMatchObject([
    {
      pageLabel: 'iv',
      date,
      pageWidth: 595,
      links: [terms, office],
      comments: [{ ...comment, box: [520, 238, 540, 258] }],
    },
    { pageLabel: 'A-1', date, links: [{ text: 'Keys', url: 'mailto:keys@example.org' }], comments: [] },
    { pageLabel: 'A-2', pageWidth: 842, pageHeight: 595, links: [] },
  ]);
  const chunks = await lines('chunks');
  expect(chunks.slice(0, 2)).toMatchObject([
    { date, pageLabels: ['iv'], links: [{ page: 1, ...terms }], comments: [] },
    { links: expect.arrayContaining([{ page: 1, ...office }]), comments: [{ page: 1, ...comment }] },
  ]);
  expect(chunks[0].boxes[0]).toMatchObject({ page: 1, pageWidth: 595, pageHeight: 842 });
  expect([...records, ...chunks].map(({ text }) => text).join()).not.toMatch(/example|true/);
  // An export knows these fields for its own.
  expect([await lines('jsonl'), await lines('chunks'), await recordsOf(db)]).toEqual([records, chunks, records]);
  const alone = await readPdf(at('docs', 'a.pdf'), { ocr: 'never', jobs: 1 });
  expect(alone).toEqual(records.map((record) => ({ ...record, root: '' })));
});

test('without labels in the file, a page has the number that it shows, or else its place', async () => {
  const footers = [
    'Page 17 of 40',
    'Page 18 of 40',
    '',
    'Tenants’ handbook 2024 | 31',
    'Tenants’ handbook 2024 | 32',
    'Tenants’ handbook 2024 | 33',
  ];
  const bodies = [
    'Rent is due monthly.',
    'Keys stay ours.',
    'No pets.',
    'Paint in white.',
    'Heat the rooms.',
    'Lock up.',
  ];
  const { lines } = await cited(
    footers.map((footer, at) => (page) => {
      page.text(bodies[at], 72, 300);
      if (footer) page.text(footer, 72, 810, { size: 9 });
    }),
  );
  const records = await lines('jsonl');
  expect(records.map(({ pageLabel }) => pageLabel)).toEqual(['17', '18', '3', '31', '32', '33']);
  expect(records[0].date).toBeNull();
});

test.each([
  [['– iv –'], 'iv'],
  [['Seite 3 von 7'], '3'],
  [['A-3'], 'A-3'],
  [['-12-'], '12'],
  [['12', '13'], '12–13'],
])('the page number %j is cited as %s', (lines, number) => {
  const blocks = lines.map((line) => block('furniture', line, { role: 'page-number' }));
  expect(printedNumber({ blocks })).toBe(number);
});

test.each([
  [{ ModDate: "D:20240305003000+01'30'" }, '2024-03-04T23:00:00Z'],
  [{ ModDate: 'D:00000000000000', CreationDate: 'D:20240305' }, '2024-03-05T00:00:00Z'],
  [{ CreationDate: 'D:19700101000000Z' }, undefined],
  [{ ModDate: 'last Tuesday' }, undefined],
])('the dates %j give %s', (documentInfo, date) => {
  expect(dateOf({ pdfDocument: { documentInfo, catalog: {} } })).toBe(date);
});

test('a date may be in XMP alone, and annotations that are unseen, unsafe or damaged give nothing', async () => {
  const { lines } = await cited([
    (page) => {
      const { context, catalog } = page.page.doc;
      const xmp = `<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"><rdf:Description xmlns:xmp="http://ns.adobe.com/xap/1.0/"><xmp:CreateDate>2021-06-01T12:00:00.5+02:00</xmp:CreateDate></rdf:Description></rdf:RDF></x:xmpmeta>`;
      catalog.set(PDFName.of('Metadata'), context.register(context.stream(xmp, { Type: 'Metadata', Subtype: 'XML' })));
      linked(page, 'Press [here] to go on.', 100, 'javascript:go');
      linked(page, 'Open [the file] first.', 130, 'file:///C:/Users/someone/a.doc');
      linked(page, 'This [link] is hidden.', 160, 'https://example.org/hidden', { F: 2 });
      linked(page, 'This [link] is damaged.', 190, 'https://example.org/damaged', { Rect: [1, 'a'] });
      linked(page, 'This [link] is sound.', 220, 'https://example.org/sound');
      annotate(page, [72, 400, 200, 420], to('https://example.org/no-words'));
      note(page, 100, 'Unseen', { F: 32 });
      note(page, 130, 'Off the page', { Rect: [700, 0, 720, 20] });
      note(page, 160, 'To be removed', { Subtype: 'Redact' });
      note(page, 190, 'Seen');
    },
  ]);
  expect(await lines('jsonl')).toMatchObject([
    {
      date: '2021-06-01T10:00:00Z',
      links: [{ url: 'https://example.org/sound' }],
      comments: [{ text: 'Seen', author: null }],
    },
  ]);
});

test('no link or comment tells what a bar hides, whether or not the words are still under it', async () => {
  const { lines } = await cited([
    (page) => {
      const [x0, y0, x1, y1] = linked(
        page,
        'Please write to [Quimby] about the rent.',
        100,
        'https://example.org/u/7731',
      );
      page.fill(x0 - 1, y0, x1 - x0 + 2, y1 - y0, '0 0 0');
      page.text('Or ask', 72, 130);
      page.fill(108, 120, 60, 13, '0 0 0');
      annotate(page, [72, 120, 168, 133], to('mailto:marlowe@example.org'));
      linked(page, 'See [the terms] at example.org as well.', 160, 'https://example.org/terms');
      note(page, 130, 'Please ask about the rent');
    },
    (page) => {
      linked(page, 'You can also write to [the tenant] at home.', 100, 'mailto:jquimby@example.org');
      linked(page, 'Or to [the other one] instead.', 160, 'mailto:marlowe@example.org');
      note(page, 100, 'Marlowe is the other one');
      note(page, 130, 'Ask the tenant', by('Marlowe'));
    },
  ]);
  const records = await lines('jsonl');
  expect(listed(records, 'links', 'url')).toEqual([['https://example.org/terms'], []]);
  expect(listed(records, 'comments', 'text')).toEqual([[], ['Ask the tenant']]);
  expect(JSON.stringify([records, await lines('chunks')])).not.toMatch(/quimby|marlowe|7731/i);
});

test('no link, comment or label tells of hidden text, an excluded page or what a reviewer took out', async () => {
  const { db, lines } = await cited([
    (page) => {
      label(page, 0, { P: PDFString.of('Before Quimby') }, 1, { P: PDFString.of('Dismissal') }, 2, {
        P: PDFString.of('Back'),
      });
      linked(page, 'See [the case] for more.', 100, 'https://example.org/%51uimby');
      linked(page, 'See [the terms] as well.', 130, 'https://example.org/terms');
      page.text('Thistlewood', 72, 300, { state: '1 1 1 rg' });
      note(page, 100, 'Quimby comes next');
      note(page, 130, 'Thistlewood agrees');
      note(page, 160, 'Ask Marlowe');
      note(page, 190, 'Looks fine');
    },
    (page) => {
      linked(page, 'Quimby was let go, says [https://court.org].', 100, 'https://example.org/u/7731');
      note(page, 100, 'Unfair');
    },
    (page) => {
      linked(page, 'Signed by [Marlowe] today.', 100, 'https://example.org/u/8842');
      linked(page, 'Keep [a copy] of it.', 130, 'https://example.org/copy');
    },
  ]);
  const told = /quimby|%51|dismissal|7731|unfair|marlowe|8842/gi;
  expect(
    new Set(
      JSON.stringify(await lines('jsonl'))
        .toLowerCase()
        .match(told),
    ).size,
  ).toBe(7);
  const { call, find, correct } = await reviewer(db);
  await call('decide', { id: (await find({ search: 'quimby' }))[0], decision: 'excluded' });
  await correct((await find({ search: 'signed' }))[0], 'Signed by someone today. Keep a copy of it.');
  const records = await lines('jsonl');
  expect(records.map(({ pageLabel }) => pageLabel)).toEqual(['1', '2', 'Back']);
  expect(listed(records, 'links', 'text')).toEqual([['the terms'], [], ['a copy']]);
  expect(listed(records, 'comments', 'text')).toEqual([['Looks fine'], [], []]);
  expect(JSON.stringify([records, await lines('chunks'), await recordsOf(db)]).match(told)).toBeNull();
});

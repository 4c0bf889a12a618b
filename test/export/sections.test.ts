import { PDFDocument, PDFName } from '@cantoo/pdf-lib';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { chunks } from '../../electron/export/formats/chunks.ts';
import { audit } from '../../electron/library/index.ts';
import { reviewer } from '../support/audits.ts';
import { workspace } from '../support/folders.ts';
import { body, heading, outlinedPdf, plain } from '../support/outlined-pdf.ts';
import { readPages } from '../support/read-pages.ts';
import { exportTo } from './exports.ts';
import { fileOf, jobOf } from './formats/jobs.ts';

async function chunksOf(pdf) {
  const pages = await readPages(pdf, { ocr: 'never' });
  return [...chunks.recordsOf(fileOf(pages, { file: 'name.pdf' }), jobOf([], { minTokens: 0 }).options)];
}

/** The path over each paragraph, by its name. */
const pathsIn = (all) =>
  Object.fromEntries(
    all.flatMap(({ text, headings }) =>
      Array.from(text.matchAll(/(\w+) says/g), ([, name]) => [name, headings.join(' > ')]),
    ),
  );
const paths = async (pages, options) => pathsIn(await chunksOf(outlinedPdf(pages, options)));
const titleOf = async (pages, options) => (await chunksOf(outlinedPdf(pages, options)))[0].title;

describe('ranks', () => {
  test('a poster’s large heading does not stand over the pages after it', async () => {
    const pages = [
      [heading('Travel', 14), body('A')],
      [heading('Stay alert', 24), body('B')],
      [heading('Hotels', 14), body('C')],
      [heading('Meals', 14), body('D')],
    ];
    expect(await paths(pages)).toEqual({ A: 'Travel', B: 'Stay alert', C: 'Hotels', D: 'Meals' });
  });

  test('no section lies under DON’Ts or the contents', async () => {
    const pages = [
      [heading('Contents', 20), body('A')],
      [heading('Hotels', 14), body('B'), heading("DON'Ts", 20), body('C'), heading('Meals', 14), body('D')],
    ];
    expect(await paths(pages)).toMatchObject({ B: 'Hotels', C: "DON'Ts", D: 'Meals' });
  });

  test('a heading ends one of its rank, though only one has a number and they are on different pages', async () => {
    const pages = [
      [heading('Rules', 14), body('A')],
      [heading('2.1 Hotels', 14), body('B')],
      [heading('Meals', 14), body('C')],
    ];
    expect(await paths(pages)).toEqual({ A: 'Rules', B: '2.1 Hotels', C: 'Meals' });
  });

  test('a large label does not end a section whose numbers go on', async () => {
    const pages = [
      [heading('1 Costs', 14), heading('1.1 Rent', 12), body('A'), heading('Rent by year', 18), body('B')],
      [heading('1.2 Heat', 12), body('C'), heading('Heat by year', 18), body('D'), heading('2 Income', 14), body('E')],
    ];
    expect(await paths(pages)).toMatchObject({
      B: '1 Costs > 1.1 Rent > Rent by year',
      C: '1 Costs > 1.2 Heat',
      E: '2 Income',
    });
  });

  test('at one size, capitals and a named series rank higher', async () => {
    const section = (text, name) => [heading(text, 11), body(name)];
    const capitals = [[...section('COSTS', 'A'), ...section('Rent', 'B'), ...section('INCOME', 'C')]];
    expect(await paths(capitals)).toEqual({ A: 'COSTS', B: 'COSTS > Rent', C: 'INCOME' });
    const series = [[...section('Part A Costs', 'A'), ...section('Rent', 'B'), ...section('Part B Income', 'C')]];
    expect(await paths(series)).toEqual({ A: 'Part A Costs', B: 'Part A Costs > Rent', C: 'Part B Income' });
  });

  test('a title on every page does not end the section that runs on under it', async () => {
    const top = heading('Asset guide', 18);
    const pages = [
      [top, heading('1. Land', 12), body('A')],
      [top, body('B'), heading('2. Roads', 12), body('C')],
    ];
    expect(await paths(pages)).toMatchObject({ B: 'Asset guide > 1. Land', C: 'Asset guide > 2. Roads' });
  });

  test('a byline does not stand over a paper’s sections', async () => {
    const pages = [
      [heading('Tides', 24), heading('Ann M. Lee and Tom Ray', 16), body('A'), heading('1 Method', 12), body('B')],
      [heading('2 Results', 12), body('C')],
    ];
    expect(await paths(pages)).toMatchObject({ B: 'Tides > 1 Method', C: 'Tides > 2 Results' });
  });

  test('a heading that was broken by hand is one', async () => {
    const pages = [[heading(['Care of', 'The Lower Store'], 20), body('A'), body('B')]];
    expect(await paths(pages)).toMatchObject({ A: 'Care of The Lower Store' });
  });
});

describe('slides', () => {
  const size = [960, 540];
  const slide = (title, name) => [...(title ? [{ ...title, y: 30 }] : []), body(name, { size: 20, y: 200 })];

  test('each title ends the section before it, whatever its size or wording', async () => {
    const pages = [
      slide(heading('The year', 44), 'A'),
      slide(heading('Sales by region', 32), 'B'),
      slide(heading('costs fell in each of the four regions that we serve today.', 24), 'C'),
      slide(undefined, 'D'),
    ];
    expect(await paths(pages, { size })).toEqual({
      A: 'The year',
      B: 'Sales by region',
      C: 'costs fell in each of the four regions that we serve today.',
      D: '',
    });
  });

  test('a large word in the body lies under the title', async () => {
    const pages = [[heading('Sales', 28, { y: 30 }), heading('Record year', 60, { y: 200 }), body('A', { size: 20 })]];
    expect(await paths(pages, { size })).toEqual({ A: 'Sales > Record year' });
  });

  test('a section runs on over the pages of a report that lies on its side', async () => {
    const pages = [[heading('Sales', 16), body('A')], [body('B')]];
    expect(await paths(pages, { size: [842, 595] })).toEqual({ A: 'Sales', B: 'Sales' });
  });
});

describe('bookmarks', () => {
  const pages = [
    [plain('1 what we spend'), body('A'), plain('rent, heat and light'), body('B')],
    [plain('what we earn'), body('C')],
  ];
  const bookmarks = [
    ['What we spend', 1, ['Rent, Heat and Light', 1]],
    ['Slide 2: What we earn', 2],
  ];

  test.each([false, true])('make and rank headings in the page’s own words (named places: %s)', async (named) => {
    expect(await paths(pages)).toEqual({ A: '', B: '', C: '' });
    const all = await chunksOf(outlinedPdf(pages, { bookmarks, named }));
    expect(pathsIn(all)).toEqual({
      A: '1 what we spend',
      B: '1 what we spend > rent, heat and light',
      C: 'what we earn',
    });
    expect(all[1].text).toMatch(/^## rent/);
  });

  test('end a section though the page does not show the one that takes over', async () => {
    const chapters = [
      [heading('Summary', 20), body('A')],
      [heading('Hotels', 14), body('B')],
    ];
    const outline = [
      ['Summary', 1],
      ['Travel', 2, ['Hotels', 2]],
    ];
    expect(await paths(chapters, { bookmarks: outline })).toEqual({ A: 'Summary', B: 'Hotels' });
  });

  test('outrank sizes, part a heading from its text and join its halves', async () => {
    const joined = plain(['The Terms of Sale and of Delivery for All Goods That Are Sent by Road', ...body('A').lines]);
    const page = [joined, heading('Late payment:', 16), heading('What it costs', 14), body('B')];
    const outline = [[joined.lines[0], 1, ['Late payment: what it costs', 1]]];
    expect(await paths([page], { bookmarks: outline })).toEqual({
      A: joined.lines[0],
      B: `${joined.lines[0]} > Late payment: What it costs`,
    });
  });

  test('that are filler, name another number or are not on their page do nothing', async () => {
    const page = [
      body('A'),
      plain('slide 3'),
      body('B'),
      plain('report.pdf'),
      body('C'),
      plain('3.1 scope.'),
      body('D'),
    ];
    const junk = ['Slide 3', 'report.pdf', '2.1 Scope', 'Annex'].map((text) => [text, 1]);
    expect(await paths([page], { bookmarks: [...junk, ['Lost', 9]] })).toEqual({ A: '', B: '', C: '', D: '' });
  });

  test('that loop or are damaged fail no page', async () => {
    for (const damage of [
      (item, ref) => item.set(PDFName.of('Next'), ref),
      (item, _, n) => item.set(PDFName.of('First'), n),
    ]) {
      const document = await PDFDocument.load(await outlinedPdf(pages, { bookmarks }));
      const ref = document.catalog.lookup(PDFName.of('Outlines')).get(PDFName.of('First'));
      damage(document.context.lookup(ref), ref, document.context.register(document.context.obj(7)));
      const read = await readPages(document.save());
      expect(read.map(({ status }) => status)).toEqual(['clean', 'clean']);
    }
  });

  test('bring back no word that is blacked out', async () => {
    const page = [heading('Quimby and the lease', 16, { covered: 'Quimby' }), body('A')];
    const pdf = outlinedPdf([page], { bookmarks: [['Quimby and the lease', 1]], title: 'Quimby and the lease' });
    const all = await chunksOf(pdf);
    expect(all[0].text).toContain('and the lease');
    expect(JSON.stringify(all)).not.toContain('Quimby');
  });
});

describe('tags', () => {
  test('rank headings that are set alike, and keep a large label under them', async () => {
    const pages = [
      [heading('Costs', 12, { tag: 'H1' }), body('A'), heading('Rent', 12, { tag: 'H2' }), body('B')],
      [heading('Rent by year', 18, { tag: 'P' }), body('C'), heading('Heat', 12, { tag: 'H2' }), body('D')],
      [heading('Income', 12, { tag: 'H1' }), body('E')],
    ];
    expect(await paths(pages)).toEqual({
      A: 'Costs',
      B: 'Costs > Rent',
      C: 'Costs > Rent > Rent by year',
      D: 'Costs > Heat',
      E: 'Income',
    });
  });

  test('make no heading of a paragraph inside a heading’s element', async () => {
    const page = [heading('Costs', 14, { tag: 'H1' }), plain('They are these', { tag: 'H1/P' }), body('A')];
    expect(await paths([page])).toEqual({ A: 'Costs' });
  });

  test('of a header that reach over a numbered heading leave it a heading', async () => {
    const top = [
      plain('Asset guide', { y: 30, tag: 'Artifact' }),
      heading('1.2 Roads', 12, { y: 70, tag: 'Artifact' }),
    ];
    expect(await paths([[...top, body('A'), body('B'), body('C')]])).toMatchObject({ A: '1.2 Roads' });
  });
});

describe('the title', () => {
  const signed = [plain('Yours sincerely,'), heading('Jane Quimby', 20), plain('Director')];
  const text = [body('A'), body('B'), body('C')];

  test.each([
    ['a signature', [plain('Dear Mr Lee,'), body('A'), ...signed]],
    ['a signature with no close', [plain('The rent is due on Friday.'), ...signed.slice(1)]],
    ['the signer’s name in the metadata', [body('A'), ...signed], 'Jane Quimby'],
    ['a date', [heading('Monday, 3rd May 2024', 18), ...text]],
    ['a letter’s head', [heading('Harbour Trust', 22), plain('3 May 2024'), plain('Dear Mr Lee,'), ...text]],
    ['a name over its address', [heading('Harbour Trust', 22), plain('82 Orchard Road, Wexcombe'), ...text]],
    ['the first of several sections', [heading('Rent', 14), ...text, heading('Heat', 14), body('D')]],
    ['a heading far down the page', [...text, heading('Next steps', 14), body('D')]],
    ['a program’s filler', [plain('Microsoft Word - rent.doc'), ...text], 'Microsoft Word - rent.doc'],
    ['metadata that the page does not show', text, 'Sales plan'],
  ])('is not %s', async (_, page, title) => expect(await titleOf([page], { title })).toBe('name'));

  test.each([
    [
      'a letter’s subject',
      [heading('Harbour Trust', 22), plain('Dear Mr Lee,'), heading('Notice of rent', 14), ...text],
    ],
    ['under a company’s name', [heading('Harbour Homes Ltd', 22), heading('Notice of rent', 16), ...text]],
    ['tagged as one', [heading('Harbour News', 22), heading('Notice of rent', 14, { tag: 'Title' }), ...text]],
    ['stated, and on the page', [heading('Harbour News', 22), plain('NOTICE OF RENT'), ...text], 'Notice of rent'],
  ])('may be %s', async (_, page, title) => {
    expect(await titleOf([page], { title, roleMap: { Title: 'P' } })).toBe('Notice of rent');
  });
});

describe('after review', () => {
  const pages = [
    [heading('Costs', 16), body('A'), heading('Rent', 13), body('B'), heading('Heat', 13), body('C')],
    [heading('Quimby', 16), body('D')],
    [body('E')],
  ];
  const bookmarks = [
    ['Costs', 1, ['Rent', 1], ['Heat', 1]],
    ['Quimby', 2],
  ];

  async function reviewed(review) {
    const { docs, db, at } = await workspace({ 'a.pdf': outlinedPdf(pages, { bookmarks }) });
    await audit(docs, { db, jobs: 1, ocr: 'never' });
    const { call, find } = await reviewer(db);
    await review(call, await find());
    await exportTo(db, 'chunks', at('chunks'), { minTokens: 0 });
    return readFileSync(at('chunks'), 'utf8').trim().split('\n').map(JSON.parse);
  }

  test('a changed level, a changed word and a new heading count over the bookmarks', async () => {
    const all = await reviewed(async (call, [id]) => {
      const [{ blocks }] = await readPages(outlinedPdf(pages, { bookmarks }));
      const named = (block, text) => ({ ...block, words: [{ ...block.words[0], text }] });
      const added = named({ ...blocks[5], kind: 'heading', level: 2 }, 'Gas');
      const corrected = [
        named(blocks[0], 'Outlay'),
        ...blocks.slice(1, 4),
        { ...blocks[4], level: 1 },
        added,
        blocks[5],
      ];
      await call('correct', { id, blocks: corrected, source: 'reviewer' });
    });
    expect(pathsIn(all)).toMatchObject({ B: 'Outlay > Rent', C: 'Heat > Gas', D: 'Quimby' });
  });

  test('the bookmark of an excluded page names no later section', async () => {
    const all = await reviewed((call, ids) => call('decide', { id: ids[1], decision: 'excluded' }));
    expect(Object.keys(pathsIn(all))).toEqual(['A', 'B', 'C', 'E']);
    expect(JSON.stringify(all)).not.toContain('Quimby');
  });
});

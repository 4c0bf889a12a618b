import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

import { audit, compare as compareText } from '../../electron/library/index.ts';
import { reviewer } from '../support/audits.ts';
import { inkcheck, jsonLines, output } from '../support/command.ts';
import { RARE_LETTER, withDoubtfulGlyph } from '../support/faulty-pages.ts';
import { pdfOf, put, workspace } from '../support/folders.ts';
import { linesPage, writePdf } from '../support/make-pdf.ts';

const [RENT, TERM, CAFE] = [
  'The rent is 1,250 pounds a month.',
  'The lease runs for seven years.',
  'The café opens at nine.',
];

async function audited(files = { 'lease.pdf': pdfOf(RENT, TERM), 'shops/café.pdf': pdfOf(CAFE) }) {
  const { docs, db, at } = await workspace(files);
  await audit(docs, { db, jobs: 1, ocr: 'never' });
  let runs = 0;
  const folderOf = (texts) => put(at(`text-${++runs}`), texts);
  return {
    db,
    at,
    folderOf,
    compare: async (texts, options = {}) => compareText(await folderOf(texts), { db, ...options }),
  };
}

const verdictsOf = ({ pages }) => pages.map(({ verdict }) => verdict);
const lines = (...records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');
const ALL_RIGHT = ['right', 'right', 'right'];

test('text is matched to its document however it is named, shaped or saved', async () => {
  const { compare } = await audited();
  const rows = [
    ['lease.pdf', 1, RENT],
    ['shops/café.pdf', 1, CAFE],
    ['lease.pdf', 2, `${TERM}\u2028`],
  ];
  const shaped = (shape) => lines(...rows.map((row) => shape(...row)));
  const own = shaped((file, page, text) => ({ root: 'docs', file, page, text }));
  const elements = rows.map(([file, page, text]) => ({
    type: 'NarrativeText',
    text,
    metadata: { filename: file.split('/').at(-1), page_number: page },
  }));
  const inputs = {
    'a.txt': { 'lease.txt': `${RENT}\f${TERM}\f`, 'shops/café.txt': CAFE },
    'a.pdf.md, flat, decomposed': { 'LEASE.pdf.md': `${RENT}\n${TERM}`, ['café.pdf.md'.normalize('NFD')]: CAFE },
    'UTF-16': { 'lease.txt': Buffer.from(`\uFEFF${RENT}\r\n${TERM}`, 'utf16le'), 'café.txt': `\uFEFF${CAFE}` },
    Inkcheck: { 'a.jsonl': own + lines({ op: 'delete', file: 'gone.pdf', page: 1 }) },
    'JSON Lines in UTF-16': { 'a.jsonl': Buffer.from(`\uFEFF${own.replaceAll('\n', '\r\n\r\n')}`, 'utf16le') },
    LangChain: {
      'a.jsonl': shaped((file, page, text) => ({
        page_content: text,
        metadata: { source: `C:\\in\\${file.replace('/', '\\')}`, page: page - 1 },
      })),
    },
    'LangChain.js': {
      'a.jsonl': shaped((file, page, text) => ({
        pageContent: text,
        metadata: { source: encodeURI(`file:///in/${file}`), loc: { pageNumber: page } },
      })),
    },
    LlamaIndex: {
      'a.jsonl': shaped((file, page, text) => ({
        text_resource: { text },
        metadata: { file_path: `/in/${file}`, page_label: 'i'.repeat(page) },
      })),
    },
    Unstructured: { 'a.json': JSON.stringify(elements, null, 2) },
  };
  for (const [name, texts] of Object.entries(inputs)) {
    const result = await compare(texts);
    expect([name, verdictsOf(result), result.unreadable, result.unmatched]).toEqual([name, ALL_RIGHT, [], []]);
  }
  const custom = { 'a.jsonl': shaped((doc, n, body) => ({ payload: { doc, n, body } })) };
  await expect(compare(custom)).rejects.toThrow('a.jsonl, line 1, has no text. Name its field with --text-field.');
  expect(
    verdictsOf(await compare(custom, { textField: 'payload.body', fileField: 'payload.doc', pageField: 'payload.n' })),
  ).toEqual(ALL_RIGHT);
});

test('Inkcheck’s own chunks are right when there are as many as pages', async () => {
  const sentences = (from) => [0, 1, 2, 3].map((at) => `Clause ${from + at} binds the tenant for one more year.`);
  const { db, compare } = await audited({
    'a.pdf': writePdf([linesPage([RENT]), linesPage([...sentences(1), ...sentences(5)])]),
  });
  const sizes = ['--chunk-tokens', 70, '--min-tokens', 30, '--overlap-tokens', 0];
  const chunks = await output('export', '--format', 'chunks', '--out', '-', '--db', db, ...sizes);
  expect(jsonLines(chunks).map(({ pages }) => pages)).toEqual([[1, 2], [2]]);
  expect(verdictsOf(await compare({ 'chunks.jsonl': chunks }))).toEqual(['right', 'right']);
});

test('other tools’ files are read as they save them, with no flags', async () => {
  const { compare } = await audited({ 'a/x.pdf': pdfOf('Rent & term', RENT, TERM), 'b/café.pdf': pdfOf(CAFE) });
  const json = JSON.stringify;
  function inputs(rent) {
    const rows = [
      ['a/x.pdf', 2, rent, ['Rent & term']],
      ['a/x.pdf', 3, TERM, ['Rent & term']],
      ['b/café.pdf', 1, CAFE, []],
    ].map(([path, page, text, headings]) => ({ path, filename: path.slice(2), page, text, headings }));
    const whole = `Rent & term\n${rent}\n${TERM}`;
    const meta = ({ filename, page, headings }) => ({
      doc_items: [{ prov: [{ page_no: page }] }],
      headings,
      origin: { filename },
    });
    const inContext = ({ headings, text }) => [...headings, text].join('\n');
    const node = (file_path, text) => ({ __data__: { text, metadata: { file_path } }, __type__: '1' });
    const xhtml = (...pages) =>
      `<html xmlns="http://www.w3.org/1999/xhtml"><head><meta name="a" content="b" /><title>Draft 7</title></head><body>${pages.map((text) => `<div class="page"><p /><p>${text}</p></div>`).join('')}</body></html>`;
    return {
      Marker: {
        'x/x.md': `{0}${'-'.repeat(48)}\n\n${whole}`,
        'x/x_meta.json': json({ table_of_contents: [], page_stats: [{ page_id: 0 }] }, null, 2),
        'café/café.md': CAFE,
      },
      LlamaIndex: {
        'docstore.json': json({
          'docstore/metadata': { n1: { doc_hash: '1' } },
          'docstore/data': { n1: node('/in/a/x.pdf', whole), n2: node('/in/b/café.pdf', CAFE) },
        }),
        'default__vector_store.json': json({ embedding_dict: {} }),
        'index_store.json': json({ 'index_store/data': {} }),
        'graph_store.json': json({ graph_dict: {} }),
      },
      Tika: {
        'out.json': json([
          { resourceName: 'x.pdf', 'X-TIKA:content': xhtml('Rent &amp; term', rent, TERM) },
          { resourceName: 'logo.png', 'X-TIKA:embedded_resource_path': '/logo.png' },
        ]),
        'b/café.pdf.json': json({ 'X-TIKA:content': xhtml(CAFE.replace('é', '&#233;')) }),
      },
      'Tika 4': {
        '1.json': json([{ 'tk:resource-name': 'x.pdf', 'tk:content': whole }]),
        '2.json': json([{ 'tk:resource-name': 'café.pdf', 'tk:content': CAFE }]),
      },
      Docling: { 'a.jsonl': lines(...rows.map((row) => ({ text: row.text, meta: meta(row) }))) },
      'Docling in LangChain': {
        'a.jsonl': lines(
          ...rows.map((row) => ({ page_content: inContext(row), metadata: { source: row.path, dl_meta: meta(row) } })),
        ),
      },
      'Docling’s server': {
        'a.json': json({
          chunks: rows.map((row) => ({
            filename: row.filename,
            text: inContext(row),
            headings: row.headings,
            page_numbers: [row.page],
          })),
          documents: [],
        }),
      },
    };
  }
  for (const [rent, verdict] of [
    [RENT, 'right'],
    [RENT.replace('1,250', '7,250'), 'wrong'],
  ]) {
    for (const [name, texts] of Object.entries(inputs(rent))) {
      const result = await compare(texts);
      expect([name, verdictsOf(result), result.unreadable, result.unmatched]).toEqual([
        name,
        ['right', verdict, 'right', 'right'],
        [],
        [],
      ]);
    }
  }
});

test('what cannot be read or matched is named, and the rest go on', async () => {
  const { compare } = await audited({ 'a/x.pdf': pdfOf(RENT), 'b/x.pdf': pdfOf(TERM), 'café.pdf': pdfOf(CAFE) });
  const result = await compare({
    'café.txt': Buffer.from(CAFE, 'latin1'),
    'x.txt': RENT,
    'stray.md': RENT,
    'pages.jsonl': `{"file": "a/x.pdf", "text": "cut sh\n${lines({ file: 'b/x.pdf', text: TERM })}`,
  });
  expect(verdictsOf(result)).toEqual(['missing', 'right', 'missing']);
  expect(result.withoutText).toEqual(['a/x.pdf', 'café.pdf']);
  expect(result.unreadable.map(({ name, cause }) => `${name} ${cause}`)).toEqual([
    'pages.jsonl, line 1, is not valid JSON. Fix it or write it again.',
    'café.txt is not text in UTF-8. Save it again with that encoding.',
  ]);
  expect(result.unmatched).toEqual([
    { name: 'stray.md', cause: 'matches no document that the audit has read.' },
    { name: 'x.txt', cause: 'could be a/x.pdf or b/x.pdf. Give it the document’s folders too.' },
  ]);
});

test('a flagged page is unknown until it is reviewed, and then the reviewer’s text counts', async () => {
  const { db, compare } = await audited({ 'a.pdf': withDoubtfulGlyph(`The letter ${RARE_LETTER} is rare.`) });
  expect(verdictsOf(await compare({ 'a.txt': TERM }))).toEqual(['unknown']);
  const { find, correct } = await reviewer(db);
  await correct((await find())[0], TERM);
  expect(verdictsOf(await compare({ 'a.txt': TERM }))).toEqual(['right']);
  expect(await compare({ 'a.txt': RENT })).toMatchObject({
    pages: [{ verdict: 'wrong', reviewed: true }],
    withText: { unreviewed: 0 },
  });
});

test('the command gives the totals, the wrong numbers with their ink, and the files to index again', async () => {
  const { db, at, folderOf } = await audited({ '<i>lease.pdf': pdfOf(RENT, TERM), 'café.pdf': pdfOf(CAFE) });
  const text = await folderOf({ '<i>lease.txt': `${RENT.replace('1,250', '7,250')}\f${TERM}`, 'café.txt': CAFE });
  const printed = await output('compare', text, '--db', db, '--report', at('report.html'));
  expect(printed).toContain('lost or wrong on 1 of 3 judged pages (33.3%)');
  expect(printed).toContain('<i>lease.pdf, page 1: “7,250” for “1,250”');
  expect(printed).toMatch(/Files to index again.*\n {2}<i>lease.pdf: 1 of 2 pages, 1 with words lost or wrong\n$/);
  const report = readFileSync(at('report.html'), 'utf8');
  expect(report).toMatch(/&lt;i&gt;lease.pdf.*7,250.*1,250.*<img src="data:image\/webp/);
  expect(report).not.toContain('<i>lease');

  const json = JSON.parse(await output('compare', text, '--db', db, '--json'));
  expect(json.totals).toMatchObject({ pages: 3, right: 2, wrong: 1, missing: 0, unknown: 0 });
  expect(json.pages[0]).toMatchObject({ file: '<i>lease.pdf', page: 1, verdict: 'wrong', faults: ['wrong-numbers'] });
  expect(json).toEqual(JSON.parse(JSON.stringify(await compareText(text, { db }))));

  expect(await inkcheck('compare', at('nowhere'), '--db', db, '--json')).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('nowhere cannot be read: it does not exist'),
  });
  expect(await inkcheck('compare', text, '--db', db, '--report', `${text}/café.txt`)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('ends in .html'),
  });
});

test('lost words lead, documents with no text file are counted apart, and the reference is not vouched for', async () => {
  const { db, at, folderOf } = await audited({
    'added.pdf': pdfOf(RENT, TERM),
    'empty.pdf': pdfOf('Signed by both.'),
    'lost.pdf': pdfOf(CAFE),
    'none.pdf': pdfOf('One.', 'Two.', 'Three.'),
  });
  const text = await folderOf({
    'added.txt': `${RENT} Draft\f${TERM} Draft`,
    'empty.txt': '\f',
    'lost.txt': 'The café opens.',
  });
  const lead = [
    'Words or numbers are lost or wrong on 2 of 4 judged pages (50.0%).',
    'Only added words, a broken table or a wrong order: 2 pages.',
    'With no text file, and counted apart: 1 document of 3 pages.',
    'Nobody has reviewed 4 judged pages. There the reference is Inkcheck’s own reading, which can itself be wrong.',
  ];
  const printed = await output('compare', text, '--db', db, '--report', at('report.html'));
  expect(printed.split('\n').slice(0, 4)).toEqual(lead);
  expect(printed.match(/\w+\.pdf|^Documents.*/gm)).toEqual([
    'empty.pdf',
    'lost.pdf',
    'added.pdf',
    'Documents whose text is empty',
    'empty.pdf',
    'Documents with no text file',
    'none.pdf',
  ]);
  for (const sentence of lead) expect(readFileSync(at('report.html'), 'utf8')).toContain(sentence);
  expect(await compareText(text, { db })).toMatchObject({
    totals: { files: 4, pages: 7, missing: 4, wrongShare: 1 },
    withText: { files: 3, pages: 4, missing: 1, lostOrWrong: 2 },
    indexAgain: [
      { file: 'empty.pdf' },
      { file: 'lost.pdf' },
      { file: 'added.pdf' },
      { file: 'none.pdf', hasText: false },
    ],
    withoutText: ['empty.pdf', 'none.pdf'],
    withoutTextFile: ['none.pdf'],
  });
  const stray = await folderOf({ 'stray.txt': RENT });
  expect(await output('compare', stray, '--db', db)).toContain('No page could be judged: no document has a text file.');
});

test('the report replaces an earlier one, and another page only with --overwrite', async () => {
  const { db, at, folderOf } = await audited({ 'a.pdf': pdfOf(RENT) });
  const args = ['compare', await folderOf({ 'a.txt': RENT }), '--db', db, '--report', at('index.html')];
  await put(at(), { 'index.html': '<!doctype html>\nmine' });
  expect(await inkcheck(...args)).toMatchObject({ code: 1, stderr: expect.stringContaining('--overwrite') });
  expect(readFileSync(at('index.html'), 'utf8')).toContain('mine');
  await output(...args, '--overwrite');
  expect(await inkcheck(...args)).toMatchObject({ code: 0 });
});

import { PDFDocument, PDFHexString, PDFName, PDFString } from '@cantoo/pdf-lib';
import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { pdf } from '../../../electron/export/formats/pdf.ts';
import { withOperations } from '../../../electron/export/formats/pdf/content.ts';
import { picture } from '../../reading/ocr/pictures.ts';
import { reviewer } from '../../support/audits.ts';
import { output } from '../../support/command.ts';
import { workspace } from '../../support/folders.ts';
import { writePdf } from '../../support/make-pdf.ts';
import { readPages } from '../../support/read-pages.ts';
import { fileOf, folderOf, jobOf, sha256 } from './jobs.ts';
import { hasPdfTools, pageTexts, pixelsOf, run, saved } from './pdf-tools.ts';

const SECRET = 'Varnhagen';
const key = PDFName.of;
const text = PDFString.of;
const shows = (words, y = 80, state = '') => `q BT /F 11 Tf 20 ${y} Td ${state} (${words}) Tj ET Q\n`;
const OPEN = shows('The orchard was sold in March.');

/** Small pages that share one list of resources, with a font whose strings can be searched for in the file. */
async function made(contents, change) {
  const document = await PDFDocument.create({ updateMetadata: false });
  const { context, catalog } = document;
  const add = (entries) => context.register(context.obj(entries));
  const font = add({ Type: 'Font', Subtype: 'Type1', BaseFont: 'Helvetica' });
  const [objects, shared] = [context.obj({}), context.nextRef()];
  context.assign(shared, context.obj({ Font: { F: font }, XObject: objects }));
  catalog.Pages().set(key('Resources'), shared);
  const pages = contents.map((content) => {
    const page = document.addPage([320, 120]);
    page.node.delete(key('Resources'));
    page.node.set(key('Contents'), context.register(context.flateStream(content)));
    return page;
  });
  const stream = (content, entries) => context.register(context.flateStream(content, entries));
  const form = (content) => stream(content, { Subtype: 'Form', BBox: [0, 0, 320, 120], Resources: shared });
  const set = (holder, entries) =>
    Object.entries(entries).forEach(([name, value]) => holder.set(key(name), context.obj(value)));
  const annotate = (page, entries) => {
    const ref = add({ Type: 'Annot', Rect: [200, 10, 300, 30], P: page.ref, ...entries });
    set(page.node, { Annots: [...(page.node.Annots()?.asArray() ?? []), ref] });
    return ref;
  };
  const resources = context.lookup(shared);
  await change?.({ document, context, catalog, pages, add, stream, form, set, annotate, objects, resources });
  return document.save({ updateFieldAppearances: false });
}

/** Reads the file, and exports it without the `omitted` pages. `status` is given to the others. */
async function exported(bytes, { omitted = [], status, locked = bytes, passwords = [], ocr = 'never' } = {}) {
  const pages = (await readPages(bytes, { ocr })).map((page) =>
    omitted.includes(page.page)
      ? { ...page, omitted: true, blocks: [], omittedBlocks: page.blocks }
      : { ...page, status: status ?? page.status },
  );
  const job = jobOf([fileOf(pages, { path: saved(locked), sha256: sha256(locked) })], {}, { passwords });
  const [copy] = Object.values(await folderOf(pdf(job)));
  expect(job.failed).toEqual([]);
  const path = saved(copy);
  const password = `--password=${passwords.at(-1) ?? ''}`;
  run('qpdf', password, '--check', path);
  return { path, losses: job.losses, inside: insideOf(path, password) };
}

/** Every object and stream, decoded, whether anything refers to it or not. */
function insideOf(path, ...options) {
  const json = JSON.parse(run('qpdf', ...options, '--json', '--json-key=qpdf', '--json-stream-data=inline', path));
  const streams = Object.values(json.qpdf[1]).map(({ stream }) => Buffer.from(stream?.data ?? '', 'base64'));
  const dictionaries = JSON.stringify(json.qpdf[1], (name, value) => (name === 'data' ? undefined : value));
  return dictionaries + Buffer.concat([...streams, readFileSync(path)]).toString('latin1');
}

const looksSame = (path, source) => pixelsOf(path).equals(pixelsOf(saved(source)));
const isPicture = ({ inside }) => inside.includes('"/Page":');

/** Each puts the secret somewhere that belongs to the first page, or to the file as a whole. */
const HIDING_PLACES = {
  'a note': ({ pages, annotate }) => annotate(pages[0], { Subtype: 'Text', Contents: text(SECRET) }),
  "a link's address": ({ pages, annotate }) =>
    annotate(pages[0], { Subtype: 'Link', A: { S: 'URI', URI: text(`mailto:${SECRET}@example.org`) } }),
  'a hidden field': ({ pages, annotate, catalog, set }) => {
    const field = annotate(pages[0], { Subtype: 'Widget', FT: 'Tx', F: 2, T: text('a'), V: text(`x${SECRET}`) });
    set(catalog, { AcroForm: { Fields: [field], CO: [field] } });
  },
  "a form's XML": ({ catalog, set, stream }) => set(catalog, { AcroForm: { Fields: [], XFA: stream(SECRET) } }),
  'a tag': ({ pages, add, catalog, set }) => {
    const own = add({ S: 'Figure', Pg: pages[0].ref, K: 0, Alt: text(`x${SECRET}`) });
    const both = add({ S: 'Sect', ActualText: text(`x${SECRET}`), K: [own, add({ S: 'P', Pg: pages[1].ref, K: 0 })] });
    set(catalog, { StructTreeRoot: { K: both, ParentTree: { Nums: [0, [own]] } } });
  },
  'a bookmark': ({ pages, add, catalog, set }) => {
    const item = add({ Title: PDFHexString.fromText(`About ${SECRET}`), Dest: [pages[1].ref, 'Fit'] });
    set(catalog, { Outlines: add({ First: item, Last: item }) });
  },
  "a destination's name": ({ pages, annotate, catalog, set }) => {
    annotate(pages[1], { Subtype: 'Link', Dest: text(`on-${SECRET}`) });
    set(catalog, { Names: { Dests: { Names: [text(`on-${SECRET}`), [pages[0].ref, 'Fit']] } } });
  },
  'the title': ({ document }) => document.setTitle(`The ${SECRET} case`),
  'the metadata': ({ catalog, set, stream }) =>
    set(catalog, { Metadata: stream(`<rdf:RDF>${SECRET}</rdf:RDF>`, { Type: 'Metadata', Subtype: 'XML' }) }),
  "a program's private data": ({ pages, set, stream }) =>
    set(pages[1].node, { PieceInfo: { Editor: { Private: stream(SECRET) } } }),
  'an attachment': ({ document }) => document.attach(Buffer.from(SECRET), 'source.txt'),
  'an object that nothing uses': ({ stream }) => stream(SECRET),
};

const FIRST_PAGES = {
  omitted: [shows(`Sold by ${SECRET}`), { omitted: [1] }],
  'blacked out': [`${shows(`Sold by ${SECRET} today`)} 58 76 58 14 re f`, {}],
  white: [OPEN + shows(SECRET, 60, '1 g'), {}],
};

describe.skipIf(!hasPdfTools)('a PDF copy', () => {
  test('is searched in every hiding place', async () => {
    for (const [place, hide] of Object.entries(HIDING_PLACES)) {
      expect(insideOf(saved(await made([OPEN, OPEN], hide))), place).toContain(SECRET);
    }
  });

  describe.each(Object.keys(FIRST_PAGES))('holds nothing that is %s', (kind) => {
    test('wherever the file repeats it', async () => {
      const [first, options] = FIRST_PAGES[kind];
      for (const [place, hide] of Object.entries(HIDING_PLACES)) {
        const { inside, path } = await exported(await made([first, OPEN], hide), options);
        expect(inside.includes(SECRET), place).toBe(false);
        expect(pageTexts(path)[1], place).toBe('The orchard was sold in March.');
      }
    });
  });

  test("holds nothing of an omitted page's forms, pictures, patterns, fields and thumbnail", async () => {
    const first = '/Own Do /Scan Do /Pattern cs /Tile scn 0 0 9 9 re f';
    const source = await made([first, '/Outer Do', OPEN], (kit) => {
      const { pages, catalog, objects, resources, form, stream, set, annotate, add } = kit;
      const image = () =>
        stream(SECRET, { Subtype: 'Image', Width: 9, Height: 1, BitsPerComponent: 8, ColorSpace: 'DeviceGray' });
      set(objects, { Own: form(shows(SECRET)), Scan: image(), Outer: form('/In#20ner Do'), 'In ner': form(OPEN) });
      const tile = {
        PatternType: 1,
        PaintType: 1,
        TilingType: 1,
        BBox: [0, 0, 9, 9],
        XStep: 9,
        YStep: 9,
        Resources: {},
      };
      set(resources, { Pattern: { Tile: stream(`% ${SECRET}`, tile) } });
      set(pages[0].node, { Thumb: image() });
      const widget = annotate(pages[0], { Subtype: 'Widget', AP: { N: form(shows(SECRET)) } });
      const field = add({ FT: 'Tx', T: text('a'), V: text(`x${SECRET}`), Kids: [widget] });
      set(catalog, { AcroForm: { Fields: [field], DR: resources } });
    });
    const { inside, path } = await exported(source, { omitted: [1] });
    expect(inside).not.toContain(SECRET);
    expect(pageTexts(path)).toEqual(['', 'The orchard was sold in March.', 'The orchard was sold in March.']);
  });

  test('keeps the title, bookmarks, tags and fields of the other pages', async () => {
    const source = await made([shows(SECRET), OPEN], ({ document, pages, catalog, add, set, annotate }) => {
      document.setTitle('Deed of sale');
      const last = add({ Title: text('Schedule'), Dest: [pages[1].ref, 'Fit'] });
      const first = add({ Title: text('Diagnosis'), A: { S: 'GoTo', D: text('one') }, Next: last });
      const field = annotate(pages[1], { Subtype: 'Widget', FT: 'Tx', T: text('buyer'), V: text('Okoro') });
      set(catalog, {
        Outlines: add({ First: first, Last: last }),
        Names: { Dests: { Names: [text('one'), [pages[0].ref, 'Fit']] } },
        StructTreeRoot: { K: add({ S: 'Figure', Pg: pages[1].ref, K: 0, Alt: text('Plan of the plot') }) },
        AcroForm: { Fields: [field] },
      });
    });
    const { inside, path } = await exported(source, { omitted: [1], status: 'clean' });
    for (const kept of ['Deed of sale', 'Plan of the plot', 'Okoro']) expect(inside).toContain(kept);
    const { outlines } = JSON.parse(run('qpdf', '--json', '--json-key=outlines', path));
    expect(outlines.map((item) => [item.title, item.destpageposfrom1])).toEqual([
      ['Page 1', 1],
      ['Schedule', 2],
    ]);
  });

  test.each([
    ['white', shows(SECRET, 60, '1 g')],
    ['invisible', shows(SECRET, 60, '3 Tr')],
    ['off the page', shows(SECRET, 600)],
    ['clipped away', `q 0 0 5 5 re W n ${shows(SECRET, 60)} Q`],
    ['set on the next line', `BT /F 11 Tf 20 60 Td 14 TL 1 g (${SECRET}) ' 0 0 (${SECRET}) " 0 g (Signed) ' ET`],
    ['in a form', '/Pale Do'],
    ['replacement text', `/Span <</ActualText (${SECRET})>> BDC ${shows(SECRET, 60, '3 Tr')} EMC`],
  ])('is drawn as before without a string that is %s', async (_, hidden) => {
    const source = await made([OPEN + hidden], ({ objects, set, form }) =>
      set(objects, { Pale: form(shows('Signed', 40) + shows(SECRET, 60, '1 g')) }),
    );
    const copy = await exported(source);
    expect(copy.inside).not.toContain(SECRET);
    expect([isPicture(copy), looksSame(copy.path, source)]).toEqual([false, true]);
  });

  test('keeps the white text of a form on the page that shows it', async () => {
    const source = await made([`${OPEN} /Pale Do`, '0 0 320 120 re f /Pale Do'], ({ objects, set, form }) =>
      set(objects, { Pale: form(shows('Night shift', 60, '1 g')) }),
    );
    const { path } = await exported(source);
    expect([pageTexts(path), looksSame(path, source)]).toEqual([
      ['The orchard was sold in March.', 'Night shift'],
      true,
    ]);
  });

  test.each([
    ['is cut in two', `q 0 0 58 120 re W n ${shows(`Sold by ${SECRET}`)} Q`, 'Sold by'],
    ['moves the next', `BT /F 11 Tf 20 80 Td (Sold ) Tj 1 g (${SECRET}) Tj 0 g ( by) Tj ET`, 'Sold by'],
    ['is under a bar', FIRST_PAGES['blacked out'][0], 'Sold by ███ today'],
  ])('has a picture under the cleaned words where a hidden string %s', async (_, content, words) => {
    const copy = await exported(await made([content]));
    expect(copy.inside).not.toContain(SECRET);
    expect([isPicture(copy), pageTexts(copy.path, '-raw')]).toEqual([true, [words]]);
  });

  test('has a picture of a page whose content cannot be searched for the resources that it uses', async () => {
    const source = await made(['/Own Do', ''], ({ pages, objects, set, form, stream }) => {
      set(objects, { Own: form(shows(SECRET)) });
      set(pages[1].node, { Contents: stream(`\0${OPEN}`, { DecodeParms: { Predictor: 12, Columns: OPEN.length } }) });
    });
    const copy = await exported(source, { omitted: [1] });
    expect(copy.inside).not.toContain(SECRET);
    expect([isPicture(copy), pageTexts(copy.path)[1]]).toEqual([true, 'The orchard was sold in March.']);
  });

  describe('of a scan', () => {
    const scanned = (...more) =>
      writePdf(
        more.map((draw) => async (page) => {
          page.page.setSize(320, 120);
          await picture(page, 0, 0, 320, 120, (context) => context.fillText(`Sold by ${SECRET} today`, 20, 40));
          draw(page);
        }),
      );
    const corrected = { status: 'corrected' };

    test.each([
      ['a black bar', (page) => page.fill(58, 30, 58, 14, '0 0 0')],
      ['a white box', (page) => page.fill(58, 30, 58, 14, '1 1 1')],
    ])('lacks the pixels under %s', async (_, cover) => {
      const { inside } = await exported(await scanned(cover), corrected);
      expect([inside.match(/"\/Image"/g).length, isPicture({ inside })]).toEqual([1, true]);
    });

    test('keeps its picture if nothing on it is covered, and loses its old layer', async () => {
      const source = await scanned((page) => {
        page.fill(200, 80, 58, 14, '0 0 0');
        page.text('Sold', 20, 40, { state: '3 Tr' });
      });
      const copy = await exported(source, corrected);
      expect([isPicture(copy), looksSame(copy.path, source)]).toEqual([false, true]);
      expect(copy.inside).not.toMatch(/Td 3 Tr <\w+> Tj/);
      expect(insideOf(saved(source))).toMatch(/Td 3 Tr <\w+> Tj/);
    });

    test('lacks the half that is cropped off, if a page is omitted', async () => {
      const source = await scanned(
        () => undefined,
        (page) => {
          page.text('Sold', 20, 40, { state: '3 Tr' });
          page.page.setCropBox(0, 0, 160, 120);
        },
      );
      expect(isPicture(await exported(source, { omitted: [1] }))).toBe(true);
      expect(isPicture(await exported(source))).toBe(false);
    });
  });

  test('lacks the outlined letters under a bar', async () => {
    const letters = [60, 70, 80].map((x) => `${x} 50 m ${x} 58 ${x + 6} 58 ${x + 6} 50 c f`).join(' ');
    const asPicture = async (bar) =>
      isPicture(await exported(await made([`${OPEN} ${letters} ${bar}`]), { status: 'corrected' }));
    expect([await asPicture('58 46 40 14 re f'), await asPicture('158 46 40 14 re f')]).toEqual([true, false]);
  });

  test('shows no trace of the words under a bar that is nearly opaque', async () => {
    const source = await made([`${shows(`Sold by ${SECRET} today`)} /Bar gs 58 76 58 14 re f`], ({ resources, set }) =>
      set(resources, { ExtGState: { Bar: { ca: 0.93 } } }),
    );
    const { path } = await exported(source);
    const under = run('pdftoppm', '-r', '72', '-gray', '-x', '62', '-y', '33', '-W', '48', '-H', '7', path);
    expect(new Set(under.subarray(-48 * 7))).toEqual(new Set([0]));
  });

  describe('of a clean file with an earlier revision', () => {
    async function revised(change) {
      const first = await made([shows(SECRET)]);
      const document = await PDFDocument.load(first, { forIncrementalUpdate: true, updateMetadata: false });
      change(document, document.getPage(0).node);
      return document.save();
    }

    test('lacks what was taken off the page', async () => {
      const source = await revised(({ context }, page) =>
        page.set(key('Contents'), context.register(context.flateStream(OPEN))),
      );
      expect(insideOf(saved(source))).toContain(SECRET);
      const { inside, path } = await exported(source, { status: 'clean' });
      expect([inside.includes(SECRET), looksSame(path, source)]).toEqual([false, true]);
    });

    test('is the same file if nothing was', async () => {
      const source = await revised((document) => document.setTitle('Deed'));
      expect(readFileSync((await exported(source, { status: 'clean' })).path).equals(source)).toBe(true);
    });
  });

  describe('of a signed PDF/A file', () => {
    const XMP = `<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF><rdf:Description
      xmlns:pdfaid="http://www.aiim.org/pdfa/ns/id/" pdfaid:part="2"><pdfaid:conformance>B</pdfaid:conformance>
      <dc:title>Deed</dc:title></rdf:Description></rdf:RDF></x:xmpmeta>`;
    const signed = (first = OPEN) =>
      made([first, OPEN], ({ pages, catalog, add, set, annotate, form, stream }) => {
        const signature = add({ Type: 'Sig', ByteRange: [0, 1, 2, 3], Contents: PDFHexString.of('00') });
        const looks = { N: form('0 0 320 120 re f') };
        const field = annotate(pages[1], { Subtype: 'Widget', FT: 'Sig', T: text('s'), V: signature, AP: looks, F: 4 });
        set(catalog, {
          AcroForm: { Fields: [field], SigFlags: 3 },
          Perms: { DocMDP: signature },
          Metadata: stream(XMP, { Type: 'Metadata', Subtype: 'XML' }),
        });
      });

    test('has neither the signature nor the claim, says so, and looks the same', async () => {
      const source = await signed();
      const { inside, path, losses } = await exported(source, { status: 'corrected' });
      expect(inside).not.toMatch(/ByteRange|\/Sig|DocMDP|pdfaid/);
      expect(inside).toContain('<dc:title>Deed</dc:title>');
      expect(losses).toEqual(['a.pdf lost its digital signature and its PDF/A claim.']);
      expect(looksSame(path, source)).toBe(true);
    });

    test('is named by the command, and lacks the words of a page that a reviewer excluded', async () => {
      const source = await PDFDocument.load(await signed(shows(SECRET)));
      source.setTitle(SECRET);
      const { docs, db, at } = await workspace({ 'deed.pdf': source.save({ updateFieldAppearances: false }) });
      await output('audit', docs, '--db', db, '--jobs', 1, '--ocr', 'never');
      const { call, find } = await reviewer(db);
      await call('decide', { id: (await find())[0], decision: 'excluded' });
      expect(await output('export', '--db', db, '--format', 'pdf', '--out', at('out'))).toContain(
        'rewritten\n  deed.pdf lost its digital signature and its PDF/A claim.',
      );
      expect(insideOf(at('out', 'deed.pdf'))).not.toContain(SECRET);
    });

    test('keeps both if it is not rewritten', async () => {
      const source = await signed();
      const { path, losses } = await exported(source, { status: 'clean' });
      expect([readFileSync(path).equals(source), losses]).toEqual([true, []]);
    });
  });

  describe('of a locked file', () => {
    test.each([
      ['sesame', ['256']],
      ['owner', ['256']],
      ['sesame', ['128', '--use-aes=y', '--cleartext-metadata']],
      ['sesame', ['128', '--use-aes=n']],
    ])('opens only with the password "%s" that opened it, for the key %j', async (password, cipher) => {
      const source = await made([OPEN, OPEN], ({ document, catalog, set, stream }) => {
        document.setTitle('Lease :) \\ é');
        set(catalog, { Lang: text('en-GB'), Metadata: stream('<rdf:RDF/>', { Type: 'Metadata', Subtype: 'XML' }) });
      });
      const options = ['--encrypt', 'sesame', 'owner', ...cipher, '--print=none', '--'];
      const locked = run('qpdf', '--allow-weak-crypto', ...options, saved(source), '-');
      const { path, inside } = await exported(source, { status: 'corrected', locked, passwords: ['wrong', password] });
      expect(() => pageTexts(path)).toThrow(/password/);
      expect(pageTexts(path, '-upw', password)[0]).toBe('The orchard was sold in March.');
      expect(String(run('pdfinfo', '-upw', password, path))).toMatch(/Lease :\) \\ é[^]*print:no copy:yes/);
      expect(inside).toMatch(/u:en-GB[^]*<rdf:RDF\/>/);
      expect(readFileSync(path).includes('en-GB')).toBe(false);
    });
  });
});

test('no operator is found inside a string, a comment or an inline picture', async () => {
  const awkward = fc.string({ unit: fc.constantFrom('(', ')', '\\', ' Tj ', '%', '<<', '>', 'a') });
  const piece = fc.oneof(
    awkward.map((inner) => [`(${inner.replace(/[()\\]/g, '\\$&')}) Tj`, 1]),
    awkward.map((inner) => [`% ${inner}\n`, 0]),
    awkward.map((inner) => [`BI /W 1 /H 1 ID ${inner} EI`, 0]),
    fc.constantFrom(['[(a(b)) 5 <41>]TJ', 1], ['/Tj <</A true /B <41>>> BDC', 0]),
  );
  const holds = (pieces) => {
    const content = pieces.map(([operators]) => operators).join(' ');
    let strings = 0;
    const same = withOperations(content, (operator) => void (strings += Number(/^T[jJ]$/.test(operator))));
    expect([same, strings]).toEqual([content, pieces.reduce((sum, [, count]) => sum + count, 0)]);
  };
  await fc.assert(fc.property(fc.array(piece), holds), { seed: 1 });
});

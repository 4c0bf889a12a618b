import { degrees, PDFDocument, PDFHexString, PDFName, PDFNumber } from '@cantoo/pdf-lib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { glyphBox } from '../../../../electron/reading/model/page-content.ts';
import { openPdf } from '../../../../electron/reading/sources/pdf/open-pdf.ts';
import { gathered, linesPage, liberationSans, scanOf, writePdf } from '../../../support/make-pdf.ts';

function inkBox({ data, width, height }) {
  const box = [Infinity, Infinity, -Infinity, -Infinity];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (data[4 * (y * width + x)] < 128)
        box.splice(0, 4, Math.min(box[0], x), Math.min(box[1], y), Math.max(box[2], x), Math.max(box[3], y));
    }
  }
  return box;
}

test('places a glyph where it is drawn, under any rotation, crop box and user unit', async () => {
  const turn = fc.constantFrom(0, 90, 180, 270);
  await fc.assert(
    fc.asyncProperty(
      turn,
      turn,
      fc.integer({ min: 0, max: 80 }),
      fc.constantFrom(0.5, 1, 2),
      async (pageTurn, textTurn, crop, unit) => {
        const [cos, sin] = [Math.cos, Math.sin].map((f) => Math.round(f((textTurn * Math.PI) / 180)));
        const document = await openPdf(
          await writePdf([
            (page) => {
              page.text('H', 0, 0, { size: 40, state: `${cos} ${sin} ${-sin} ${cos} 200 300 Tm` });
              page.page.setRotation(degrees(pageTurn));
              page.page.setCropBox(crop, 2 * crop, 300, 400);
              page.page.node.set(PDFName.of('UserUnit'), PDFNumber.of(unit));
            },
          ]),
        );
        const [glyph] = (await document.gather(1)).glyphs;
        const ink = inkBox(await document.render(1, { scale: 1 }));
        await document.close();
        glyphBox(glyph).forEach((edge, side) => expect(Math.abs(edge - ink[side])).toBeLessThan(0.3 * 40 * unit));
        expect(glyph.angle).toBe((pageTurn - textTurn + 360) % 360);
        expect(glyph.size).toBeCloseTo(40 * unit);
      },
    ),
    { seed: 7, numRuns: 12 },
  );
});

test('keeps character spacing apart from the advance', async () => {
  const { glyphs } = await gathered((page) => page.text('HH', 72, 100, { size: 10, state: '2 Tc 50 Tz' }));
  expect(glyphs[0].advance).toBeCloseTo(3.61, 1);
  expect(glyphs[0].spacing).toBe(1);
  expect(glyphs[1].x - glyphs[0].x).toBeCloseTo(4.61, 1);
});

test('gives the outline of an embedded glyph in ems, and none for a font that is not embedded', async () => {
  const { glyphs } = await gathered(async (page) => {
    page.text('I ', 72, 100);
    page.page.drawText('I', { x: 72, y: 500 });
  });
  const [letter, space, substitute] = glyphs.map((glyph) => glyph.form.outline());
  const heights = Array.from(letter).filter((_, index) => index % 3 === 2);
  expect(Math.max(...heights)).toBeCloseTo(0.688, 2);
  expect(space).toHaveLength(0);
  expect(substitute).toBeUndefined();
});

test('tells an unmapped glyph from one whose claim looks the same', async () => {
  const claim = (character) => (character === 'b' ? '' : character);
  const { glyphs } = await gathered(linesPage(['ab']), { regular: { file: liberationSans('Regular'), claim } });
  expect(glyphs.map(({ form }) => form.mapped)).toEqual([true, false]);
});

test('traces a bitmap Type 3 glyph upright and in ems, whatever its units', async () => {
  const { glyphs } = await gathered(({ page, raw }) => {
    const { context } = page.doc;
    // An L, 70 units tall, in a glyph space whose y points down.
    const program = '60 0 0 -70 40 0 d1 40 0 0 -70 0 0 cm BI /IM true /W 8 /H 4 /BPC 1 /F /AHx ID 3f3f3f00> EI';
    const font = context.obj({
      Type: 'Font',
      Subtype: 'Type3',
      FontBBox: [0, -70, 40, 0],
      FontMatrix: [1, 0, 0, 1, 0, 0],
      FirstChar: 76,
      LastChar: 76,
      Widths: [60],
      Encoding: { Differences: [76, 'L'] },
      CharProcs: { L: context.register(context.stream(program)) },
    });
    page.node.setFontDictionary(PDFName.of('T3'), context.register(font));
    raw('BT /T3 0.12 Tf 1 0 0 -1 72 700 Tm (L) Tj ET');
  });
  const outline = Array.from(glyphs[0].form.outline());
  const points = outline.flatMap((value, index) => (index % 3 === 1 ? [[value, outline[index + 1]]] : []));
  expect(glyphs[0].size).toBeCloseTo(12);
  expect(Math.max(...points.map(([, y]) => y))).toBeCloseTo(0.7);
  expect(Math.max(...points.filter(([x]) => x > 0.3).map(([, y]) => y))).toBeCloseTo(0.175);
});

test('takes /ActualText as the claim of a single glyph', async () => {
  const content = await gathered(
    (page) => {
      page.raw(`/Span << /ActualText ${PDFHexString.fromText('fi')} >> BDC`);
      page.text('ﬁ', 72, 100);
      page.raw('EMC');
    },
    { regular: { file: liberationSans('Regular'), claim: () => '' } },
  );
  expect(content.rawText).toBe('fi');
  expect(content.glyphs[0].form.outline().length).toBeGreaterThan(0);
});

test('sorts paths into rules, fills and drawings', async () => {
  const { rules, fills, drawings } = await gathered((page) => {
    page.raw('100 700 200 50 re S');
    page.fill(100, 300, 200, 0.5, '0 0 0');
    page.fill(100, 400, 200, 40, '1 0 0');
    page.raw('100 100 m 150 180 l 200 100 l f');
  });
  expect(rules.map((rule) => rule.horizontal)).toEqual([true, false, true, false, true]);
  expect(fills).toMatchObject([{ box: [100, 400, 300, 440], colour: 0xff0000 }]);
  expect(drawings).toMatchObject([{ box: [100, 662, 200, 742], filled: true, curved: false }]);
});

test('reads the order and roles of tags', async () => {
  const { glyphs, tags } = await gathered((writer) => {
    const { context, catalog } = writer.page.doc;
    const root = context.nextRef();
    const [body, heading] = ['P', 'Title'].map((role, id) =>
      context.register(context.obj({ S: role, P: root, K: id })),
    );
    context.assign(
      root,
      context.obj({ K: [heading, body], RoleMap: { Title: 'H1' }, ParentTree: { Nums: [0, [body, heading]] } }),
    );
    catalog.set(PDFName.of('StructTreeRoot'), root);
    writer.page.node.set(PDFName.of('StructParents'), PDFNumber.of(0));
    ['b', 'h'].forEach((letter, id) => {
      writer.raw(`/P << /MCID ${id} >> BDC`);
      writer.text(letter, 72, 200 - 50 * id);
      writer.raw('EMC');
    });
  });
  expect(glyphs.map((glyph) => tags.get(glyph.mark))).toEqual([
    { order: 1, roles: ['P'] },
    { order: 0, roles: ['H1'] },
  ]);
});

test('reads filled form fields once, and never the value of a password field', async () => {
  const pdf = await PDFDocument.create();
  const page = pdf.addPage();
  const form = pdf.getForm();
  for (const [row, name] of ['town', 'secret'].entries()) {
    const field = form.createTextField(name);
    field.setText(`${name} value`);
    if (name === 'secret') field.enablePassword();
    field.addToPage(page, { x: 100, y: 700 - 40 * row, width: 150, height: 20 });
  }
  const box = form.createCheckBox('agree');
  box.addToPage(page, { x: 100, y: 500, width: 12, height: 12 });
  box.check();
  const content = await (await openPdf(await pdf.save())).gather(1);
  expect(content.formValues.map((value) => value.text)).toEqual(['town value', '☒']);
  expect(content.rawText).not.toContain('town');
});

test('a fingerprint survives a move to another file, and tells two scans apart', async () => {
  const [one, two] = ['one', 'two'].map((word) => scanOf(linesPage([word]), {}, 40));
  const text = linesPage(['Total 120']);
  const prints = async (pages) => {
    const document = await openPdf(await writePdf(pages));
    const found = [];
    for (let page = 1; page <= pages.length; page++) found.push((await document.gather(page)).fingerprint);
    return found;
  };
  const first = await prints([text, one, two]);
  expect(new Set(first).size).toBe(3);
  expect(await prints([linesPage(['Another page first']), two, one, text])).toEqual([
    expect.any(String),
    ...first.toReversed(),
  ]);
});

import { PDFName } from '@cantoo/pdf-lib';
import { expect, test } from 'vitest';
import { dejaVu, gathered, linesPage, scanOf } from '../../../support/make-pdf.ts';

const textOf = (glyphs) => glyphs.map((glyph) => glyph.text).join('');

async function sight(draw) {
  const content = await gathered(draw);
  const hidden = Object.entries(Object.groupBy(content.hidden, ({ cause }) => cause));
  return {
    seen: textOf(content.glyphs),
    ...Object.fromEntries(hidden.map(([cause, members]) => [cause, textOf(members.map(({ glyph }) => glyph))])),
    ...(content.ocrLayer.length > 0 && { ocrLayer: textOf(content.ocrLayer) }),
  };
}

function addState(page, name, state) {
  page.page.node.setExtGState(PDFName.of(name), page.page.doc.context.obj(state));
}

test('hides unpainted and fully transparent text', async () => {
  const result = await sight((page) => {
    addState(page, 'Clear', { ca: 0 });
    page.text('shown', 72, 100);
    page.text('mode', 72, 120, { state: '3 Tr' });
    page.text('alpha', 72, 140, { state: '/Clear gs' });
  });
  expect(result).toEqual({ seen: 'shown', invisible: 'modealpha' });
});

test('hides text in the colour of its ground, and keeps white text on a dark fill', async () => {
  const result = await sight((page) => {
    page.fill(60, 80, 200, 60, '0 0 0.4');
    page.text('white', 72, 100, { state: '1 1 1 rg' });
    page.text('navy', 72, 120, { state: '0 0 0.4 rg' });
    page.text('paper', 72, 200, { state: '1 1 1 rg' });
  });
  expect(result).toEqual({ seen: 'white', 'background-colour': 'navypaper' });
});

test('keeps white text on a shape that is not a rectangle', async () => {
  const result = await sight((page) => {
    page.raw('50 700 m 300 700 l 300 800 200 800 50 790 c f');
    page.text('badge', 72, 120, { state: '1 1 1 rg' });
  });
  expect(result).toEqual({ seen: 'badge' });
});

test('hides text under an opaque box, but not under a highlight, a tint or a frame', async () => {
  const result = await sight((page) => {
    addState(page, 'Marker', { BM: 'Multiply' });
    addState(page, 'Tint', { ca: 0.4 });
    ['old', 'marked', 'tinted', 'framed'].forEach((word, row) => page.text(word, 72, 100 + 50 * row));
    page.fill(60, 85, 100, 20, '1 1 1');
    page.raw('q /Marker gs 1 1 0 rg 60 687 100 20 re f Q q /Tint gs 60 637 100 20 re f Q');
    page.raw('50 575 130 40 re 60 585 110 20 re f*');
  });
  expect(result).toEqual({ seen: 'markedtintedframed', covered: 'old' });
});

test('hides only the middle of a line, where a box covers it or it crosses a ground of its colour', async () => {
  const line = (page) => page.text('start            middle            end', 72, 100);
  const box = (page) => page.fill(120, 85, 80, 20, '0 0 0');
  const inked = async (...steps) => (await sight((page) => steps.forEach((step) => step(page)))).seen.split(/ +/);
  expect(await inked(line)).toEqual(['start', 'middle', 'end']);
  expect(await inked(line, box)).toEqual(['start', 'end']);
  expect(await inked(box, line)).toEqual(['start', 'end']);
});

test('hides text that is clipped away or off the page', async () => {
  const result = await sight((page) => {
    page.raw('q 60 730 200 30 re W n');
    page.text('inside', 72, 100);
    page.text('outside', 72, 300);
    page.raw('Q');
    page.text('slug', 72, -30);
  });
  expect(result).toEqual({ seen: 'inside', clipped: 'outside', 'off-page': 'slug' });
});

test('keeps the end of a line that runs over the edge', async () => {
  expect(await sight((page) => page.text('The total is 1250', 520, 100))).toEqual({ seen: 'The total is 1250' });
});

test('hides text on a layer that is switched off', async () => {
  const result = await sight((page) => {
    const { context, catalog } = page.page.doc;
    const [on, off] = ['On', 'Off'].map((name) => context.register(context.obj({ Type: 'OCG', Name: name })));
    catalog.set(PDFName.of('OCProperties'), context.obj({ OCGs: [on, off], D: { OFF: [off] } }));
    page.page.node.normalizedEntries().Resources.set(PDFName.of('Properties'), context.obj({ on, off }));
    for (const [row, layer] of ['on', 'off'].entries()) {
      page.raw(`/OC /${layer} BDC`);
      page.text(layer, 72, 100 + 20 * row);
      page.raw('EMC');
    }
  });
  expect(result).toEqual({ seen: 'on', 'hidden-layer': 'off' });
});

test('takes text on or under a scan for its OCR layer', async () => {
  const result = await sight(async (page) => {
    page.text('under', 72, 100);
    await scanOf(linesPage(['ink']), {}, 30)(page);
    page.text('over', 72, 120, { state: '3 Tr' });
    page.text('stamp', 72, 800);
  });
  expect(result).toEqual({ seen: 'stamp', ocrLayer: 'underover' });
});

test('keeps one copy of the marks of text drawn twice, though they have no advance', async () => {
  const word = 'ce\u0301le\u0300bre';
  const draw = (page) => [72, 72.4].forEach((x) => page.text(word, x, 100));
  const content = await gathered(draw, { regular: { file: dejaVu('DejaVuSans') } });
  expect([textOf(content.glyphs), textOf(content.doubles)]).toEqual([word, word]);
});

test('keeps one copy of text drawn twice, and both letters of a real pair', async () => {
  const content = await gathered((page) => {
    page.text('all 1100 iii', 72, 100);
    page.text('all 1100 iii', 72.4, 100.3);
  });
  expect(textOf(content.glyphs)).toBe('all 1100 iii');
  expect(textOf(content.doubles)).toBe('all 1100 iii');
  expect(content.glyphs[0].thickened).toBe(true);
});

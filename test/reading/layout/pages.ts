// Small pages for the layout tests, as PDFs or straight as boxes.
import { arrange } from '../../../electron/reading/arrange.ts';
import { confidenceOf } from '../../../electron/reading/diagnoses/confidence.ts';
import { diagnose } from '../../../electron/reading/diagnoses/index.ts';
import { decideLayout, summariseLayout } from '../../../electron/reading/layout/document-layout.ts';
import { pageWordsOf } from '../../../electron/reading/layout/page-words-of.ts';
import { buildWords } from '../../../electron/reading/layout/words/build-words.ts';
import { DEFAULT_THRESHOLD, unreviewedStatus } from '../../../shared/page.ts';
import { gridOf } from '../../../shared/blocks.ts';
import { toMarkdown } from '../../../shared/markdown.ts';
import { toPlainText } from '../../../shared/plain-text.ts';
import { gathered } from '../../support/make-pdf.ts';

export function layOutAll(pages) {
  const decisions = structuredClone(
    decideLayout(pages.map((pageWords, index) => summariseLayout(pageWords, index + 1))),
  );
  return pages.map((pageWords, index) => {
    const { blocks, findings } = arrange(pageWords, index + 1, decisions);
    const diagnoses = diagnose(findings);
    const tables = blocks.filter((block) => block.kind === 'table');
    const reading = { diagnoses, ...confidenceOf({ blocks, diagnoses, coverage: { notJudged: 0 } }) };
    return {
      blocks,
      diagnoses,
      flagged: unreviewedStatus(reading, DEFAULT_THRESHOLD) === 'flagged',
      tables,
      printed: blocks.filter((block) => block.kind === 'preformatted').map((block) => toPlainText([block])),
      grids: tables.map(gridOf),
      text: toPlainText(blocks),
      markdown: toMarkdown(blocks),
    };
  });
}

export async function readPdf(draw, fonts = {}) {
  const content = await gathered(draw, fonts);
  return layOutAll([pageWordsOf(content, buildWords(content.glyphs, content.tags).words)])[0];
}

/** The words of a line whose every character is half an em wide. */
export const line = (text, x, y, { size = 10, ...style } = {}) =>
  Array.from(text.matchAll(/\S+/g), ({ 0: word, index }) => ({
    text: word,
    box: [x + (index * size) / 2, y - 0.8 * size, x + ((index + word.length) * size) / 2, y + 0.2 * size],
    baseline: y,
    size,
    angle: 0,
    bold: false,
    italic: false,
    monospace: false,
    font: 'Body',
    colour: 0,
    origin: 'glyphs',
    ...style,
  }));

export const lines = (texts, x, y, style = {}) => texts.map((text, index) => line(text, x, y + 12 * index, style));

/** Words are drawn in the order given. */
export function pageWords(parts, rest = {}) {
  let order = 0;
  const words = parts
    .flat(Infinity)
    .map((word) => ({ ...word, order: (order += word.text.length) - word.text.length }));
  return { width: 600, height: 800, words, rules: [], fills: [], figures: [], ...rest };
}

export const read = (parts, rest) => layOutAll([pageWords(parts, rest)])[0];

export const across = (y, from, to) => ({ box: [from, y - 0.25, to, y + 0.25], horizontal: true });
export const down = (x, from, to) => ({ box: [x - 0.25, from, x + 0.25, to], horizontal: false });

/** Cells 100 by 20 points from (50, top). */
export const cells = (rows, top = 200) =>
  rows.map((row, r) => row.map((text, c) => line(text, 55 + 100 * c, top + 14 + 20 * r)));

export const mesh = (rows, columns, top = 200) => [
  ...Array.from({ length: rows + 1 }, (_, r) => across(top + 20 * r, 50, 50 + 100 * columns)),
  ...Array.from({ length: columns + 1 }, (_, c) => down(50 + 100 * c, top, top + 20 * rows)),
];

/** Lines of 40 characters that read as one paragraph. */
export const prose = (name, count) =>
  Array.from(
    { length: count },
    (_, index) => `${name}${String(index).padStart(2, '0')} and the clerk keeps the signed order`,
  );

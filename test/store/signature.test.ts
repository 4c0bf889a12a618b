import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isSamePage, signatureOf } from '../../electron/store/signature.ts';
import { block, paragraph, table } from '../export/formats/jobs.ts';
import { scanOf, writePdf } from '../support/make-pdf.ts';
import { payslip, payslipLines } from '../support/payslips.ts';
import { readPage } from '../support/read-pages.ts';

const signed = (blocks, rest) =>
  signatureOf({ blocks, rawText: '', source: 'text-layer', width: 595, height: 842, ...rest });
const lines = (...texts) => signed(texts.map((text) => paragraph(text)));
const WORDS = payslipLines(0).join(' ').split(' ');

test('a page is known in any order and blocks, with or without a stamp, and not with one word changed', async () => {
  const anyOrder = fc.shuffledSubarray(WORDS, { minLength: WORDS.length });
  const anyStamp = fc.subarray(['RECEIVED', '12', 'March', '2026', 'No.', '004512']);
  const property = fc.property(anyOrder, anyStamp, fc.nat(WORDS.length - 1), (order, stamp, at) => {
    const laidOut = (words) =>
      signed([table([words.slice(0, at + 1)]), block('preformatted', [...words.slice(at + 1), ...stamp].join(' '))]);
    expect(isSamePage(lines(...WORDS), laidOut(order))).toBe(true);
    expect(isSamePage(laidOut(order), lines(...WORDS))).toBe(true);
    if (!stamp.includes(order[at])) expect(isSamePage(lines(...WORDS), laidOut(order.with(at, 'other')))).toBe(false);
  });
  await fc.assert(property, { seed: 5, numRuns: 200 });
});

test('a word counts the same broken or joined, and a number as a marker or a word', () => {
  const joined = signed([paragraph(WORDS.join(' ')), block('list-item', 'international', { marker: '3.' })]);
  const broken = lines(...WORDS, '3. inter- national');
  expect([isSamePage(joined, broken), isSamePage(broken, joined)]).toEqual([true, true]);
});

test('bullets and marks for what is illegible are no words', () => {
  expect(isSamePage(lines('● ●', ...WORDS), lines(...WORDS, 'Received'))).toBe(true);
  expect(isSamePage(lines('[illegible] [illegible]'), lines('[illegible] [illegible] [illegible]'))).toBe(false);
});

test('a page number and a stamp at the edge may change', () => {
  const numbered = (n) =>
    signed([
      paragraph(WORDS.join(' ')),
      block('furniture', `Page ${n}`, { role: 'page-number' }),
      paragraph(`ACME-00${n}`, { box: [400, 815, 500, 825] }),
    ]);
  expect(isSamePage(numbered(7), numbered(8))).toBe(true);
});

test('words that a stamp covers are still in the text layer', () => {
  const covered = signed([paragraph(['PAID', ...WORDS.slice(9)].join(' '))], { rawText: WORDS.join(' ') });
  expect(isSamePage(lines(...WORDS), covered)).toBe(true);
});

test('a page with few words or none is not found in other pages', () => {
  const leftBlank = (n) => signed([paragraph('Left blank'), block('furniture', `${n}`, { role: 'page-number' })]);
  expect(isSamePage(lines(), lines())).toBe(false);
  expect(isSamePage(lines(), lines('Received'))).toBe(false);
  expect(isSamePage(leftBlank(2), leftBlank(8))).toBe(false);
  expect(isSamePage(lines('Payslip'), lines(...WORDS))).toBe(false);
});

test('a scan is known at another resolution and with a stamp, and another payslip’s scan is not', async () => {
  const scan = async (draw, dpi) => signatureOf(await readPage(writePdf([scanOf(draw, {}, dpi)])));
  const known = await scan(payslip(0), 200);
  expect(known.ocrWords).toBeGreaterThan(30);
  expect(isSamePage(known, await scan(payslip(0, 'RECEIVED 12 March 2026'), 150))).toBe(true);
  expect(isSamePage(known, await scan(payslip(1), 200))).toBe(false);
});

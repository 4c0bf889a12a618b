import { DomUtils, parseDocument } from 'htmlparser2';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { report } from '../../../electron/export/formats/report.ts';
import { linesPage, writePdf } from '../../support/make-pdf.ts';
import { BOX, bytesOf, fault, fileOf, jobOf, paragraph, sha256 } from './jobs.ts';

const flagged = (text = 'Pay 50') => ({
  status: 'flagged',
  confidence: 0.799,
  diagnoses: [fault('uncertain-ocr', { message: `Doubts ${text}.`, regions: [BOX] })],
  blocks: [paragraph(text)],
});

async function onDisk() {
  const folder = mkdtempSync(join(tmpdir(), 'inkcheck-report-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const bytes = await writePdf([linesPage(['Pay 50'])]);
  writeFileSync(join(folder, 'a.pdf'), bytes);
  return { path: join(folder, 'a.pdf'), sha256: sha256(bytes) };
}

async function reportOf(job) {
  const html = String(await bytesOf(report(job)));
  const tags = (name) => DomUtils.getElementsByTagName(name, parseDocument(html));
  return { html, tags, text: DomUtils.textContent(tags('body')).replace(/\s+/g, ' ') };
}

test('gives the totals, the worst document first, and a flagged page with its crop and cause', async () => {
  const job = jobOf([
    fileOf([{ status: 'repaired', diagnoses: [fault('wrong-characters')] }, []]),
    fileOf([flagged()], { file: 'z.pdf', ...(await onDisk()) }),
  ]);
  const { html, tags, text } = await reportOf(job);
  expect(text).toMatch(/3 pages in 2 files.*1 page needs a person.*Worst documents.*z\.pdf.*a\.pdf/);
  expect(text).toContain('confidence 0.79 Uncertain recognition. Doubts Pay 50.');
  expect(tags('img').map(({ attribs }) => attribs.src.slice(0, 15))).toEqual(['data:image/webp']);
  expect(html).not.toMatch(/(?:href|src)="(?!#|data:)/);
  expect((await reportOf(job)).html).toBe(html);
});

test('counts mended pages apart from tidied ones, and names a file that is out of date', async () => {
  const mended = { status: 'repaired', diagnoses: [fault('wrong-characters')] };
  const tidied = { status: 'repaired', diagnoses: [fault('ligatures', { remedy: 'expanded' })] };
  const { text } = await reportOf(
    jobOf([fileOf([mended, tidied]), fileOf([tidied], { file: 'b.pdf', outOfDate: 'is empty.' })]),
  );
  expect(text).toContain('1 with words mended, 2 only tidied or rearranged.');
  expect(text).toMatch(/Worst documents(?!.*b\.pdf.*Files that).*Files that are out of date.*b\.pdf is empty\./);
});

test('keeps names and text as text', async () => {
  const odd = '"><marquee>&amp;';
  const unread = [{ root: odd, file: odd, cause: odd }];
  const job = jobOf([fileOf([flagged(odd)], { file: odd, root: odd, ...(await onDisk()) })], {}, { unread });
  const { tags, text } = await reportOf(job);
  expect(tags('marquee')).toEqual([]);
  expect(text).toContain(`Read as ${odd}`);
});

test('shows no crop of a changed file or a skipped page', async () => {
  const source = await onDisk();
  const skipped = { ...flagged(), omitted: true, blocks: [] };
  const { tags, text } = await reportOf(
    jobOf([fileOf([flagged()], { ...source, sha256: '' }), fileOf([skipped], source)]),
  );
  expect(tags('article')).toHaveLength(2);
  expect(tags('img')).toEqual([]);
  expect(text).toContain('The file has changed');
});

test('says how many flagged pages it does not list', async () => {
  const { text } = await reportOf(jobOf([fileOf(Array(2005).fill(flagged()))]));
  expect(text).toContain('Not listed here: 5 flagged pages');
});

test('copes with an empty audit', async () => {
  expect((await reportOf(jobOf([]))).html).not.toMatch(/NaN|Infinity|undefined/);
});

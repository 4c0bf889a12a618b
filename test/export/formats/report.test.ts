import { DomUtils, parseDocument } from 'htmlparser2';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { report } from '../../../electron/export/formats/report.ts';
import { firstPage } from '../../../electron/export/formats/report/first-page.ts';
import { withDatabase } from '../../../electron/store/open-database.ts';
import { statementOf } from '../../../electron/store/statement.ts';
import { put, scratch, workspace } from '../../support/folders.ts';
import { linesPage, writePdf } from '../../support/make-pdf.ts';
import { mixedAudit, mixedFiles } from '../../support/mixed-folder.ts';
import { exportTo } from '../exports.ts';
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

/** The first page is that of an empty audit. */
async function reportOf(job) {
  const statement = await withDatabase(join(scratch(), 'empty.db'), 'create', statementOf);
  return parsed(String(await bytesOf(report({ ...job, statement: () => statement }))));
}

function parsed(html) {
  const tags = (name) => DomUtils.getElementsByTagName(name, parseDocument(html));
  return { html, tags, text: DomUtils.textContent(tags('body')).replace(/\s+/g, ' ') };
}

test('gives the worst document first, and a flagged page with its crop and cause', async () => {
  const wrong = { status: 'flagged', review: { decision: 'wrong', at: '2030-01-01' } };
  const job = jobOf([
    fileOf([{ status: 'repaired', diagnoses: [fault('wrong-characters'), fault('figure')] }, []]),
    fileOf([{ status: 'corrected' }], { file: 'b.pdf', sha256: 'b' }),
    fileOf([wrong, wrong], { file: 'c.pdf', sha256: 'c' }),
    fileOf([wrong, []], { file: 'd.pdf', sha256: 'd' }),
    fileOf([flagged()], { file: 'z.pdf', ...(await onDisk()) }),
  ]);
  const { html, tags, text } = await reportOf(job);
  expect(/Worst documents(.*)Faults that/.exec(text)[1].match(/\w(?=\.pdf)/g)).toEqual(['c', 'd', 'z', 'b']);
  expect(text).toContain('confidence 0.79 Uncertain recognition. Doubts Pay 50.');
  expect(text).not.toContain('Picture');
  expect(tags('article')).toHaveLength(1);
  expect(tags('img').map(({ attribs }) => attribs.src.slice(0, 15))).toEqual(['data:image/webp']);
  expect(html).not.toMatch(/(?:href|src)="(?!#|data:)/);
  expect((await reportOf(job)).html).toBe(html);
});

test('counts as the app does, and names what was excluded, wrong, unread and skipped', async () => {
  const files = mixedFiles(6);
  const audit = await mixedAudit({
    ...files,
    'copy.pdf': files['prices.pdf'],
    'empty.pdf': '',
    'notes.docx': 'Words.',
  });
  await put(audit.docs, { 'doubt.pdf': '' });
  await audit.again();
  const pages = await audit.find({ path: 'letters' });
  await audit.call('setReviewer', { name: '<marquee>' });
  await audit.call('decideInBulk', { ids: [...pages.slice(0, 3), pages[4]], decision: 'excluded', note: 'Private.' });
  await audit.decideAll([pages[3]], 'wrong', '<marquee>The date.');
  await exportTo(audit.db, 'report', audit.at('report.html'));
  const { tags, text } = parsed(readFileSync(audit.at('report.html'), 'utf8'));
  const rows = tags('tr').map(({ children }) => children.map((cell) => DomUtils.textContent(cell)).join('|'));

  expect((await audit.call('overview')).pages).toBe(10);
  expect(text).toContain('compared the text of 10 pages');
  expect(text).toMatch(
    /Still open\. 2 files are unread.*1 flagged page is not reviewed.*1 page is known to be wrong.*4 pages that no person saw have not/,
  );
  expect(rows).toEqual(
    expect.arrayContaining([
      'Read|2',
      'Read, as a copy of another|1',
      'All to audit|5',
      'All|10',
      '<marquee>|0|0|0|1|0|4',
      expect.stringMatching(/^letters\.pdf\|1–3, 5\|<marquee>, [\d-]{10}, in bulk\|Private\.$/),
      expect.stringMatching(/^letters\.pdf\|4\|.*\|<marquee>The date\.$/),
    ]),
  );
  expect(text).toMatch(
    /old text kept 1 file ?doubt\.pdf is empty.*Could not be read 1 file ?empty\.pdf.*Skipped for their type 1 file ?notes\.docx/,
  );
  expect(text).toContain('This audit has not been signed');
  expect(tags('marquee')).toEqual([]);
});

test('gives a flagged page’s three gravest causes, and no picture among them', async () => {
  const faults = [0.9, 0.1, 0.8, 0.2, 0.3].map((confidence) =>
    fault('unmapped-glyphs', { confidence, message: `${confidence}` }),
  );
  const { text } = await reportOf(jobOf([fileOf([{ ...flagged(), diagnoses: [fault('figure'), ...faults] }])]));
  expect(text).toMatch(/text\. 0\.1.*text\. 0\.2.*text\. 0\.3And 2 lesser findings/);
});

test('keeps names and text as text', async () => {
  const odd = '"><marquee>&amp;';
  const job = jobOf([fileOf([flagged(odd)], { file: odd, root: odd, ...(await onDisk()) })]);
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

test('says when OCR used other models than Inkcheck’s own, and not where they lie', async () => {
  const empty = await withDatabase((await workspace()).db, 'create', statementOf);
  const withModels = (ocrModels) => firstPage({ ...empty, settings: { ...empty.settings, ocrModels } }).markup;
  expect(withModels('/models')).toContain('where needed, other models; English');
  expect(withModels('/models')).toBe(withModels('/elsewhere'));
  expect(withModels(null)).toContain('where needed; English');
});

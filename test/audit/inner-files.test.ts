import { copyFileSync, readdirSync, readFileSync, renameSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { AuditRun } from '../../electron/audit/audit-run.ts';
import { ReaderPool } from '../../electron/audit/pool/reader-pool.ts';
import { audit, compare } from '../../electron/library/index.ts';
import { withDatabase } from '../../electron/store/open-database.ts';
import { recordsOf, reviewer, statusesOf, textsOf } from '../support/audits.ts';
import { exported, output } from '../support/command.ts';
import { lockedZipOf, mailOf, outlookOf, pdfWith, zipOf } from '../support/containers.ts';
import { locked } from '../support/faulty-pages.ts';
import { pdfOf, put, workspace } from '../support/folders.ts';

async function audited(files, options) {
  const place = await workspace(files);
  const again = (more) => audit(place.docs, { db: place.db, jobs: 1, ocr: 'never', ...more });
  return { ...place, again, summary: await again(options) };
}

const filesIn = async (db) => (await recordsOf(db)).map(({ file }) => file);
const fatesOf = ({ filesOfNote }) => Object.fromEntries(filesOfNote.map(({ file, fate }) => [file, fate]));
const statusOf = async (db) => JSON.parse(await output('status', '--db', db, '--json'));
const halfOf = (bytes) => Buffer.from(bytes).subarray(0, bytes.length / 2);

const drive = () => ({
  'box.zip': zipOf({
    '2024/report.pdf': pdfOf('The report.'),
    'plan.docx': zipOf({ 'inside.pdf': pdfOf('Never read.') }),
    'in.eml': mailOf({
      'memo.pdf': pdfWith('The memo.', [['annex.zip', zipOf({ 'a.pdf': pdfOf('The annex.') }), { pinned: true }]]),
    }),
  }),
  'loose.pdf': pdfOf('A loose page.'),
  'mail/fw.eml': mailOf([['', mailOf({ 'b.pdf': pdfOf('Forwarded.') }), { type: 'message/rfc822' }]]),
  'mail/fw.msg': outlookOf([['Re: costs', '', { forwarded: { 'c.pdf': pdfOf('From Outlook.') } }]]),
  'portfolio.pdf': pdfWith('Open this in another viewer.', { 'd.pdf': pdfOf('In a portfolio.') }, { portfolio: true }),
  'sheet.xlsx': zipOf({ 'inside.pdf': pdfOf('Never read.') }),
});

const TEXTS = {
  'box.zip!/2024/report.pdf#1': 'The report.',
  'box.zip!/in.eml!/memo.pdf#1': 'The memo.',
  'box.zip!/in.eml!/memo.pdf!/annex.zip!/a.pdf#1': 'The annex.',
  'loose.pdf#1': 'A loose page.',
  'mail/fw.eml!/attachment-1.eml!/b.pdf#1': 'Forwarded.',
  'mail/fw.msg!/Re_ costs.msg!/c.pdf#1': 'From Outlook.',
  'portfolio.pdf#1': 'Open this in another viewer.',
  'portfolio.pdf!/d.pdf#1': 'In a portfolio.',
};

test('reads the PDFs in ZIPs, messages, portfolios and attachments, at any depth, and unpacks nothing', async () => {
  const { db, docs, summary } = await audited(drive(), { jobs: 2 });
  expect(await textsOf(db)).toEqual(TEXTS);
  expect(summary).toMatchObject({
    finished: true,
    documents: 8,
    failed: [],
    statuses: { clean: 8 },
    fates: { read: 8, opened: 7, skipped: 2 },
    skipped: { docx: 1, xlsx: 1 },
  });
  expect(fatesOf(summary)).toMatchObject({
    'box.zip': 'opened',
    'box.zip!/plan.docx': 'skipped',
    'sheet.xlsx': 'skipped',
  });
  expect(readdirSync(docs).sort()).toEqual(['box.zip', 'loose.pdf', 'mail', 'portfolio.pdf', 'sheet.xlsx']);
});

test('a container that is unchanged, touched, renamed or copied is not opened again', async () => {
  const { db, docs } = await audited(drive());
  utimesSync(join(docs, 'portfolio.pdf'), 1, 1);
  renameSync(join(docs, 'box.zip'), join(docs, 'old.zip'));
  copyFileSync(join(docs, 'mail/fw.msg'), join(docs, 'copy.msg'));
  const pool = new ReaderPool(1);
  await pool.close(new Error('A reader was asked.'));
  await withDatabase(db, 'write', (store) => new AuditRun(store, { paths: [], pool }).done);
  expect(await filesIn(db)).toEqual(
    expect.arrayContaining(['old.zip!/in.eml!/memo.pdf!/annex.zip!/a.pdf', 'copy.msg!/Re_ costs.msg!/c.pdf']),
  );
  const { call, find } = await reviewer(db);
  for (const id of await find()) expect(await call('pagePicture', { id, pixels: 50 })).toMatch(/^data:image/);
});

test('reports what changed inside, reads only that, and keeps a decision through a move into a ZIP', async () => {
  const [kept, moved] = [await pdfOf('Kept.'), await pdfOf('Moved.')];
  const { db, docs, again } = await audited({
    'box.zip': zipOf({ 'kept.pdf': kept, 'edited.pdf': pdfOf('Before.'), 'gone.pdf': pdfOf('Gone.'), 'gone.doc': 'x' }),
    'memo.pdf': pdfWith('A memo.', { 'annex.pdf': pdfOf('Taken off.') }),
    'moved.pdf': moved,
  });
  const { call, find, correct } = await reviewer(db);
  const [id] = await find({ search: 'moved' });
  await correct(id, 'Corrected.');
  rmSync(join(docs, 'moved.pdf'));
  await put(docs, {
    'box.zip': zipOf({ 'kept.pdf': kept, 'edited.pdf': pdfOf('After.'), 'moved.pdf': moved }),
    'memo.pdf': pdfOf('A memo.'),
  });
  const { changes, pagesRead, failed, skipped } = await again();
  expect({ pagesRead, failed, skipped }).toEqual({ pagesRead: 2, failed: [], skipped: {} });
  expect(changes).toMatchObject({
    changed: [{ file: 'box.zip' }, { file: 'box.zip!/edited.pdf' }, { file: 'memo.pdf' }],
    moved: [{ file: 'box.zip!/moved.pdf', from: { file: 'moved.pdf' } }],
    deleted: [{ file: 'box.zip!/gone.pdf' }, { file: 'memo.pdf!/annex.pdf' }],
  });
  expect(Object.values(await textsOf(db))).toEqual(['After.', 'Kept.', 'Corrected.', 'A memo.']);
  expect((await call('readAgain', { id, languages: ['eng'], ocr: 'never' }))[0].words[0].text).toBe('Moved.');
});

test.each([
  ['box.zip', zipOf],
  ['box.eml', mailOf],
  ['box.msg', outlookOf],
  ['box.pdf', (files) => pdfWith('A memo.', files)],
])('a half copied %s keeps the last good text of its files', async (name, make) => {
  const whole = await make({ 'a.pdf': pdfOf('One.'), 'b.pdf': pdfOf('Two.'), 'c.pdf': pdfOf('Three.') });
  const { db, docs, again } = await audited({ [name]: whole });
  const texts = await textsOf(db);
  await put(docs, { [name]: halfOf(whole) });
  const { failed, finished } = await again();
  expect(finished).toBe(true);
  expect(failed[0]).toMatchObject({ file: name, cause: expect.stringMatching(/truncated|damaged/) });
  expect(failed.at(-1)).toMatchObject({ file: `${name}!/c.pdf`, textKept: true });
  expect(await textsOf(db)).toEqual(texts);
  await put(docs, { [name]: whole });
  expect(await again()).toMatchObject({ failed: [], pagesRead: 0 });
  expect(await textsOf(db)).toEqual(texts);
});

test('a locked ZIP is listed, and opens with a password, as does a locked PDF in it', async () => {
  const files = { 'a.pdf': pdfOf('One.'), 'b.pdf': locked(await pdfOf('Two.'), 'inner') };
  const { db, summary, again } = await audited({ 'box.zip': lockedZipOf(files, { password: 'outer' }) });
  expect(summary.failed).toEqual([{ root: 'docs', file: 'box.zip', cause: 'is password-protected.', locked: true }]);
  const { call, service } = await reviewer(db);
  const unlock = (file, password) =>
    call('unlock', { password, name: { root: 'docs', file } }).then(() => service.session.idle());
  await expect(unlock('box.zip', 'wrong')).rejects.toThrow('does not open box.zip');
  await unlock('box.zip', 'outer');
  expect(fatesOf(await statusOf(db))).toEqual({ 'box.zip': 'opened', 'box.zip!/b.pdf': 'locked' });
  await unlock('box.zip!/b.pdf', 'inner');
  expect(await again()).toMatchObject({ failed: [], pages: 2 });
});

test('a memo is not finished while its annex is unread, and a portfolio’s cover stays flagged for a Word file', async () => {
  const { db, summary } = await audited({
    'invoice.pdf': pdfWith('An invoice.', { 'data.xml': '<a/>' }),
    'memo.pdf': pdfWith('A memo.', { 'annex.pdf': locked(await pdfOf('An annex.'), 'secret') }),
    'portfolio.pdf': pdfWith('A cover.', { 'plan.docx': 'Words.' }, { portfolio: true }),
  });
  expect(fatesOf(summary)).toEqual({
    'invoice.pdf!/data.xml': 'skipped',
    'memo.pdf': 'partly',
    'memo.pdf!/annex.pdf': 'locked',
    'portfolio.pdf': 'partly',
    'portfolio.pdf!/plan.docx': 'skipped',
  });
  expect(await statusesOf(db)).toEqual(['clean', 'clean', 'flagged']);
});

test('attachments that an earlier release only named are found by the next audit', async () => {
  const { db, again } = await audited({ 'memo.pdf': pdfWith('A memo.', { 'annex.pdf': pdfOf('An annex.') }) });
  await withDatabase(db, 'write', (store) => {
    store.run('DELETE FROM files WHERE within IS NOT NULL');
    store.run('UPDATE documents SET contents = NULL');
  });
  expect(fatesOf(await statusOf(db))).toEqual({ 'memo.pdf': 'partly' });
  expect(fatesOf(await again())).toEqual({});
  expect(await filesIn(db)).toEqual(['memo.pdf', 'memo.pdf!/annex.pdf']);
});

test('past the limits of depth, count and size, the container is listed and the rest is read', async () => {
  const nested = (depth, copies, innermost) =>
    Array.from({ length: depth }).reduce(
      (inner) => zipOf(Array.from({ length: copies }, (_, copy) => [`${copy}.zip`, inner])),
      zipOf(innermost),
    );
  const { db, summary } = await audited({
    'deep.zip': nested(10, 1, { 'a.pdf': pdfOf('Too deep.') }),
    'fine.zip': nested(9, 1, { 'a.pdf': pdfOf('Deep enough.') }),
    'large.zip': nested(3, 10, { 'a.pdf': Buffer.alloc(3e6) }),
    'many.zip': nested(5, 10, { 'a.txt': 'x' }),
  });
  expect(summary.failed.map(({ file, cause }) => [file, /limit of \S+ \w+/.exec(cause)?.[0]])).toEqual([
    [`deep.zip!/${'0.zip!/'.repeat(10)}`, 'limit of 10 inside'],
    ['large.zip!/', 'limit of 2 GB'],
    ['many.zip!/', 'limit of 100,000 files'],
  ]);
  expect(summary.finished).toBe(true);
  expect(Object.values(await textsOf(db))).toEqual(['Deep enough.']);
});

test('a message that never stops its parser is listed, and the run goes on', async () => {
  const message = Buffer.from(await outlookOf({ 'a.pdf': pdfOf('Never.') }));
  // The sector after the directory's first is made that one again.
  const [directory, table] = [message.readInt32LE(0x30), message.readInt32LE(0x4c)];
  message.writeInt32LE(directory, (table + 1) * 512 + 4 * directory);
  const { db, docs } = await workspace({ 'a.msg': message, 'b.zip': zipOf({ 'b.pdf': pdfOf('Read.') }) });
  const request = { paths: [docs], settings: { jobs: 1, ocr: 'never' }, limits: { memoryBytes: 5e8 } };
  await withDatabase(db, 'create', (store) => new AuditRun(store, request).done);
  expect((await statusOf(db)).failed).toMatchObject([{ file: 'a.msg', cause: expect.stringMatching(/memory|limit/) }]);
  expect(await filesIn(db)).toEqual(['b.zip!/b.pdf']);
});

test('a real folder called box.zip! keeps its names, and a PDF called .zip is read', async () => {
  const { db, docs, again } = await audited({ 'box.zip': zipOf({ 'a.pdf': pdfOf('Inner.') }) });
  await put(docs, { 'box.zip!/a.pdf': pdfOf('Loose.'), 'misnamed.zip': pdfOf('Misnamed.') });
  await again();
  expect(await textsOf(db)).toEqual({
    'box.zip!!/a.pdf#1': 'Inner.',
    'box.zip!/a.pdf#1': 'Loose.',
    'misnamed.zip#1': 'Misnamed.',
  });
});

test('patterns see inner files, and a holder stands for everything in it', async () => {
  const { db, again } = await audited(drive());
  const left = async (include, exclude = []) => {
    await again({ include, exclude });
    return (await filesIn(db)).map((file) => file.split('/').at(-1));
  };
  expect(await left(['box.zip!/2024/*.pdf'])).toEqual(['report.pdf']);
  expect(await left(['[bc].pdf'])).toEqual(['b.pdf', 'c.pdf']);
  expect(await left(['box.zip'], ['annex.zip'])).toEqual(['report.pdf', 'memo.pdf']);
  expect(await left(['portfolio.pdf!/d.pdf'])).toEqual(['portfolio.pdf', 'd.pdf']);
  expect(await left([], ['**/*!/**'])).toEqual(['loose.pdf', 'portfolio.pdf']);
  expect(await left([], ['*.eml', '*.msg', 'box.zip!/2024', 'd.pdf'])).toEqual(['loose.pdf', 'portfolio.pdf']);
});

test('inner files go to their outer file’s shard, and merged shards are the whole audit', async () => {
  const { db, docs, at, summary } = await audited(drive());
  const shards = [1, 2, 3].map((share) => at(`${share}.db`));
  for (const [index, shard] of shards.entries())
    await output('audit', docs, '--db', shard, '--shard', `${index + 1}/3`, '--ocr', 'never', '--jobs', 1);
  await output('merge', ...shards, '--db', at('merged.db'));
  expect(await exported(at('merged.db'))).toBe(await exported(db));
  expect((await statusOf(at('merged.db'))).filesOfNote).toEqual(summary.filesOfNote);
  expect((await Promise.all(shards.map(filesIn))).flat()).toHaveLength(Object.keys(TEXTS).length);
});

test('merging an audit that found a ZIP half copied keeps its last good text', async () => {
  const { db, docs, at, again } = await audited({ 'box.zip': zipOf({ 'a.pdf': pdfOf('One.') }) });
  await put(docs, { 'box.zip': halfOf(readFileSync(join(docs, 'box.zip'))) });
  await again({ db: at('later.db') });
  await output('merge', at('later.db'), '--db', db);
  expect(await recordsOf(db)).toMatchObject([{ file: 'box.zip!/a.pdf', text: 'One.', outOfDate: expect.anything() }]);
});

test('a ZIP that is audited by itself can be located, shown and compared', async () => {
  const { db, docs, at } = await workspace({ 'box.zip': zipOf({ '2024/a.pdf': pdfOf('The same few words.') }) });
  await audit(join(docs, 'box.zip'), { db, jobs: 1, ocr: 'never' });
  renameSync(docs, at('moved'));
  await output('locate', at('moved', 'box.zip'), '--db', db);
  const { call, find } = await reviewer(db);
  expect(await call('pagePicture', { id: (await find())[0], pixels: 50 })).toMatch(/^data:image/);
  await put(at('theirs'), { 'unpacked/2024/a.txt': 'The same few words.' });
  expect(await compare(at('theirs'), { db })).toMatchObject({ unmatched: [], withoutText: [], indexAgain: [] });
});

import * as fc from 'fast-check';
import { hash } from 'node:crypto';
import { expect, test } from 'vitest';
import { listContents, openHolder } from '../../../electron/reading/index.ts';
import { safeSegments, uniqueNames } from '../../../electron/reading/sources/containers/member-names.ts';
import { lockedZipOf, mailOf, outlookOf, pdfWith, zipOf } from '../../support/containers.ts';
import { pdfOf } from '../../support/folders.ts';

const PDF = await pdfOf('An annex.');
const SHA256 = hash('sha256', PDF);

async function contents(name, file, passwords = []) {
  const bytes = new Uint8Array(Buffer.from(await file));
  return listContents(await openHolder(bytes, name, passwords), bytes.length);
}
const namesIn = async (name, file) => (await contents(name, file)).members.map((member) => member.name);

test.each([
  ['code page 437', [Buffer.from('Gr\x81\xE1e.pdf', 'latin1'), PDF], 'Grüße.pdf'],
  ['UTF-8 without its flag, as macOS writes it', [Buffer.from('cafe\u0301.pdf'), PDF], 'café.pdf'],
  ['an Info-ZIP field', [Buffer.from('\x8E\xE2.pdf', 'latin1'), PDF, { unicodePath: 'От.pdf' }], 'От.pdf'],
  ['backslashes', ['2024\\May\\a.pdf', PDF], '2024/May/a.pdf'],
  ['steps upward', ['../../a/./../b.pdf', PDF], 'a/b.pdf'],
  ['a root', ['/etc/a.pdf', PDF], 'etc/a.pdf'],
  ['a drive', ['C:\\Users\\a.pdf', PDF], 'Users/a.pdf'],
  ['what Windows forbids', ['aux/Re: why?\n. /CON.pdf', PDF], '_aux/Re_ why__/_CON.pdf'],
  ['a folder that looks like the inside of a ZIP', ['b.zip!/a.pdf', PDF], 'b.zip!_/a.pdf'],
])('names an entry with %s', async (_, entry, name) => {
  expect((await contents('box.zip', zipOf([entry]))).members).toEqual([{ name, size: PDF.length, sha256: SHA256 }]);
});

test('keeps apart entries that have one name, in any case, and passes over a Mac’s metadata', async () => {
  const names = ['a.pdf', 'a.pdf', 'A.PDF', 'a (2).pdf', 'In/b.pdf', 'in/c.pdf', 'a.pdf.txt/d.pdf', 'In/'];
  const clutter = ['__MACOSX/._a.pdf', '.DS_Store'];
  expect(await namesIn('box.zip', zipOf([...names, ...clutter].map((name) => [name, PDF])))).toEqual([
    'a.pdf',
    'a (3).pdf',
    'A (4).PDF',
    'a (2).pdf',
    'In/b.pdf',
    'In/c.pdf',
    'a.pdf.txt_/d.pdf',
  ]);
});

test('no names can leave a folder, or clash with each other in an export', () => {
  const pieces = [
    'a',
    'A',
    'é',
    'e\u0301',
    '.pdf',
    '.txt',
    '/',
    '\\',
    '..',
    '.',
    ' ',
    '_',
    '!',
    ':',
    ' (2)',
    'nul',
    '\0',
  ];
  const name = fc.array(fc.constantFrom(...pieces, '長'.repeat(90)), { maxLength: 6 }).map((parts) => parts.join(''));
  const property = fc.property(fc.array(name, { maxLength: 30 }), (stored) => {
    const names = uniqueNames(stored.map(safeSegments).filter((segments) => segments.length > 0));
    const folded = names.map((one) => one.toLowerCase().normalize('NFC'));
    expect(new Set(folded).size).toBe(names.length);
    for (const segment of names.flatMap((one) => one.split('/'))) {
      expect(segment).toMatch(/^(?!nul(?:\.|$))[^\\:\p{Cc}]*[^\\:\p{Cc}. ]$/u);
      expect(Buffer.byteLength(segment)).toBeLessThan(220);
    }
    const places = folded.flatMap((one) => [`${one}/`, `${one}.txt/`, `${one}.pdf/`, `${one}!/`]);
    expect(folded.filter((one) => places.some((place) => /\.\w+!?\/$/.test(place) && one.startsWith(place)))).toEqual(
      [],
    );
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test.each([
  ['a.eml', mailOf],
  ['a.msg', outlookOf],
  ['a.pdf', (files) => pdfWith('A memo.', files)],
  [
    'pinned.pdf',
    (files) =>
      pdfWith(
        'A memo.',
        files.map(([name, bytes]) => [name, bytes, { pinned: true }]),
      ),
  ],
])('%s gives attachments with no name, a wrong extension, a path or the same name', async (name, make) => {
  const names = ['', 'scan.dat', 'C:\\Temp\\Übersicht.pdf', 'twice.pdf', 'twice.pdf'];
  const { members } = await contents(
    name,
    make([...names.map((one) => [one, PDF]), ['plan.docx', zipOf({ 'a.pdf': PDF })]]),
  );
  expect(members.map((member) => [member.name, member.sha256])).toEqual([
    ...['attachment-1.pdf', 'scan.dat.pdf', 'Übersicht.pdf', 'twice.pdf', 'twice (2).pdf'].map((one) => [one, SHA256]),
    ['plan.docx', undefined],
  ]);
});

test('a forwarded message and a ZIP are told by their media types', async () => {
  const forwarded = [await mailOf({ 'a.pdf': PDF }), { type: 'message/rfc822' }];
  const mail = mailOf([
    ['', ...forwarded],
    ['Re v1.2', ...forwarded],
    ['', zipOf({}), { type: 'application/zip' }],
  ]);
  expect(await namesIn('a.eml', mail)).toEqual(['attachment-1.eml', 'Re v1.2.eml', 'attachment-3.zip']);
});

test('an Outlook message that is not in Unicode has its names in its own code page', async () => {
  expect(await namesIn('a.msg', outlookOf([[Buffer.from('\xCE\xF2.pdf', 'latin1'), PDF]], 1251))).toEqual(['От.pdf']);
});

test.each([
  ['AES', {}],
  ['ZipCrypto', { zipCrypto: true }],
])('a ZIP under %s gives what is not locked, and the rest with its password', async (_, method) => {
  const zip = await lockedZipOf(
    [
      ['a.pdf', PDF],
      ['b.pdf', PDF, { open: true }],
    ],
    { password: 'sésame', ...method },
  );
  expect(await contents('a.zip', zip, ['wrong'])).toMatchObject({ members: [{ name: 'b.pdf' }], locked: true });
  expect(await contents('a.zip', zip, ['wrong', 'sésame'])).toEqual({
    members: ['a.pdf', 'b.pdf'].map((name) => ({ name, size: PDF.length, sha256: SHA256 })),
  });
});

test.each([
  ['a wrong checksum', { crc: 1 }, /is damaged \(its checksum is wrong\)/],
  ['more bytes than it claims', { size: 10 }, /is damaged/],
  ['an unknown method', { method: 12 }, /another method than Deflate/],
])('an entry with %s has that problem, and the next is read', async (_, fault, problem) => {
  expect(
    (
      await contents(
        'a.zip',
        zipOf([
          ['a.pdf', PDF, fault],
          ['b.pdf', PDF],
        ]),
      )
    ).members,
  ).toMatchObject([
    { name: 'a.pdf', problem: expect.stringMatching(problem) },
    { name: 'b.pdf', sha256: SHA256 },
  ]);
});

test('refuses a ZIP that claims too many bytes, before it unpacks any', async () => {
  const zip = zipOf(['a.pdf', 'b.pdf'].map((name) => [name, PDF, { size: 1.5e9 }]));
  expect(await contents('a.zip', zip)).toEqual({ members: [], failure: expect.stringContaining('limit of 2 GB plus') });
});

test.each([
  ['a.zip', 'Just some words in a file.', /^is not a ZIP/],
  ['a.eml', 'Just some words in a file.', /^is not an email/],
  ['a.msg', 'Just some words in a file.', /^is not an Outlook message/],
  ['a.zip', '', /^is empty/],
])('%s that holds “%s” is refused with its cause', async (name, text, cause) => {
  await expect(contents(name, text)).rejects.toThrow(cause);
});

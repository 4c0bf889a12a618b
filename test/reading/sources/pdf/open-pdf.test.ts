import { PDFBool, PDFDocument, PDFName } from '@cantoo/pdf-lib';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { openPdf } from '../../../../electron/reading/sources/pdf/open-pdf.ts';
import { gathered, linesPage, writePdf } from '../../../support/make-pdf.ts';

const LINE = 'Balance 1,204.50';
const compact = await writePdf([linesPage([LINE])]);
const plain = Buffer.from(await (await PDFDocument.load(compact)).save({ useObjectStreams: false }));
const folder = mkdtempSync(join(tmpdir(), 'inkcheck-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function firstPage(bytes, passwords) {
  const document = await openPdf(bytes, passwords);
  try {
    return await document.gather(1);
  } finally {
    await document.close();
  }
}

const edited = (pattern, replacement) => Buffer.from(plain.toString('latin1').replace(pattern, replacement), 'latin1');

test.each([
  ['empty', new Uint8Array()],
  ['not-pdf', Buffer.from('<html>Sign in to download</html>')],
  ['damaged', compact.subarray(0, 500)],
])('names the cause of a file that is %s', async (reason, bytes) => {
  await expect(openPdf(bytes)).rejects.toMatchObject({ reason });
});

test.each([
  ['junk before the header', Buffer.concat([Buffer.from('HTTP/1.1 200 OK\r\n\r\n'), plain])],
  ['kilobytes of junk before the header', Buffer.concat([Buffer.alloc(5000, 'x'), Buffer.from('\n'), compact])],
  ['a wrong cross-reference offset', edited(/startxref\s+\d+/, 'startxref\n17')],
  ['wrong object offsets', edited(/^0000\d{6} 00000 n/gm, '0000000020 00000 n')],
])('reads a file with %s', async (_, bytes) => {
  expect(await firstPage(bytes)).toMatchObject({ rawText: LINE, failures: [] });
});

test('reads the latest of incremental saves', async () => {
  const pdf = await PDFDocument.load(plain, { forIncrementalUpdate: true });
  pdf.getPage(0).drawText('Added later', { x: 72, y: 300 });
  const saved = Buffer.from(await pdf.save());
  expect(saved.subarray(0, plain.length).equals(plain)).toBe(true);
  expect((await firstPage(saved)).rawText).toBe(`${LINE}\nAdded later`);
});

const withoutQpdf = spawnSync('qpdf', ['--version']).error !== undefined;

test.skipIf(withoutQpdf).each([
  ['RC4, 40 bits', ['40']],
  ['RC4, 128 bits', ['128', '--use-aes=n']],
  ['AES, 128 bits', ['128', '--use-aes=y']],
  ['AES, 256 bits, revision 5', ['256', '--force-R5']],
  ['AES, 256 bits', ['256']],
])('reads %s, with its password or without one (needs qpdf)', async (_, method) => {
  const source = join(folder, 'plain.pdf');
  writeFileSync(source, plain);
  const encrypted = (password) =>
    execFileSync('qpdf', ['--allow-weak-crypto', '--encrypt', password, 'owner', ...method, '--', source, '-']);
  expect((await firstPage(encrypted(''))).rawText).toBe(LINE);
  await expect(openPdf(encrypted('sésame'), ['wrong'])).rejects.toMatchObject({ reason: 'password' });
  const document = await openPdf(encrypted('sésame'), ['wrong', 'sésame']);
  expect((await document.gather(1)).rawText).toBe(LINE);
  expect((await document.render(1, { scale: 1 })).data.some((level) => level < 128)).toBe(true);
  await document.close();
});

test.each([
  ['portfolio', (catalog, context) => catalog.set(PDFName.of('Collection'), context.obj({ View: 'D' }))],
  [
    'XFA',
    (catalog, context) => {
      catalog.set(PDFName.of('AcroForm'), context.obj({ Fields: [], XFA: context.register(context.stream('<xdp/>')) }));
      catalog.set(PDFName.of('NeedsRendering'), PDFBool.True);
    },
  ],
])('never passes the stand-in page of a %s', async (name, mark) => {
  const { failures } = await gathered((page) => {
    page.text('Please wait...', 72, 100);
    mark(page.page.doc.catalog, page.page.doc.context);
  });
  expect(failures).toEqual([expect.stringContaining(name)]);
});

test.each([
  [
    'content that does not unpack',
    ({ page }) =>
      page.node.addContentStream(
        page.doc.context.register(page.doc.context.stream('rubbish', { Filter: 'FlateDecode' })),
      ),
  ],
  ['a missing picture', (page) => page.raw('/Gone Do')],
  ['a missing font', (page) => page.raw('BT /Gone 12 Tf 72 700 Td (text) Tj ET')],
])('reports %s as a failure, where pdf.js only warns', async (_, draw) => {
  expect((await gathered(draw)).failures).toHaveLength(1);
});

test('refuses to draw a scan that does not decode as a white page, unless asked to', async () => {
  const document = await openPdf(
    await writePdf([
      ({ page, raw }) => {
        const dictionary = {
          Subtype: 'Image',
          Width: 800,
          Height: 800,
          BitsPerComponent: 8,
          ColorSpace: 'DeviceGray',
          Filter: 'DCTDecode',
        };
        page.node.setXObject(
          PDFName.of('Scan'),
          page.doc.context.register(page.doc.context.stream('not a JPEG', dictionary)),
        );
        raw('595 0 0 842 0 0 cm /Scan Do');
      },
    ]),
  );
  await expect(document.render(1, { scale: 1 })).rejects.toThrow('could not be decoded');
  await expect(document.render(1, { scale: 0.5 })).rejects.toThrow('could not be decoded');
  expect((await document.render(1, { scale: 1, lenient: true })).width).toBe(595);
  await document.close();
});

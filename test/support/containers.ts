// Writes ZIPs, messages and PDFs with attachments. Contents may be promises.
import { PDFDocument, PDFHexString, PDFName } from '@cantoo/pdf-lib';
import { burn } from '@kenjiuno/msgreader/lib/Burner.js';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { crc32, deflateRawSync } from 'node:zlib';
import { pdfOf } from './folders.ts';

/** From an object of contents by name, or a list of `[name, content, options]`. */
const resolved = (files) =>
  Promise.all(
    (Array.isArray(files) ? files : Object.entries(files)).map(async ([name, content, options = {}]) => ({
      name,
      bytes: Buffer.from(await content),
      ...options,
    })),
  );

/** Little-endian, from `[bytes, value]`. */
const fields = (...values) =>
  Buffer.concat(values.map(([width, value]) => Buffer.from(new Uint32Array([value]).buffer).subarray(0, width)));

/** Byte by byte, so that a name can be anything. A name that is a Buffer has no UTF-8 flag. `size` is what it claims. */
export async function zipOf(files) {
  const [body, directory] = [[], []];
  let offset = 0;
  const entries = await resolved(files);
  for (const { name, bytes, unicodePath, size = bytes.length, crc = crc32(bytes), method = 8 } of entries) {
    const [stored, packed] = [Buffer.from(name), deflateRawSync(bytes)];
    const path = Buffer.from(unicodePath ?? '');
    const extra = unicodePath
      ? Buffer.concat([fields([2, 0x7075], [2, 5 + path.length], [1, 1], [4, crc32(stored)]), path])
      : path;
    const flags = typeof name === 'string' ? 0x800 : 0;
    const sizes = fields([4, crc], [4, packed.length], [4, size], [2, stored.length], [2, extra.length]);
    const common = Buffer.concat([fields([2, 20], [2, flags], [2, method], [4, 0x210000]), sizes]);
    const place = fields([2, 0], [2, 0], [2, 0], [4, 0], [4, offset]);
    directory.push(fields([4, 0x02014b50], [2, 20]), common, place, stored, extra);
    body.push(Buffer.concat([fields([4, 0x04034b50]), common, stored, extra, packed]));
    offset += body.at(-1).length;
  }
  const [list, count] = [Buffer.concat(directory), [2, entries.length]];
  return Buffer.concat([
    ...body,
    list,
    fields([4, 0x06054b50], [4, 0], count, count, [4, list.length], [4, offset], [2, 0]),
  ]);
}

export async function lockedZipOf(files, options) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  for (const { name, bytes, open } of await resolved(files))
    await zip.add(name, new Uint8ArrayReader(new Uint8Array(bytes)), open ? {} : options);
  return zip.close();
}

let messages = 0;

export async function mailOf(files) {
  const boundary = `part-${messages++}-`;
  const parts = (await resolved(files)).map(({ name, bytes, type = 'application/octet-stream' }) => {
    const disposition = name ? `attachment; filename*=utf-8''${encodeURIComponent(name)}` : 'inline';
    const head = `Content-Type: ${type}\r\nContent-Disposition: ${disposition}\r\n`;
    if (type === 'message/rfc822') return `${head}\r\n${bytes}`;
    return `${head}Content-Transfer-Encoding: base64\r\n\r\n${bytes.toString('base64').replace(/.{76}/g, '$&\r\n')}`;
  });
  const head = `From: clerk@example.org\r\nSubject: Papers\r\nContent-Type: multipart/mixed;\r\n boundary="${boundary}"\r\n`;
  return `${[head, 'Content-Type: text/plain\r\n\r\nSee attached.', ...parts].join(`\r\n--${boundary}\r\n`)}\r\n--${boundary}--\r\n`;
}

/** With the option `forwarded`, those files are in an embedded message. A name that is a Buffer is in `codePage`. */
export async function outlookOf(files, codePage = 0) {
  const entries = [{ name: 'Root Entry', type: 5, children: [], length: 0 }];
  function add(parent, name, bytes) {
    const own = bytes
      ? { type: 2, length: bytes.length, binaryProvider: () => new Uint8Array(bytes) }
      : { type: 1, children: [], length: 0 };
    parent.children.push(entries.push({ name, ...own }) - 1);
    return entries.at(-1);
  }
  const text = (parent, tag, value) =>
    typeof value === 'string'
      ? add(parent, `__substg1.0_${tag}001F`, Buffer.from(value, 'utf16le'))
      : add(parent, `__substg1.0_${tag}001E`, value);
  async function fill(message, attached) {
    text(message, '0037', 'Papers');
    for (const [index, { name, bytes, forwarded }] of (await resolved(attached)).entries()) {
      const attachment = add(message, `__attach_version1.0_#${String(index).padStart(8, '0')}`);
      if (name) text(attachment, forwarded ? '3001' : '3707', name);
      if (forwarded) await fill(add(attachment, '__substg1.0_3701000D'), forwarded);
      else add(attachment, '__substg1.0_37010102', bytes);
    }
  }
  add(
    entries[0],
    '__properties_version1.0',
    Buffer.concat([Buffer.alloc(32), fields([4, 0x3ffd0003], [4, 6], [4, codePage], [4, 0])]),
  );
  await fill(entries[0], files);
  return burn(entries);
}

/** A page with that line. With the option `pinned`, a file is on the page instead of in the document's list. */
export async function pdfWith(line, files, { portfolio = false } = {}) {
  const document = await PDFDocument.load(await pdfOf(line), { updateMetadata: false });
  const { context, catalog } = document;
  const names = [];
  for (const { name, bytes, pinned } of await resolved(files)) {
    const text = PDFHexString.fromText(name);
    const file = context.register(
      context.obj({ Type: 'Filespec', UF: text, EF: { F: context.register(context.flateStream(bytes)) } }),
    );
    const annotation = { Type: 'Annot', Subtype: 'FileAttachment', Rect: [20, 20, 40, 40], FS: file };
    if (pinned) document.getPage(0).node.addAnnot(context.register(context.obj(annotation)));
    else names.push(text, file);
  }
  catalog.set(
    PDFName.of('Names'),
    context.obj({ EmbeddedFiles: { Kids: [context.register(context.obj({ Names: names }))] } }),
  );
  if (portfolio) catalog.set(PDFName.of('Collection'), context.obj({ View: 'D' }));
  return document.save();
}

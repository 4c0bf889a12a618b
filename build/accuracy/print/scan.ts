// A printed document as a scanner would give it back.
import {
  concatTransformationMatrix,
  drawObject,
  PDFDocument,
  type PDFFont,
  type PDFPage,
  popGraphicsState,
  pushGraphicsState,
  setCharacterSqueeze,
  setTextRenderingMode,
  StandardFonts,
  TextRenderingMode,
} from '@cantoo/pdf-lib';
import { createCanvas } from '@napi-rs/canvas';
import { DomUtils, parseDocument } from 'htmlparser2';
import { Random } from '../documents/random.ts';
import type { Scan } from '../treatment.ts';
import { type Bitmap, canvasOf, encoded } from './scan-encodings.ts';
import { Workbench } from './workbench.ts';

/** The grey levels of toner and of paper. */
const [INK, PAPER] = [25, 243];

/** A prime, so that the grain does not line up from row to row. */
const GRAIN_LENGTH = 100_003;

const MISREADINGS: Record<string, string> = { m: 'rn', e: 'c', l: '1', '5': 'S', '0': 'O', '8': '3', h: 'b' };

function parsePgm(file: Buffer): Bitmap {
  const [header, width, height] = /^P5\s(\d+) (\d+)\s255\s/.exec(file.toString('latin1', 0, 40))!;
  return { width: Number(width), height: Number(height), grey: file.subarray(header.length) };
}

function throughScanner(page: Bitmap, { skew, rotation, blur, noise }: Scan, random: Random): Bitmap {
  const [width, height] = rotation % 180 === 0 ? [page.width, page.height] : [page.height, page.width];
  const pen = createCanvas(width, height).getContext('2d');
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, width, height);
  pen.translate(width / 2, height / 2);
  pen.rotate(((skew + rotation) * Math.PI) / 180);
  pen.filter = `blur(${blur}px)`;
  pen.drawImage(canvasOf(page), -page.width / 2, -page.height / 2);
  const { data } = pen.getImageData(0, 0, width, height);
  const grain = Array.from({ length: GRAIN_LENGTH }, () => (random.int(-noise, noise) + random.int(-noise, noise)) / 2);
  const grey = new Uint8ClampedArray(width * height);
  for (let at = 0; at < grey.length; at++)
    grey[at] = INK + (data[4 * at]! * (PAPER - INK)) / 255 + grain[at % GRAIN_LENGTH]!;
  return { width, height, grey: new Uint8Array(grey.buffer) };
}

/** `boxes` is what `pdftotext -bbox` says of the page before it was scanned. */
function addOldLayer(page: PDFPage, font: PDFFont, boxes: string, misread: (word: string) => string): void {
  const known = new Set(font.getCharacterSet());
  page.pushOperators(setTextRenderingMode(TextRenderingMode.Invisible));
  for (const word of DomUtils.getElementsByTagName('word', parseDocument(boxes))) {
    const [left = 0, top = 0, right = 0, bottom = 0] = ['xmin', 'ymin', 'xmax', 'ymax'].map((name) =>
      Number(word.attribs[name]),
    );
    // No engine sees a soft hyphen inside a word.
    const shown = DomUtils.textContent(word).replace(/\u00AD(?=.)/g, '');
    const text = [...misread(shown.replace('−', '-'))].filter((char) => known.has(char.codePointAt(0)!)).join('');
    if (text === '') continue;
    const size = 0.85 * (bottom - top);
    page.pushOperators(setCharacterSqueeze((100 * (right - left)) / font.widthOfTextAtSize(text, size)));
    page.drawText(text, { x: left, y: page.getHeight() - bottom + 0.25 * size, size, font });
  }
}

export async function scanned(printed: Uint8Array, pages: number, scan: Scan, seed: string): Promise<Uint8Array> {
  const random = new Random(seed);
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const misread = (word: string): string =>
    scan.layer === 'stale' && random.chance(0.35) ? word.replace(/[mel508h]/, (char) => MISREADINGS[char]!) : word;
  using bench = new Workbench();
  bench.write('in.pdf', printed);
  for (let number = 1; number <= pages; number++) {
    const only = ['-q', '-f', `${number}`, '-l', `${number}`];
    const bitmap = throughScanner(
      parsePgm(bench.run('pdftoppm', ...only, '-gray', '-r', `${scan.dpi}`, 'in.pdf')),
      scan,
      random,
    );
    const [width, height] = [(72 * bitmap.width) / scan.dpi, (72 * bitmap.height) / scan.dpi];
    const page = pdf.addPage([width, height]);
    const [data, entries] = encoded(bitmap, scan.encoding);
    const image = pdf.context.stream(data, {
      Type: 'XObject',
      Subtype: 'Image',
      Width: bitmap.width,
      Height: bitmap.height,
      ...entries,
    });
    const name = page.node.newXObject('Scan', pdf.context.register(image));
    page.pushOperators(
      pushGraphicsState(),
      concatTransformationMatrix(width, 0, 0, height, 0, 0),
      drawObject(name),
      popGraphicsState(),
    );
    if (scan.layer === 'none') continue;
    addOldLayer(
      page,
      await pdf.embedFont(StandardFonts.Helvetica),
      bench.run('pdftotext', ...only, '-bbox', 'in.pdf', '-').toString(),
      misread,
    );
  }
  return pdf.save();
}

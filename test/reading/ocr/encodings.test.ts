import { PDFDocument } from '@cantoo/pdf-lib';
import { expect, test } from 'vitest';
import { encoded } from '../../../build/accuracy/print/scan-encodings.ts';
import { onPath } from '../../../build/programs.ts';
import { greyOf } from '../../../electron/reading/ocr/image/bitmap.ts';
import { readPage } from '../../support/read-pages.ts';
import { sheet } from './pictures.ts';

const SENTENCE = 'Of 1,260 boxes, 85 show signs of damp.';
const [WIDTH, HEIGHT] = [240, 40];

test.for([
  ['ccitt', 'ppm2tiff'],
  ['jbig2', 'ppm2tiff'],
  ['jpeg', undefined],
  ['jpeg2000', 'opj_compress'],
])('reads a scan that is encoded as %s', async ([encoding, program], { skip }) => {
  skip(program !== undefined && !onPath(program));
  const context = sheet(WIDTH, HEIGHT, 300);
  context.fillText(SENTENCE, 15, 24);
  const { width, height, data } = greyOf(context.getImageData(0, 0, context.canvas.width, context.canvas.height));
  const [bytes, entries] = encoded({ width, height, grey: data }, encoding);
  const pdf = await PDFDocument.create();
  const page = pdf.addPage([WIDTH, HEIGHT]);
  const image = pdf.context.stream(bytes, { Subtype: 'Image', Width: width, Height: height, ...entries });
  const name = page.node.newXObject('Scan', pdf.context.register(image)).asString();
  page.node.addContentStream(pdf.context.register(pdf.context.stream(`${WIDTH} 0 0 ${HEIGHT} 0 0 cm ${name} Do`)));
  expect(await readPage(pdf.save())).toMatchObject({ status: 'repaired', text: SENTENCE });
});

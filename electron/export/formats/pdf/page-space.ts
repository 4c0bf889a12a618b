import { PDFArray, PDFName, PDFNumber, type PDFPageLeaf } from '@cantoo/pdf-lib';
import { areaOf, type Box, intersection } from '../../../../shared/geometry.ts';
import { IDENTITY, type Matrix, transformBox } from '../../../../shared/matrix.ts';

const LETTER: Box = [0, 0, 612, 792];

/** From points from the top left as shown to the page's own space. Faulty entries count as pdf.js counts them. */
export function fromShown(page: PDFPageLeaf): Matrix {
  const media = boxOf(page, 'MediaBox') ?? LETTER;
  const cropped = intersection(media, boxOf(page, 'CropBox') ?? media);
  const [x0, y0, x1, y1] = areaOf(cropped) > 0 ? cropped : media;
  const unit = 1 / (Math.max(0, numberOf(page.lookup(PDFName.of('UserUnit')))) || 1);
  switch (((numberOf(inherited(page, 'Rotate')) % 360) + 360) % 360) {
    case 90:
      return [0, unit, unit, 0, x0, y0];
    case 180:
      return [-unit, 0, 0, unit, x1, y0];
    case 270:
      return [0, -unit, -unit, 0, x1, y1];
    default:
      return [unit, 0, 0, -unit, x0, y1];
  }
}

const inherited = (page: PDFPageLeaf, name: string): unknown =>
  page.context.lookup(page.getInheritableAttribute(PDFName.of(name)));

const numberOf = (value: unknown): number => (value instanceof PDFNumber ? value.asNumber() : 0);

function boxOf(page: PDFPageLeaf, name: string): Box | undefined {
  const corners = inherited(page, name);
  if (!(corners instanceof PDFArray) || corners.size() !== 4) return undefined;
  const at = (index: number): number => numberOf(corners.lookup(index));
  const box = transformBox(IDENTITY, [at(0), at(1), at(2), at(3)]);
  return areaOf(box) > 0 ? box : undefined;
}

// Turns the placeholder links of a printed page into real annotations and form fields.
import { PDFArray, PDFDict, PDFDocument, PDFHexString, PDFName, type PDFPage, PDFString } from '@cantoo/pdf-lib';
import { PLACEHOLDER } from './html-text.ts';

type Rectangle = ReturnType<PDFArray['asRectangle']>;

/** The annotation flag that says to print it. */
const PRINT = 4;

function replace(page: PDFPage, type: string, text: string, box: Rectangle, name: string): void {
  const { context } = page.doc;
  const { x, y, width, height } = box;
  const [right, top, middle] = [x + width, y + height, y + height / 2];
  const size = Math.round(0.72 * height);
  const QuadPoints = [x, top, right, top, x, y, right, y];
  const add = (entries: object, drawing?: string): void => {
    const Rect = [x, y, right, top];
    const appearance = drawing && {
      AP: { N: context.register(context.stream(drawing, { Subtype: 'Form', BBox: Rect })) },
    };
    page.node.addAnnot(context.register(context.obj({ Type: 'Annot', Rect, F: PRINT, ...entries, ...appearance })));
  };
  const stroke = (thickness: number): string => `${thickness} w ${x} ${middle} m ${right} ${middle} l S`;
  const black = { C: [0, 0, 0], BS: { W: height } };
  switch (type) {
    case 'strike':
      return add({ Subtype: 'StrikeOut', QuadPoints, C: [0.8, 0, 0] }, `0.8 0 0 RG ${stroke(0.8)}`);
    case 'highlight':
      return add({ Subtype: 'Highlight', QuadPoints, C: [0, 0, 0] }, `${x} ${y} ${width} ${height} re f`);
    case 'thick-line':
      return add({ Subtype: 'Line', L: [x, middle, right, middle], ...black }, stroke(height));
    case 'ink':
      return add({ Subtype: 'Ink', InkList: [[x, middle, right, middle]], ...black }, stroke(height));
    case 'free-text':
      return add({
        Subtype: 'FreeText',
        Contents: PDFHexString.fromText(text),
        DA: PDFString.of(`/Helv ${size} Tf 0 0 0.6 rg`),
        BS: { W: 0 },
      });
    case 'check-box': {
      const field = page.doc.getForm().createCheckBox(name);
      field.addToPage(page, { x, y: middle - width / 2, width, height: width, borderWidth: 0.6 });
      return text === '☒' ? field.check() : undefined;
    }
    default: {
      const field = page.doc.getForm().createTextField(name);
      field.setText(text);
      field.addToPage(page, { ...box, borderWidth: 0, backgroundColor: undefined });
      field.setFontSize(size);
    }
  }
}

export async function annotate(bytes: Uint8Array): Promise<Uint8Array> {
  const pdf = await PDFDocument.load(bytes, { updateMetadata: false });
  let count = 0;
  for (const page of pdf.getPages()) {
    const links = (page.node.Annots()?.asArray() ?? []).map((link) => pdf.context.lookup(link, PDFDict));
    page.node.set(PDFName.Annots, pdf.context.obj([]));
    for (const link of links) {
      const address = link.lookup(PDFName.of('A'), PDFDict).lookup(PDFName.of('URI'), PDFString).decodeText();
      const [type = '', text = ''] = address.slice(PLACEHOLDER.length).split('?');
      replace(
        page,
        type,
        decodeURIComponent(text),
        link.lookup(PDFName.of('Rect'), PDFArray).asRectangle(),
        `f${++count}`,
      );
    }
  }
  return pdf.save();
}

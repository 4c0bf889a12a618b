// The folder whose audit the databases here hold. Changing what it draws would set their reviews aside.
import { RARE_LETTER, withDoubtfulGlyph } from '../../support/faulty-pages.ts';
import { pdfOf } from '../../support/folders.ts';
import { writePdf } from '../../support/make-pdf.ts';

export const documents = () => ({
  'broken.pdf': 'Not a PDF at all.',
  'glyph.pdf': withDoubtfulGlyph(`See the har${RARE_LETTER}our here.`),
  'notes/café.pdf': pdfOf('Accepted alone.', 'To be corrected.', 'Excluded.', 'Accepted in bulk.', 'Has a draft.'),
  'notes/ruled.pdf': writePdf([
    (page) => {
      page.text('Asked of a model.', 72, 120);
      page.raw('72 600 200 1 re f 72 500 m 100 560 160 560 200 500 c S');
    },
  ]),
  // Plain pixels, because a rendered scan would differ from one system to the next.
  'picture.pdf': writePdf([
    ({ page, raw, text }) => {
      const { context } = page.doc;
      const picture = { Subtype: 'Image', Width: 2, Height: 2, ColorSpace: 'DeviceGray', BitsPerComponent: 8 };
      const name = page.node.newXObject('Picture', context.register(context.stream('abcd', picture)));
      text('Beside a picture.', 72, 120);
      raw(`q 40 0 0 40 72 400 cm ${name.asString()} Do Q`);
    },
  ]),
});

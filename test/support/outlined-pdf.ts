// PDFs of headings and text, with bookmarks and tags.
import { PDFHexString, PDFName } from '@cantoo/pdf-lib';
import { writePdf } from './make-pdf.ts';

export const heading = (text, size, rest = {}) => ({ lines: [text].flat(), size, font: 'bold', ...rest });
export const plain = (text, rest = {}) => ({ lines: [text].flat(), size: 11, ...rest });

/** A paragraph that starts with `name`. */
export const body = (name, rest) =>
  plain(
    [
      `${name} says that the clerk keeps each signed order in the file beside its`,
      'invoice, and that the buyer checks all of the totals before the end of the',
      'month in which the goods were sent to the store by the seller.',
    ],
    rest,
  );

/**
 * Each page is a list of blocks, set one under the other unless they have a `y`. A block may have a `tag`, which is a
 * role or a path of roles. A bookmark is `[text, page, ...children]`.
 */
export function outlinedPdf(pages, { bookmarks = [], title, size, named = false, roleMap = {} } = {}) {
  const owners = [];
  return writePdf(
    pages.map((blocks, index) => (writer) => {
      const { page } = writer;
      const { context, catalog } = page.doc;
      if (size) page.setSize(...size);
      const elements = [];
      const root = context.register(context.obj({ Type: 'StructTreeRoot' }));
      let y = 70;
      for (const { lines, tag, x = 72, y: at = y, step = 1.25, covered, ...style } of blocks) {
        if (tag) writer.raw(tag === 'Artifact' ? '/Artifact BMC' : `/P <</MCID ${elements.length}>> BDC`);
        lines.forEach((line, row) => writer.text(line, x, (y = at + style.size * (1 + step * row)), style));
        if (tag) writer.raw('EMC');
        if (covered) writer.fill(x - 2, at, writer.widthOf(covered, style) + 3, 1.3 * style.size, '0 0 0');
        if (tag && tag !== 'Artifact')
          elements.push(tag.split('/').reduce((P, S) => context.register(context.obj({ S, P })), root));
        y += 22;
      }
      page.node.set(PDFName.of('StructParents'), context.obj(index));
      owners.push(index, elements);
      if (index < pages.length - 1) return;
      catalog.set(PDFName.of('StructTreeRoot'), context.obj({ ParentTree: { Nums: owners }, RoleMap: roleMap }));
      if (title) page.doc.setTitle(title);
      const names = {};
      const first = (items) =>
        items.reduceRight((Next, [text, number, ...children]) => {
          const view = [page.doc.getPages()[number - 1]?.ref ?? null, 'Fit'];
          const name = `d${Object.keys(names).length}`;
          names[name] = view;
          const Title = PDFHexString.fromText(text);
          return context.register(context.obj({ Title, Dest: named ? name : view, Next, First: first(children) }));
        }, undefined);
      catalog.set(PDFName.of('Outlines'), context.obj({ First: first(bookmarks) }));
      catalog.set(PDFName.of('Dests'), context.obj(names));
    }),
  );
}

import { linesPage, writePdf } from './make-pdf.ts';

/** A page for each line, with a stamp on every one, so that none paints what it did before. */
export const stamped = (stamp, ...lines) =>
  writePdf(
    lines.map((line) => (page) => {
      linesPage([line])(page);
      page.text(stamp, 300, 400);
    }),
  );

import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from './folders.ts';
import { dejaVu, linesPage, writePdf } from './make-pdf.ts';

/** No reference shape is like it, so a font that does not name it leaves a doubt that only a person can settle. */
export const RARE_LETTER = 'Ѫ';

/** A page for each line. Those that hold `RARE_LETTER` are flagged. */
export const withDoubtfulGlyph = (...lines) =>
  writePdf(
    lines.map((line) => linesPage([line, 'The rest of this page is plain enough for anyone to read.'])),
    { regular: { file: dejaVu('DejaVuSerif'), claim: (character) => (character === RARE_LETTER ? '' : character) } },
  );

/** Forms that each draw the one below ten times: a few kilobytes that would take days. */
export const endlessPage = ({ page, raw }) => {
  const { context } = page.doc;
  let form = context.register(context.stream('', { Subtype: 'Form', BBox: [0, 0, 9, 9] }));
  for (let level = 0; level < 12; level++) {
    const dictionary = { Subtype: 'Form', BBox: [0, 0, 9, 9], Resources: { XObject: { Inner: form } } };
    form = context.register(context.stream('/Inner Do '.repeat(10), dictionary));
  }
  raw(`${page.node.newXObject('Outer', form).asString()} Do`);
};

/** Needs qpdf. */
export async function locked(pdf, password) {
  const [plain, secret] = ['plain.pdf', 'secret.pdf'].map((name) => join(scratch(), name));
  writeFileSync(plain, await pdf);
  execFileSync('qpdf', ['--encrypt', password, 'owner', '256', '--', plain, secret]);
  return readFileSync(secret);
}

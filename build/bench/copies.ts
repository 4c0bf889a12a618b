import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SCRATCH } from './measure.ts';

/** A new folder. A comment at the end makes each copy a file of its own. */
export function folderOf(pdfs: readonly Uint8Array[], copies: number): string {
  const folder = mkdtempSync(join(SCRATCH, 'copies-'));
  for (let copy = 0; copy < copies; copy++) {
    pdfs.forEach((pdf, index) =>
      writeFileSync(join(folder, `${copy}-${index}.pdf`), Buffer.concat([pdf, Buffer.from(`\n%${copy}\n`)])),
    );
  }
  return folder;
}

import { runExport } from '../../electron/export/run-export.ts';
import { audit } from '../../electron/library/index.ts';
import { withSnapshot } from '../../electron/store/export-counts.ts';
import { contentsOf, pdfOf, workspace } from '../support/folders.ts';

export const optionsOf = (format, out, more = {}) => ({
  format,
  out,
  keepFurniture: false,
  flagged: 'include',
  partial: false,
  chunkTokens: 512,
  overlapTokens: 0,
  ...more,
});

export const exportTo = (db, format, out, more = {}, control = {}) =>
  withSnapshot(db, (snapshot) => runExport(snapshot, optionsOf(format, out, more), [], control));

/** An audited folder with a PDF of one page for each text. `again` audits it once more. */
export async function audited(texts) {
  const place = await workspace(
    Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, pdfOf(...[text].flat())])),
  );
  const again = (db = place.db) => audit(place.docs, { db, jobs: 1, ocr: 'never' });
  await again();
  return { ...place, again, out: place.at('out') };
}

export const visible = (folder, encoding) =>
  Object.fromEntries(Object.entries(contentsOf(folder, encoding)).filter(([name]) => name[0] !== '.'));

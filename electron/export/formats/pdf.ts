import { PDFDocument } from '@cantoo/pdf-lib';
import { causeOf } from '../../../shared/errors.ts';
import { openSource, pictureFormatOf, readListed, type SourceDocument, UnopenableError } from '../../reading/index.ts';
import type { ExportFile, ExportJob, FolderFormat } from '../export-job.ts';
import { changedLooks } from './pdf/changed-looks.ts';
import { load } from './pdf/load-save.ts';
import { hasDiscardedContent } from './pdf/revisions.ts';
import { rewrite, type Rewritten } from './pdf/rewrite.ts';
import { needsRewriting } from './pdf/rewrite-page.ts';

type Copy = Pick<Rewritten, 'bytes' | 'lost'>;

const PDF_NAME = /\.pdf$/i;

export const pdf: FolderFormat = async function* (job) {
  const taken = new Set(job.files.map(({ name }) => name.toLowerCase()));
  for (const file of job.files) {
    const path = PDF_NAME.test(file.name) ? file.name : freeName(file.name, taken);
    job.reached(file, 1);
    const copy = await copyOf(file, job).catch((error: unknown) => job.fail(file, ...failureOf(error)));
    if (!copy) continue;
    if (copy.lost.length > 0) job.stripped(file, `lost ${new Intl.ListFormat('en-GB').format(copy.lost)}.`);
    yield { path, content: [copy.bytes], source: file };
  }
};

/** `scan.png` becomes `scan.png.pdf`, unless a PDF of that name lies beside it. */
function freeName(name: string, taken: ReadonlySet<string>): string {
  let path = `${name}.pdf`;
  for (let number = 2; taken.has(path.toLowerCase()); number++) path = `${name}.${number}.pdf`;
  return path;
}

const failureOf = (error: unknown): [cause: string, locked: boolean] =>
  error instanceof UnopenableError
    ? [
        error.reason === 'changed' ? 'has changed since the audit. Audit it again.' : error.message,
        error.reason === 'password',
      ]
    : [`could not be copied: ${causeOf(error)}.`, false];

async function copyOf(file: ExportFile, { passwords, reached, withholdsAttachments }: ExportJob): Promise<Copy> {
  const bytes = await readListed(file, passwords);
  const dropsAttachments = withholdsAttachments(file);
  const isPicture = !PDF_NAME.test(file.file) && pictureFormatOf(bytes) !== undefined;
  const changes = isPicture || dropsAttachments || Iterator.from(file.pages()).some(needsRewriting);
  if (!changes && !(await hasDiscardedContent(bytes, passwords))) return { bytes, lost: [] };
  const source = await openSource(bytes, passwords);
  try {
    if (isPicture) return await fromPictures(file, source);
    const attempt = async (asPictures: ReadonlySet<number>): Promise<Rewritten> =>
      rewrite(await load(bytes, passwords), file, source, asPictures, dropsAttachments);
    const first = await attempt(new Set());
    const changed = await changedLooks(source, first, passwords, (page) => reached(file, page));
    return changed.size === 0 ? first : await attempt(changed);
  } finally {
    await source.close();
  }
}

async function fromPictures(file: ExportFile, source: SourceDocument): Promise<Copy> {
  const document = await PDFDocument.create({ updateMetadata: false });
  const numbers = Array.from({ length: source.pageCount }, (_, index) => index + 1);
  for (const number of numbers) {
    const { width, height } = await source.pageSize(number);
    document.addPage([width, height]);
  }
  return rewrite({ document }, file, source, new Set(numbers));
}

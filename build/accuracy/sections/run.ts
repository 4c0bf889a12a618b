// npm run accuracy:sections: see docs/accuracy.md.
import { PDFDocument, PDFName } from '@cantoo/pdf-lib';
import { Command } from 'commander';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Chunk } from '../../../electron/export/formats/chunks.ts';
import { mean, shareOf } from '../../../electron/reading/model/statistics.ts';
import type { PageRecord } from '../../../shared/page-record.ts';
import { count, path } from '../../arguments.ts';
import { ROOT } from '../../launcher/prepare.js';
import { type Bookmark, judge, type Verdict } from './score.ts';

interface Flags {
  pages: number;
  checkout: string;
  keepBookmarks?: boolean;
  verbose?: boolean;
}

interface QpdfOutline {
  title: string;
  dest: unknown[] | { '/D': unknown[] } | null;
  kids: QpdfOutline[];
}

/** qpdf reads the truth, so that a fault in Inkcheck's own reading of bookmarks shows. */
const qpdf = (...args: string[]): Buffer =>
  execFileSync('qpdf', ['--warning-exit-0', '--no-warn', ...args], { maxBuffer: Infinity });

/** Writes the copy to audit, and returns the bookmarks of its pages. */
async function prepare(source: string, copy: string, { pages, keepBookmarks }: Flags): Promise<Bookmark[]> {
  const last = Math.min(pages, Number(qpdf('--show-npages', source)));
  const bytes = qpdf(source, '--decrypt', '--pages', '.', `1-${last}`, '--', '-');
  const document = await PDFDocument.load(bytes, { updateMetadata: false });
  if (!keepBookmarks) document.catalog.delete(PDFName.of('Outlines'));
  writeFileSync(copy, await document.save({ updateFieldAppearances: false }));

  const listed = JSON.parse(qpdf('--json', '--json-key=outlines', '--json-key=pages', source).toString());
  // qpdf's own page number is null where a destination is a dictionary, as TeX writes it.
  const references: unknown[] = listed.pages.map(({ object }: { object: string }) => object);
  const flat = (items: QpdfOutline[], parent?: Bookmark): Bookmark[] =>
    items.flatMap(({ title: text, dest, kids }) => {
      const view = (Array.isArray(dest) ? dest : dest?.['/D']) ?? [];
      const page = references.indexOf(view[0]) + 1;
      if (!page || page > last) return flat(kids, parent);
      const y = view[{ '/XYZ': 3, '/FitH': 2, '/FitBH': 2, '/FitR': 5 }[String(view[1])] ?? -1];
      const box = document.getPage(page - 1).getCropBox();
      const bookmark = { text, page, parent, top: typeof y === 'number' ? box.y + box.height - y : undefined };
      return [bookmark, ...flat(kids, bookmark)];
    });
  return flat(listed.outlines);
}

function exportsOf(scratch: string, checkout: string): { pages: PageRecord[]; chunks: Chunk[] } {
  const command = join(checkout, 'build', 'launcher', 'inkcheck.js');
  const inkcheck = (...args: string[]): unknown =>
    execFileSync(process.execPath, [command, ...args, '--db', join(scratch, 'audit.db')], { stdio: 'pipe' });
  const exported = <Line>(format: string, ...flags: string[]): Line[] => {
    const out = join(scratch, `${format}.jsonl`);
    inkcheck('export', '--format', format, '--out', out, ...flags);
    return readFileSync(out, 'utf8')
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line) as Line);
  };
  inkcheck('audit', join(scratch, 'pdfs'), '--ocr', 'never');
  return { pages: exported('jsonl', '--blocks'), chunks: exported('chunks') };
}

const share = (verdicts: readonly Verdict[], key: 'section' | 'path'): number => shareOf(verdicts, (each) => each[key]);

const row = (section: number, whole: number, chunks: number, name: string): string =>
  `${section.toFixed(3).padStart(7)} ${whole.toFixed(3)} ${String(chunks).padStart(6)}  ${name}`;

async function measure(folder: string, flags: Flags): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'inkcheck-sections-'));
  try {
    mkdirSync(join(scratch, 'pdfs'));
    const truth = new Map<string, Bookmark[]>();
    for (const file of readdirSync(folder).filter((name) => /\.pdf$/i.test(name)))
      truth.set(file, await prepare(join(folder, file), join(scratch, 'pdfs', file), flags));
    const { pages, chunks } = exportsOf(scratch, flags.checkout);
    console.log('section  path chunks');
    const files = Array.from(truth, ([file, bookmarks]) => {
      const isOwn = (record: { file: string }): boolean => record.file === file;
      const verdicts = judge(chunks.filter(isOwn), pages.filter(isOwn), bookmarks);
      const name = flags.verbose ? `${file}: ${chunks.find(isOwn)?.title}` : file;
      console.log(row(share(verdicts, 'section'), share(verdicts, 'path'), verdicts.length, name));
      for (const { chunk, bookmark } of flags.verbose ? verdicts.filter(({ section }) => !section) : [])
        console.log(`\tpage ${chunk.boxes[0]?.page}: "${bookmark.text}" is under "${chunk.headings.join(' > ')}"`);
      return verdicts;
    }).filter(({ length }) => length > 0);
    const all = files.flat();
    const byFile = (key: 'section' | 'path'): number => mean(files.map((verdicts) => share(verdicts, key)));
    console.log(row(share(all, 'section'), share(all, 'path'), all.length, 'all chunks'));
    console.log(row(byFile('section'), byFile('path'), all.length, `mean of ${files.length} documents`));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

await new Command('npm run accuracy:sections --')
  .description("Scores each chunk's headings against the bookmarks of its PDF, which are hidden from the audit.")
  .argument('<folder>', 'PDFs with bookmarks', path)
  .option('--pages <count>', 'read only so many pages of each', count, 30)
  .option('--checkout <folder>', 'measure another checkout', path, ROOT)
  .option('--keep-bookmarks', 'let the audit see them')
  .option('-v, --verbose', 'list the titles, and the chunks that do not match')
  .action(measure)
  .parseAsync();

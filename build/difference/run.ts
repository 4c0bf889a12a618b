// npm run difference: see docs/internals/difference.md.
import { Command } from 'commander';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { audit } from '../accuracy/audit.ts';
import { cacheFolder } from '../accuracy/print/cache.ts';
import { count, path } from '../arguments.ts';
import { ROOT } from '../launcher/prepare.js';
import { onPath } from '../programs.ts';
import { comparePages, type Comparison } from './compare-pages.ts';
import { GROUP_NAMES } from './groups.ts';
import { sampleOf, samplesPage } from './samples-page.ts';

interface Flags {
  checkout: string;
  jobs?: number;
  sample: number;
  out: string;
}

async function compareFolder(folder: string, { checkout, jobs }: Flags): Promise<Comparison> {
  const scratch = mkdtempSync(join(tmpdir(), 'inkcheck-difference-'));
  try {
    return await comparePages(folder, (await audit(folder, scratch, { checkout, jobs, ocr: 'never' })).values());
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

async function run(folder: string, flags: Flags): Promise<void> {
  if (!onPath('pdftotext')) throw new Error('pdftotext is not installed. It comes with Poppler (poppler-utils).');
  const { pages, compared, refused, places } = await compareFolder(folder, flags);
  const groups = GROUP_NAMES.map((name) => ({ name, own: places.filter(({ group }) => group === name) })).filter(
    ({ own }) => own.length > 0,
  );
  for (const file of refused) console.error(`pdftotext could not read ${file}, so it was left out.`);
  console.log(`${compared} of ${pages} pages are unflagged and were compared. They differ in ${places.length} places.`);
  const counts = groups.map(({ name, own }) => [
    name,
    {
      places: own.length,
      pages: new Set(own.map((place) => `${place.path} ${place.page}`)).size,
      documents: new Set(own.map((place) => place.path)).size,
    },
  ]);
  if (counts.length > 0) console.table(Object.fromEntries(counts));
  mkdirSync(flags.out, { recursive: true });
  writeFileSync(join(flags.out, 'differences.jsonl'), places.map((place) => `${JSON.stringify(place)}\n`).join(''));
  const samples = new Map(groups.map(({ name, own }) => [name, sampleOf(own, flags.sample)]));
  writeFileSync(join(flags.out, 'samples.html'), samplesPage(samples));
  console.error(`differences.jsonl and samples.html are in ${flags.out}.`);
}

const program = new Command('npm run difference --')
  .description('list where Inkcheck and pdftotext read other characters on unflagged pages')
  .argument('<folder>', 'of PDFs', path)
  .option('--checkout <folder>', 'the checkout whose command is audited', path, ROOT)
  .option('--jobs <n>', 'passed to the audit', count)
  .option('--sample <n>', 'how many places of each group to draw', count, 20)
  .option('--out <folder>', 'for the results', path, join(cacheFolder(), 'difference'))
  .parse();

try {
  await run(program.processedArgs[0] as string, program.opts<Flags>());
} catch (error) {
  program.error(error instanceof Error ? error.message : String(error));
}

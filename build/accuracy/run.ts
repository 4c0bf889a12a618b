// npm run accuracy: see docs/internals/proving-ground.md.
import { Command, Option } from 'commander';
import { hash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { count, path } from '../arguments.ts';
import { ROOT } from '../launcher/prepare.js';
import { KINDS } from './documents/kinds.ts';
import { cacheFolder } from './print/cache.ts';
import { prove } from './prove.ts';
import { proveLabelled } from './real-pages.ts';
import { changesBetween } from './report/changes.ts';
import { reasonsOf, writeFailuresPage } from './report/failures-page.ts';
import { figuresOf, figuresText, nameOf } from './report/figures.ts';
import type { PageResult } from './result.ts';
import { chooseSamples, FIRST_REPORTING_SEED, sampleOf } from './samples.ts';
import { proveTagged } from './tagged/prove-tagged.ts';

interface Flags {
  pages: number;
  from: number;
  reporting?: boolean;
  seed?: string[];
  kinds?: string[];
  features?: string[];
  without?: string[];
  tagged?: string;
  labelled?: string;
  span: number;
  checkout: string;
  jobs?: number;
  lang?: string;
  out: string;
  against?: string;
  byFeature?: boolean;
  verbose?: boolean;
  html?: boolean;
  list?: boolean;
}

const LONGEST_REASON = 200;

const names = (text: string): string[] => text.split(',');

const readRun = (folder: string): PageResult[] =>
  JSON.parse(readFileSync(join(folder, 'results.json'), 'utf8')) as PageResult[];

function list(): void {
  const features = chooseSamples({ pages: 5000, from: 1 }).flatMap((sample) => sample.features.flat());
  console.log(`Kinds: ${Object.keys(KINDS).join(' ')}\n\nFeatures: ${[...new Set(features)].sort().join(' ')}`);
}

/** Refuses a bad choice at once, before the last run is cleared away. */
function proverOf(flags: Flags): (pdfs: string) => Promise<PageResult[]> {
  const { tagged, labelled, seed, out } = flags;
  const folder = tagged ?? labelled;
  if (folder !== undefined) {
    if (!existsSync(folder)) throw new Error(`There is no folder ${folder}.`);
    if (join(out, sep).startsWith(join(folder, sep)) || join(folder, sep).startsWith(join(out, sep)))
      throw new Error(`A run clears its folder, so ${out} and ${folder} must lie apart. Choose another --out.`);
    return (pdfs) => (tagged ? proveTagged : proveLabelled)(folder, pdfs, flags);
  }
  const samples =
    seed?.map(sampleOf) ?? chooseSamples({ ...flags, from: flags.from + (flags.reporting ? FIRST_REPORTING_SEED : 0) });
  return (pdfs) => prove(samples, pdfs, flags);
}

async function run(flags: Flags): Promise<void> {
  const { out, seed, against } = flags;
  const prover = proverOf(flags);
  const hasRun = existsSync(join(out, 'results.json'));
  const before = against ? readRun(against) : hasRun ? readRun(out) : undefined;
  if (!hasRun && existsSync(join(out, 'pdfs')) && !out.startsWith(cacheFolder()))
    throw new Error(`${out} has a pdfs folder that no run made. Choose another --out.`);
  if (hasRun || out.startsWith(cacheFolder()))
    for (const made of ['pdfs', 'images', 'failures.html']) rmSync(join(out, made), { recursive: true, force: true });
  const results = await prover(join(out, 'pdfs'));
  writeFileSync(join(out, 'results.json'), JSON.stringify(results));
  const failures = results
    .filter(({ verdict }) => verdict !== 'right')
    .sort((a, b) => b.verdict.localeCompare(a.verdict));
  for (const result of seed ? results : flags.verbose ? failures : []) {
    const blemishes = seed ? (result.blemishes ?? []).map(({ code, detail }) => `blemish ${code}: ${detail}`) : [];
    const reasons = [...reasonsOf(result), ...blemishes].map((reason) => `    ${reason.slice(0, LONGEST_REASON)}`);
    console.log(
      [
        `${nameOf(result)} ${result.verdict} ${result.record.confidence} [${result.features.join(' ')}]`,
        ...reasons,
      ].join('\n'),
    );
    if (seed) console.log(`\n${result.record.markdown}\n`);
  }
  const figures = [...figuresOf(results, flags.byFeature ?? false), ...(before ? changesBetween(before, results) : [])];
  if (!seed) console.log(figures.map(figuresText).join('\n'));
  if (flags.html) writeFailuresPage(out, figures, seed ? results : failures);
  console.error(`The results, the PDFs${flags.html ? ', the images and failures.html' : ''} are in ${out}.`);
}

const realPages = (flag: string, description: string): Option =>
  new Option(flag, description)
    .argParser(path)
    .conflicts(['pages', 'kinds', 'features', 'without', 'seed', 'from', 'reporting']);

const program = new Command('npm run accuracy --')
  .description('print documents whose text is known, audit them, and score the default export')
  .option('--pages <n>', 'how many pages, at least', count, 200)
  .option('--kinds <names>', 'only these kinds of document', names)
  .option('--features <names>', 'only documents with one of these features', names)
  .option('--without <names>', 'no document with one of these features', names)
  .option('--list', 'list the kinds and features')
  .option('--seed <seeds>', 'rebuild these documents, such as invoice-12, and show their text', names)
  .option('--from <n>', 'the number of the first seed', count, 1)
  .option('--reporting', 'use the seeds that are kept for reporting')
  .addOption(realPages('--tagged <folder>', 'score real PDFs against their tags, which the reader does not see'))
  .option('--span <n>', 'with --tagged: how many pages from the middle of each file, or 0 for all', count, 8)
  .addOption(
    realPages('--labelled <folder>', 'take the verdicts on real pages from its labels.jsonl').conflicts('tagged'),
  )
  .option('--checkout <folder>', 'the checkout whose command is audited', path, ROOT)
  .option('--jobs <n>', 'passed to the audit', count)
  .option('--lang <languages>', 'passed to the audit')
  .option('--out <folder>', 'for the results', path, join(cacheFolder(), 'runs', hash('sha256', ROOT).slice(0, 8)))
  .option('--against <folder>', 'the run to compare with (default: the last one in --out)', path)
  .option('--by-feature', 'also give the verdicts for each feature')
  .option('--no-html', 'do not draw the failures')
  .option('-v, --verbose', 'list each page that is not right, and why')
  .parse();

const flags = program.opts<Flags>();
try {
  if (flags.list) list();
  else await run(flags);
} catch (error) {
  program.error(error instanceof Error ? error.message : String(error));
}

// Fits the choice between the OCR engines, or the risks of a page that they read: see docs/internals/ocr.md.
import { Argument, Command } from 'commander';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { count } from '../arguments.ts';
import { fitChoice, heldOutChoices } from './fit-ocr/choice.ts';
import { hear, type HeardPage } from './fit-ocr/label.ts';
import { fitRisks, heldOutRisks } from './fit-ocr/page-risk.ts';
import { generatedScans, transcribedIn } from './fit-ocr/transcribed.ts';
import { figuresText } from './report/figures.ts';

const FITS = {
  choice: { file: 'ocr/witness/choice.json', fit: fitChoice, heldOut: heldOutChoices },
  risks: { file: 'diagnoses/ocr-risk.json', fit: fitRisks, heldOut: heldOutRisks },
};

const program = new Command('node build/accuracy/fit-ocr.ts')
  .addArgument(new Argument('<what>', 'the risks rest on the choice, so fit that first').choices(Object.keys(FITS)))
  .argument('<folders...>', 'one for each publisher, with pdfs/NAME.pdf and truth/NAME.txt')
  .option('--generated <n>', 'how many pages of the proving ground to draw scans from', count, 320)
  .option('--dry-run', 'write nothing')
  .parse();

const [what, folders] = program.processedArgs as [keyof typeof FITS, string[]];
const { generated, dryRun } = program.opts<{ generated: number; dryRun?: boolean }>();
const pages: HeardPage[] = [];
for (const scan of [...folders.flatMap(transcribedIn), ...(await generatedScans(generated))])
  pages.push(await hear(scan));
const { file, fit, heldOut } = FITS[what];
console.log(figuresText({ title: 'Each publisher, held out of the fit', rows: heldOut(pages) }));
if (!dryRun)
  writeFileSync(join(import.meta.dirname, '../../electron/reading', file), `${JSON.stringify(fit(pages), null, 2)}\n`);

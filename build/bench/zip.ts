// `npm run bench:zip`: an audit of many small PDFs in one ZIP, against the same files loose.
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { writePdf } from '../../electron/service/sample/pdf-writer.ts';
import type { RunSummary } from '../../shared/summary.ts';
import { inkcheck, type Measured, newDatabase, rounded, SCRATCH } from './measure.ts';

const { values } = parseArgs({
  options: { files: { type: 'string', default: '2000' }, rounds: { type: 'string', default: '3' } },
});
const files = Number(values.files);
const folders = { loose: join(SCRATCH, 'loose'), zipped: join(SCRATCH, 'zipped') };
for (const folder of Object.values(folders)) mkdirSync(folder);

const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
for (let number = 1; number <= files; number++) {
  const pdf = await writePdf([
    (page) => {
      for (let line = 0; line < 5; line++)
        page.text(
          `Order ${number} has ${number * 7 + line} crates, which leave the harbour today.`,
          72,
          100 + 14 * line,
        );
    },
  ]);
  writeFileSync(join(folders.loose, `${number}.pdf`), pdf);
  await zip.add(`${number}.pdf`, new Uint8ArrayReader(pdf));
}
writeFileSync(join(folders.zipped, 'box.zip'), await zip.close());

async function audit(folder: string, db: string, pages: number): Promise<Measured> {
  const run = await inkcheck('audit', folder, '--db', db, '--ocr', 'never', '--json');
  const { pagesRead } = JSON.parse(run.stdout) as RunSummary;
  if (pagesRead !== pages) throw new Error(`${pagesRead} pages of ${folder} were read, and not ${pages}.`);
  return run;
}

const runs: (Measured & { name: string })[] = [];
for (let round = 0; round < Number(values.rounds); round++) {
  for (const [name, folder] of Object.entries(folders)) {
    const db = newDatabase();
    runs.push(
      { name, ...(await audit(folder, db, files)) },
      { name: `${name}, unchanged`, ...(await audit(folder, db, 0)) },
    );
  }
}

const median = (numbers: number[]): number => rounded(numbers.sort((a, b) => a - b)[numbers.length >> 1]!);
console.table(
  Object.fromEntries(
    Array.from(
      Map.groupBy(runs, ({ name }) => name),
      ([name, own]) => [
        name,
        {
          seconds: median(own.map(({ seconds }) => seconds)),
          'CPU seconds': median(own.map(({ cpuSeconds }) => cpuSeconds)),
          'peak MB': median(own.map(({ megabytes }) => megabytes)),
        },
      ],
    ),
  ),
);

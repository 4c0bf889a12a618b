// `npm run bench -- <folder>`: an audit beside other extractors, and where its time goes.
// With `--ocr`, the others are OCR of every page and native Tesseract.
import { statSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { median } from '../../electron/reading/model/statistics.ts';
import { auditFolders } from '../../electron/service/audits/audit-folders.ts';
import { messageOf } from '../../shared/errors.ts';
import { folderArgument, inkcheck, type Measured, newDatabase, pdfsIn, rounded } from './measure.ts';
import { nativeTesseract, peers } from './peers.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string', default: '3' }, ocr: { type: 'boolean' } },
});
const folder = folderArgument(positionals[0]);

const audit = (ocr: string) => () => inkcheck('audit', folder, '--db', newDatabase(), '--ocr', ocr);
const yardstick = values.ocr ? 'tesseract' : 'liteparse';
const contestants: Record<string, () => Promise<Measured>> = values.ocr
  ? { inkcheck: audit('auto'), 'inkcheck --ocr always': audit('always'), tesseract: nativeTesseract(pdfsIn(folder)) }
  : { inkcheck: audit('auto'), 'inkcheck --ocr never': audit('never'), ...peers(pdfsIn(folder)) };

// In turns, so that a slow spell of the machine falls on all alike.
const runs = new Map(Object.keys(contestants).map((name): [string, Measured[]] => [name, []]));
for (let round = 0; round < Number(values.rounds); round++) {
  for (const [name, results] of runs) {
    await contestants[name]!().then(
      (result) => results.push(result),
      (error: unknown) => runs.delete(name) && console.error(`${name} was left out: ${messageOf(error)}`),
    );
  }
}

const secondsOf = (name: string): number => median(runs.get(name)?.map(({ seconds }) => seconds) ?? [NaN]);
const rows = Array.from(runs, ([name, results]) => [
  name,
  {
    seconds: rounded(secondsOf(name)),
    [`times ${yardstick}`]: rounded(secondsOf(name) / secondsOf(yardstick)),
    'peak MB': median(results.map(({ megabytes }) => megabytes)),
  },
]);
console.log(`Whole processes, the median of ${values.rounds}:`);
console.table(Object.fromEntries(rows));

const stages: Record<string, object> = {};
for (const ocr of ['never', 'auto'] as const) {
  const { summary, outcome } = await auditFolders(newDatabase(), { paths: [folder], settings: { ocr } });
  stages[`--ocr ${ocr}`] = {
    ...Object.fromEntries(Object.entries(outcome.times).map(([stage, ms]) => [stage, rounded(ms / 1000)])),
    pages: summary.pages,
    flagged: summary.statuses.flagged,
    'sent to OCR': outcome.ocrPages,
    'KB a page': rounded(statSync(summary.database).size / 1000 / summary.pages),
  };
}
console.log('Seconds in each stage, summed over the threads:');
console.table(stages);

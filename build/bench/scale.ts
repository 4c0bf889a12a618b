// `npm run bench:scale -- <folder>`: how an audit grows with its folder, its cores and the size of one file.
import { readFileSync } from 'node:fs';
import type { RunSummary } from '../../shared/summary.ts';
import { writePdf } from '../../electron/service/sample/pdf-writer.ts';
import { folderOf } from './copies.ts';
import { GIANTS } from './giants.ts';
import { folderArgument, inkcheck, newDatabase, pdfsIn, rounded } from './measure.ts';
import { peers } from './peers.ts';

const UNCHANGED_FILES = 10_000;

const originals = pdfsIn(folderArgument(process.argv[2])).map((path) => readFileSync(path));
const rows: Record<string, object> = {};

async function audit(name: string, folder: string, flags: string[] = [], db = newDatabase()): Promise<void> {
  const { seconds, megabytes, stdout } = await inkcheck('audit', folder, '--db', db, '--json', ...flags);
  const { pagesRead, statuses, failed } = JSON.parse(stdout) as RunSummary;
  const outcome = { 'pages read': pagesRead, flagged: statuses.flagged, failed: failed.length };
  console.error(name, (rows[name] = { seconds: rounded(seconds), 'peak MB': megabytes, ...outcome }));
}

const tenfold = folderOf(originals, 10);
await audit('the folder, 2 jobs', folderOf(originals, 1), ['--jobs', '2', '--ocr', 'never']);
await audit('ten times, 2 jobs', tenfold, ['--jobs', '2', '--ocr', 'never']);
for (const [name, run] of Object.entries(peers(pdfsIn(tenfold), ['liteparse', 'pdftotext']))) {
  const { seconds, megabytes } = await run();
  console.error(name, (rows[`ten times, ${name}`] = { seconds: rounded(seconds), 'peak MB': megabytes }));
}
await audit('thirty times, 2 jobs', folderOf(originals, 30), ['--jobs', '2', '--ocr', 'never']);
await audit('ten times, 1 job', tenfold, ['--jobs', '1', '--ocr', 'never']);

const notes = folderOf([await writePdf([(page) => page.text('A short note.', 72, 72)])], UNCHANGED_FILES);
const kept = newDatabase();
await audit(`${UNCHANGED_FILES} small files`, notes, [], kept);
await audit('the same, unchanged', notes, [], kept);

for (const [name, make] of Object.entries(GIANTS)) await audit(name, folderOf([await make()], 1));
console.table(rows);

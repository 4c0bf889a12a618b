// `npm run bench:typing`: how quickly the editor takes letters in a table of 5,000 cells, and in one of 50.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { median } from '../../electron/reading/model/statistics.ts';
import { type DrawPage, writePdf } from '../../electron/service/sample/pdf-writer.ts';
import { launchChromium } from '../programs.ts';
import { folderOf } from './copies.ts';
import { BIN, inkcheck, newDatabase } from './measure.ts';

const TYPED = 'the quick brown fox jumps over the lazy dog and runs far away';
/** A hundred words a minute. */
const KEY_MS = 120;
/** In points. */
const [MARGIN, CELL_WIDTH, CELL_HEIGHT] = [40, 50, 14];

const table =
  (rows: number, columns: number): DrawPage =>
  ({ page, text, line }) => {
    const [x, y] = [(column: number) => MARGIN + CELL_WIDTH * column, (row: number) => MARGIN + CELL_HEIGHT * row];
    page.setSize(x(columns) + MARGIN, y(rows) + MARGIN);
    for (let row = 0; row <= rows; row++) line(x(0), y(row), x(columns), y(row));
    for (let column = 0; column <= columns; column++) line(x(column), y(0), x(column), y(rows));
    for (let cell = 0; cell < rows * columns; cell++)
      text(String(10_000 + 7 * cell), x(cell % columns) + 4, y(Math.floor(cell / columns)) + 10, { size: 8 });
  };

const browser = await launchChromium();
const results: Record<string, object> = {};
for (const [rows, columns] of [
  [10, 5],
  [250, 20],
] as const) {
  const db = newDatabase();
  await inkcheck('audit', folderOf([await writePdf([table(rows, columns)])], 1), '--db', db, '--ocr', 'never');
  const host = spawn(process.execPath, [BIN, 'review', '--db', db, '--no-open', '--port', '0'], {
    stdio: [0, 'pipe', 'ignore'],
  });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.goto(String((await once(host.stdout!, 'data'))[0]).trim());
    await page.getByRole('button', { name: /\.pdf$/ }).click();
    await page.locator('.page-scroller image').waitFor();
    await page
      .locator('.rendered td .word')
      .nth((rows * columns) / 2)
      .dblclick();
    await page.locator('.editor:focus').waitFor();
    const cells = await page.locator('.editor :is(td, th)').count();
    if (cells !== rows * columns) throw new Error(`The table was read with ${cells} cells.`);

    // From the key to the end of the frame that shows its letter.
    const waits = await page.evaluateHandle(() => {
      const times: number[] = [];
      const note = ({ timeStamp }: Event): number =>
        requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - timeStamp)));
      window.addEventListener('keydown', note, true);
      return times;
    });
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable');
    const cpuMs = async (): Promise<number> =>
      1000 * (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime')!.value;
    await sleep(1000);
    const start = await cpuMs();
    // A typist does not wait for the last letter to show.
    const keys: Promise<void>[] = [];
    for (const letter of TYPED) await sleep(KEY_MS, keys.push(page.keyboard.press(letter)));
    await Promise.all(keys);
    await sleep(1000);
    const [cpu, times] = [(await cpuMs()) - start, await waits.jsonValue()];
    if (!(await page.locator('.editor').textContent())!.includes(TYPED)) throw new Error('Letters were lost.');
    results[`${cells} cells`] = {
      'median ms': Math.round(median(times)),
      'worst ms': Math.round(Math.max(...times)),
      'CPU ms a key': Math.round(cpu / TYPED.length),
    };
    await page.close();
  } finally {
    host.kill();
    await once(host, 'exit');
  }
}
await browser.close();
console.table(results);

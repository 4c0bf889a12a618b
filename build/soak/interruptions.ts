// On Linux, with a folder of real PDFs: kills, Ctrl-C and a full disk, each compared with an unbroken audit.
import assert from 'node:assert/strict';
import { type ChildProcessWithoutNullStreams, execFileSync, spawn, spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { PageRecord } from '../../shared/page-record.ts';
import { BIN, folderArgument, inkcheck, newDatabase, SCRATCH } from '../bench/measure.ts';

const KILLS = 20;
const LONGEST_STOP_MS = 2000;

const start = (...args: string[]): ChildProcessWithoutNullStreams => spawn(process.execPath, [BIN, ...args]);
const exported = async (db: string): Promise<string> =>
  (await inkcheck('export', '--db', db, '--format', 'jsonl', '--out', '-')).stdout;

async function kill(child: ChildProcessWithoutNullStreams): Promise<void> {
  if (child.kill('SIGKILL')) await once(child, 'exit');
}

/** Every process that this script started, at any depth, has the scratch folder in its environment. */
async function assertNoneLeft(): Promise<void> {
  await sleep(1000);
  const isOurs = (pid: string): boolean => spawnSync('grep', ['-qsF', SCRATCH, `/proc/${pid}/environ`]).status === 0;
  const left = readdirSync('/proc').filter((name) => /^\d+$/.test(name) && isOurs(name));
  assert.deepEqual(left, []);
}

/** An audit of the folder that nothing disturbed. */
interface Baseline {
  folder: string;
  seconds: number;
  /** Its export. */
  unbroken: string;
}

async function assertCarriesOn({ folder, unbroken }: Baseline, db: string): Promise<void> {
  await inkcheck('audit', folder, '--db', db);
  assert.ok((await exported(db)) === unbroken, 'The export differs from that of an unbroken audit.');
}

async function killAudits(baseline: Baseline): Promise<void> {
  const { folder, seconds, unbroken } = baseline;
  const killed = newDatabase();
  for (let kills = 0; kills < KILLS; kills++) {
    const child = start('audit', folder, '--db', killed);
    await sleep(randomInt(100, Math.max(2000, Math.round(seconds * 250))));
    await kill(child);
  }
  await assertNoneLeft();
  await assertCarriesOn(baseline, killed);
  console.log(`Killed ${KILLS} times: the same ${unbroken.length} characters, and no process left.`);
}

async function killReviews(baseline: Baseline): Promise<void> {
  const { folder } = baseline;
  const reviewed = newDatabase();
  const acknowledged = new Set<string>();
  for (let kills = 0; kills < KILLS; kills++) {
    const child = start('review', folder, '--db', reviewed, '--no-open');
    const url = String((await once(child.stdout, 'data'))[0]).trim();
    const call = async <Value>(name: string, input: object): Promise<Value> => {
      const response = await fetch(`${url}call/${name}`, { method: 'POST', body: JSON.stringify(input) });
      const reply = (await response.json()) as { value: Value; error?: string };
      assert.equal(reply.error, undefined);
      return reply.value;
    };
    const dying = sleep(randomInt(500, 4000)).then(() => kill(child));
    try {
      for (;;) {
        const [id] = await call<number[]>('findPages', { filter: { statuses: ['clean', 'repaired'] }, order: 'worst' });
        await sleep(50);
        if (id === undefined) continue;
        const { file, page } = await call<PageRecord>('page', { id });
        await call('decide', { id, decision: 'excluded' });
        acknowledged.add(`${file} ${page}`);
      }
    } catch (error) {
      if (!child.killed) throw error;
    }
    await dying;
  }
  await assertNoneLeft();
  await inkcheck('audit', folder, '--db', reviewed);
  const records = (await exported(reviewed))
    .split('\n')
    .flatMap((line) => (line ? (JSON.parse(line) as PageRecord) : []));
  const kept = records.filter(({ file, page, status }) => status === 'excluded' && acknowledged.has(`${file} ${page}`));
  assert.ok(acknowledged.size > 0 && kept.length === acknowledged.size);
  console.log(`Killed ${KILLS} times during review: all ${kept.length} acknowledged decisions are there.`);
}

async function pressCtrlC(baseline: Baseline): Promise<void> {
  const { folder, seconds } = baseline;
  const interrupted = newDatabase();
  const child = start('audit', folder, '--db', interrupted);
  await sleep(seconds * 400);
  const pressed = performance.now();
  child.kill('SIGINT');
  assert.equal((await once(child, 'exit'))[0], 130);
  const stopMs = Math.round(performance.now() - pressed);
  assert.ok(stopMs < LONGEST_STOP_MS);
  await assertNoneLeft();
  await assertCarriesOn(baseline, interrupted);
  console.log(`Ctrl-C stopped it in ${stopMs} ms.`);
}

async function fillDisk(baseline: Baseline): Promise<void> {
  const { folder } = baseline;
  // A small disk of its own, in a mount namespace that ends with the shell.
  const [disk, rescued] = [join(SCRATCH, 'disk'), join(SCRATCH, 'rescued')];
  for (const path of [disk, rescued]) mkdirSync(path);
  const script = `mount -t tmpfs -o size=700k none "$1" && "$3" "$4" audit "$5" --db "$1/a.db" 2>"$2/log"; cp "$1"/* "$2"`;
  execFileSync('unshare', ['-rm', 'sh', '-c', script, 'sh', disk, rescued, process.execPath, BIN, folder]);
  const message = readFileSync(join(rescued, 'log'), 'utf8').trim().split('\n').at(-1)!;
  assert.match(message, /the disk is full/);
  await assertCarriesOn(baseline, join(rescued, 'a.db'));
  console.log(`On a full disk it said: ${message}`);
}

export async function interruptAudits(named: string): Promise<void> {
  const [folder, db] = [folderArgument(named), newDatabase()];
  const { seconds } = await inkcheck('audit', folder, '--db', db);
  const baseline = { folder, seconds, unbroken: await exported(db) };
  for (const disturb of [killAudits, killReviews, pressCtrlC, fillDisk]) await disturb(baseline);
}

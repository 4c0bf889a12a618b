// Runs a whole process, and measures it from outside.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { ROOT } from '../launcher/prepare.js';

const SAMPLE_MS = 100;
const TICKS_PER_SECOND = 100;

export const BIN = join(ROOT, 'build', 'launcher', 'inkcheck.js');

export const SCRATCH = mkdtempSync(join(tmpdir(), 'inkcheck-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));
process.env.INKCHECK_HOME = join(SCRATCH, 'home');

export interface Measured {
  seconds: number;
  /** Of the process and its descendants, up to the last sample. Linux only; elsewhere 0. */
  cpuSeconds: number;
  /** The most that the process and its descendants held together. Linux only; elsewhere 0. */
  megabytes: number;
  stdout: string;
}

export async function measured(command: string, args: readonly string[], cwd?: string): Promise<Measured> {
  const start = performance.now();
  const child = spawn(command, args, { cwd, stdio: ['ignore', 'pipe', 'ignore'] });
  let megabytes = 0;
  const cpu = new Map<number, number>();
  const sampler = setInterval(() => (megabytes = Math.max(megabytes, megabytesOf(child.pid!, cpu))), SAMPLE_MS);
  const [stdout, [code]] = await Promise.all([text(child.stdout), once(child, 'close')]).finally(() =>
    clearInterval(sampler),
  );
  if (code !== 0) throw new Error(`${command} ${args.slice(0, 4).join(' ')} exited with ${code}.`);
  const cpuSeconds = cpu.values().reduce((sum, seconds) => sum + seconds, 0);
  return { seconds: (performance.now() - start) / 1000, cpuSeconds, megabytes: Math.round(megabytes), stdout };
}

export const inkcheck = (...args: string[]): Promise<Measured> => measured(process.execPath, [BIN, ...args]);

let databases = 0;
export const newDatabase = (): string => join(SCRATCH, `${databases++}.db`);

/** Also notes in `cpu` the seconds that each process has used. */
function megabytesOf(pid: number, cpu: Map<number, number>): number {
  try {
    const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)!.split(' ').slice(11, 13);
    cpu.set(pid, (Number(user) + Number(system)) / TICKS_PER_SECOND);
    const own = Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0) / 1000;
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
    return children.reduce((sum, child) => sum + megabytesOf(Number(child), cpu), own);
  } catch {
    return 0;
  }
}

export const rounded = (value: number): number => Number(value.toPrecision(3));

/** npm moves to the project's root, but a relative folder means one where the user typed the command. */
export function folderArgument(typed: string | undefined): string {
  if (typed !== undefined) return resolve(process.env.INIT_CWD ?? '.', typed);
  console.error('Name a folder of PDFs.');
  process.exit(2);
}

export const pdfsIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.pdf$/i.test(name))
    .sort()
    .map((name) => join(folder, name));

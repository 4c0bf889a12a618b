import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { onPath } from '../../build/programs.ts';
import { packagePath } from '../../electron/system/paths.ts';

export const BIN = packagePath('inkcheck', 'dist', 'cli.js');

export const start = (args, options = {}) => spawn(process.execPath, [BIN, ...args.map(String)], options);

export async function finished(child, input) {
  child.stdin.on('error', () => undefined).end(input);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { stdout, stderr, code };
}

export const inkcheck = (...args) => finished(start(args));

export const hasOrdinaryUser = process.platform !== 'win32' && (process.getuid() !== 0 || Boolean(onPath('setpriv')));

/** Root passes over permissions, so it runs the command without that power. */
export const asOrdinaryUser = (...args) =>
  finished(
    process.getuid() === 0
      ? spawn('setpriv', ['--bounding-set=-dac_override,-dac_read_search', process.execPath, BIN, ...args])
      : start(args),
  );

/** The standard output of a command that must succeed. */
export async function output(...args) {
  const { stdout, stderr, code } = await inkcheck(...args);
  if (code !== 0) throw new Error(`inkcheck ${args.join(' ')} exited ${code}: ${stderr}`);
  return stdout;
}

export const jsonLines = (lines) =>
  lines
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

export const exported = (db, ...flags) => output('export', '--format', 'jsonl', '--out', '-', '--db', db, ...flags);

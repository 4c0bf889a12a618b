// `npm start [-- folder]`: the desktop window where Electron can start, and otherwise the same review in a browser.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from './launcher/prepare.js';

const DOWNLOAD_TIMEOUT_MS = 5 * 60_000;
const PROBE_TIMEOUT_MS = 20_000;
const ELECTRON = join(ROOT, 'node_modules', 'electron');

// npm moves to the project's root, but a relative folder means one where the user typed the command.
process.chdir(process.env.INIT_CWD ?? '.');
const args = process.argv.slice(2);

const obstacle = whyNoWindow();
if (obstacle === undefined) {
  const [code] = (await once(spawn(electronBinary(), [ROOT, ...args], { stdio: 'inherit' }), 'exit')) as [
    number | null,
  ];
  process.exitCode = code ?? 1;
} else {
  console.error(`Using the browser instead of the desktop window: ${obstacle}.`);
  process.argv.splice(2, 0, 'review');
  await import(pathToFileURL(join(ROOT, 'dist', 'cli.js')).href);
}

function whyNoWindow(): string | undefined {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY)
    return 'there is no display';
  if (args.some((arg) => arg.startsWith('-'))) return 'options belong to `inkcheck review`';
  if (!existsSync(join(ELECTRON, 'path.txt'))) {
    console.error('Downloading Electron, once…');
    const install = spawnSync(process.execPath, [join(ELECTRON, 'install.js')], {
      stdio: 'ignore',
      timeout: DOWNLOAD_TIMEOUT_MS,
    });
    if (install.status !== 0) return 'Electron could not be downloaded';
  }
  const probe = spawnSync(electronBinary(), ['--version'], { encoding: 'utf8', timeout: PROBE_TIMEOUT_MS });
  if (probe.status === 0) return undefined;
  return `Electron does not start here (${probe.error?.message ?? probe.stderr.trim().split('\n')[0]})`;
}

function electronBinary(): string {
  return join(ELECTRON, 'dist', readFileSync(join(ELECTRON, 'path.txt'), 'utf8'));
}

// The launcher is plain JavaScript because it must start on a Node too old for the rest.
import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { constants, homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';

/** The first release that runs TypeScript files without a flag. SQLite's binding crashes on Node 20. */
const OLDEST = { major: 22, minor: 18 };

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
export const TOO_OLD = major < OLDEST.major || (major === OLDEST.major && minor < OLDEST.minor);
export const NEED = `Inkcheck needs Node ${OLDEST.major}.${OLDEST.minor} or later, and this is ${process.version}.`;

/**
 * Runs `main` here if this Node is new enough, and otherwise starts the same command again on Node 24.
 * @param {() => Promise<unknown>} main
 * @returns {Promise<void>}
 */
export async function onRecentNode(main) {
  if (TOO_OLD) return relaunch(cachedNode());
  if (process.env.INKCHECK_RELAUNCHED) dieWithLauncher();
  await main();
}

/** @returns {string} */
function cachedNode() {
  const prefix = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'inkcheck', 'node24');
  const node = process.platform === 'win32' ? join(prefix, 'node.exe') : join(prefix, 'bin', 'node');
  const complete = join(prefix, '.complete');
  if (existsSync(complete)) return node;
  if (spawnSync('micromamba', ['--version']).error) fail(`${NEED} Install Node 24 from https://nodejs.org.`);
  console.error(`${NEED} Fetching Node 24 once, with micromamba, into ${prefix}.`);
  mkdirSync(dirname(prefix), { recursive: true });
  const create = ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', 'nodejs=24'];
  if (spawnSync('micromamba', create, { stdio: ['ignore', 2, 2] }).status !== 0) {
    fail('Node 24 could not be fetched. Install it from https://nodejs.org.');
  }
  writeFileSync(complete, '');
  return node;
}

/**
 * @param {string} node
 * @returns {void}
 */
function relaunch(node) {
  const env = { ...process.env, INKCHECK_RELAUNCHED: '1', PATH: dirname(node) + delimiter + process.env.PATH };
  const child = spawn(node, process.argv.slice(1), { env, stdio: ['inherit', 'inherit', 'inherit', 'ipc'] });
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) {
    process.on(signal, () => child.kill(signal));
  }
  child.on('exit', (code, signal) => process.exit(signal ? 128 + constants.signals[signal] : code));
}

/**
 * SIGKILL cannot be forwarded, but it closes the channel.
 * @returns {void}
 */
function dieWithLauncher() {
  delete process.env.INKCHECK_RELAUNCHED;
  process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
  process.channel?.unref();
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

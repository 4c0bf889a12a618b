import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fail } from './node-version.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const SOURCE_FOLDERS = ['electron', 'renderer', 'shared', 'build'];

/**
 * In a checkout, installs and builds whatever is missing or stale. An installed package arrives built.
 * @returns {void}
 */
export function prepare() {
  if (!existsSync(join(ROOT, 'build', 'bundle.ts'))) return;
  keepGypfile();
  if (modified('node_modules/.package-lock.json') < modified('package-lock.json') || lacksPackages()) {
    console.error('Installing packages…');
    // Every native module ships prebuilt, so install scripts would only ask for a compiler.
    run('npm install --ignore-scripts --include=dev --no-save --no-audit --no-fund --loglevel=error', [], true);
  }
  const built = modified('dist/.built');
  if (built < modified('package-lock.json') || SOURCE_FOLDERS.some((folder) => changedSince(folder, built))) {
    run(process.execPath, ['build/bundle.ts'], false);
  }
}

/**
 * better-sqlite3 says that it needs no node-gyp, which would download Node's headers and ask for Python. npm heeds
 * that only if the lock file says it too, and drops the line whenever it saves that file.
 * @returns {void}
 */
function keepGypfile() {
  const lock = readJson('package-lock.json');
  const locked = lock?.packages?.['node_modules/better-sqlite3'];
  if (!locked || locked.gypfile === false) return;
  const path = join(ROOT, 'package-lock.json');
  const { atime, mtime } = statSync(path);
  locked.gypfile = false;
  writeFileSync(path, `${JSON.stringify(lock, null, 2)}\n`);
  utimesSync(path, atime, mtime);
}

/**
 * Times alone miss a `node_modules` that was copied or restored from a cache after the lock file changed.
 * @returns {boolean}
 */
function lacksPackages() {
  const locked = readJson('package-lock.json')?.packages ?? {};
  return Object.keys({ ...locked['']?.dependencies, ...locked['']?.devDependencies }).some(
    (name) => readJson(`node_modules/${name}/package.json`)?.version !== locked[`node_modules/${name}`]?.version,
  );
}

/**
 * @param {string} path
 * @returns {any} Undefined if it is missing or half written.
 */
function readJson(path) {
  try {
    return JSON.parse(readFileSync(join(ROOT, path), 'utf8'));
  } catch {
    return undefined;
  }
}

/**
 * @param {string} path
 * @returns {number}
 */
function modified(path) {
  return statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/**
 * @param {string} folder
 * @param {number} time
 * @returns {boolean}
 */
function changedSince(folder, time) {
  const names = readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' });
  return names.some((name) => !name.endsWith('.tsbuildinfo') && modified(join(folder, name)) > time);
}

/**
 * Output goes to standard error, because standard output belongs to the command's results.
 * @param {string} command
 * @param {string[]} args
 * @param {boolean} shell
 * @returns {void}
 */
function run(command, args, shell) {
  const { status } = spawnSync(command, args, { cwd: ROOT, shell, stdio: ['ignore', 2, 2] });
  if (status !== 0) fail(`Set-up failed at: ${[command, ...args].join(' ')}`);
}

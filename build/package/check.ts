// `npm run package:check`, on Linux: each way of installing, tried outside the checkout on a scan.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, globSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'electron-builder';
import { writePdf } from '../../electron/service/sample/pdf-writer.ts';
import { minutes } from '../../electron/service/sample/sample-pages.ts';
import { scanOf } from '../../electron/service/sample/scan-of.ts';
import { EXPORT_FORMATS } from '../../shared/export-options.ts';
import { SCRATCH } from '../bench/measure.ts';
import { ROOT } from '../launcher/prepare.js';
import { PLATFORMS } from '../second-engine.ts';

const PHRASE = 'The survey of the lower store is complete';
const OWN_PLATFORM = [`${process.platform}/${process.arch}`];

const run = (cwd: string, command: string, ...args: string[]): string =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });

function folder(name: string): string {
  mkdirSync(join(SCRATCH, name), { recursive: true });
  return join(SCRATCH, name);
}

const scans = folder('scans');
writeFileSync(join(scans, 'scan.pdf'), await writePdf([scanOf(minutes, { dpi: 200 })]));

async function checkCommand(place: string, command: string, dist: string): Promise<void> {
  run(place, command, 'audit', scans, '--db', 'audit.db');
  for (const format of EXPORT_FORMATS)
    run(place, command, 'export', '--db=audit.db', '--format', format, '--out', format);
  assert.match(run(place, 'cat', 'txt/scan.pdf.txt'), new RegExp(PHRASE));
  const models = join(dist, 'ocr-models');
  // This fails unless the runtime loads and the models read their test picture.
  assert.match(run(place, command, 'text', join(scans, 'scan.pdf'), '--ocr-models', models), new RegExp(PHRASE));
  const review = spawn(command, ['review', '--db', 'audit.db', '--no-open'], { cwd: place });
  const url = String((await once(review.stdout, 'data'))[0]).trim();
  try {
    assert.equal((await fetch(`${url}main.js`)).status, 200);
    const picture = await fetch(`${url}call/pagePicture`, { method: 'POST', body: '{"id":1,"pixels":300}' });
    assert.match(await picture.text(), /data:image\/jpeg/);
  } finally {
    review.kill();
  }
}

function checkContents(dist: string, noticesFolder: string, platforms: readonly string[]): void {
  const cwd = join(dist, 'onnxruntime/bin/napi-v6');
  // The binding and its library.
  const expected = platforms.flatMap((platform) => [platform, platform]);
  assert.deepEqual(globSync('*/*/*', { cwd }).map(dirname).sort(), expected.sort());
  const notices = readFileSync(join(noticesFolder, 'NOTICES.txt'), 'utf8');
  assert.match(notices, /^ONNX Runtime .*\(MIT\)[^-]*Microsoft[^-]*Permission is hereby granted/m);
  assert.match(notices, /^PaddleOCR \(Apache-2.0\)[^]{0,400}Apache License/m);
  assert.match(notices, /^@kenjiuno\/msgreader .*\(Apache-2.0\)\s+Apache License/m);
  for (const bundled of ['react-dom', 'prosemirror-view']) assert.match(notices, new RegExp(`^${bundled} `, 'm'));
}

const sizeOf = (place: string): string => `${Math.round(parseInt(run(place, 'du', '-sb', '.')) / 1e6)} MB`;

/** Returns the packages whose install scripts ran. It fails if one of them reached for the network. */
function install(place: string, ...args: string[]): string[] {
  const log = join(place, 'install-scripts.log');
  writeFileSync(log, '');
  const guard = `--require ${JSON.stringify(join(ROOT, 'build/package/no-network.cjs'))}`;
  run(place, 'env', `NODE_OPTIONS=${guard}`, `INSTALL_SCRIPTS_LOG=${log}`, 'npm', ...args);
  const noted = readFileSync(log, 'utf8');
  assert.doesNotMatch(noted, /^connected/m);
  // node-gyp downloads Node's headers on any machine that lacks them.
  assert.doesNotMatch(noted, /better-sqlite3/);
  return [...new Set(noted.match(/(?<=^ran ).*/gm))];
}

async function checkNpm(name: string, source: string, platforms: readonly string[]): Promise<void> {
  const place = folder(name);
  writeFileSync(join(place, 'package.json'), '{"type":"module"}');
  const scripts = install(place, 'install', source);
  console.log(`${name}: ${sizeOf(join(place, 'node_modules'))}; install scripts, all offline: ${scripts.join(', ')}.`);
  const dist = join(place, 'node_modules', 'inkcheck', 'dist');
  checkContents(dist, dist, platforms);
  await checkCommand(place, join(place, 'node_modules', '.bin', 'inkcheck'), dist);
  const script = `import { readPdf, type PageRecord } from 'inkcheck';
    const pages: PageRecord[] = await readPdf(${JSON.stringify(join(scans, 'scan.pdf'))});
    console.log(pages[0]?.text);`;
  writeFileSync(join(place, 'use.ts'), script);
  run(place, join(ROOT, 'node_modules/.bin/tsc'), '--noEmit', '--strict', '--module', 'nodenext', 'use.ts');
  assert.match(run(place, process.execPath, 'use.ts'), new RegExp(PHRASE));
  console.log(`${name}: audit with OCR, exports, review and the library work.`);
}

/** Node stands in for Electron, so this needs no download, and says nothing about the window or the fuses. */
async function checkDesktopLayout(): Promise<void> {
  const [electronDist, output] = [folder('stand-in'), folder('desktop')];
  // A script, because a copy of Node would lose the libraries that lie beside it.
  writeFileSync(join(electronDist, 'electron'), `#!/bin/sh\nexec '${process.execPath}' "$@"\n`, { mode: 0o755 });
  const settings = { extends: 'build/package/electron-builder.yml', electronDist, electronFuses: null };
  await build({ linux: ['dir'], config: { ...settings, directories: { output } } });
  const resources = join(output, 'linux-unpacked', 'resources');
  assert.ok(existsSync(join(resources, 'app.asar')));
  const dist = join(resources, 'app.asar.unpacked', 'dist');
  checkContents(dist, resources, OWN_PLATFORM);
  console.log(`desktop layout: ${sizeOf(resources)} without Electron.`);
  await checkCommand(output, join(resources, 'bin', 'inkcheck'), dist);
  console.log('desktop layout: audit with OCR, exports and review work from the unpacked files.');
}

// Packing comes first, so that the other platforms' runtimes are there for the installer to leave out.
const packed = folder('packed');
run(ROOT, 'npm', 'pack', '--pack-destination', packed);
await checkDesktopLayout();
await checkNpm('npm pack', join(packed, readdirSync(packed)[0]!), PLATFORMS);
await checkNpm('git', `git+${pathToFileURL(ROOT).href}`, OWN_PLATFORM);

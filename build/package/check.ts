// `npm run package:check`, on Linux: each way of installing, tried outside the checkout on a scan.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'electron-builder';
import { writePdf } from '../../electron/service/sample/pdf-writer.ts';
import { minutes } from '../../electron/service/sample/sample-pages.ts';
import { scanOf } from '../../electron/service/sample/scan-of.ts';
import { EXPORT_FORMATS } from '../../shared/export-options.ts';
import { SCRATCH } from '../bench/measure.ts';
import { ROOT } from '../launcher/prepare.js';

const PHRASE = 'The survey of the lower store is complete';

const run = (cwd: string, command: string, ...args: string[]): string =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });

function folder(name: string): string {
  mkdirSync(join(SCRATCH, name), { recursive: true });
  return join(SCRATCH, name);
}

const scans = folder('scans');
writeFileSync(join(scans, 'scan.pdf'), await writePdf([scanOf(minutes, { dpi: 200 })]));

async function checkCommand(place: string, command: string): Promise<void> {
  run(place, command, 'audit', scans, '--db', 'audit.db');
  for (const format of EXPORT_FORMATS)
    run(place, command, 'export', '--db=audit.db', '--format', format, '--out', format);
  assert.match(run(place, 'cat', 'txt/scan.pdf.txt'), new RegExp(PHRASE));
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

async function checkNpm(name: string, source: string): Promise<void> {
  const place = folder(name);
  writeFileSync(join(place, 'package.json'), '{"type":"module"}');
  run(place, 'npm', 'install', source);
  await checkCommand(place, join(place, 'node_modules', '.bin', 'inkcheck'));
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
  for (const name of ['app.asar', 'NOTICES.txt']) assert.ok(existsSync(join(resources, name)), name);
  await checkCommand(output, join(resources, 'bin', 'inkcheck'));
  console.log('desktop layout: audit with OCR, exports and review work from the unpacked files.');
}

await checkDesktopLayout();
const packed = folder('packed');
run(ROOT, 'npm', 'pack', '--ignore-scripts', '--pack-destination', packed);
await checkNpm('npm pack', join(packed, readdirSync(packed)[0]!));
await checkNpm('git', `git+${pathToFileURL(ROOT).href}`);

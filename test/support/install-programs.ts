// Chromium drives the screens, Poppler and qpdf judge exported PDFs, and GNU parallel runs shards.
// The fonts and the image tools make the proving ground's sample.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { packagePath } from '../../electron/system/paths.ts';
import { findChromium, hasFont, onPath, RUSSIAN_MODEL } from '../../build/programs.ts';

const run = (command, ...args) => spawnSync(command, args, { stdio: ['ignore', 2, 2] });

/** By their names in Debian. */
const IS_INSTALLED = {
  'poppler-utils': () => onPath('pdftotext'),
  qpdf: () => onPath('qpdf'),
  parallel: () => onPath('parallel'),
  'libtiff-tools': () => onPath('ppm2tiff'),
  'libopenjp2-tools': () => onPath('opj_compress'),
  fontconfig: () => onPath('fc-list'),
  'fonts-liberation': () => hasFont('Liberation Serif'),
  'fonts-dejavu-core': () => hasFont('DejaVu Sans'),
  'tesseract-ocr-rus': () => existsSync(RUSSIAN_MODEL),
};

const missingTools = () => Object.keys(IS_INSTALLED).filter((name) => !IS_INSTALLED[name]());

export default function installPrograms() {
  const packages = [...missingTools(), ...(findChromium() ? [] : ['chromium'])];
  if (packages.length > 0 && process.getuid?.() === 0 && onPath('apt-get')) {
    console.error(`Installing for the tests: ${packages.join(', ')}.`);
    run('apt-get', 'update', '-qq');
    run(
      'env',
      'DEBIAN_FRONTEND=noninteractive',
      'apt-get',
      'install',
      '-y',
      '-qq',
      '--no-install-recommends',
      ...packages,
    );
  }
  if (!findChromium()) run(process.execPath, packagePath('playwright-core', 'cli.js'), 'install', 'chromium');
  if (!findChromium()) throw new Error('The tests need Chromium or Chrome. Install one, or set CHROMIUM to its path.');
  if (missingTools().length > 0) console.error(`Skipping the tests that need ${missingTools().join(', ')}.`);
}

// Programs that the tests and benchmarks use.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

export const onPath = (name: string): string | undefined =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)])
    .find((path) => existsSync(path));

export const hasFont = (family: string): boolean => spawnSync('fc-list', ['--quiet', family]).status === 0;

const USUAL_BROWSERS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

export const findChromium = (): string | undefined =>
  process.env.CHROMIUM ??
  ['google-chrome', 'chromium', 'chromium-browser'].map(onPath).find(Boolean) ??
  [...USUAL_BROWSERS, chromium.executablePath()].find((path) => existsSync(path));

/** From Debian's `tesseract-ocr-rus`. */
export const RUSSIAN_MODEL = '/usr/share/tesseract-ocr/5/tessdata/rus.traineddata';

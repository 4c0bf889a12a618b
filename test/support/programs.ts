import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

export const onPath = (name) =>
  process.env.PATH.split(delimiter)
    .flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)])
    .find(existsSync);

const USUAL_BROWSERS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

export const findChromium = () =>
  process.env.CHROMIUM ??
  ['google-chrome', 'chromium', 'chromium-browser'].map(onPath).find(Boolean) ??
  [...USUAL_BROWSERS, chromium.executablePath()].find(existsSync);

/** From Debian's `tesseract-ocr-rus`. */
export const RUSSIAN_MODEL = '/usr/share/tesseract-ocr/5/tessdata/rus.traineddata';

export const succeeds = (command, ...args) => spawnSync(command, args, { stdio: ['ignore', 2, 2] }).status === 0;

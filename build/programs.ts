// Programs that the tests and benchmarks use.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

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

const UNWANTED_FEATURES = [
  // Each window would load these as pages of its own, which takes longer than most tests.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // This list replaces Playwright's, which keeps the browser from dropping input and from calling out.
  'PaintHolding',
  'AimEnabled',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
];

export const launchChromium = (): Promise<Browser> =>
  chromium.launch({ executablePath: findChromium(), args: [`--disable-features=${UNWANTED_FEATURES.join()}`] });

/** From Debian's `tesseract-ocr-rus`. */
export const RUSSIAN_MODEL = '/usr/share/tesseract-ocr/5/tessdata/rus.traineddata';

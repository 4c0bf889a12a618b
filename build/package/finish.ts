// Adds to `dist` what only a package needs: the library's types, the icon and the notices.
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { execFileSync } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { notices } from './notices.ts';

/** The largest size that macOS asks for. electron-builder derives the others. */
const ICON_PIXELS = 1024;

execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'build/package'], { stdio: [0, 2, 2] });

const drawing = await readFile('renderer/icon.svg', 'utf8');
const sized = drawing.replace(/width="\d+" height="\d+"/, `width="${ICON_PIXELS}" height="${ICON_PIXELS}"`);
const canvas = createCanvas(ICON_PIXELS, ICON_PIXELS);
canvas.getContext('2d').drawImage(await loadImage(Buffer.from(sized)), 0, 0);
await writeFile('dist/icon.png', await canvas.encode('png'));

await writeFile('dist/NOTICES.txt', await notices());

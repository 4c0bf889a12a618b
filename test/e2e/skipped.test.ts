import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { audit } from '../../electron/library/index.ts';
import { zipOf } from '../support/containers.ts';
import { workspace } from '../support/folders.ts';
import { eventually, openApp } from './app.ts';

test('the overview names skipped files, and one click audits the pictures among them', async () => {
  const picture = (side) => createCanvas(side, side).encode('png');
  const { docs, db } = await workspace({
    'box.zip': zipOf({ 'costs.xlsx': 'x', 'scan.png': picture(40) }),
    'letter.docx': 'x',
    'notes.txt': 'x',
    'photo.png': picture(50),
  });
  await audit(docs, { db, jobs: 1, ocr: 'never' });
  const app = await openApp(['--db', db]);
  await app.sees('5 files of other types were skipped');
  expect(await app.accessibilityFaults()).toEqual([]);
  await app.click('Show all 5');
  await eventually(() => app.dialog.getByRole('listitem').count()).toBe(5);
  await app.press('Escape');
  await app.click('Audit the 2 pictures too');
  await app.sees('3 of 3 files read.');
  await eventually(() => app.page.locator('.skipped li').allInnerTexts()).toEqual([
    'box.zip!/costs.xlsx',
    'letter.docx',
    'notes.txt',
  ]);
  expect(await app.button('Audit the').count()).toBe(0);
});

// An app that an installer put in place: INKCHECK_APP names it, and INKCHECK_COMMAND its command.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { pdfOf, scratch, workspace } from '../support/folders.ts';
import { auditSample, exportSample } from './sample.ts';

const { INKCHECK_APP: APP, INKCHECK_COMMAND: COMMAND } = process.env;

/** Playwright's own way into Electron needs a fuse that installers turn off, so this goes in through Chromium. */
async function debuggerOf(app) {
  let said = '';
  for await (const line of createInterface(app.stderr)) {
    const address = /DevTools listening on (\S+)/.exec(line)?.[1];
    if (address) return address;
    said += `${line}\n`;
  }
  throw new Error(`The app did not start:\n${said}`);
}

test.runIf(APP)('the installed app starts, audits the sample, exports it and quits', async () => {
  const out = scratch();
  const app = spawn(APP, ['--remote-debugging-port=0'], { stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(app, 'exit');
  onTestFinished(() => void app.kill());
  const [context] = (await chromium.connectOverCDP(await debuggerOf(app))).contexts();
  app.stderr.resume();
  const page = context.pages()[0] ?? (await context.waitForEvent('page'));
  await auditSample(page);
  await page.getByRole('button', { name: 'Export…' }).click();
  await page.getByLabel('Save in folder').fill(out);
  await exportSample(page, out);
  await page.close();
  expect((await exited)[0]).toBe(0);
});

test.runIf(COMMAND)('the installed command audits a folder', async () => {
  const { docs, db } = await workspace({ 'a.pdf': pdfOf('One.') });
  // Windows runs a .cmd file only through its shell.
  const summary = execFileSync(COMMAND, ['audit', docs, '--db', db, '--json'], { shell: process.platform === 'win32' });
  expect(JSON.parse(summary).statuses.clean).toBe(1);
});
